#pragma once

#include "compiler/ir/shader.h"
#include "compiler/spirv/types.h"

namespace passlens::spirv {

/// Declares each variable as it is first needed, so that the shader has only those that its entry point uses.
class Variables
{
public:
    /// A global that has to be written before the entry point's own code runs.
    struct Initialiser
    {
        const Variable *variable = nullptr;
        SpirvId value = 0;
        const Variable *firstElement = nullptr; ///< Instead of a value: what the array's first element copies.
    };

    Variables(ModuleIndex &module, Types &types, Shader &shader);

    /// The inputs and outputs stay whether they are used or not, since another stage may link to them.
    void declareInterface(std::span<const SpirvId> ids);
    /// A variable of a function is declared where its OpVariable stands.
    const Variable *declare(SpirvId id, const Function *owner = nullptr);
    const std::vector<Initialiser> &initialisers() const { return m_initialisers; }

private:
    void describeResource(SpirvId id, Variable &variable);
    void describeVarying(SpirvId id, Variable &variable);
    const Type *translateBlock(SpirvId typeId, const Variable &variable);
    Varying readVarying(std::span<const Decoration> decorations, Varying inherited, Mode mode);
    void checkLocation(std::string_view name, Varying varying, uint64_t slots);
    const Variable *addSystemValue(Variable variable, Opcode intrinsic);
    std::optional<Opcode> systemValueOf(SpirvId id) const;

    ModuleIndex &m_module;
    Types &m_types;
    Shader &m_shader;
    std::vector<const Variable *> m_variableAt;
    std::vector<Initialiser> m_initialisers;
};

} // namespace passlens::spirv
