#include "compiler/pipeline/pass_runner.h"

#include "compiler/ir/validator.h"
#include "compiler/passes/pass.h"
#include "compiler/pipeline/history.h"

#include <algorithm>
#include <utility>

namespace passlens {
namespace {

/// Real shaders settle in under ten rounds. Stopping earlier leaves code that is right but not as small.
constexpr int maxRounds = 200;

Diagnostic fault(SourceLocation location, Message message)
{
    return {location, std::move(message), Severity::Fault};
}

} // namespace

PassRunner::PassRunner(Shader &shader, const Profile &profile, StepLog &log, bool validating,
                       std::optional<uint32_t> patchVertices)
    : m_shader(shader), m_profile(profile), m_log(log), m_validating(validating), m_patchVertices(patchVertices),
      m_history(std::make_shared<History>())
{}

std::shared_ptr<const History> PassRunner::history() const
{
    return m_history;
}

std::vector<Diagnostic> PassRunner::takeWarnings()
{
    return std::exchange(m_warnings, {});
}

std::optional<Diagnostic> PassRunner::record(Step step)
{
    const int index = int(m_log.steps().size());
    step.changed = !m_shader.changes().empty();
    step.instructions = m_shader.instructionCount();
    if (step.changed) {
        m_history->commit(m_shader, index);
        step.makeListing = [history = m_history, index] { return history->listingAt(index); };
    }
    m_log.add(std::move(step));
    if (!m_validating || !m_log.steps().back().changed)
        return std::nullopt;

    const std::vector<ValidationError> errors = validate(m_shader);
    m_log.restartClock();
    if (errors.empty())
        return std::nullopt;
    m_invalidity = {TR_NOOP("Pipeline", "{0} left invalid IR: {1}"), m_log.steps().back().pass,
                    toString(errors.front())};
    return fault(errors.front().origin.source, *m_invalidity);
}

std::optional<Diagnostic> PassRunner::run(const std::vector<PlannedGroup> &plan, const Linkage *linkage)
{
    m_linkage = linkage;
    for (const PlannedGroup &group : plan) {
        if (group.links && !linkage)
            continue;
        if (std::optional<Diagnostic> failure = runGroup(group))
            return failure;
    }
    return std::nullopt;
}

std::optional<Diagnostic> PassRunner::runGroup(const PlannedGroup &group)
{
    // A loop has settled when each of its passes has seen the same shader, which may be in the middle of a round.
    size_t quietPasses = 0;
    for (int round = 1; round <= maxRounds; ++round) {
        const Message title = group.repeats ? Message(group.title, round) : Message(group.title);
        for (const PlannedPass &planned : group.passes) {
            if (m_log.cancelled() || quietPasses == group.passes.size())
                return std::nullopt;
            if (!planned.stages.empty() && std::ranges::count(planned.stages, m_shader.stage()) == 0) {
                ++quietPasses;
                continue;
            }
            if (std::optional<Diagnostic> failure = runOne(planned, title))
                return failure;
            quietPasses = m_log.steps().back().changed ? 0 : quietPasses + 1;
        }
        if (!group.repeats)
            return std::nullopt;
    }
    m_log.addRemark(
        {TR_NOOP("Pipeline", "The passes still found work after {0} rounds, so the loop ends here."), maxRounds});
    return std::nullopt;
}

std::optional<Diagnostic> PassRunner::runOne(const PlannedPass &planned, const Message &group)
{
    const Pass *pass = findPass(planned.pass);
    if (!pass)
        return fault({}, {TR_NOOP("Pipeline", "there is no pass '{0}'"), planned.pass});

    PassContext context{m_profile, m_linkage, m_patchVertices};
    const bool progress = runPass(*pass, m_shader, context);
    m_warnings.insert(m_warnings.end(), context.warnings.begin(), context.warnings.end());
    if (context.refusal)
        return context.refusal;
    // A wrong answer here would keep stale analyses.
    if (!progress && !m_shader.changes().empty())
        return fault({}, {TR_NOOP("Pipeline", "{0} changed the shader but reported no progress"), pass->name});
    return record({.pass = std::string(pass->name),
                   .help = pass->help,
                   .group = group,
                   .profileKey = std::string(planned.profileKey),
                   .remarks = std::move(context.remarks)});
}

} // namespace passlens
