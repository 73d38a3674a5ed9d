#pragma once

#include "compiler/listing/dominator_tree.h"
#include "compiler/listing/listing.h"

#include <unordered_map>

namespace passlens {

/// Two indices into Listing::blocks.
using BlockEdge = std::pair<int, int>;

/// The blocks from which a back edge can be reached without passing its target, which dominates them. Back edges with
/// one target make one loop. A block that only leaves, such as that of a break, is outside.
struct NaturalLoop
{
    int header = 0;
    int parent = -1; ///< The loop around it, which comes earlier.
    int depth = 1;
    std::vector<int> blocks{};  ///< Ascending, with those of inner loops.
    std::vector<int> latches{}; ///< Where its back edges start.
    std::vector<BlockEdge> exits{};

    bool contains(int block) const;
};

/// Dominance and loops of a listing in any language. Blocks are indices into Listing::blocks.
class ControlGraph
{
public:
    explicit ControlGraph(const Listing &listing);

    int size() const { return int(m_edges.successors.size()); }
    /// -1 if there is no such block.
    int indexOf(Id block) const;
    /// Each is there once.
    const std::vector<int> &successorsOf(int block) const { return m_edges.successors[block]; }
    const std::vector<int> &predecessorsOf(int block) const { return m_edges.predecessors[block]; }
    /// The first of the block's lines, and one past the last.
    std::pair<int, int> linesOf(int block) const { return m_edges.lines[block]; }

    /// Each function has a tree of its own.
    const DominatorTree &dominators() const { return m_dominators; }
    const std::vector<int> &frontierOf(int block) const { return m_frontiers[block]; }
    /// The iterated frontier of some blocks. By block: one whose frontier has it, and which is among the given ones or
    /// nearer to them; -1 for a block outside.
    std::vector<int> iterateFrontier(std::vector<int> blocks) const;

    const std::vector<NaturalLoop> &loops() const { return m_loops; }
    /// The innermost loop around a block, or -1.
    int loopOf(int block) const { return m_loopOf[block]; }

private:
    struct Edges
    {
        explicit Edges(const Listing &listing);

        std::unordered_map<Id, int> indices;
        std::vector<std::pair<int, int>> lines;
        std::vector<int> entries;
        Adjacency successors;
        Adjacency predecessors;
    };

    void addLoopAt(int header);

    Edges m_edges;
    DominatorTree m_dominators;
    Adjacency m_frontiers;
    std::vector<NaturalLoop> m_loops;
    std::vector<int> m_loopOf;
};

} // namespace passlens
