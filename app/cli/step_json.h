#pragma once

#include "compiler/pipeline/compilation.h"

namespace passlens {

/// One step with its lines and blocks, as one line of JSON. docs/command-line.md has the fields.
std::string stepJson(const StageResult &stage, int step);

} // namespace passlens
