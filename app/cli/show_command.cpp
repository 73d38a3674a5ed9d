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
    Compilation compilation = compileFiles(commandLine.shader.files, commandLine, profile);
    int status = report(compilation, commandLine);
    keepChosenStage(compilation, commandLine);
    // Some passes are for some stages only.
    const auto lacksStep = [&](const StageResult &stage) { return !findStep(stage, commandLine.step); };
    if (!std::ranges::all_of(compilation.stages, lacksStep))
        std::erase_if(compilation.stages, lacksStep);
    for (const StageResult &stage : compilation.stages) {
        // After a refusal the step is missing because of the input, and not through wrong usage.
        if (const Result<int> step = findStep(stage, commandLine.step))
            fmt::print("{}", stepText(stage, *step, commandLine.format));
        else
            status = report(step.error(), status == ExitDone ? ExitUsage : status);
    }
    return status;
}

} // namespace passlens
