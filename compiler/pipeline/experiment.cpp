#include "compiler/pipeline/experiment.h"

#include "compiler/pipeline/lasting_steps.h"
#include "compiler/support/lines.h"

#include <algorithm>

namespace passlens {
namespace {

using Anchor = StepAnchor::Kind;

bool hasRun(int entry, const Compilation &result)
{
    return std::ranges::any_of(result.stages, [&](const StageResult &stage) {
        return std::ranges::count(stage.steps, entry, &Step::planEntry) != 0;
    });
}

bool holds(const Sweep &sweep, std::string_view pass)
{
    return std::ranges::any_of(sweep.groups, [&](const PlannedGroup &group) {
        return std::ranges::count(group.passes, pass, &PlannedPass::pass) != 0;
    });
}

} // namespace

Experiment::Experiment(const PipelineEdits &edits, const Profile &profile)
    : m_edits(edits), m_profile(profile), m_plan(edits), m_sweeps(m_plan.sweepsFor(profile)), m_settings(edits.options)
{
    // An edit of the IR is of a step's own text, so nothing may come between them.
    for (size_t i = 0; i < edits.irEdits.size(); ++i)
        m_waiting.push_back({{EditKind::Ir, i}, *parseStepAnchor(edits.irEdits[i].step), edits.irEdits[i].stage});
    for (size_t i = 0; i < edits.inserted.size(); ++i) {
        if (const std::optional<StepAnchor> step = parseInsertion(edits.inserted[i])->step)
            m_waiting.push_back({{EditKind::Insert, i}, *step});
    }
}

void Experiment::restart()
{
    m_taken.clear();
    m_unmet.clear();
    m_sweepIndex.reset();
    if (!m_edits.rules.empty())
        m_rules.emplace(m_edits.rules, m_settings.rulesOf("opt_algebraic"));
}

const Sweep &Experiment::enter(size_t sweep)
{
    m_sweepIndex = sweep;
    if (!m_links)
        std::erase_if(m_sweeps[sweep].groups, [](const PlannedGroup &group) { return group.links; });
    return m_sweeps[sweep];
}

bool Experiment::isDue(size_t index, Stage stage, std::span<const Step> steps) const
{
    const StepAnchor &anchor = m_waiting[index].step;
    if (anchor.kind == Anchor::First)
        return true; // Nothing is asked before the first IR.
    if (anchor.kind == Anchor::Number)
        return size_t(anchor.count) == steps.size() - 1;
    if (anchor.kind != Anchor::FirstChange)
        return endsAt(steps, anchor);
    return steps.back().pass == anchor.pass && (steps.back().changed || m_followsFirstRun.contains({index, stage}));
}

std::vector<EditRef> Experiment::takeDue(Stage stage, std::span<const Step> steps, bool isLastOfIr)
{
    std::vector<EditRef> due;
    for (size_t i = 0; i < m_waiting.size(); ++i) {
        const bool hasCome = m_waiting[i].step.kind == Anchor::Last ? isLastOfIr : isDue(i, stage, steps);
        if (hasCome && m_waiting[i].onlyStage.value_or(stage) == stage && m_taken.emplace(i, stage).second)
            due.push_back(m_waiting[i].edit);
    }
    return due;
}

std::vector<Message> Experiment::remarksOn(int entry) const
{
    if (const std::optional<size_t> index = insertionOf(entry))
        return {{TR_NOOP("Pipeline", "You inserted this step: {0}"), m_edits.inserted[*index]}};
    if (m_plan.isMoved(entry))
        return {{TR_NOOP("Pipeline", "You moved {0} here."), entryText(entry)}};
    return {};
}

std::optional<Message> Experiment::checkLinking(const Pass &pass, int entry) const
{
    constexpr std::string_view readersOfNeighbours[] = {"link_varyings", "link_constant_varyings",
                                                        "link_duplicate_varyings", "remove_unused_varyings"};
    const bool isInserted = insertionOf(entry).has_value();
    const bool isInOwnSweep = m_sweepIndex && holds(fullPlan()[*m_sweepIndex], pass.name);
    if (pass.name == "compact_varyings" && isInserted)
        return Message(TR_NOOP("Pipeline", "compact_varyings cannot be inserted in a linked stage: both sides of an "
                                           "interface must make its moves together, and only the plan sees to that"));
    if (pass.name == "compact_varyings") {
        const std::vector<PlannedPass> &opening = m_sweeps[*m_sweepIndex].groups.front().passes;
        if (isInOwnSweep && !opening.empty() && opening.front().entry == entry)
            return std::nullopt;
        return Message(TR_NOOP("Pipeline", "compact_varyings cannot run here: both sides of an interface must plan its "
                                           "moves from the same variables, so it must come first in its own group"));
    }
    if (std::ranges::count(readersOfNeighbours, pass.name) == 0 || isInOwnSweep)
        return std::nullopt;
    return Message(isInserted ? TR_NOOP("Pipeline", "{0} cannot be inserted here: it reads the neighbouring stages, "
                                                    "which are in the form that it needs only near its own place in "
                                                    "the plan")
                              : TR_NOOP("Pipeline", "{0} cannot run here: it reads the neighbouring stages, which are "
                                                    "in the form that it needs only near its own place in the plan"),
                   pass.name);
}

Diagnostic Experiment::noteUnmet(int entry, Unmet unmet)
{
    m_unmet.push_back({entry, unmet.provider, unmet.diagnostic.message});
    return std::move(unmet.diagnostic);
}

bool Experiment::anchorToIdleRuns(const Compilation &result)
{
    const size_t before = m_followsFirstRun.size();
    for (const StageResult &stage : result.stages) {
        // Only the earliest, since what is inserted there may give a later pass something to change.
        const size_t beforeStage = m_followsFirstRun.size();
        for (auto step = stage.steps.begin(); step != stage.steps.end() && m_followsFirstRun.size() == beforeStage;
             ++step) {
            for (size_t i = 0; i < m_waiting.size(); ++i) {
                if (m_waiting[i].step.kind == Anchor::FirstChange && m_waiting[i].step.pass == step->pass &&
                    m_waiting[i].onlyStage.value_or(stage.stage) == stage.stage && !m_taken.contains({i, stage.stage}))
                    m_followsFirstRun.emplace(i, stage.stage);
            }
        }
    }
    return m_followsFirstRun.size() != before;
}

bool Experiment::wouldRun(int entry, const Compilation &result) const
{
    const PlannedPass &planned = planEntries()[entry];
    const auto isFor = [&](const StageResult &stage) { return planned.isFor(stage.stage); };
    return planned.isFor(m_profile) && std::ranges::any_of(result.stages, isFor) &&
           (!m_plan.groups()[m_plan.slotOf(entry).group].links || result.stages.size() > 1);
}

Message Experiment::whyNeverDue(const Waiting &waiting) const
{
    const StepAnchor &step = waiting.step;
    const bool isTurnedOff = step.kind == Anchor::Round && m_plan.isOff(step.entry);
    if (waiting.onlyStage && isTurnedOff)
        return {TR_NOOP("Pipeline", "your edit of the IR was not applied: it follows {0}, which is turned off"),
                entryText(step.entry)};
    if (waiting.onlyStage)
        return {TR_NOOP("Pipeline", "your edit of the IR was not applied: there is no {0} shader with the step {1}"),
                stageSuffix(*waiting.onlyStage), m_edits.irEdits[waiting.edit.index].step};
    const std::string_view text = m_edits.inserted[waiting.edit.index];
    const std::string_view name = parseInsertion(text)->pass->name;
    if (isTurnedOff)
        return {TR_NOOP("Pipeline", "{0} was never inserted: it follows {1}, which is turned off"), name,
                entryText(step.entry)};
    if (step.kind == Anchor::Round || !step.follower.empty())
        return {TR_NOOP("Pipeline", "{0} was never inserted: no stage runs the step {1}"), name,
                trimmed(text.substr(text.find('@') + 1))};
    if (step.kind == Anchor::Number)
        return {TR_NOOP("Pipeline", "{0} was never inserted: no stage has a step of the IR with the number {1}"), name,
                step.count};
    const std::vector<int> entries = entriesOf(step.pass);
    if (!entries.empty() && std::ranges::all_of(entries, std::bind_front(&EditedPlan::isOff, &m_plan)))
        return {TR_NOOP("Pipeline", "{0} was never inserted: {1} is skipped"), name, step.pass};
    if (step.count > 1)
        return {TR_NOOP("Pipeline", "{0} was never inserted: no stage runs {1} {2} times"), name, step.pass,
                step.count};
    return {TR_NOOP("Pipeline", "{0} was never inserted: no stage runs {1}"), name, step.pass};
}

std::optional<Message> Experiment::whyIdle(EditRef edit, const Compilation &result) const
{
    if (const auto waiting = std::ranges::find(m_waiting, edit, &Waiting::edit); waiting != m_waiting.end()) {
        const bool wasTaken = std::ranges::count(m_taken, size_t(waiting - m_waiting.begin()), &WaitingInStage::first);
        return wasTaken ? std::nullopt : std::optional(whyNeverDue(*waiting));
    }
    const std::string text = argumentOf(m_edits, edit);
    if (edit.kind == EditKind::Rule && !m_rules->hasMatched(edit.index))
        return Message(TR_NOOP("Pipeline", "the rule '{0}' matched nothing"), text);
    if (edit.kind == EditKind::Skip &&
        std::ranges::none_of(parseSkip(text)->entries, [&](int entry) { return wouldRun(entry, result); }))
        return Message(TR_NOOP("Pipeline", "there was nothing to skip: the plan for this pipeline and profile does "
                                           "not run {0}"),
                       trimmed(text));
    if (edit.kind == EditKind::Insert && !hasRun(entryOfInsertion(edit.index), result))
        return Message(TR_NOOP("Pipeline", "{0} never ran: its group is only for stages with a neighbour"),
                       parseInsertion(text)->pass->name);
    if (edit.kind == EditKind::Move && !m_plan.isOff(parseMove(text)->entry) && !hasRun(parseMove(text)->entry, result))
        return Message(TR_NOOP("Pipeline", "{0} does not run there for this pipeline and profile"),
                       entryText(parseMove(text)->entry));
    return std::nullopt;
}

std::vector<Diagnostic> Experiment::findWarnings(const Compilation &result) const
{
    std::vector<Diagnostic> warnings;
    for (const EditRef edit : listEdits(m_edits)) {
        if (std::optional<Message> why = whyIdle(edit, result))
            warnings.push_back(aboutEdit(edit, {{}, std::move(*why), Severity::Warning}));
    }
    return warnings;
}

} // namespace passlens
