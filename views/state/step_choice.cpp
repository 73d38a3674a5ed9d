#include "views/state/step_choice.h"

#include "compiler/listing/widths.h"
#include "compiler/pipeline/edit_syntax.h"
#include "compiler/pipeline/edits.h"
#include "compiler/pipeline/lasting_steps.h"

#include <algorithm>

namespace passlens {
namespace {

/// Where a shader opens: by now it is in SSA form, and the diff names the rules that changed it.
constexpr std::string_view defaultPass = "opt_algebraic";

std::string passIn(const std::string &stepName)
{
    if (const Result<StepAnchor> anchor = parseStepAnchor(stepName); anchor && !anchor->pass.empty())
        return std::string(anchor->follower.empty() ? anchor->pass : anchor->follower);
    return stepName.substr(0, stepName.find('#'));
}

int findChosenStep(const StageResult &stage, const std::string &chosen)
{
    // An edit can take away a round of the optimisation loop; another run of the pass is then the nearest thing.
    for (const std::string &name : {chosen, passIn(chosen)}) {
        if (const Result<int> step = findStep(stage, name))
            return *step;
    }
    if (stage.invalidity)
        return int(stage.steps.size()) - 1;
    if (const Result<int> step = findStep(stage, defaultPass); step && stage.steps[*step].changed)
        return *step;
    const Result<int> last = findStep(stage, "last");
    return lastChangeUpTo(stage, last ? *last : int(stage.steps.size()) - 1);
}

} // namespace

int StepChoice::stepIn(const StageResult &stage) const
{
    return stepAtWidth(stage.steps, findChosenStep(stage, step), width);
}

int StepChoice::pinnedIn(const StageResult &stage) const
{
    const Result<int> found = findStep(stage, pinned);
    return found ? *found : -1;
}

int lastChangeUpTo(const StageResult &stage, int step)
{
    while (step > 0 && !stage.steps[step].changed)
        --step;
    return step;
}

int baseOf(const StageResult &stage, int step, int pinned)
{
    if (pinned >= 0 && pinned != step)
        return pinned;
    return step > 0 ? lastChangeUpTo(stage, stepBefore(stage.steps, step)) : -1;
}

std::optional<int> stepInPlaceOf(const StageResult &before, int step, const StageResult &after)
{
    const auto isLeft = [&](int at) { return bool(findStep(after, lastingName(before.steps, at))); };
    const Step &shown = before.steps[step];
    const bool isOwn = isInserted(shown) || shown.pass == irEditStep;
    if (isOwn ? isLeft(step)
              : shown.planEntry < 0 || std::ranges::count(after.steps, shown.planEntry, &Step::planEntry))
        return std::nullopt;
    int later = step + 1;
    while (later < int(before.steps.size()) && !isLeft(later))
        ++later;
    if (later == int(before.steps.size()))
        return std::nullopt; // The compile only stopped short of it.
    while (step > 0 && !isLeft(step))
        --step;
    return step;
}

} // namespace passlens
