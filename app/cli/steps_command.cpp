#include "app/cli/common.h"
#include "app/cli/log_commands.h"

#include <fmt/core.h>

namespace passlens {

int stepsCommand(const CommandLine &commandLine, const Profile &profile)
{
    Compilation compilation = compileFiles(commandLine.shader.files, commandLine, profile);
    keepChosenStage(compilation, commandLine);
    if (compilation.isLog()) {
        printLogSteps(compilation);
        return report(compilation, commandLine);
    }
    const bool marksInserted = !commandLine.shader.edits.inserted.empty();
    fmt::print("stage\tnumber\tpass\tchanged\tinstructions\tmicroseconds{}\n", marksInserted ? "\tinserted" : "");
    for (const StageResult &stage : compilation.stages) {
        for (size_t number = 0; number < stage.steps.size(); ++number) {
            const Step &step = stage.steps[number];
            fmt::print("{}\t{}\t{}\t{}\t{}\t{}{}\n", stageSuffix(stage.stage), number, step.pass,
                       step.changed ? "yes" : "no", step.instructions, microseconds(step.time),
                       !marksInserted     ? ""
                       : isInserted(step) ? "\tyes"
                                          : "\tno");
        }
    }
    return report(compilation, commandLine);
}

} // namespace passlens
