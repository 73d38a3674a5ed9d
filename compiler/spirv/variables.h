#pragma once

#include "compiler/spirv/varyings.h"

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
        const Variable *copied = nullptr; ///< Instead of a value: what it, or its first element, starts as.
        Constant bits{};                  ///< With neither.
    };

    Variables(ModuleIndex &module, Types &types, Shader &shader);

    /// The inputs and outputs stay whether they are used or not, since another stage may link to them.
    void declareInterface(std::span<const SpirvId> ids);
    /// A variable of a function is declared where its OpVariable stands.
    const Variable *declare(SpirvId id, const Function *owner = nullptr);
    const std::vector<Initialiser> &initialisers() const { return m_initialisers; }

    /// What says whether the invocation is a helper. If a demote can change that, it is a variable that may be written.
    const Variable *helperFlag();
    /// The AccessFlags of the buffer or image that a pointer leads into.
    uint32_t accessOf(Value *pointer) const;

private:
    void describeResource(SpirvId id, Variable &variable);
    void placeLooseUniform(Variable &variable);
    void checkOrdinary(const Variable &variable, SpirvInstruction instruction);
    const Variable *addBuiltInInput(Variable variable, spv::BuiltIn builtIn);
    const Variable *addSystemValue(Variable variable, Opcode intrinsic);
    const Variable *addInitialised(Variable variable, Initialiser initialiser);

    ModuleIndex &m_module;
    Types &m_types;
    Shader &m_shader;
    Varyings m_varyings;
    std::vector<const Variable *> m_variableAt;
    std::vector<Initialiser> m_initialisers;
    const Variable *m_helperFlag = nullptr;
    uint64_t m_looseUniformBytes = 0;
};

} // namespace passlens::spirv
