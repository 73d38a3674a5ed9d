#pragma once

#include "compiler/passes/common/user_rules.h"
#include "compiler/pipeline/compilation.h"
#include "compiler/pipeline/edits.h"
#include "compiler/pipeline/insertion.h"
#include "compiler/pipeline/plan.h"

#include <set>

namespace passlens {

/// A user's edits while a compilation follows them.
class Experiment
{
public:
    /// For edits that checkEdits accepts. Both arguments must outlive it.
    Experiment(const PipelineEdits &edits, const Profile &profile);

    /// Forgets what has happened, to compile from the start.
    void restart();
    /// Gives the sweep without the skipped passes. All stages are in it until the next call.
    Sweep enter(const Sweep &sweep);
    /// No stage has a planned pass left.
    void leaveSweeps() { m_sweep.reset(); }

    /// Null if the user gave no rule.
    UserRules *rules() { return m_rules ? &*m_rules : nullptr; }
    /// The indices of the insertions that follow the last of these steps. Each is due once in each stage.
    std::vector<size_t> takeDue(Stage stage, std::span<const Step> steps, bool isLastOfIr);
    const Pass &insertedPass(size_t index) const { return *m_insertions[index].pass; }
    const std::string &insertionText(size_t index) const { return m_edits.inserted[index]; }
    /// Says why a pass that works with the neighbouring stages cannot be inserted in the present sweep.
    std::optional<Message> checkLinking(const Pass &pass) const;

    /// As a step, PASS is the pass's first run if no run changes anything, and that shows only in the result. Says
    /// whether it has moved an insertion there, so that the result is out of date.
    bool anchorToIdleRuns(const Compilation &result);
    /// For each edit that had no effect.
    std::vector<Diagnostic> findWarnings(const Compilation &result) const;

private:
    using InsertionInStage = std::pair<size_t, Stage>;

    bool isDue(size_t index, Stage stage, std::span<const Step> steps) const;
    bool isPlanned(const Pass &pass, const Compilation &result) const;
    Message whyNeverInserted(const Insertion &insertion) const;

    const PipelineEdits &m_edits;
    const Profile &m_profile;
    std::vector<const Pass *> m_skipped;
    std::vector<Insertion> m_insertions;
    std::set<InsertionInStage> m_followsFirstRun;

    std::optional<UserRules> m_rules;
    std::optional<Sweep> m_sweep; ///< As planned.
    std::set<InsertionInStage> m_taken;
};

} // namespace passlens
