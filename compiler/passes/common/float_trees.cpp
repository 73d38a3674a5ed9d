#include "compiler/passes/common/float_trees.h"

#include <algorithm>

namespace passlens {
namespace {

/// In instructions, from a tree's first to its root.
constexpr int maxSpan = 64;

/// A sum without products gains nothing from regrouping, and may be a difference whose terms must cancel first.
bool hasProduct(const FloatTree &sum)
{
    return std::ranges::any_of(sum.leaves(), [](const FloatTree::Leaf &leaf) {
        return leaf.isPrivate && isRegroupable(leaf.scalar.value, Opcode::Fmul);
    });
}

} // namespace

const std::vector<FloatTree> &FloatTreeFinder::find(const Block *block)
{
    m_trees.clear();
    m_indexOfRoot.resize(block->function()->shader().idLimits().instructions);
    int position = 0;
    for (Value *value : block->instructions()) {
        ++position;
        if (!isRegroupable(value, m_opcode))
            continue;
        FloatTree &tree = m_trees.emplace_back();
        tree.root = value;
        tree.start = position;
        addSource(tree, 0, position);
        addSource(tree, 1, position);
        m_indexOfRoot[value->id()] = uint32_t(m_trees.size() - 1);
    }
    std::erase_if(m_trees, [](const FloatTree &tree) { return !tree.root; });
    for (uint32_t i = 0; i < m_trees.size(); ++i)
        m_indexOfRoot[m_trees[i].root->id()] = i;
    return m_trees;
}

const FloatTree *FloatTreeFinder::treeAt(const Value *root) const
{
    const uint32_t index = root->id() < m_indexOfRoot.size() ? m_indexOfRoot[root->id()] : 0;
    return index < m_trees.size() && m_trees[index].root == root ? &m_trees[index] : nullptr;
}

void FloatTreeFinder::addSource(FloatTree &tree, unsigned source, int position)
{
    const SignedScalar read = readSigned(tree.root, source);
    const FloatTree *below = read.isPrivate ? treeAt(read.scalar.value) : nullptr;
    const unsigned room = FloatTree::maxLeaves - tree.leafCount - (source == 0 ? 1 : 0);
    const bool isSum = m_opcode == Opcode::Fadd;
    if (!below || below->leafCount > room || position - below->start > maxSpan || (isSum && !hasProduct(*below))) {
        tree.storage[tree.leafCount++] = {read, tree.root};
        return;
    }
    bool negates = read.negated;
    for (const FloatTree::Leaf &leaf : below->leaves()) {
        FloatTree::Leaf &taken = tree.storage[tree.leafCount++] = leaf;
        taken.negated ^= negates;
        negates &= isSum;
    }
    tree.start = std::min(tree.start, below->start);
    m_trees[size_t(below - m_trees.data())].root = nullptr;
}

} // namespace passlens
