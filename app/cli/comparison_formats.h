#pragma once

#include "compiler/compare/comparison.h"

namespace passlens {

struct CommandLine;

/// A summary, the keys with their effects, and for each stage its first difference and its assembly as diffs.
std::string comparisonText(const Comparison &comparison);
/// For each stage that has the step, whether the sides agree after it, and its diff. The name is looked up on side A
/// and then on B, or after "B:" only there.
Result<std::string> comparedStepText(const Comparison &comparison, std::string_view name);
/// One object on one line.
std::string comparisonJson(const Comparison &comparison);

/// In the form that the command line asks for. Returns the exit status.
int printComparison(const Comparison &comparison, const CommandLine &commandLine);

} // namespace passlens
