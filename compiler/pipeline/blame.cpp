#include "compiler/pipeline/blame.h"

#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/pass_options.h"
#include "compiler/pipeline/edit_list.h"
#include "compiler/pipeline/edited_plan.h"

#include <algorithm>

namespace passlens {
namespace {

/// Each trial is a whole compile.
constexpr size_t maxMovesTried = 12;

/// An edit, or all those that skip one pass, and what to say if the refusal goes with it.
struct Suspect
{
    PipelineEdits without;
    std::string_view pass;
    Message message;
};

std::vector<Suspect> listSuspects(const PipelineEdits &edits)
{
    std::vector<Suspect> suspects;
    for (const EditRef edit : listEdits(edits)) {
        const std::string text = argumentOf(edits, edit);
        if (edit.kind == EditKind::Skip) {
            const Pass *pass = parseSkip(text)->pass;
            PipelineEdits without = edits;
            std::erase_if(without.skipped, [&](const std::string &other) { return parseSkip(other)->pass == pass; });
            suspects.push_back(
                {std::move(without),
                 pass->name,
                 {TR_NOOP("Pipeline", "this is left because {0} is skipped, which would have removed it"),
                  pass->name}});
        } else if (edit.kind == EditKind::Move && edits.moved.size() <= maxMovesTried) {
            const std::string_view pass = planEntries()[parseMove(text)->entry].pass;
            suspects.push_back({withoutEdit(edits, edit),
                                pass,
                                {TR_NOOP("Pipeline", "this is left because {0} is moved: with that pass in its own "
                                                     "place, it would be gone"),
                                 pass}});
        } else if (edit.kind == EditKind::Option) {
            suspects.push_back({withoutEdit(edits, edit),
                                parseOptionSetting(text)->option->pass,
                                {TR_NOOP("Pipeline", "this is left because of the option {0}"), text}});
        }
    }
    if (!edits.moved.empty()) {
        suspects.push_back({edits,
                            {},
                            TR_NOOP("Pipeline", "this is left by your order of the passes: in the plan's own "
                                                "order, it would be gone")});
        suspects.back().without.moved.clear();
    }
    return suspects;
}

} // namespace

void blameEdits(const PipelineEdits &edits, Compilation &result,
                const std::function<Compilation(PipelineEdits)> &compileWith)
{
    if (result.stages.empty() || result.succeeded())
        return;
    const EditedPlan plan(edits);
    const std::vector<Suspect> suspects = listSuspects(edits);
    std::vector<Diagnostic> unexplained = result.diagnostics;
    std::erase_if(unexplained, [&](const Diagnostic &diagnostic) {
        if (diagnostic.severity != Severity::Error)
            return true;
        // The pass that a precondition names is explanation enough, unless that pass has run as planned.
        const auto need = std::ranges::find(result.unmetNeeds, diagnostic.message, &UnmetNeed::message);
        const auto isEdited = [&](int entry) { return plan.isOff(entry) || plan.isMoved(entry); };
        return need != result.unmetNeeds.end() &&
               (need->planEntry >= 0 || std::ranges::any_of(entriesOf(need->provider), isEdited));
    });
    for (auto suspect = suspects.begin(); suspect != suspects.end() && !unexplained.empty(); ++suspect) {
        const Compilation trial = compileWith(suspect->without);
        if (trial.cancelled)
            return;
        // A trial that stops sooner for another reason says nothing.
        if (!trial.succeeded() && trial.order.size() < result.order.size())
            continue;
        std::erase_if(unexplained, [&](const Diagnostic &refusal) {
            if (std::ranges::count(trial.diagnostics, refusal.message, &Diagnostic::message) != 0)
                return false;
            result.diagnostics.push_back(refusal);
            result.diagnostics.back().message = suspect->message;
            result.unmetNeeds.push_back({-1, suspect->pass, suspect->message});
            return true;
        });
    }
}

} // namespace passlens
