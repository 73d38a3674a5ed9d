#include "app/cli/common.h"
#include "app/session_file/session_file.h"
#include "compiler/exec/verify/check.h"
#include "compiler/support/bundle.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens {
namespace {

void printWrongStep(const exec::Subject &subject, const exec::WrongStep &wrong)
{
    const StageResult &stage = subject.stage(wrong.step.stage);
    fmt::print("{} step {} ({}) is the first that is wrong\n", stageSuffix(stage.stage), wrong.step.step,
               stepName(stage, wrong.step.step));
    if (const int width = stage.steps[wrong.step.step].simdWidth; width != 0)
        fmt::print("  it is the SIMD{} assembly; the machine steps before it cannot be executed\n", width);
    fmt::print("  {}{}\n", wrong.seed ? fmt::format("with seed {}, ", *wrong.seed) : "", wrong.what.english());
    if (const std::optional<exec::WrongStep::Value> &value = wrong.value) {
        fmt::print("  the first value that differs, for {}, is {} and was {}:\n    {}\n",
                   describe(value->invocation).english(), value->observed, value->expected, value->instruction);
    }
}

} // namespace

int checkCommand(const CommandLine &commandLine, const Profile &profile)
{
    CommandLine validating = commandLine;
    validating.validate = true;
    const auto compilation =
        std::make_shared<const Compilation>(compileFiles(commandLine.shader.files, validating, profile));
    const int status = report(*compilation, commandLine);
    const bool isInvalid =
        std::ranges::any_of(compilation->stages, [](const auto &stage) { return stage.invalidity.has_value(); });
    if (status != ExitDone && !isInvalid)
        return status;

    std::vector<SourceFile> files;
    for (const std::string &path : commandLine.shader.files) {
        if (Result<SourceFile> file = readBundledOrSourceFile(path))
            files.push_back(std::move(*file));
    }
    const Result<std::shared_ptr<const exec::Subject>> subject = exec::Subject::prepare(compilation, files);
    if (!subject)
        return std::max(status, report(subject.error(), ExitRefused));
    exec::CheckOptions options{.seeds = commandLine.seeds};
    if (commandLine.session && commandLine.session->inputs != exec::Inputs())
        options.inputs = commandLine.session->inputs;
    else if ((*subject)->script)
        options.inputs.emplace();
    const exec::CheckResult result = exec::check(**subject, options);
    if (result.failure)
        return report({{}, *result.failure}, result.isFault ? ExitFault : ExitRefused);
    if (result.wrong) {
        printWrongStep(**subject, *result.wrong);
        return ExitRefused;
    }
    fmt::print("{} values agree in {} versions of the code\n", result.agreed, result.moments);
    if (result.leftOut)
        fmt::print("{} are left out: undefined, too sensitive to rounding, or out of budget\n", result.leftOut);
    if (result.abandoned)
        fmt::print("{} invocations ran out of budget\n", result.abandoned);
    if (const std::optional<exec::StepRef> step = result.runaway) {
        report({{},
                {TR_NOOP(
                     "Cli",
                     "after {0} step {1} ({2}) a loop runs out of budget that ended before, so that step may be wrong"),
                 stageSuffix(step->stage), step->step, stepName((*subject)->stage(step->stage), step->step)},
                Severity::Warning},
               ExitDone);
    }
    if (result.agreed == 0)
        report({{}, TR_NOOP("Cli", "no value could be compared, so the check has shown nothing"), Severity::Warning},
               ExitDone);
    return ExitDone;
}

} // namespace passlens
