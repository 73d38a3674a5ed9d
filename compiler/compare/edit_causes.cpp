#include "compiler/compare/edit_causes.h"

#include "compiler/compare/step_alignment.h"
#include "compiler/pipeline/edit_list.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens {
namespace {

/// Each takes a compile.
constexpr size_t maxEditsTried = 16;

/// Whether the sides part at a step that stands in this place.
bool partsAt(const Sides<const StageResult *> &sides, size_t place)
{
    StepFingerprints fingerprints;
    bool differed = false;
    for (const AlignedStep &row : alignSteps(sides)) {
        const bool differs = codeDiffers(sides, row, fingerprints);
        if (!std::exchange(differed, differs) && differs && placeOf(stepOf(sides, row)) == place)
            return true;
    }
    return false;
}

} // namespace

std::vector<Cause> findEditCauses(const Sides<const Request *> &requests, const StageComparison &stage, int row,
                                  const std::stop_token &stop)
{
    const PipelineEdits &edits = requests[1]->edits;
    std::vector<EditRef> culprits = listEdits(edits);
    if (culprits.size() > 1 && culprits.size() <= maxEditsTried) {
        std::erase_if(culprits, [&](EditRef edit) {
            Request alone = *requests[1];
            alone.edits = onlyEdit(edits, edit);
            const Compilation trial = compile(alone, stop);
            return trial.cancelled || !partsAt({stage.result[0], findStageResult(trial, stage.stage)},
                                               placeOf(stepOf(stage.result, stage.rows[row])));
        });
    }
    std::vector<Cause> causes;
    if (culprits.empty() || culprits.size() > maxEditsTried)
        return {{Cause::Kind::Edit, "edits"}};
    for (const EditRef edit : culprits)
        causes.push_back(
            {Cause::Kind::Edit, "edit", {"", fmt::format("{} {}", flagOf(edit.kind), argumentOf(edits, edit))}});
    return causes;
}

} // namespace passlens
