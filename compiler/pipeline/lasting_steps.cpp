#include "compiler/pipeline/lasting_steps.h"

#include "compiler/pipeline/edit_syntax.h"
#include "compiler/pipeline/edits.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens {
namespace {

/// Leaves off the inserted passes and the edits of the IR at the end.
std::span<const Step> withoutFollowers(std::span<const Step> steps)
{
    while (steps.size() > 1 && (isInserted(steps.back()) || steps.back().pass == irEditStep))
        steps = steps.first(steps.size() - 1);
    return steps;
}

int runOfLast(std::span<const Step> steps)
{
    return int(std::ranges::count(steps, steps.back().pass, &Step::pass));
}

int roundOfLast(std::span<const Step> steps)
{
    return int(std::ranges::count(steps, steps.back().planEntry, &Step::planEntry));
}

} // namespace

std::string lastingName(std::span<const Step> steps, int step)
{
    steps = steps.first(size_t(step) + 1);
    const std::span<const Step> base = withoutFollowers(steps);
    const int entry = base.back().planEntry;
    std::string name = entry < 0 ? fmt::format("{}#{}", base.back().pass, runOfLast(base))
                                 : fmt::format("{}#{}", placeText({entry}), roundOfLast(base));
    if (base.size() == steps.size())
        return name;
    name += '+' + steps.back().pass;
    const int run = runOfLast(steps.subspan(base.size()));
    return run == 1 ? name : fmt::format("{}#{}", name, run);
}

bool endsAt(std::span<const Step> steps, const StepAnchor &anchor)
{
    if (!anchor.follower.empty()) {
        const std::span<const Step> base = withoutFollowers(steps);
        if (base.size() == steps.size() || steps.back().pass != anchor.follower ||
            runOfLast(steps.subspan(base.size())) != anchor.followerRun)
            return false;
        steps = base;
    }
    if (anchor.kind == StepAnchor::Kind::Round)
        return steps.back().planEntry == anchor.entry && roundOfLast(steps) == anchor.count;
    return steps.back().pass == anchor.pass && runOfLast(steps) == anchor.count;
}

std::optional<int> findAnchor(std::span<const Step> steps, const StepAnchor &anchor)
{
    for (size_t step = 0; step < steps.size(); ++step) {
        if (endsAt(steps.first(step + 1), anchor))
            return int(step);
    }
    return std::nullopt;
}

} // namespace passlens
