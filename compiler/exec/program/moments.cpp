#include "compiler/exec/program/snapshot.h"

#include <algorithm>
#include <set>

namespace passlens::exec {
namespace {

/// It moves both sides of an interface, so one stage's step alone would not fit its neighbours.
constexpr std::string_view jointPass = "compact_varyings";

bool canBeExecuted(const StageResult &stage, int index)
{
    const Step &step = stage.steps[index];
    if (step.language == Language::Ir || step.language == Language::Tgsi)
        return step.changed;
    return std::ranges::count(stage.assemblies, index, &Assembly::step) > 0;
}

/// Says whether every stage has that step still to come.
bool takeJointStep(const Compilation &compilation, Moment &moment, const std::array<int, 6> &next)
{
    for (const StageResult &stage : compilation.stages) {
        const auto from = stage.steps.begin() + std::min(next[size_t(stage.stage)], int(stage.steps.size()));
        const auto step = std::ranges::find(from, stage.steps.end(), jointPass, &Step::pass);
        if (step == stage.steps.end() && stage.assemblies.empty())
            return false;
        if (step != stage.steps.end() && step->changed)
            moment.steps[size_t(stage.stage)] = int(step - stage.steps.begin());
    }
    return true;
}

} // namespace

std::vector<Moment> findMoments(const Compilation &compilation)
{
    std::array<const StageResult *, 6> stages{};
    Moment moment;
    for (const StageResult &stage : compilation.stages) {
        const Result<int> first = findStep(stage, "first");
        if (!first || (stage.invalidity && *first + 1 == int(stage.steps.size())))
            return {};
        stages[size_t(stage.stage)] = &stage;
        moment.steps[size_t(stage.stage)] = *first;
    }
    if (compilation.stages.empty())
        return {};

    std::vector<Moment> moments{moment};
    std::array<int, 6> next{};
    for (const Stage which : compilation.order) {
        const StageResult &stage = *stages[size_t(which)];
        const int index = next[size_t(which)];
        // After a stage has failed, the others go on as if it were not there.
        const bool isLastBeforeFailure = stage.assemblies.empty() && index + 1 == int(stage.steps.size());
        if (isLastBeforeFailure && stage.invalidity)
            break;
        if (index > moment.steps[size_t(which)] && canBeExecuted(stage, index)) {
            if (stage.steps[index].pass == jointPass && !takeJointStep(compilation, moment, next))
                break;
            moment.steps[size_t(which)] = index;
            moment.cause = {which, index};
            moments.push_back(moment);
        }
        if (isLastBeforeFailure)
            break;
        ++next[size_t(which)];
    }
    return moments;
}

size_t momentOf(std::span<const Moment> moments, StepRef step)
{
    size_t found = 0;
    for (size_t i = 1; i < moments.size(); ++i) {
        const int reached = moments[i].steps[size_t(step.stage)];
        if (reached <= step.step && reached > moments[found].steps[size_t(step.stage)])
            found = i;
    }
    return found;
}

Moment lastIrMoment(const Compilation &compilation)
{
    Moment moment;
    for (const StageResult &stage : compilation.stages)
        moment.steps[size_t(stage.stage)] = *findStep(stage, "last");
    return moment;
}

std::vector<Moment> assemblyMoments(const Compilation &compilation)
{
    std::set<int> widths;
    for (const StageResult &stage : compilation.stages) {
        if (stage.assemblies.empty())
            return {};
        for (const Assembly &assembly : stage.assemblies)
            widths.insert(assembly.simdWidth);
    }
    std::vector<Moment> moments;
    for (const int width : widths) {
        Moment &moment = moments.emplace_back();
        for (const StageResult &stage : compilation.stages) {
            const auto found = std::ranges::find(stage.assemblies, width, &Assembly::simdWidth);
            moment.steps[size_t(stage.stage)] =
                (found == stage.assemblies.end() ? stage.assemblies.front() : *found).step;
        }
    }
    return moments;
}

} // namespace passlens::exec
