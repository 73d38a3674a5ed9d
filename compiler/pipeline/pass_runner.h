#pragma once

#include "compiler/pipeline/compilation.h"
#include "compiler/pipeline/plan.h"

#include <memory>

namespace passlens {

class Experiment;
class History;
class Shader;
struct Linkage;
struct Pass;

/// Runs passes on a shader. Around each it keeps the history, adds a step to the log and, if asked to, validates.
class PassRunner
{
public:
    /// With an experiment it also runs the inserted passes, and checks what each pass needs.
    PassRunner(Shader &shader, const Profile &profile, StepLog &log, bool validating,
               std::optional<uint32_t> patchVertices = {}, Experiment *experiment = nullptr);

    /// Adds the step for whatever has just changed the shader, such as the front end.
    std::optional<Diagnostic> record(Step step);
    /// Stops at the first refusal or fault, or when the log is cancelled.
    std::optional<Diagnostic> run(const std::vector<PlannedGroup> &plan, const Linkage *linkage = nullptr);
    /// After an experiment's last sweep: runs what is inserted after the last step.
    std::optional<Diagnostic> finishExperiment(const Linkage *linkage);
    /// Runs one pass under the thread's Allowance, and fills in its step, which has its group and its entry. After a
    /// failure the history holds the steps before it, and the shader is of no use.
    std::optional<Diagnostic> runAs(const Pass &pass, Step step);

    std::shared_ptr<const History> history() const;
    /// What the validator has found wrong with the last step.
    const std::optional<Message> &invalidity() const { return m_invalidity; }
    const std::vector<Violation> &violations() const { return m_violations; }
    /// What the passes have warned of since the last call.
    std::vector<Diagnostic> takeWarnings();

private:
    std::optional<Diagnostic> runGroup(const PlannedGroup &group);
    std::optional<Diagnostic> runOne(const PlannedPass &planned, const Message &group);
    std::optional<Diagnostic> runAndRecord(const Pass &pass, Step step);
    /// The insertions and edits of the IR that follow the last step, and those that follow them.
    std::optional<Diagnostic> runInserted(bool isLastOfIr = false);
    std::optional<Diagnostic> runInsertion(size_t index);
    std::optional<Diagnostic> runIrEdit(size_t index);
    std::optional<Diagnostic> checkNeeds(const Pass &pass, int entry);

    Shader &m_shader;
    const Profile &m_profile;
    StepLog &m_log;
    bool m_validating;
    std::optional<uint32_t> m_patchVertices;
    Experiment *m_experiment;
    const Linkage *m_linkage = nullptr; ///< Of the run that is under way.
    std::vector<Diagnostic> m_warnings;
    std::optional<Message> m_invalidity;
    std::vector<Violation> m_violations;
    std::shared_ptr<History> m_history;
};

} // namespace passlens
