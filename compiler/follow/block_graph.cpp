#include "compiler/follow/block_graph.h"

#include "compiler/listing/block_edges.h"
#include "compiler/listing/dominator_tree.h"

#include <algorithm>

namespace passlens {

BlockGraph::BlockGraph(const Listing &listing)
    : m_successors(listing.blocks.size()), m_predecessors(listing.blocks.size() + 1),
      m_controllers(listing.blocks.size()), m_leadingTo(listing.blocks.size())
{
    const int exit = int(listing.blocks.size());
    for (int block = 0; block < exit; ++block)
        m_indices.emplace_back(listing.blocks[block].id, block);
    std::ranges::sort(m_indices);
    for (const ResolvedEdge &edge : resolveEdges(listing))
        m_successors[edge.from].push_back(edge.to);
    for (int block = 0; block < exit; ++block) {
        if (m_successors[block].empty())
            m_successors[block].push_back(exit);
        for (const int successor : m_successors[block])
            m_predecessors[successor].push_back(block);
    }

    const std::vector<int> postDominators = findPostDominators();
    for (int block = 0; block < exit; ++block) {
        if (!branches(block))
            continue;
        for (int controlled : m_successors[block]) {
            for (; controlled >= 0 && controlled != postDominators[block]; controlled = postDominators[controlled])
                m_controllers[controlled].push_back(block);
        }
    }
}

int BlockGraph::indexOf(Id block) const
{
    const auto found = std::ranges::lower_bound(m_indices, std::pair(block, 0));
    return found != m_indices.end() && found->first == block ? found->second : -1;
}

std::vector<int> BlockGraph::findPostDominators() const
{
    const int exit = int(m_successors.size());
    Adjacency successors = m_successors;
    successors.emplace_back();
    const DominatorTree reversed(m_predecessors, successors, {&exit, 1});
    std::vector<int> parents(exit + 1, exit);
    for (int block = 0; block < exit; ++block)
        parents[block] = reversed.parentOf(block);
    return parents;
}

bool BlockGraph::leadsTo(int from, int to) const
{
    std::vector<bool> &leading = m_leadingTo[to];
    if (leading.empty()) {
        leading.resize(m_successors.size());
        std::vector<bool> seen(m_predecessors.size());
        std::vector<int> found = postOrder(m_predecessors, to, seen);
        found.pop_back(); // The root is there once more only if it lies on a loop.
        for (const int block : found)
            leading[block] = true;
    }
    return leading[from];
}

} // namespace passlens
