#pragma once

#include "compiler/listing/block_edges.h"

namespace passlens {

/// Consecutive blocks of a listing, which a graph draws as one node.
struct BlockRun
{
    int first = 0;
    int count = 1;

    int end() const { return first + count; }
};

/// Which blocks of a graph are drawn by themselves, and which are folded into regions. A region is a run of whole ifs
/// and loops wherever the code has such a structure. The further it is from an open block, the larger it is.
class BlockFolding
{
public:
    /// A graph of no more blocks is never folded.
    static constexpr int mostUnfolded = 120;

    /// Nothing is folded.
    explicit BlockFolding(int blockCount = 0);
    /// The `open` blocks and those around them stand by themselves.
    BlockFolding(int blockCount, std::span<const ResolvedEdge> edges, std::span<const int> open);

    /// They cover the blocks in order.
    const std::vector<BlockRun> &nodes() const { return m_nodes; }
    int nodeOf(int block) const;
    bool hides(int block) const { return m_nodes[nodeOf(block)].count > 1; }
    /// Leaves out the edges within a region, and keeps one of those that join the same region to the same node.
    std::vector<ResolvedEdge> visibleEdges(std::span<const ResolvedEdge> edges) const;

private:
    void addEach(BlockRun run);
    void unfold(BlockRun run, std::span<const ResolvedEdge> edges, std::span<const int> open, int depth);

    std::vector<BlockRun> m_nodes;
};

} // namespace passlens
