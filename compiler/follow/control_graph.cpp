#include "compiler/follow/control_graph.h"

#include "compiler/listing/block_edges.h"

#include <algorithm>
#include <utility>

namespace passlens {
namespace {

bool opensFunction(const Listing &listing, const Line &line)
{
    return line.kind == LineKind::Structure && std::ranges::any_of(listing.tokensOf(line), [](const Token &token) {
               return token.ref.kind == Ref::Kind::Function;
           });
}

} // namespace

bool NaturalLoop::contains(int block) const
{
    return std::ranges::binary_search(blocks, block);
}

ControlGraph::Edges::Edges(const Listing &listing)
    : lines(linesOfBlocks(listing)), successors(listing.blocks.size()), predecessors(listing.blocks.size())
{
    // Overloads have one name, so the name alone does not tell where a function starts.
    std::vector<bool> followsOpening(listing.blocks.size());
    bool opened = false;
    for (int index = 0; index < int(listing.lines.size()); ++index) {
        const Line &line = listing.lines[index];
        if (line.block == Line::noBlock) {
            opened |= opensFunction(listing, line);
        } else if (index == lines[line.block].first) {
            followsOpening[line.block] = std::exchange(opened, false);
        }
    }
    const int count = int(listing.blocks.size());
    std::vector<int> entryOf(count);
    for (int block = 0; block < count; ++block) {
        indices.emplace(listing.blocks[block].id, block);
        if (block == 0 || followsOpening[block] || listing.blocks[block].function != listing.blocks[block - 1].function)
            entries.push_back(block);
        entryOf[block] = entries.back();
    }
    for (const auto &[from, to, edge] : resolveEdges(listing)) {
        if (entryOf[to] != entryOf[from] || std::ranges::count(successors[from], to) != 0)
            continue;
        successors[from].push_back(to);
        predecessors[to].push_back(from);
    }
}

ControlGraph::ControlGraph(const Listing &listing)
    : m_edges(listing), m_dominators(m_edges.successors, m_edges.predecessors, m_edges.entries),
      m_frontiers(m_dominators.findFrontiers(m_edges.predecessors)), m_loopOf(listing.blocks.size(), -1)
{
    for (const int block : m_dominators.order())
        addLoopAt(block);
}

int ControlGraph::indexOf(Id block) const
{
    const auto found = m_edges.indices.find(block);
    return found == m_edges.indices.end() ? -1 : found->second;
}

/// Outer loops are found first, so that an inner one takes its blocks over.
void ControlGraph::addLoopAt(int header)
{
    NaturalLoop loop{.header = header, .parent = m_loopOf[header]};
    std::ranges::copy_if(predecessorsOf(header), std::back_inserter(loop.latches),
                         [&](int block) { return m_dominators.dominates(header, block); });
    if (loop.latches.empty())
        return;
    if (loop.parent >= 0)
        loop.depth = m_loops[loop.parent].depth + 1;

    const int number = int(m_loops.size());
    const auto add = [&](int block) {
        if (m_dominators.isReachable(block) && std::exchange(m_loopOf[block], number) != number)
            loop.blocks.push_back(block);
    };
    add(header);
    std::ranges::for_each(loop.latches, add);
    for (size_t i = 1; i < loop.blocks.size(); ++i)
        std::ranges::for_each(predecessorsOf(loop.blocks[i]), add);
    std::ranges::sort(loop.blocks);
    for (const int block : loop.blocks) {
        for (const int successor : successorsOf(block)) {
            if (m_loopOf[successor] != number)
                loop.exits.emplace_back(block, successor);
        }
    }
    m_loops.push_back(std::move(loop));
}

std::vector<int> ControlGraph::iterateFrontier(std::vector<int> blocks) const
{
    std::vector<int> reachedFrom(size(), -1);
    for (size_t i = 0; i < blocks.size(); ++i) {
        for (const int join : frontierOf(blocks[i])) {
            if (reachedFrom[join] < 0) {
                reachedFrom[join] = blocks[i];
                blocks.push_back(join);
            }
        }
    }
    return reachedFrom;
}

} // namespace passlens
