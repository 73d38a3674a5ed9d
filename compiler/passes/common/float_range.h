#pragma once

#include "compiler/ir/instruction.h"

namespace passlens {

/// Whether the way that each component is computed keeps it from being below zero. It may still be -0.0 or NaN, but a
/// root or a power of what may be negative does not count, because max(sqrt(x), 0.0) is a guard against NaN.
bool isNotNegative(const Src &source);

} // namespace passlens
