#pragma once

#include "compiler/listing/step.h"
#include "compiler/pipeline/plan.h"

#include <memory>

namespace passlens {

class History;
class Shader;

/// Runs passes on a shader. Around each it keeps the history, adds a step to the log and, if asked to, validates.
class PassRunner
{
public:
    PassRunner(Shader &shader, const Profile &profile, StepLog &log, bool validating);

    /// Adds the step for whatever has just changed the shader, such as the front end.
    std::optional<Diagnostic> record(Step step);
    /// Stops at the first refusal or fault, or when the log is cancelled.
    std::optional<Diagnostic> run(const std::vector<PlannedGroup> &plan);

    std::shared_ptr<const History> history() const;

private:
    std::optional<Diagnostic> runGroup(const PlannedGroup &group);
    std::optional<Diagnostic> runOne(const PlannedPass &planned, const Message &group);

    Shader &m_shader;
    const Profile &m_profile;
    StepLog &m_log;
    bool m_validating;
    std::shared_ptr<History> m_history;
};

} // namespace passlens
