#pragma once

#include "compiler/exec/verify/check.h"
#include "compiler/exec/verify/trial.h"

namespace passlens::exec {

/// Traces invocations before and after a step of the IR, and finds the first value that the step has changed.
/// `suspect` is tried first, if it is of the step's stage.
std::optional<WrongStep::Value> findFirstDifference(const Subject &subject, const Observer &observer,
                                                    const Trial &trial, const Snapshot &before, const Snapshot &after,
                                                    std::optional<Invocation> suspect);

} // namespace passlens::exec
