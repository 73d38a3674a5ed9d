#include "compiler/exec/script/run_test.h"

#include "compiler/input/common/source_text.h"
#include "compiler/input/input.h"
#include "compiler/support/allowance.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens::exec {
namespace {

using enum Verdict::Kind;

bool mentions(std::string_view text, std::string_view words)
{
    return text.find(words) != text.npos;
}

/// Whether the shader may well be right, and PassLens or the profile lacks something that it uses.
bool isUnsupported(const Diagnostic &error)
{
    const Text pattern = error.message.pattern();
    const std::string text = error.message.english();
    // A back end is given only valid programs.
    return error.severity == Severity::Error &&
           (!error.profileKey.empty() || isOneOf(pattern.context, "Intel Tgsi") ||
            mentions(pattern.english, "the profile") || mentions(text, "not supported") ||
            mentions(text, "generating SPIR-V"));
}

bool lacksCapability(const Diagnostic &error)
{
    return isOneOf(error.message.pattern().context, "Gate");
}

bool isLinkError(const Diagnostic &error)
{
    return error.severity == Severity::Error && !isUnsupported(error) &&
           (isOneOf(error.message.pattern().context, "Link Pass") || mentions(error.message.english(), "Linking"));
}

Verdict verdictOf(const Diagnostic &error)
{
    return {isUnsupported(error) ? Skip : Fail, error.location.line, error.message};
}

/// A capability that the profile lacks counts for more than a failure, which such a driver would not get to, and
/// that for more than any other reason to skip. Nothing hides a fault.
int weightOf(const Diagnostic &error)
{
    return error.severity == Severity::Fault ? 3 : lacksCapability(error) ? 2 : isUnsupported(error) ? 0 : 1;
}

std::optional<Diagnostic> worstError(const Compilation &compilation)
{
    std::optional<Diagnostic> worst;
    for (const Diagnostic &diagnostic : compilation.diagnostics) {
        if (diagnostic.severity != Severity::Warning && (!worst || weightOf(diagnostic) > weightOf(*worst)))
            worst = diagnostic;
    }
    return worst;
}

std::vector<Moment> momentsFor(const Compilation &compilation, RunOn on)
{
    switch (on) {
    case RunOn::FirstIr: return {findMoments(compilation).front()};
    case RunOn::LastIr: return {lastIrMoment(compilation)};
    case RunOn::EveryStep: return findMoments(compilation);
    case RunOn::Assembly: break;
    }
    return assemblyMoments(compilation);
}

Message describeCode(const Compilation &compilation, const Moment &moment, RunOn on)
{
    int width = 0;
    for (const StageResult &stage : compilation.stages) {
        const int step = moment.steps[size_t(stage.stage)];
        if (on == RunOn::EveryStep && moment.cause && moment.cause->stage == stage.stage) {
            return {TR_NOOP("Script", "after {0} ({1} step {2})"), stage.steps[size_t(step)].pass,
                    stageSuffix(stage.stage), step};
        }
        const auto assembly = std::ranges::find(stage.assemblies, step, &Assembly::step);
        width = std::max(width, assembly == stage.assemblies.end() ? 0 : assembly->simdWidth);
    }
    if (on == RunOn::EveryStep)
        return TR_NOOP("Script", "after spirv_to_ir (the first IR)");
    return width ? Message(TR_NOOP("Script", "in SIMD{0}"), width) : Message();
}

Verdict runOnce(const Script &script, const Snapshot &snapshot, const Reflection &reflection)
{
    const Allowance allowance;
    Monitor monitor;
    Verdict verdict;
    const std::optional<Diagnostic> failure =
        attempt("run", [&] { verdict = script.run(snapshot, reflection, monitor).verdict; });
    return failure ? Verdict{Fail, 0, failure->message} : verdict;
}

TestOutcome runMoments(const Script &script, const Compilation &compilation, RunOn on)
{
    const std::vector<Moment> moments = momentsFor(compilation, on);
    if (moments.empty())
        return {};
    const Reflection reflection = Reflection::of(compilation);
    std::optional<Snapshot> previous;
    for (const Moment &moment : moments) {
        Result<Snapshot> snapshot = Snapshot::load(compilation, moment, previous ? &*previous : nullptr);
        const Verdict verdict =
            snapshot ? runOnce(script, *snapshot, reflection) : Verdict{Fail, 0, snapshot.error().message};
        if (verdict.kind != Pass)
            return {verdict, verdict.kind == Fail ? describeCode(compilation, moment, on) : Message()};
        previous = std::move(*snapshot);
    }
    return {};
}

} // namespace

TestOutcome runTest(const SourceFile &file, const Compilation &compilation, RunOn on)
{
    if (inputKind(file) != InputKind::ShaderTest)
        return {{Fail, 0, TR_NOOP("Script", "this is not a .shader_test")}};
    if (compilation.profile.backend == Backend::Mesa)
        return {{Skip, 0, mesaCannotRun}};
    const Result<ShaderTest> test = parseShaderTest(file.bytes);
    if (!test)
        return {verdictOf(test.error())};

    const std::shared_ptr<const Script> script = Script::parse(*test);
    const std::optional<Diagnostic> error = worstError(compilation);
    if (error && lacksCapability(*error))
        return {verdictOf(*error)};
    // Where there are no commands at all, an error says more.
    if (const std::optional<Verdict> obstacle = script->obstacle(); obstacle && (obstacle->line != 0 || !error))
        return {*obstacle};
    if (!error && compilation.stages.empty())
        return {{Skip, 0, TR_NOOP("Script", "a test without shaders is not supported")}};
    if (!error)
        return runMoments(*script, compilation, on);

    if (script->linkErrorLine() != 0 && isLinkError(*error))
        return {};
    // A step may have changed the answer before the one that the validator caught.
    if (on == RunOn::EveryStep && error->severity == Severity::Fault) {
        if (TestOutcome earlier = runMoments(*script, compilation, on); earlier.verdict.kind == Fail)
            return earlier;
    }
    return {verdictOf(*error)};
}

std::string toString(const TestOutcome &outcome)
{
    const Verdict &verdict = outcome.verdict;
    if (verdict.kind == Pass)
        return "pass";
    std::string text = verdict.kind == Fail ? "fail: " : "skip: ";
    if (const std::string code = outcome.code.english(); !code.empty())
        text += code + ": ";
    if (verdict.line != 0)
        text += fmt::format("line {}: ", verdict.line);
    text += verdict.why.english();
    std::ranges::replace_if(
        text, [](char each) { return uint8_t(each) < ' '; }, ' ');
    return text;
}

} // namespace passlens::exec
