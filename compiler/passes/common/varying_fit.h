#pragma once

#include "compiler/ir/variable.h"

// Whether outputs can feed an input.
namespace passlens {

/// How well the outputs supply an input's words, from best to worst.
enum class Fit : uint8_t { Exact, OtherSign, Incomplete, OtherType };

/// Compares word by word, so the input must be at the outputs' location.
Fit fitOf(const Variable &input, std::span<const Variable *const> outputs);

/// Whether two types that only a name joins are made alike, apart from their base types, the widths of their vectors
/// and the length of the outermost array.
bool haveSameShape(const Type *read, const Type *written);

} // namespace passlens
