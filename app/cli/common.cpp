#include "app/cli/common.h"

#include "compiler/mesa/log_source.h"
#include "compiler/support/bundle.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens {

Request readRequest(const std::vector<std::string> &paths, const CommandLine &commandLine, const Profile &profile,
                    std::vector<Diagnostic> &unread)
{
    Request request{{},
                    commandLine.shader.input,
                    commandLine.shader.specialisations,
                    profile,
                    commandLine.validate,
                    commandLine.shader.patchVertices,
                    commandLine.shader.edits};
    request.mesaDriver = commandLine.shader.mesaDriver;
    for (const std::string &path : paths) {
        if (Result<SourceFile> file = findBundle(path) ? readBundledOrSourceFile(path) : mesa::readSourceOrLog(path))
            request.files.push_back(std::move(*file));
        else
            unread.push_back(file.error());
    }
    return request;
}

Compilation compileFiles(const std::vector<std::string> &paths, const CommandLine &commandLine, const Profile &profile)
{
    Compilation unread;
    const Request request = readRequest(paths, commandLine, profile, unread.diagnostics);
    return unread.diagnostics.empty() ? compile(request) : unread;
}

int report(const Diagnostic &diagnostic, int status)
{
    fmt::print(stderr, "{}{}\n", diagnostic.path.empty() ? "passlens-cli: " : "", toString(diagnostic));
    return status;
}

int report(const std::vector<Diagnostic> &diagnostics)
{
    int status = ExitDone;
    for (const Diagnostic &diagnostic : diagnostics) {
        constexpr ExitStatus bySeverity[] = {ExitDone, ExitRefused, ExitFault};
        status = std::max(status, report(diagnostic, bySeverity[size_t(diagnostic.severity)]));
    }
    return status;
}

int report(const Compilation &compilation, const CommandLine &commandLine)
{
    const int status = report(compilation.diagnostics);
    const std::optional<Stage> wanted = commandLine.printedStage();
    if (status == ExitDone && wanted && std::ranges::count(compilation.stages, *wanted, &StageResult::stage) == 0)
        return report({{},
                       {compilation.isLog() ? TR_NOOP("Cli", "the log has no {0} shader")
                                            : TR_NOOP("Cli", "the pipeline has no {0} shader"),
                        stageSuffix(*wanted)}},
                      ExitUsage);
    return status;
}

void keepChosenStage(Compilation &compilation, const CommandLine &commandLine)
{
    if (const std::optional<Stage> wanted = commandLine.printedStage())
        std::erase_if(compilation.stages, [&](const StageResult &stage) { return stage.stage != wanted; });
}

long long microseconds(std::chrono::nanoseconds time)
{
    return std::chrono::round<std::chrono::microseconds>(time).count();
}

} // namespace passlens
