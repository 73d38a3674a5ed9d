#pragma once

#include "compiler/ir/neighbours.h"
#include "compiler/listing/step.h"
#include "compiler/support/result.h"

namespace passlens {

struct Profile;

namespace intel {

/// Turns fully lowered IR into assembly, and adds a step to the log for each phase. The steps do not refer to the
/// shader, which may die before they are listed.
Result<std::vector<Assembly>> generate(const Shader &shader, const Profile &profile, StepLog &log,
                                       Neighbours neighbours = {});

/// Why the hardware could not run the shader's code, though that can be made and read.
std::vector<Diagnostic> findWarnings(const Shader &shader, const Profile &profile);

} // namespace intel
} // namespace passlens
