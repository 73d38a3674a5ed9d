#pragma once

#include "compiler/compare/comparison.h"

namespace passlens {

/// Pairs the shaders of the two logs that a comparison has as its sides, and compares each pair.
void compareLogs(Comparison &comparison, const std::stop_token &stop);

} // namespace passlens
