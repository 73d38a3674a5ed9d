#include "compiler/follow/block_folding.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace passlens {
namespace {

constexpr int mostOpenedWhole = 32;
constexpr int fewestFolded = 3;
constexpr size_t mostParts = 6;
/// Deeper nesting, such as a long chain of `else if`, would leave a few nodes open at every level.
constexpr int deepestStructure = 12;

bool holds(BlockRun run, int block)
{
    return block >= run.first && block < run.end();
}

/// The blocks that no edge within the run passes over. Each begins a statement.
std::vector<int> statementStarts(BlockRun run, std::span<const ResolvedEdge> edges)
{
    std::vector<int> passing(run.count + 1);
    for (const ResolvedEdge &edge : edges) {
        if (!holds(run, edge.from) || !holds(run, edge.to))
            continue;
        // A back edge passes over its own block too, which belongs to the loop.
        const auto [first, end] =
            edge.from < edge.to ? std::pair(edge.from + 1, edge.to) : std::pair(edge.to + 1, edge.from + 1);
        ++passing[first - run.first];
        --passing[end - run.first];
    }
    std::partial_sum(passing.begin(), passing.end(), passing.begin());
    std::vector<int> starts;
    for (int i = 0; i < run.count; ++i) {
        if (passing[i] == 0)
            starts.push_back(run.first + i);
    }
    return starts;
}

std::vector<BlockRun> partsOf(BlockRun run, std::span<const ResolvedEdge> edges, int depth)
{
    std::vector<int> starts(run.count);
    std::iota(starts.begin(), starts.end(), run.first);
    std::vector<BlockRun> parts;
    if (depth < deepestStructure)
        starts = statementStarts(run, edges);
    if (starts.size() == 1) { // One if or loop: its head, and then what is inside.
        parts.push_back({run.first});
        starts = statementStarts({run.first + 1, run.count - 1}, edges);
    }
    const size_t statements = starts.size();
    const size_t count = std::min(statements, mostParts);
    starts.push_back(run.end());
    for (size_t i = 0; i < count; ++i) {
        const int first = starts[i * statements / count];
        parts.push_back({first, starts[(i + 1) * statements / count] - first});
    }
    return parts;
}

} // namespace

BlockFolding::BlockFolding(int blockCount)
{
    addEach({0, blockCount});
}

BlockFolding::BlockFolding(int blockCount, std::span<const ResolvedEdge> edges, std::span<const int> open)
{
    if (blockCount <= mostUnfolded)
        addEach({0, blockCount});
    else
        unfold({0, blockCount}, edges, open, 0);
}

void BlockFolding::addEach(BlockRun run)
{
    for (int block = run.first; block < run.end(); ++block)
        m_nodes.push_back({block});
}

void BlockFolding::unfold(BlockRun run, std::span<const ResolvedEdge> edges, std::span<const int> open, int depth)
{
    if (run.count <= mostOpenedWhole)
        return addEach(run);
    for (const BlockRun part : partsOf(run, edges, depth)) {
        if (part.count < fewestFolded || std::ranges::any_of(open, [&](int block) { return holds(part, block); }))
            unfold(part, edges, open, depth + 1);
        else
            m_nodes.push_back(part);
    }
}

int BlockFolding::nodeOf(int block) const
{
    return int(std::ranges::upper_bound(m_nodes, block, {}, &BlockRun::first) - m_nodes.begin()) - 1;
}

std::vector<ResolvedEdge> BlockFolding::visibleEdges(std::span<const ResolvedEdge> edges) const
{
    std::vector<ResolvedEdge> visible;
    std::set<std::pair<int, int>> joined;
    for (const ResolvedEdge &edge : edges) {
        const std::pair nodes(nodeOf(edge.from), nodeOf(edge.to));
        if (!hides(edge.from))
            visible.push_back(edge);
        else if (nodes.first != nodes.second && joined.insert(nodes).second)
            visible.push_back({edge.from, edge.to, {edge.edge.target, EdgeKind::Next, edge.edge.back}});
    }
    return visible;
}

} // namespace passlens
