#pragma once

#include "compiler/driver/job.h"

namespace passlens::driver {

void note(Note kind, std::string_view text = {});
/// The last note. Nothing is destroyed, since a driver's fault in doing so would spoil a good result.
[[noreturn]] void endWith(Note kind, std::string_view text = {});

} // namespace passlens::driver
