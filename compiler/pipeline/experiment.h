#pragma once

#include "compiler/passes/common/pass_options.h"
#include "compiler/passes/common/user_rules.h"
#include "compiler/pipeline/compilation.h"
#include "compiler/pipeline/edit_list.h"
#include "compiler/pipeline/edited_plan.h"
#include "compiler/pipeline/leftovers.h"

namespace passlens {

/// A user's edits while a compilation follows them. IR text is compiled as one too, since nothing is known of it.
class Experiment
{
public:
    /// For edits that checkEdits accepts. Both arguments must outlive it.
    Experiment(const PipelineEdits &edits, const Profile &profile);

    const PipelineEdits &edits() const { return m_edits; }
    /// Forgets what has happened, to compile from the start.
    void restart();
    /// A stage has come with its inputs or outputs lowered, so there are no variables to link.
    void leaveOutLinking() { m_links = false; }
    /// Gives a sweep as it is edited. All stages are in it until the next call.
    const Sweep &enter(size_t sweep);
    /// No stage has a planned pass left.
    void leaveSweeps() { m_sweepIndex.reset(); }

    /// Null if the user gave no rule.
    UserRules *rules() { return m_rules ? &*m_rules : nullptr; }
    const PassSettings &settings() const { return m_settings; }
    /// The edits of the IR and then the insertions that follow the last of these steps. Each is due once in a stage.
    std::vector<EditRef> takeDue(Stage stage, std::span<const Step> steps, bool isLastOfIr);
    /// What the steps of an entry say of the user's part in them.
    std::vector<Message> remarksOn(int entry) const;
    /// Says why a pass that works with the neighbouring stages cannot run as this entry of the present sweep.
    std::optional<Message> checkLinking(const Pass &pass, int entry) const;

    /// Keeps it for the result, and gives its diagnostic. The entry is -1 for the back end.
    Diagnostic noteUnmet(int entry, Unmet unmet);
    const std::vector<UnmetNeed> &unmetNeeds() const { return m_unmet; }

    /// As a step, PASS is the pass's first run if no run changes anything, and that shows only in the result. Says
    /// whether it has moved an edit there, so that the result is out of date.
    bool anchorToIdleRuns(const Compilation &result);
    /// For each edit that had no effect.
    std::vector<Diagnostic> findWarnings(const Compilation &result) const;

private:
    /// An edit that waits for a step.
    struct Waiting
    {
        EditRef edit;
        StepAnchor step;
        std::optional<Stage> onlyStage{};
    };
    using WaitingInStage = std::pair<size_t, Stage>;

    bool isDue(size_t index, Stage stage, std::span<const Step> steps) const;
    bool wouldRun(int entry, const Compilation &result) const;
    std::optional<Message> whyIdle(EditRef edit, const Compilation &result) const;
    Message whyNeverDue(const Waiting &waiting) const;

    const PipelineEdits &m_edits;
    const Profile &m_profile;
    EditedPlan m_plan;
    std::vector<Sweep> m_sweeps;
    PassSettings m_settings;
    std::vector<Waiting> m_waiting;
    std::set<WaitingInStage> m_followsFirstRun;

    std::optional<UserRules> m_rules;
    bool m_links = true;
    std::optional<size_t> m_sweepIndex;
    std::set<WaitingInStage> m_taken;
    std::vector<UnmetNeed> m_unmet;
};

} // namespace passlens
