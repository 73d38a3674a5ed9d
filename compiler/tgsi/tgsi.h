#pragma once

#include "compiler/listing/step.h"
#include "compiler/support/result.h"

namespace passlens {

class Shader;
struct Profile;

namespace tgsi {

/// Turns fully lowered IR into assembly, and adds a step to the log for each phase. The steps do not refer to the
/// shader, which may die before they are listed. `previous` is the lowered stage that feeds this one, or null.
Result<std::vector<Assembly>> generateAfter(const Shader *previous, const Shader &shader, const Profile &profile,
                                            StepLog &log);

/// For a stage alone.
inline Result<std::vector<Assembly>> generate(const Shader &shader, const Profile &profile, StepLog &log)
{
    return generateAfter(nullptr, shader, profile, log);
}

} // namespace tgsi
} // namespace passlens
