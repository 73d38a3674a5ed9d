#pragma once

#include "compiler/input/input.h"

// What PassLens asks of SPIRV-Tools. Any number of threads may call these at once.
namespace passlens {

/// The first rule of Vulkan's SPIR-V that the module breaks, at its instruction's location.
std::optional<Diagnostic> validateModule(const SpirvModule &module);
Result<std::vector<uint32_t>> assemble(std::string_view text);

/// The lines of comment before the first instruction in the text of disassemble().
constexpr uint32_t disassemblyHeaderLines = 5;
Result<std::string> disassemble(const SpirvModule &module);

} // namespace passlens
