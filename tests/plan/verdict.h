#pragma once

#include "compiler/pipeline/compile.h"

namespace passlens {

Request requestFor(const std::vector<std::string> &paths, const std::string &profile, PipelineEdits edits = {});
std::string diagnosticsOf(const Compilation &compilation);
std::string assemblyOf(const Compilation &compilation);
bool hasFault(const Compilation &compilation);

/// Executes every step and the assembly against the first IR. Gives "agrees", "nothing was compared", or what is wrong.
std::string verdictOf(const Request &request, Compilation compilation, uint32_t seeds = 1);

} // namespace passlens
