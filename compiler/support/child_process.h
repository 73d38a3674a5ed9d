#pragma once

#include "compiler/support/result.h"

#include <chrono>
#include <span>
#include <stop_token>

#include <sys/types.h>

namespace passlens {

/// A child may write to this what has to stay apart from its other output.
constexpr int notesDescriptor = 3;
/// Among a child's streams, it stands for /dev/null.
constexpr int noStream = -1;

/// Starts the program that is the first word. A name without a slash is looked for on the PATH. The child has `streams`
/// as its descriptors from 0 on, and no others. Returns 0 or a value of errno.
int startChild(std::vector<std::string> words, std::span<const int> streams, pid_t &child);

struct ChildLimits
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

/// Runs a program, and waits until it has ended or been killed. Its streams are files in memory.
Result<ChildResult> runChild(const std::string &program, std::string_view input, const ChildLimits &limits,
                             const std::stop_token &stop, std::vector<std::string> arguments = {});

} // namespace passlens
