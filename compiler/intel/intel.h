#pragma once

#include "compiler/listing/step.h"
#include "compiler/support/result.h"

namespace passlens {

class Shader;
struct Profile;

namespace intel {

/// Turns fully lowered IR into assembly, and adds a step to the log for each phase. The steps do not refer to the
/// shader, which may die before they are listed.
Result<std::vector<Assembly>> generate(const Shader &shader, const Profile &profile, StepLog &log);

/// The same for a stage that the fragment stage follows. No shader then reads its vertices from the URB, so they need
/// no gaps and take fewer messages.
Result<std::vector<Assembly>> generatePacked(const Shader &shader, const Profile &profile, StepLog &log);

/// Why the hardware could not run the shader's code, though that can be made and read.
std::vector<Diagnostic> findWarnings(const Shader &shader);

} // namespace intel
} // namespace passlens
