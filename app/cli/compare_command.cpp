#include "app/cli/common.h"
#include "app/cli/comparison_formats.h"
#include "compiler/compare/corpus_report.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens {

int printComparison(const Comparison &comparison, const CommandLine &commandLine)
{
    const Result<std::string> text = !commandLine.step.empty() ? comparedStepText(comparison, commandLine.step)
                                     : commandLine.format == ShowFormat::Json ? comparisonJson(comparison)
                                                                              : comparisonText(comparison);
    if (!text)
        return report(text.error(), ExitUsage);
    fmt::print("{}", *text);
    return ExitDone;
}

int compareCommand(const CommandLine &commandLine, const Profile &a, const Profile &b)
{
    std::vector<Diagnostic> unread;
    const std::vector<std::string> &files = commandLine.shader.files;
    Request first =
        readRequest(commandLine.pinnedFiles.empty() ? files : commandLine.pinnedFiles, commandLine, a, unread);
    const Request second = readRequest(unread.empty() ? files : std::vector<std::string>(), commandLine, b, unread);
    if (!unread.empty())
        return report(unread);
    if (commandLine.shader.comparesWithOriginal)
        first.edits = {};
    Comparison comparison = compare({&first, &second});

    // A side's refusal is a result, unless the files are wrong for every driver.
    const bool isBadInput = std::ranges::all_of(
        comparison.side, [](const auto &side) { return !side->isWhole && findRefusal(*side)->profileKey.empty(); });
    if (isBadInput)
        return report(comparison.side[0]->diagnostics);
    if (!comparison.side[0]->succeeded() || !comparison.side[1]->succeeded()) {
        if (const std::optional<Diagnostic> unusable = findUnusableSide({a, b}, first))
            return report(*unusable, ExitRefused);
    }
    if (const std::optional<Stage> wanted = commandLine.printedStage()) {
        if (std::ranges::count(comparison.stages, *wanted, &StageComparison::stage) == 0)
            return report({{}, {TR_NOOP("Cli", "the pipeline has no {0} shader"), stageSuffix(*wanted)}}, ExitUsage);
        std::erase_if(comparison.stages, [&](const StageComparison &stage) { return stage.stage != wanted; });
    }
    int status = printComparison(comparison, commandLine);
    for (const auto &side : comparison.side) {
        for (const Diagnostic &diagnostic : side->diagnostics) {
            if (diagnostic.severity == Severity::Fault)
                status = report(diagnostic, ExitFault);
        }
    }
    return status;
}

} // namespace passlens
