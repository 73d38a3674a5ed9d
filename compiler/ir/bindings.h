#pragma once

#include "compiler/ir/shader.h"

namespace passlens {

/// The tables that a driver fills, and that lowered code indexes.
enum class BindingKind : uint8_t { Ubo, Ssbo, Texture, Sampler, Image };

/// One entry of a binding table.
struct Binding
{
    BindingKind kind = BindingKind::Ubo;
    uint32_t index = 0;
    std::string name; ///< As the source spells it: lights[1][0].cascade[1].
    const Type *type = nullptr;
    const Variable *variable = nullptr;
    /// The entries that one run-time index can reach, this one among them.
    uint32_t arrayBase = 0;
    uint32_t arraySize = 1;
};

/// Every entry that assign_bindings has given out, by kind and then by index. Variables that share an entry each have
/// their own row.
std::vector<Binding> bindingTable(const Shader &shader);

} // namespace passlens
