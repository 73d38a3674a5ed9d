#pragma once

#include "compiler/ir/instruction.h"
#include "compiler/spirv/module_index.h"
#include "compiler/spirv/spirv_to_ir.h"

#include <deque>

namespace passlens::spirv {

/// A constant after specialisation.
struct ConstantTree
{
    Constant bits{};                           ///< Of a scalar or vector.
    std::vector<const ConstantTree *> parts{}; ///< Of a matrix, array or struct. Those past the end are zero.
    uint32_t unsupportedAt = 0;                ///< The index of an instruction that we could not compute, or 0.

    const ConstantTree &part(size_t position) const;
};

/// Computes all of a module's constants.
class Constants
{
public:
    Constants(ModuleIndex &module, const Specialisations &specialisations);

    /// Null if the id is not a constant. Asking for one that could not be computed is a refusal.
    const ConstantTree *find(SpirvId id) const;
    /// For an operand that has to be a constant, such as a scope or a length.
    uint32_t scalar(SpirvId id) const;

private:
    void noteNullOf(SpirvInstruction type);
    ConstantTree compute(SpirvInstruction instruction) const;
    ConstantTree specialise(SpirvInstruction instruction, ConstantTree tree, const Specialisations &values);
    ConstantTree computeOperation(SpirvInstruction instruction);
    ConstantTree extract(SpirvId composite, std::span<const uint32_t> path) const;
    ConstantTree insert(const ConstantTree &whole, SpirvId type, const ConstantTree &part,
                        std::span<const uint32_t> path);
    const ConstantTree &operand(SpirvId id) const;

    ModuleIndex &m_module;
    std::deque<ConstantTree> m_trees;
    std::vector<const ConstantTree *> m_treeAt;
    std::map<SpirvId, ConstantTree> m_nulls; ///< By type, where OpConstantNull is not all zeros.
};

} // namespace passlens::spirv
