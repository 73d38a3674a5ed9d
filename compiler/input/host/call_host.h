#pragma once

#include "compiler/input/host/job.h"
#include "compiler/support/result.h"

// Runs a library in another process, where it may crash, and can be stopped at any point.
namespace passlens::host {

struct Call
{
    std::string_view library; ///< What diagnostics call it.
    Job job{};
    /// A small job after which glslang is set up for this one. The host does it once, for all its workers.
    std::optional<Job> preparation{};
    double shareOfTime = 1; ///< Of the whole allowance, the most that it may take.
    std::function<Included(const IncludeQuestion &)> onInclude{};
    std::function<void(const std::string &)> onUnitLog{};
};

struct Outcome
{
    End end = End::Crashed;
    Result<Answer> answer;
};

/// It draws on the thread's Allowance, and throws as that does.
Outcome callHost(const Call &call);
/// Has the host do a preparation now, and does not wait for it.
void prepareHost(const Job &preparation);

} // namespace passlens::host
