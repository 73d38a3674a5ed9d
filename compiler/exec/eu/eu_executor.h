#pragma once

#include "compiler/exec/stage/stage_executor.h"
#include "compiler/support/result.h"

namespace passlens::exec {

/// Runs EU assembly in the syntax of iga64, on threads that are set up as the comment at its top says. Code that
/// the validator refuses does not load. A diagnostic's line is one of the text.
Result<std::unique_ptr<StageExecutor>> loadEu(std::string_view text);

/// Why the URB entries that one stage writes are not what the next reads, if they are not.
std::optional<Diagnostic> findUrbMismatch(std::string_view producer, std::string_view consumer);

} // namespace passlens::exec
