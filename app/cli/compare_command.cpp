#include "app/cli/common.h"
#include "app/cli/comparison_formats.h"
#include "compiler/compare/corpus_report.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens {

int compareCommand(const CommandLine &commandLine, const Profile &a, const Profile &b)
{
    std::vector<Diagnostic> unread;
    const Request first = readRequest(commandLine.shader.files, commandLine, a, unread);
    if (!unread.empty())
        return report(unread);
    Request second = first;
    second.profile = b;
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
    if (const std::optional<Stage> wanted = commandLine.shader.input.stage) {
        if (std::ranges::count(comparison.stages, *wanted, &StageComparison::stage) == 0)
            return report({{}, {TR_NOOP("Cli", "the pipeline has no {0} shader"), stageSuffix(*wanted)}}, ExitUsage);
        std::erase_if(comparison.stages, [&](const StageComparison &stage) { return stage.stage != wanted; });
    }
    fmt::print("{}", commandLine.format == ShowFormat::Json ? comparisonJson(comparison) : comparisonText(comparison));

    int status = ExitDone;
    for (const auto &side : comparison.side) {
        for (const Diagnostic &diagnostic : side->diagnostics) {
            if (diagnostic.severity == Severity::Fault)
                status = report(diagnostic, ExitFault);
        }
    }
    return status;
}

} // namespace passlens
