#include "app/cli/log_commands.h"

#include "app/cli/common.h"
#include "app/cli/comparison_formats.h"
#include "compiler/mesa/log_source.h"
#include "compiler/pipeline/log_compilation.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens {
namespace {

std::string counted(size_t count, std::string_view one, std::string_view many)
{
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

} // namespace

std::string logSummary(const Compilation &log)
{
    const LogTotals totals = totalsOf(log);
    std::string text = counted(log.stages.size(), "shader", "shaders");
    if (totals.passes > 0)
        text += ", " + counted(size_t(totals.passes), "pass", "passes");
    text += ", " + counted(size_t(totals.dumps), "dump", "dumps");
    if (totals.dumps > int(log.stages.size()))
        text += fmt::format(" ({} from the one before)", counted(size_t(totals.changedDumps), "differs", "differ"));
    if (totals.assemblies > 0)
        text += ", " + counted(size_t(totals.assemblies), "assembly", "assemblies");
    return text;
}

void printLogSteps(const Compilation &log)
{
    fmt::print("stage\tnumber\tpass\tchanged\tinstructions\tmicroseconds\tshader\tdump\tline\n");
    for (const StageResult &stage : log.stages) {
        const std::string shader = stage.name().text();
        for (size_t number = 0; number < stage.steps.size(); ++number) {
            const Step &step = stage.steps[number];
            const mesa::LogPlace &place = stage.logPlaces[number];
            fmt::print("{}\t{}\t{}\t{}\t{}\t0\t{}\t{}\t{}\n", stageSuffix(stage.stage), number, step.pass,
                       step.changed ? "yes" : "no", step.instructions, shader,
                       place.dump == 0 ? "-" : std::to_string(place.dump), place.line);
        }
    }
    std::fflush(stdout);
    if (!log.stages.empty())
        fmt::print(stderr, "{}: note: {}\n", log.logPath, logSummary(log));
}

bool namesLog(const CommandLine &commandLine)
{
    return std::ranges::any_of(commandLine.shader.files, mesa::isLog);
}

int compareLogsCommand(const CommandLine &commandLine)
{
    const std::vector<std::string> &paths = commandLine.shader.files;
    const Diagnostic misuse({}, TR_NOOP("Cli", "a log is compared with one other log: compare A.log B.log"));
    if (paths.size() != 2 || !commandLine.shader.secondProfile.empty())
        return report(misuse, ExitUsage);
    std::vector<Diagnostic> unread;
    // A shader's partner may have another name, so --entry picks among the pairs.
    CommandLine whole = commandLine;
    const std::string entry = std::exchange(whole.shader.input.entry, {});
    const Request first = readRequest({paths[0]}, whole, {}, unread);
    const Request second = readRequest({paths[1]}, whole, {}, unread);
    if (!unread.empty())
        return report(unread);
    if (!opensLog(first) || !opensLog(second))
        return report(misuse, ExitUsage);

    Comparison comparison = compare({&first, &second});
    for (const auto &side : comparison.side) {
        if (!side->succeeded())
            return report(side->diagnostics);
    }
    std::erase_if(comparison.stages, [&](const StageComparison &pair) {
        return !entry.empty() && pair.name().text() != entry &&
               pair.result[pair.result[0] ? 0 : 1]->entryPoint != entry;
    });
    if (comparison.stages.empty())
        return report({{}, {TR_NOOP("Cli", "neither log has a shader called '{0}'"), entry}}, ExitRefused);
    if (const std::optional<Stage> wanted = commandLine.printedStage()) {
        std::erase_if(comparison.stages, [&](const StageComparison &stage) { return stage.stage != wanted; });
        if (comparison.stages.empty())
            return report({{}, {TR_NOOP("Cli", "neither log has a {0} shader"), stageSuffix(*wanted)}}, ExitUsage);
    }
    return printComparison(comparison, commandLine);
}

} // namespace passlens
