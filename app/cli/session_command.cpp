#include "app/cli/common.h"
#include "app/cli/replace_file.h"
#include "app/session_file/session_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

namespace passlens {
namespace {

SessionSources readSources(const std::vector<std::string> &paths, const CommandLine &commandLine,
                           std::vector<Diagnostic> &unread)
{
    Request request = readRequest(paths, commandLine, {}, unread);
    return {std::move(request.files), request.input.stageOfFile, {}, request.input.includeFolders};
}

/// Drops what has a meaning only in the stage that it leaves.
void moveToStage(SessionView &view, Stage stage)
{
    view.stage = stage;
    view.pinnedStep.clear();
    view.simdWidth = 0;
    view.selection.reset();
    view.watched.reset();
}

/// A shader that is refused makes a good bug report, so only a step or a stage that a whole compile lacks is a mistake.
std::optional<Diagnostic> findMistakeInView(const CommandLine &commandLine, const Profile &profile)
{
    if (commandLine.step.empty() && !commandLine.onlyStage)
        return std::nullopt;
    Compilation compilation = compileFiles(commandLine.shader.files, commandLine, profile);
    if (!compilation.succeeded())
        return std::nullopt;
    keepChosenStage(compilation, commandLine);
    if (compilation.stages.empty())
        return Diagnostic({},
                          {TR_NOOP("Cli", "the pipeline has no {0} shader"), stageSuffix(*commandLine.printedStage())});
    const auto hasStep = [&](const StageResult &stage) { return bool(findStep(stage, commandLine.step)); };
    if (commandLine.step.empty() || std::ranges::any_of(compilation.stages, hasStep))
        return std::nullopt;
    return findStep(compilation.stages.back(), commandLine.step).error();
}

} // namespace

int sessionCommand(const CommandLine &commandLine)
{
    const ShaderOptions &shader = commandLine.shader;
    const std::string &path = commandLine.savedSession;
    if (!isSessionPath(path))
        return report({{}, {TR_NOOP("Session", "the name of a session ends in {0}"), sessionSuffix}}, ExitUsage);
    if (!shader.secondProfile.empty() + shader.comparesWithOriginal + !commandLine.pinnedFiles.empty() > 1)
        return report({{}, TR_NOOP("Cli", "a session has one comparison: --profile twice, --original or --pinned")},
                      ExitUsage);
    const Result<Profile> profile = loadProfile(shader.profile);
    const Result<Profile> second = shader.secondProfile.empty() ? profile : loadProfile(shader.secondProfile);
    if (!profile || !second)
        return report((profile ? second : profile).error(), ExitUsage);

    SessionFile session = commandLine.session ? *commandLine.session : SessionFile();
    std::vector<Diagnostic> unread;
    session.sources = readSources(shader.files, commandLine, unread);
    session.pinned = readSources(commandLine.pinnedFiles, commandLine, unread);
    if (!unread.empty())
        return report(unread);
    session.options = shader;
    if (commandLine.onlyStage && commandLine.onlyStage != session.view.stage)
        moveToStage(session.view, *commandLine.onlyStage);
    if (!commandLine.step.empty()) {
        session.view.step = commandLine.step;
        session.view.simdWidth = 0;
    }

    const Result<SessionFile> packed = packSession(std::move(session));
    const Result<std::string> text = packed ? sessionText(*packed) : packed.error();
    if (!text)
        return report(text.error(), ExitRefused);
    if (const std::optional<Diagnostic> mistake = findMistakeInView(commandLine, *profile))
        return report(*mistake, ExitUsage);
    return replaceFile(path, *text);
}

} // namespace passlens
