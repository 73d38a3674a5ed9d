#pragma once

#include "compiler/passes/common/float_terms.h"

namespace passlens {

/// Additions or multiplications in one block, each of which only the next reads.
struct FloatTree
{
    static constexpr unsigned maxLeaves = 8;

    struct Leaf : SignedScalar
    {
        const Value *reader = nullptr;
    };

    std::span<const Leaf> leaves() const { return {storage.data(), leafCount}; }

    Value *root = nullptr;
    /// The sign of a sum is in its leaves, and that of a product is the product of theirs.
    std::array<Leaf, maxLeaves> storage{};
    unsigned leafCount = 0;
    int start = 0; ///< The position of its first instruction.
};

/// Finds the largest trees of fadd or fmul that may be regrouped. A long chain is cut into several, because regrouping
/// brings all of a tree to its root, and its leaves stay live until then.
class FloatTreeFinder
{
public:
    explicit FloatTreeFinder(Opcode opcode) : m_opcode(opcode) {}

    /// In the order of their roots. They last until the next call.
    const std::vector<FloatTree> &find(const Block *block);
    /// Of the last block, or null.
    const FloatTree *treeAt(const Value *root) const;

private:
    void addSource(FloatTree &tree, unsigned source, int position);

    Opcode m_opcode;
    std::vector<FloatTree> m_trees;
    std::vector<uint32_t> m_indexOfRoot; ///< By id. An entry counts only if that tree has that root.
};

} // namespace passlens
