#pragma once

#include "compiler/ir/builder.h"

#include <unordered_map>

namespace passlens {

/// Copies code to a builder's cursor. A copy reads the copies of its sources, or the originals where there are none.
class Cloner
{
public:
    explicit Cloner(Builder &builder) : m_builder(builder) {}

    /// Says what stands for a value in the copy. An instruction that is mapped already is not copied.
    void map(const Value *original, Value *copy) { m_values[original->id()] = copy; }
    void map(const Variable *original, const Variable *copy) { m_variables[original->id] = copy->id; }
    Value *copyOf(Value *original) const;
    /// The id of the block that holds the copies of a cloned block's instructions.
    Id copyOf(const Block *original) const { return m_blocks.at(original->id()); }

    /// Not for a phi.
    Instruction *clone(const Instruction *original);
    /// Copies the blocks from `first` to `last` of one list and the ifs and loops between them. The phis of `first`
    /// must be mapped. Jumps are copied as they are, unless `withoutLastJump` drops the one that ends `last`.
    void clone(const Block *first, const Block *last, bool withoutLastJump = false);
    void clone(const CfList &list) { clone(list.firstBlock(), list.lastBlock()); }

private:
    void cloneNodes(const CfNode *first, const CfNode *last, const Instruction *skipped);
    void cloneBlock(const Block *block, const Instruction *skipped);

    Builder &m_builder;
    std::unordered_map<Id, Value *> m_values;
    std::unordered_map<Id, Id> m_blocks;
    std::unordered_map<Id, Id> m_variables;
    std::vector<const Instruction *> m_pendingPhis;
};

} // namespace passlens
