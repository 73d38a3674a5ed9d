#include "compiler/compare/step_alignment.h"

#include "compiler/compare/code_diff.h"
#include "compiler/compare/mesa_alignment.h"
#include "compiler/listing/common_order.h"

#include <algorithm>

namespace passlens {
namespace {

std::vector<size_t> placesOf(const StageResult *stage)
{
    std::vector<size_t> places;
    if (!stage)
        return places;
    for (const Step &step : stage->steps)
        places.push_back(placeOf(step));
    return places;
}

/// The first and the last step in a language.
std::optional<std::pair<int, int>> spanOf(const StageResult *stage, Language language)
{
    std::optional<std::pair<int, int>> span;
    for (int i = 0; stage && i < int(stage->steps.size()); ++i) {
        if (stage->steps[i].language == language)
            span = {span ? span->first : i, i};
    }
    return span;
}

} // namespace

const StageResult *findStageResult(const Compilation &compilation, Stage stage)
{
    const auto found = std::ranges::find(compilation.stages, stage, &StageResult::stage);
    return found == compilation.stages.end() ? nullptr : &*found;
}

size_t StepFingerprints::of(const StageResult &stage, int step)
{
    while (!stage.steps[step].makeListing)
        --step;
    const auto [known, isNew] = m_known.try_emplace(&stage.steps[step]);
    if (isNew)
        known->second = fingerprintOf(stage.listing(step));
    return known->second;
}

void StepFingerprints::forget(const Compilation &compilation)
{
    for (const StageResult &stage : compilation.stages) {
        for (const Step &step : stage.steps)
            m_known.erase(&step);
    }
}

std::vector<Sides<const Assembly *>> pairAssemblies(const Sides<const StageResult *> &stages)
{
    std::vector<Sides<const Assembly *>> pairs;
    if (!stages[0] || !stages[1] || stages[0]->assemblies.empty() || stages[1]->assemblies.empty())
        return pairs;
    for (const Assembly &first : stages[0]->assemblies) {
        const auto second = std::ranges::find(stages[1]->assemblies, first.simdWidth, &Assembly::simdWidth);
        if (second != stages[1]->assemblies.end())
            pairs.push_back({&first, &*second});
    }
    if (pairs.empty())
        pairs.push_back({&stages[0]->assemblies.front(), &stages[1]->assemblies.front()});
    return pairs;
}

std::vector<Sides<int>> pairIrWithNir(const Sides<const StageResult *> &stages)
{
    const int ours = spanOf(stages[0], Language::Ir) ? 0 : 1;
    const auto first = spanOf(stages[0], ours == 0 ? Language::Ir : Language::Nir);
    const auto second = spanOf(stages[1], ours == 1 ? Language::Ir : Language::Nir);
    if (!first || !second)
        return {};
    std::vector<Sides<int>> pairs{{first->first, second->first}};
    if (!stages[0]->assemblies.empty() && !stages[1]->assemblies.empty())
        pairs.push_back({first->second, second->second});
    return pairs;
}

std::vector<AlignedStep> alignSteps(const Sides<const StageResult *> &stages)
{
    if (StepFingerprints fingerprints; areBothOfMesa(stages))
        return alignMesaSteps(stages, fingerprints);
    Sides<std::vector<size_t>> places = {placesOf(stages[0]), placesOf(stages[1])};
    // The results of two back ends belong side by side, whatever their steps are called.
    size_t place = 0;
    for (const Sides<int> pair : pairIrWithNir(stages))
        places[0][pair[0]] = places[1][pair[1]] = place++;
    for (const Sides<const Assembly *> &pair : pairAssemblies(stages))
        places[0][pair[0]->step] = places[1][pair[1]->step] = place++;
    std::vector<AlignedStep> rows;
    Sides<int> next{};
    const auto addRow = [&](Sides<bool> runs) {
        AlignedStep &row = rows.emplace_back();
        for (const int side : {0, 1}) {
            const bool hasFailed =
                next[side] == int(places[side].size()) && (!stages[side] || stages[side]->assemblies.empty());
            row.step[side] = runs[side] ? next[side]++ : -1;
            row.shown[side] = hasFailed ? -1 : next[side] - 1;
        }
    };
    const auto addLoneRowsUpTo = [&](Match end) {
        while (next[0] < end.a)
            addRow({true, false});
        while (next[1] < end.b)
            addRow({false, true});
    };
    for (const Match match : findCommonOrder(places[0], places[1])) {
        addLoneRowsUpTo(match);
        addRow({true, true});
    }
    addLoneRowsUpTo({int(places[0].size()), int(places[1].size())});
    return rows;
}

bool codeDiffers(const Sides<const StageResult *> &stages, const AlignedStep &row, StepFingerprints &fingerprints)
{
    if (row.shown[0] < 0 || row.shown[1] < 0)
        return true;
    const Step &first = stages[0]->steps[row.shown[0]];
    const Step &second = stages[1]->steps[row.shown[1]];
    // Most dumps of two logs are the same to the letter, and need not be parsed.
    if (!stages[0]->logPlaces.empty() && !stages[1]->logPlaces.empty() &&
        stages[0]->logPlaces[row.shown[0]].textHash == stages[1]->logPlaces[row.shown[1]].textHash)
        return false;
    // The count of a source or a module includes comments and line numbers.
    if (first.language >= Language::Ir && first.instructions != second.instructions)
        return true;
    return fingerprints.of(*stages[0], row.shown[0]) != fingerprints.of(*stages[1], row.shown[1]);
}

bool sameAssembly(const Sides<const StageResult *> &stages, StepFingerprints &fingerprints)
{
    const auto same = [&](const Assembly &a, const Assembly &b) {
        return !codeDiffers(stages, {.shown = {a.step, b.step}}, fingerprints);
    };
    return stages[0] && stages[1] && !stages[0]->assemblies.empty() &&
           std::ranges::equal(stages[0]->assemblies, stages[1]->assemblies, same);
}

const Step &stepOf(const Sides<const StageResult *> &stages, const AlignedStep &row)
{
    const int side = row.step[0] >= 0 ? 0 : 1;
    return stages[side]->steps[row.step[side]];
}

size_t placeOf(const Step &step)
{
    return std::hash<std::string>()(step.group.english() + '/' + step.pass);
}

} // namespace passlens
