#pragma once

#include "compiler/pipeline/compilation.h"
#include "compiler/pipeline/edits.h"

namespace passlens {

/// A refusal may come from something that a skipped, moved or limited pass would have optimised away, of which neither
/// pass knows. Compiling without that edit shows it. Adds a second error, which names the pass, to each such refusal.
void blameEdits(const PipelineEdits &edits, Compilation &result,
                const std::function<Compilation(PipelineEdits)> &compileWith);

} // namespace passlens
