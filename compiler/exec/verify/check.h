#pragma once

#include "compiler/exec/preview/subject.h"

// Runs every moment of a compilation, and compares its results with those of the first IR.
namespace passlens::exec {

/// The first step after which the results are wrong.
struct WrongStep
{
    /// The first value of that step that differs from what it was before.
    struct Value
    {
        Invocation invocation{};
        int line = 0; ///< Index into the step's listing.
        std::string instruction{};
        std::string expected{};
        std::string observed{};
        size_t visit = 0; ///< How often the invocation had executed the line before.
    };

    StepRef step{};
    Message what{};               ///< The result that differs, or why the code is invalid.
    std::optional<uint32_t> seed; ///< None if the user's inputs showed it, or if nothing had to run.
    std::optional<Value> value{};
};

struct CheckResult
{
    uint64_t agreed = 0;    ///< Scalars that the first IR wrote, and that every step matched.
    uint64_t leftOut = 0;   ///< Those that are undefined, ill-conditioned, or of an invocation that ran out of budget.
    uint64_t abandoned = 0; ///< Invocations of the first IR that ran out of budget.
    int moments = 0;        ///< Those that were run.
    /// The first step after which a loop outlasts the budget that the first IR kept to. It may well be wrong.
    std::optional<StepRef> runaway{};
    std::optional<WrongStep> wrong{};
    std::optional<Message> failure{}; ///< Why not even the first IR could run.
    bool isFault = false;             ///< The failure is one of PassLens.
    bool cancelled = false;
};

struct CheckOptions
{
    std::optional<Inputs> inputs{};  ///< Tried before the seeds.
    std::optional<uint32_t> seeds{}; ///< Without a number there are 32, or as few as 4 if the shaders run long.
    std::stop_token stop{};
    std::function<void(int done, int total)> onProgress{};
};

CheckResult check(const Subject &subject, const CheckOptions &options = {});

} // namespace passlens::exec
