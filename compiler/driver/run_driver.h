#pragma once

#include "compiler/driver/job.h"
#include "compiler/mesa/log.h"
#include "compiler/profile/profile.h"

namespace passlens::driver {

/// What came of giving the driver one pipeline.
struct DriverRun
{
    std::vector<mesa::LoggedShader> shaders{}; ///< As far as it printed them, even if it failed.
    std::string output{};                      ///< All that it printed for the pipeline.
    std::string library{};                     ///< The file that was loaded.
    std::string version{};       ///< Such as Mesa 22.3.6. Empty if the driver did not get as far as saying.
    std::vector<Message> said{}; ///< Its own warnings and errors, and after a failure its last lines.
    std::optional<Message> failure{};
    std::optional<size_t> refusedByte{}; ///< Where its parser gave up, in the first module that has no shader here.
    bool hasStarted = false;             ///< It made a device, so a failure is about this pipeline.
    bool printsPasses = false;           ///< It is a debug build.
};

/// Runs the driver in a child process. `choice` is as for findLibrary(). It is stopped after 30 seconds, or as
/// many as the environment variable PASSLENS_MESA_SECONDS gives. The result means nothing after a stop.
DriverRun runDriver(Job job, const std::string &choice, const std::stop_token &stop = {});

/// Has the driver compile an empty shader, to see whether it works and what it is.
DriverRun tryDriver(const std::string &choice, const std::string &platform, const std::stop_token &stop = {});

/// Why no pipeline at all could be compiled for a profile, if it is Mesa's and the driver does not start.
std::optional<Diagnostic> findUnusableDriver(const Profile &profile, const std::string &choice,
                                             const std::stop_token &stop = {});

} // namespace passlens::driver
