#pragma once

#include "compiler/exec/stage/varyings.h"
#include "compiler/ir/shader.h"

namespace passlens::exec {

/// A scalar or vector among a stage's inputs or outputs. Arrays, structs and matrices come as their parts.
struct VaryingInfo
{
    /// None if the vertex has not had that component written.
    std::optional<uint64_t> readFrom(const Varyings &vertex, uint32_t component) const;
    uint32_t wordCount() const { return components * (bitSizeOf(base) == 64 ? 2 : 1); }

    std::string name{};     ///< `colour`, `weights[1]`, `Block.member`. A matrix's column has an index too.
    uint32_t firstWord = 0; ///< Four times the location, plus the component.
    BaseType base = BaseType::Float;
    uint32_t components = 1;
    Varying declared{}; ///< Of the variable or block member that it is a part of.
    Id variable = 0;
};

/// Of one vertex, in the order of their declarations. `mode` is ShaderIn or ShaderOut.
std::vector<VaryingInfo> listVaryings(const Shader &shader, Mode mode);

} // namespace passlens::exec
