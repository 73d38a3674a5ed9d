#pragma once

#include "compiler/ir/control_flow.h"

namespace passlens {

/// A function's blocks in the order of the text, with their predecessors. Only back edges lead to a lower index.
class BlockIndex
{
public:
    static constexpr Analysis kind = BlockIndexAnalysis;
    explicit BlockIndex(const Function &function);

    const std::vector<Block *> &blocks() const { return m_blocks; }
    uint32_t indexOf(const Block *block) const { return m_indexOfId[block->id() - m_firstId]; }
    /// In order of index. Unreachable blocks count too, and phis have sources for them.
    std::span<Block *const> predecessors(const Block *block) const;

    friend bool operator==(const BlockIndex &, const BlockIndex &) = default;

private:
    std::vector<Block *> m_blocks;
    Id m_firstId = 0;
    std::vector<uint32_t> m_indexOfId;
    std::vector<uint32_t> m_firstPredecessor;
    std::vector<Block *> m_predecessors;
};

/// A block dominates another if every path from the function's start to the other passes through it.
class Dominance
{
public:
    static constexpr Analysis kind = DominanceAnalysis;
    explicit Dominance(const Function &function) : Dominance(function.analysis<BlockIndex>()) {}
    explicit Dominance(BlockIndex graph);

    bool isReachable(const Block *block) const { return nodeOf(block).size != 0; }
    /// Null for the first block and for unreachable ones.
    Block *immediateDominator(const Block *block) const { return nodeOf(block).dominator; }
    /// A block dominates itself, and every block dominates an unreachable one.
    bool dominates(const Block *dominator, const Block *block) const;
    /// The blocks where this one's dominance ends, and so where its definitions may need phis.
    const std::vector<Block *> &frontier(const Block *block) const { return nodeOf(block).frontier; }

    friend bool operator==(const Dominance &, const Dominance &) = default;

private:
    struct Node
    {
        Block *dominator = nullptr;
        uint32_t preorder = 0;
        uint32_t size = 0; ///< Of its subtree.
        std::vector<Block *> frontier;

        friend bool operator==(const Node &, const Node &) = default;
    };

    const Node &nodeOf(const Block *block) const { return m_nodes[m_graph.indexOf(block)]; }
    Node &nodeOf(const Block *block) { return m_nodes[m_graph.indexOf(block)]; }
    void findDominators();
    void numberTree();
    void findFrontiers();

    BlockIndex m_graph;
    std::vector<Node> m_nodes;
};

/// The block at whose position a use reads its value: for a phi, the end of the predecessor.
Block *blockOfUse(const Shader &shader, const Use &use);

} // namespace passlens
