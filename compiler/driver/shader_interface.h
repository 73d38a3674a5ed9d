#pragma once

#include "compiler/driver/job.h"
#include "compiler/spirv/constants.h"

namespace passlens::driver {

using spirv::SpirvId;

/// An entry point as an application sees it. Nothing is translated, so it may use what PassLens's compiler lacks.
class ShaderInterface
{
public:
    /// The module must outlive this.
    ShaderInterface(const SpirvModule &module, EntryPoint entryPoint, const Specialisations &specialisations);
    ShaderInterface(const ShaderInterface &) = delete;

    Stage stage() const { return m_entryPoint.stage; }
    const spirv::ModuleIndex &index() const { return m_index; }
    JobShader describe();

    /// The inputs or the outputs that are not built in.
    std::vector<SpirvId> varyings(spv::StorageClass storage) const;
    /// All of the module's variables that have a binding.
    std::vector<SpirvId> resources() const;
    /// Whether the entry point or a function that it calls names a variable.
    bool uses(SpirvId variable) const { return m_used.contains(variable); }
    /// The first operand of an execution mode, or 0 if it has none.
    std::optional<uint32_t> mode(spv::ExecutionMode mode) const;

    SpirvId typeOfVariable(SpirvId variable) const { return m_index.typeOf(variable)[3]; }
    SpirvId withoutArrays(SpirvId type) const;
    /// After specialisation. An array without a size is taken to have 16 elements.
    uint32_t lengthOf(SpirvInstruction array) const;
    /// Over all dimensions, and 1 for what is no array. It stops growing at the most that 32 bits hold.
    uint32_t elementsOf(SpirvId type) const;
    uint32_t decoration(SpirvId id, spv::Decoration kind) const;

    /// At the variable's declaration.
    Diagnostic errorAt(SpirvId variable, Message message) const;
    /// A value for a specialisation constant, or the length of an array, that could not be had.
    std::optional<Diagnostic> refusal() const;

private:
    void findUses();

    const SpirvModule &m_module;
    EntryPoint m_entryPoint;
    Specialisations m_given;
    spirv::ModuleIndex m_index;
    spirv::Constants m_constants;
    std::set<SpirvId> m_used;
};

} // namespace passlens::driver
