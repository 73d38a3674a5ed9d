#include "app/cli/common.h"
#include "app/cli/step_json.h"
#include "compiler/listing/formats.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens {
namespace {

std::string stepText(const StageResult &stage, int step, ShowFormat format)
{
    switch (format) {
    case ShowFormat::Diff: return diffText(step > 0 ? stage.listing(step - 1) : Listing(), stage.listing(step));
    case ShowFormat::Dot: return dotText(stage.listing(step));
    case ShowFormat::Json: return stepJson(stage, step);
    default: return stage.listing(step).text;
    }
}

} // namespace

int showCommand(const CommandLine &commandLine, const Profile &profile)
{
    const Compilation compilation = compileFiles(commandLine.shader.files, commandLine, profile);
    int status = report(compilation.diagnostics);
    const std::optional<Stage> wanted = commandLine.shader.input.stage;
    if (wanted && status == ExitDone && std::ranges::count(compilation.stages, *wanted, &StageResult::stage) == 0)
        return report({{}, {TR_NOOP("Cli", "the pipeline has no {0} shader"), stageSuffix(*wanted)}}, ExitUsage);

    for (const StageResult &stage : compilation.stages) {
        if (wanted && stage.stage != *wanted)
            continue;
        // After a refusal the step is missing because of the input, and not through wrong usage.
        if (const Result<int> step = findStep(stage, commandLine.step))
            fmt::print("{}", stepText(stage, *step, commandLine.format));
        else
            status = report(step.error(), status == ExitDone ? ExitUsage : status);
    }
    return status;
}

} // namespace passlens
