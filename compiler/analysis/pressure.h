#pragma once

#include "compiler/ir/dominance.h"

namespace passlens {

/// Whether it is a copy, a vector or a change of sign. A back end makes those operands of their users, or modifiers.
bool isViewOfSources(const Value *value);

/// Whether it reads a uniform at a place that is known now. A back end names that as an operand.
bool isFixedUniformLoad(const Instruction *instruction);

/// How many 32-bit registers of each invocation a value takes. A constant, a fixed uniform, a negation or a copy takes
/// none, because it becomes an operand of its users.
int registerWords(const Value *value);

/// Estimates how many registers are in use. A value counts from its definition to its last use in the order of the
/// text, and throughout any loop that reads it from outside.
class Pressure
{
public:
    explicit Pressure(const Function &function);

    int peakIn(const CfList &list) const;

private:
    const BlockIndex &m_graph;
    std::vector<int> m_peaks; ///< For each block.
};

} // namespace passlens
