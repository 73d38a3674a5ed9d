#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace passlens {

/// What SPIRV-Tools' time depends on. It grows with the square of much and the cube of the nesting, and doubles with
/// each level of a type, so a few hundred instructions can keep it busy for years.
struct ModuleShape
{
    std::optional<size_t> tooDeep{}; ///< The index of a merge instruction that nests past maxControlFlowDepth.
    bool isPlain = false;            ///< SPIRV-Tools will be done in a second or two at the very worst.
};

/// The words need not be valid.
ModuleShape findShape(std::span<const uint32_t> words);

} // namespace passlens
