#pragma once

#include "compiler/compare/comparison.h"

namespace passlens {

/// A summary, the keys with their effects, and for each stage its first difference and its assembly as diffs.
std::string comparisonText(const Comparison &comparison);
/// One object on one line.
std::string comparisonJson(const Comparison &comparison);

} // namespace passlens
