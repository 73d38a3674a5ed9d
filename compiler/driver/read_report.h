#pragma once

#include "compiler/driver/run_driver.h"
#include "compiler/support/child_process.h"

namespace passlens::driver {

/// Reads the host's notes and the driver's output. `isInstalled` is false for a driver that the user has named.
DriverRun readReport(const Job &job, bool isInstalled, const ChildResult &child, const ChildLimits &limits,
                     const std::stop_token &stop = {});

} // namespace passlens::driver
