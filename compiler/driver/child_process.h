#pragma once

#include "compiler/support/result.h"

#include <chrono>
#include <stop_token>

namespace passlens::driver {

struct Limits
{
    std::chrono::seconds time{30};
    size_t outputBytes = size_t(256) << 20;
};

struct ChildResult
{
    enum class End : uint8_t { Exited, Signalled, OutOfTime, TooMuchOutput, Cancelled };

    End end = End::Exited;
    int code = 0;         ///< The exit status, or the signal.
    std::string output{}; ///< Standard output and standard error together.
    std::string notes{};  ///< What it wrote to notesDescriptor.
};

/// Runs a program, and waits until it has ended or been killed. Its streams are files in memory. A name without a
/// slash is looked for on the PATH.
Result<ChildResult> runChild(const std::string &program, std::string_view input, const Limits &limits,
                             const std::stop_token &stop, std::vector<std::string> arguments = {});

} // namespace passlens::driver
