#pragma once

#include <span>
#include <vector>

namespace passlens {

/// For each node of a graph, the nodes that its edges lead to.
using Adjacency = std::vector<std::vector<int>>;

/// The nodes that a root reaches, each after those that were first found from it. `seen` ones are passed over.
std::vector<int> postOrder(const Adjacency &edges, int root, std::vector<bool> &seen);

/// Dominance in any graph, reducible or not. A node dominates another if every path from a root to the other passes
/// through it. A node that no root reaches has no part in it.
class DominatorTree
{
public:
    /// No node may be reachable from two roots.
    DominatorTree(const Adjacency &successors, const Adjacency &predecessors, std::span<const int> roots);

    bool isReachable(int node) const { return m_nodes[node].size != 0; }
    /// The immediate dominator. -1 for a root and for an unreachable node.
    int parentOf(int node) const { return m_nodes[node].parent; }
    /// A reachable node dominates itself.
    bool dominates(int above, int node) const
    {
        return isReachable(node) && unsigned(m_nodes[node].preorder - m_nodes[above].preorder) < m_nodes[above].size;
    }
    /// The reachable nodes, each after its dominators.
    const std::vector<int> &order() const { return m_order; }

    /// For each node, those that it does not strictly dominate although it dominates a predecessor. Ascending.
    Adjacency findFrontiers(const Adjacency &predecessors) const;

private:
    struct Node
    {
        int parent = -1;
        int preorder = 0;
        unsigned size = 0; ///< Of its subtree.
    };

    void findParents(const Adjacency &predecessors, std::span<const int> roots);
    void numberTree();

    std::vector<Node> m_nodes;
    std::vector<int> m_order;
};

} // namespace passlens
