#pragma once

#include "compiler/mesa/code/parsed_code.h"

namespace passlens::mesa {

/// For each line of a dump, the line of the dump before that is the same thing, or noLine. No line has two partners,
/// and partners have keys of one kind.
std::vector<int> matchLines(const ParsedCode &before, const ParsedCode &after);

} // namespace passlens::mesa
