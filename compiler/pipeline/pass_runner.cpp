#include "compiler/pipeline/pass_runner.h"

#include "compiler/ir/validator.h"
#include "compiler/passes/common/analysis_fates.h"
#include "compiler/passes/common/linkage.h"
#include "compiler/passes/common/nesting.h"
#include "compiler/pipeline/experiment.h"
#include "compiler/pipeline/history.h"
#include "compiler/support/allowance.h"

#include <algorithm>
#include <utility>

namespace passlens {
namespace {

/// Real shaders settle in under ten rounds. Stopping earlier leaves code that is right but not as small.
constexpr int maxRounds = 200;
/// A pass that spends seconds on a shader of this size is at fault itself.
constexpr int maxInstructionsOfSmallShader = 1000;

Diagnostic fault(SourceLocation location, Message message)
{
    return {location, std::move(message), Severity::Fault};
}

} // namespace

PassRunner::PassRunner(Shader &shader, const Profile &profile, StepLog &log, bool validating,
                       std::optional<uint32_t> patchVertices, Experiment *experiment)
    : m_shader(shader), m_profile(profile), m_log(log), m_validating(validating || experiment),
      m_patchVertices(patchVertices), m_experiment(experiment), m_history(std::make_shared<History>())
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
    for (const ValidationError &error : errors)
        m_violations.push_back({error.instruction, error.value, error.user, error.message, error.isStaleEntry});
    m_invalidity = {TR_NOOP("Pipeline", "{0} left invalid IR: {1}"), m_log.steps().back().pass,
                    describe(errors.front())};
    return fault(errors.front().origin.source, *m_invalidity);
}

std::optional<Diagnostic> PassRunner::run(const std::vector<PlannedGroup> &plan, const Linkage *linkage)
{
    const Allowance allowance;
    m_linkage = linkage;
    if (std::optional<Diagnostic> failure = runInserted())
        return failure;
    for (const PlannedGroup &group : plan) {
        if (group.links && !linkage)
            continue;
        if (std::optional<Diagnostic> failure = runGroup(group))
            return failure;
    }
    return std::nullopt;
}

std::optional<Diagnostic> PassRunner::finishExperiment(const Linkage *linkage)
{
    const Allowance allowance;
    m_linkage = linkage;
    return runInserted(true);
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
            if (!planned.isFor(m_shader.stage())) {
                ++quietPasses;
                continue;
            }
            const size_t firstStep = m_log.steps().size();
            if (std::optional<Diagnostic> failure = runOne(planned, title))
                return failure;
            const bool changed = std::ranges::any_of(std::span(m_log.steps()).subspan(firstStep), &Step::changed);
            quietPasses = changed ? 0 : quietPasses + 1;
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
    if (std::optional<Diagnostic> failure = runAs(
            *pass,
            {.pass = {}, .group = group, .profileKey = std::string(planned.profileKey), .planEntry = planned.entry}))
        return failure;
    return runInserted();
}

std::optional<Diagnostic> PassRunner::runAs(const Pass &pass, Step step)
{
    const Allowance &allowance = *Allowance::current();
    const Allowance::Seconds start = allowance.timeUsed();
    const bool wasSmall = m_shader.instructionCount() <= maxInstructionsOfSmallShader;
    std::optional<Diagnostic> failure;
    std::optional<Diagnostic> thrown = attempt(pass.name, [&] { failure = runAndRecord(pass, std::move(step)); });
    if (!thrown)
        return failure;
    const bool hadMostOfTime = allowance.timeUsed() - start > allowance.size().time / 2;
    if (wasSmall && hadMostOfTime && allowance.isSpent())
        return fault({}, {TR_NOOP("Pipeline", "{0} does not seem to end: {1}"), pass.name, thrown->message});
    return thrown;
}

std::optional<Diagnostic> PassRunner::runAndRecord(const Pass &pass, Step step)
{
    PassContext context{m_profile, m_linkage, m_patchVertices};
    std::unique_ptr<const Shader> firstIr;
    if (m_experiment) {
        if (std::optional<Diagnostic> unmet = checkNeeds(pass, step.planEntry))
            return unmet;
        step.remarks = m_experiment->remarksOn(step.planEntry);
        if (pass.isFaulty()) {
            const std::vector<Step> &steps = m_log.steps();
            firstIr = m_history->shaderAt(int(std::ranges::find(steps, Language::Ir, &Step::language) - steps.begin()));
        }
        context.userRules = m_experiment->rules();
        context.settings = &m_experiment->settings();
        context.firstIr = firstIr.get();
        m_log.restartClock();
    }

    const bool progress = runPass(pass, m_shader, context, step.analyses);
    m_warnings.insert(m_warnings.end(), context.warnings.begin(), context.warnings.end());
    if (context.refusal && m_experiment && !context.missingPass.empty()) {
        context.refusal->message = {TR_NOOP("Pipeline", "{0} cannot run: {1}"), pass.name, context.refusal->message};
        return m_experiment->noteUnmet(step.planEntry, {*context.refusal, context.missingPass});
    }
    if (context.refusal)
        return context.refusal;
    if (const Block *block = findBlockNestedTooDeep(m_shader)) {
        const CfNode &around = *block->parent();
        return Diagnostic((around.asIf() ? around.asIf()->test()->origin() : around.asLoop()->origin()).source,
                          {TR_NOOP("Pipeline", "{0} nests ifs and loops deeper than the limit of {1}"), pass.name,
                           maxNestingAfterPasses});
    }
    // A wrong answer here would keep stale analyses.
    if (!progress && !m_shader.changes().empty())
        return fault({}, {TR_NOOP("Pipeline", "{0} changed the shader but reported no progress"), pass.name});
    step.pass = pass.name;
    step.help = pass.help;
    if (!context.profileKey.empty())
        step.profileKey = context.profileKey;
    std::ranges::move(context.remarks, std::back_inserter(step.remarks));
    std::optional<Diagnostic> invalid = record(std::move(step));
    if (invalid && pass.isFaulty())
        invalid->severity = Severity::Error; // The user asked for it, and nothing is wrong with PassLens.
    return invalid;
}

} // namespace passlens
