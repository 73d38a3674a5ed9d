#include "compiler/listing/dominator_tree.h"

#include <utility>

namespace passlens {

std::vector<int> postOrder(const Adjacency &edges, int root, std::vector<bool> &seen)
{
    std::vector<int> order;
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

DominatorTree::DominatorTree(const Adjacency &successors, const Adjacency &predecessors, std::span<const int> roots)
    : m_nodes(successors.size())
{
    std::vector<bool> seen(successors.size());
    for (const int root : roots) {
        seen[root] = true;
        const std::vector<int> reached = postOrder(successors, root, seen);
        m_order.insert(m_order.end(), reached.rbegin(), reached.rend());
    }
    findParents(predecessors, roots);
    numberTree();
}

// Cooper, Harvey and Kennedy's iteration. While it runs, a root is its own parent.
void DominatorTree::findParents(const Adjacency &predecessors, std::span<const int> roots)
{
    std::vector<int> rank(m_nodes.size());
    for (int i = 0; i < int(m_order.size()); ++i)
        rank[m_order[i]] = i;
    const auto meet = [&](int a, int b) {
        while (a != b) {
            int &later = rank[a] > rank[b] ? a : b;
            later = parentOf(later);
        }
        return a;
    };
    for (const int root : roots)
        m_nodes[root].parent = root;
    for (bool changed = true; std::exchange(changed, false);) {
        for (const int node : m_order) {
            if (parentOf(node) == node)
                continue;
            int parent = -1;
            for (const int predecessor : predecessors[node]) {
                if (parentOf(predecessor) >= 0)
                    parent = parent < 0 ? predecessor : meet(parent, predecessor);
            }
            changed |= std::exchange(m_nodes[node].parent, parent) != parent;
        }
    }
    for (const int root : roots)
        m_nodes[root].parent = -1;
}

void DominatorTree::numberTree()
{
    for (auto node = m_order.rbegin(); node != m_order.rend(); ++node) {
        ++m_nodes[*node].size;
        if (parentOf(*node) >= 0)
            m_nodes[parentOf(*node)].size += m_nodes[*node].size;
    }
    std::vector<int> nextChild(m_nodes.size());
    for (int nextRoot = 0; const int node : m_order) {
        int &next = parentOf(node) < 0 ? nextRoot : nextChild[parentOf(node)];
        m_nodes[node].preorder = next;
        nextChild[node] = next + 1;
        next += int(m_nodes[node].size);
    }
}

Adjacency DominatorTree::findFrontiers(const Adjacency &predecessors) const
{
    Adjacency frontiers(m_nodes.size());
    for (int join = 0; join < int(m_nodes.size()); ++join) {
        for (int runner : predecessors[join]) {
            if (!isReachable(runner))
                continue;
            for (; runner != parentOf(join); runner = parentOf(runner)) {
                if (!frontiers[runner].empty() && frontiers[runner].back() == join)
                    break;
                frontiers[runner].push_back(join);
            }
        }
    }
    return frontiers;
}

} // namespace passlens
