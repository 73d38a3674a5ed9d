#include "compiler/pipeline/experiment.h"

#include <algorithm>

namespace passlens {
namespace {

using Anchor = Insertion::Anchor;

Diagnostic warning(const char *option, size_t index, Message message)
{
    Diagnostic made({.line = uint32_t(index + 1), .column = 1}, std::move(message), Severity::Warning);
    made.path = option;
    return made;
}

} // namespace

Experiment::Experiment(const PipelineEdits &edits, const Profile &profile) : m_edits(edits), m_profile(profile)
{
    for (const std::string &text : edits.skipped)
        m_skipped.push_back(*parsePassName(text));
    for (const std::string &text : edits.inserted)
        m_insertions.push_back(*parseInsertion(text));
}

void Experiment::restart()
{
    m_taken.clear();
    if (!m_edits.rules.empty())
        m_rules.emplace(m_edits.rules);
}

Sweep Experiment::enter(const Sweep &sweep)
{
    m_sweep = sweep;
    Sweep edited = sweep;
    for (PlannedGroup &group : edited.groups) {
        std::erase_if(group.passes, [&](const PlannedPass &planned) {
            return std::ranges::count(m_skipped, planned.pass, &Pass::name);
        });
    }
    return edited;
}

bool Experiment::isDue(size_t index, Stage stage, std::span<const Step> steps) const
{
    const Insertion &insertion = m_insertions[index];
    if (insertion.anchor == Anchor::Number)
        return size_t(insertion.count) == steps.size() - 1;
    if (steps.back().pass != insertion.after)
        return false;
    if (insertion.anchor == Anchor::Run)
        return std::ranges::count(steps, insertion.after, &Step::pass) == insertion.count;
    return steps.back().changed || m_followsFirstRun.contains({index, stage});
}

std::vector<size_t> Experiment::takeDue(Stage stage, std::span<const Step> steps, bool isLastOfIr)
{
    std::vector<size_t> due;
    for (size_t i = 0; i < m_insertions.size(); ++i) {
        const bool hasCome = m_insertions[i].anchor == Anchor::Last ? isLastOfIr : isDue(i, stage, steps);
        if (hasCome && m_taken.emplace(i, stage).second)
            due.push_back(i);
    }
    return due;
}

std::optional<Message> Experiment::checkLinking(const Pass &pass) const
{
    if (pass.name == "compact_varyings")
        return Message(TR_NOOP("Pipeline", "compact_varyings cannot be inserted in a linked stage: both sides of an "
                                           "interface must make its moves together, and only the plan sees to that"));
    constexpr std::string_view readersOfNeighbours[] = {"link_varyings", "link_constant_varyings",
                                                        "link_duplicate_varyings", "remove_unused_varyings"};
    const auto hasPass = [&](const PlannedGroup &group) {
        return std::ranges::count(group.passes, pass.name, &PlannedPass::pass) != 0;
    };
    if (std::ranges::count(readersOfNeighbours, pass.name) == 0 ||
        (m_sweep && std::ranges::any_of(m_sweep->groups, hasPass)))
        return std::nullopt;
    return Message(TR_NOOP("Pipeline", "{0} cannot be inserted here: it reads the neighbouring stages, which are in "
                                       "the form that it needs only near its own place in the plan"),
                   pass.name);
}

bool Experiment::anchorToIdleRuns(const Compilation &result)
{
    const size_t before = m_followsFirstRun.size();
    for (const StageResult &stage : result.stages) {
        // Only the earliest, since what is inserted there may give a later pass something to change.
        const size_t beforeStage = m_followsFirstRun.size();
        for (auto step = stage.steps.begin(); step != stage.steps.end() && m_followsFirstRun.size() == beforeStage;
             ++step) {
            for (size_t i = 0; i < m_insertions.size(); ++i) {
                if (m_insertions[i].anchor == Anchor::FirstChange && m_insertions[i].after == step->pass &&
                    !m_taken.contains({i, stage.stage}))
                    m_followsFirstRun.emplace(i, stage.stage);
            }
        }
    }
    return m_followsFirstRun.size() != before;
}

bool Experiment::isPlanned(const Pass &pass, const Compilation &result) const
{
    for (const PlannedGroup &group : makePlan(m_profile)) {
        for (const PlannedPass &planned : group.passes) {
            const auto isFor = [&](const StageResult &stage) { return planned.isFor(stage.stage); };
            if (planned.pass == pass.name && (!group.links || result.stages.size() > 1) &&
                std::ranges::any_of(result.stages, isFor))
                return true;
        }
    }
    return false;
}

Message Experiment::whyNeverInserted(const Insertion &insertion) const
{
    const std::string_view name = insertion.pass->name;
    if (insertion.anchor == Anchor::Number)
        return {TR_NOOP("Pipeline", "{0} was never inserted: no stage has a step of the IR with the number {1}"), name,
                insertion.count};
    if (std::ranges::count(m_skipped, insertion.after, &Pass::name) != 0)
        return {TR_NOOP("Pipeline", "{0} was never inserted: {1} is skipped"), name, insertion.after};
    if (insertion.count > 1)
        return {TR_NOOP("Pipeline", "{0} was never inserted: no stage runs {1} {2} times"), name, insertion.after,
                insertion.count};
    return {TR_NOOP("Pipeline", "{0} was never inserted: no stage runs {1}"), name, insertion.after};
}

std::vector<Diagnostic> Experiment::findWarnings(const Compilation &result) const
{
    std::vector<Diagnostic> warnings;
    for (size_t i = 0; i < m_edits.rules.size(); ++i) {
        if (!m_rules->hasMatched(i))
            warnings.push_back(
                warning("--rule", i, {TR_NOOP("Pipeline", "the rule '{0}' matched nothing"), m_edits.rules[i]}));
    }
    for (size_t i = 0; i < m_skipped.size(); ++i) {
        if (!isPlanned(*m_skipped[i], result))
            warnings.push_back(warning("--skip", i,
                                       {TR_NOOP("Pipeline", "there was nothing to skip: the plan for this pipeline and "
                                                            "profile does not run {0}"),
                                        m_skipped[i]->name}));
    }
    for (size_t i = 0; i < m_insertions.size(); ++i) {
        if (std::ranges::count(m_taken, i, &InsertionInStage::first) == 0)
            warnings.push_back(warning("--insert", i, whyNeverInserted(m_insertions[i])));
    }
    return warnings;
}

} // namespace passlens
