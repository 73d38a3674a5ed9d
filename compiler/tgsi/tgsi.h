#pragma once

#include "compiler/ir/neighbours.h"
#include "compiler/listing/step.h"
#include "compiler/support/result.h"

namespace passlens {

struct Profile;

namespace tgsi {

/// Turns fully lowered IR into assembly, and adds a step to the log for each phase. The steps do not refer to the
/// shader, which may die before they are listed. The neighbours are lowered too.
Result<std::vector<Assembly>> generate(const Shader &shader, const Profile &profile, StepLog &log,
                                       Neighbours neighbours = {});

} // namespace tgsi
} // namespace passlens
