#pragma once

#include "views/state/compile_options.h"

namespace passlens {

class Workspace;
struct Compilation;

/// `shown` is the last good result, so that a mistake in an option does not take away the rows that could mend it.
OptionFacts gatherOptionFacts(const Workspace &workspace, const Compilation &shown,
                              const std::vector<Diagnostic> &problems);

} // namespace passlens
