#include "compiler/follow/block_graph.h"

#include <algorithm>

namespace passlens {
namespace {

std::vector<int> postOrder(const std::vector<std::vector<int>> &edges, int root)
{
    std::vector<int> order;
    std::vector<bool> seen(edges.size());
    std::vector<std::pair<int, size_t>> path{{root, 0}};
    while (!path.empty()) {
        const auto [node, taken] = path.back();
        if (taken == edges[node].size()) {
            order.push_back(node);
            path.pop_back();
            continue;
        }
        ++path.back().second;
        if (const int next = edges[node][taken]; !seen[next]) {
            seen[next] = true;
            path.emplace_back(next, 0);
        }
    }
    return order;
}

} // namespace

BlockGraph::BlockGraph(const Listing &listing)
    : m_successors(listing.blocks.size()), m_predecessors(listing.blocks.size() + 1),
      m_controllers(listing.blocks.size()), m_leadingTo(listing.blocks.size())
{
    const int exit = int(listing.blocks.size());
    for (int block = 0; block < exit; ++block)
        m_indices.emplace_back(listing.blocks[block].id, block);
    std::ranges::sort(m_indices);
    for (int block = 0; block < exit; ++block) {
        for (const Edge &edge : listing.blocks[block].edges) {
            if (const int target = indexOf(edge.target); target >= 0)
                m_successors[block].push_back(target);
        }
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
    const std::vector<int> order = postOrder(m_predecessors, exit);
    std::vector<int> rank(exit + 1);
    for (int i = 0; i < int(order.size()); ++i)
        rank[order[i]] = i;
    std::vector<int> parents(exit + 1, -1);
    parents[exit] = exit;
    const auto meet = [&](int a, int b) {
        while (a != b) {
            int &lower = rank[a] < rank[b] ? a : b;
            lower = parents[lower];
        }
        return a;
    };
    for (bool changed = true; std::exchange(changed, false);) {
        for (auto block = order.rbegin() + 1; block != order.rend(); ++block) {
            int parent = -1;
            for (const int successor : m_successors[*block]) {
                if (parents[successor] >= 0)
                    parent = parent < 0 ? successor : meet(parent, successor);
            }
            changed |= std::exchange(parents[*block], parent) != parent;
        }
    }
    return parents;
}

bool BlockGraph::leadsTo(int from, int to) const
{
    std::vector<bool> &leading = m_leadingTo[to];
    if (leading.empty()) {
        leading.resize(m_successors.size());
        std::vector<int> found = postOrder(m_predecessors, to);
        found.pop_back(); // The root is there once more only if it lies on a loop.
        for (const int block : found)
            leading[block] = true;
    }
    return leading[from];
}

} // namespace passlens
