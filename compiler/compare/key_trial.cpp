#include "compiler/compare/key_trial.h"

#include <algorithm>
#include <set>

namespace passlens {
namespace {

/// An error of `a` that `b` does not have.
const Diagnostic *findOwnError(const Compilation &a, const Compilation &b)
{
    const auto isOwn = [&](const Diagnostic &error) {
        return error.severity != Severity::Warning &&
               std::ranges::count(b.diagnostics, error.message, &Diagnostic::message) == 0;
    };
    const auto found = std::ranges::find_if(a.diagnostics, isOwn);
    return found == a.diagnostics.end() ? nullptr : &*found;
}

int instructionsOf(const Compilation &compilation)
{
    int count = 0;
    for (const StageResult &stage : compilation.stages)
        count += stage.assemblies.front().instructions;
    return count;
}

/// Most keys change nothing, and this shows it without listing a step.
bool wentTheSameWay(const StageResult &a, const StageResult &b)
{
    const auto alike = [](const Step &first, const Step &second) {
        return first.pass == second.pass && first.changed == second.changed &&
               first.instructions == second.instructions;
    };
    return std::ranges::equal(a.steps, b.steps, alike) &&
           std::ranges::equal(a.assemblies, b.assemblies, {}, &Assembly::text, &Assembly::text);
}

} // namespace

Api usedApi(const Request &request, const Compilation &compilation)
{
    if (!compilation.modules.empty())
        return compilation.modules.front().module->api;
    return request.api().value_or(Api::Vulkan);
}

KeyTrials::KeyTrials(const Request &request, const Compilation &base, StepFingerprints &fingerprints,
                     const std::stop_token &stop)
    : m_request(request), m_base(base), m_fingerprints(fingerprints), m_stop(stop)
{}

std::optional<KeyTrials::Outcome> KeyTrials::run(const ProfileKey &key, const std::string &value) const
{
    Request changed = m_request;
    changed.validate = false;
    if (setKey(changed.profile, key, value) || findConflict(changed.profile))
        return std::nullopt;
    const Compilation trial = compile(changed, m_stop);
    Outcome outcome;
    if (trial.cancelled)
        return outcome;

    KeyEffect effect{.key = key.name, .value = value};
    std::set<Stage> stages;
    for (const Compilation *compilation : {&m_base, &trial}) {
        for (const StageResult &stage : compilation->stages)
            stages.insert(stage.stage);
    }
    for (const Stage stage : stages) {
        const Step *step = firstChange({findStageResult(m_base, stage), findStageResult(trial, stage)});
        if (!step)
            continue;
        // A refused stage stops at its import, and the others change only because they are no longer linked with it.
        if (outcome.firstChange.empty() || (step->pass == "spirv_to_ir" && effect.pass != step->pass)) {
            effect.stage = stage;
            effect.pass = step->pass;
        }
        outcome.firstChange[stage] = placeOf(*step);
    }
    m_fingerprints.forget(trial);

    const Diagnostic *lifted = findOwnError(m_base, trial);
    const Diagnostic *raised = findOwnError(trial, m_base);
    if (lifted || raised) {
        effect.kind = lifted ? KeyEffect::Kind::Admits : KeyEffect::Kind::Refuses;
        effect.refusal = lifted ? *lifted : *raised;
        if (lifted && !trial.succeeded())
            effect.remaining = *findRefusal(trial);
    } else if (trial.succeeded()) {
        effect.instructions = instructionsOf(trial) - instructionsOf(m_base);
    }
    if (effect.refusal || !outcome.firstChange.empty())
        outcome.effect = std::move(effect);
    return outcome;
}

const Step *KeyTrials::firstChange(const Sides<const StageResult *> &stages) const
{
    if (stages[0] && stages[1] && wentTheSameWay(*stages[0], *stages[1]))
        return nullptr;
    for (const AlignedStep &row : alignSteps(stages)) {
        if (!m_stop.stop_requested() && codeDiffers(stages, row, m_fingerprints))
            return &stepOf(stages, row);
    }
    return nullptr;
}

} // namespace passlens
