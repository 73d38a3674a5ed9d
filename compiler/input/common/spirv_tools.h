#pragma once

#include "compiler/input/common/spirv_module.h"

// What PassLens asks of SPIRV-Tools. Any number of threads may call these at once. The first two need an
// Allowance, and throw as that does.
namespace passlens {

/// The first rule of SPIR-V, or of Vulkan if that is its API, that the module breaks, at its instruction's location.
/// It fails if the module is past a limit.
Result<std::optional<Diagnostic>> findBrokenRule(const SpirvModule &module);
/// Inlines and optimises a module from HLSL until no texture or buffer is held in a local variable or a struct.
Result<std::vector<uint32_t>> legalise(const std::vector<uint32_t> &words);
Result<std::vector<uint32_t>> assemble(std::string_view text);

/// The lines of comment before the first instruction in the text of disassemble().
constexpr uint32_t disassemblyHeaderLines = 5;
Result<std::string> disassemble(const SpirvModule &module);

} // namespace passlens
