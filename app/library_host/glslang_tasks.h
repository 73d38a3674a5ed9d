#pragma once

#include "app/library_host/tasks.h"

namespace passlens::host {

/// Expands the job's one unit.
Answer preprocess(const Job &job, Caller *caller);
/// Compiles and links the units.
Answer compile(const Job &job, Caller *caller);

} // namespace passlens::host
