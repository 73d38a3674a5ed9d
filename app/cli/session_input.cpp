#include "app/cli/session_input.h"

#include "app/cli/common.h"
#include "app/session_file/session_view.h"
#include "compiler/compare/key_trial.h"
#include "compiler/listing/widths.h"
#include "compiler/profile/profile_spec.h"
#include "compiler/profile/spirv_features.h"

#include <algorithm>

namespace passlens {
namespace {

std::vector<std::string> takePaths(const SessionSources &sources, InputOptions &input)
{
    input.stageOfFile.insert(sources.stageOfFile.begin(), sources.stageOfFile.end());
    std::vector<std::string> paths;
    std::ranges::transform(sources.files, std::back_inserter(paths), &SourceFile::path);
    return paths;
}

/// Some of what a session says has a meaning only in its compilation. The command reports that one's problems.
Compilation compileAhead(const CommandLine &commandLine)
{
    const Result<Profile> profile = loadProfile(commandLine.shader.profile);
    return profile ? compileFiles(commandLine.shader.files, commandLine, *profile) : Compilation();
}

void compareApis(CommandLine &commandLine)
{
    const Api api = usedApi({}, compileAhead(commandLine));
    ShaderOptions &shader = commandLine.shader;
    shader.secondProfile = specWithApi(shader.profile, api == Api::Vulkan ? Api::OpenGl : Api::Vulkan);
    shader.profile = specWithApi(shader.profile, api);
}

template <typename T>
bool isFound(const Result<T> &result)
{
    if (!result)
        report(result.error(), ExitDone);
    return bool(result);
}

/// The stage that the command line or the session names, or else the last that has the session's step.
const StageResult &chooseStage(CommandLine &commandLine, const Compilation &compilation, bool printsOneStage)
{
    const SessionFile &session = *commandLine.session;
    const std::vector<StageResult> &stages = compilation.stages;
    if (const auto given = std::ranges::find(stages, commandLine.printedStage(), &StageResult::stage);
        given != stages.end())
        return *given;
    if (const Result<const StageResult *> viewed = findViewedStage(session, compilation); isFound(viewed) && *viewed) {
        if (printsOneStage && !commandLine.printedStage())
            commandLine.onlyStage = (*viewed)->stage;
        return **viewed;
    }
    const auto found = std::find_if(stages.rbegin(), stages.rend(),
                                    [&](const StageResult &stage) { return bool(findStep(stage, session.view.step)); });
    return found == stages.rend() ? stages.back() : *found;
}

void takeStep(CommandLine &commandLine, const StageResult &stage)
{
    const SessionFile &session = *commandLine.session;
    const Result<int> step = findViewedStep(session, stage);
    if (!isFound(step)) {
        commandLine.step = "last";
        return;
    }
    // Only a step of machine code needs another name, which says its width. The session's suits every stage.
    commandLine.step = stage.steps[*step].simdWidth != 0 ? stepName(stage, *step) : session.view.step;
    if (commandLine.format != ShowFormat::Diff || !commandLine.baseStep.empty() || session.view.pinnedStep.empty())
        return;
    const Result<int> pinned = findPinnedStep(session, stage);
    if (isFound(pinned) && *pinned != *step && sharesIds(stage.steps[*pinned], stage.steps[*step]))
        commandLine.baseStep = session.view.pinnedStep;
}

void takeValue(CommandLine &commandLine, const StageResult &stage)
{
    const SessionSelection &selection = *commandLine.session->view.selection;
    const Result<int> step = findSelectedStep(*commandLine.session, stage);
    if (!isFound(step) || !isFound(findSelectedLine(*commandLine.session, stage, *step, stage.listing(*step))))
        return;
    // A register is written on many lines, so only a value of SSA tells which is meant.
    commandLine.text = selection.value.starts_with('%') || selection.line.empty() ? selection.value : selection.line;
    if (commandLine.step.empty())
        commandLine.step = stepName(stage, *step);
}

void takeView(CommandLine &commandLine, std::string_view command)
{
    const SessionView &view = commandLine.session->view;
    const bool wantsValue = command == "history" && commandLine.text.empty() && view.selection &&
                            !view.selection->isOnOtherSide &&
                            !(view.selection->line.empty() && view.selection->value.empty());
    const auto wantsStep = [&] { return commandLine.step.empty() && !view.step.empty(); };
    if (!wantsValue && !wantsStep())
        return;
    const Compilation compilation = compileAhead(commandLine);
    if (compilation.stages.empty()) {
        commandLine.step = "last";
        commandLine.text = wantsValue ? view.selection->value + view.selection->line : commandLine.text;
        return;
    }
    const StageResult &stage = chooseStage(commandLine, compilation, command != "export");
    if (wantsValue)
        takeValue(commandLine, stage);
    if (wantsStep())
        takeStep(commandLine, stage);
}

} // namespace

std::optional<int> takeSession(CommandLine &commandLine, std::string_view command)
{
    ShaderOptions &shader = commandLine.shader;
    if (isSessionPath(commandLine.pass))
        shader.files = {std::exchange(commandLine.pass, {})};
    if (std::ranges::any_of(commandLine.pinnedFiles, isSessionPath))
        return report({{}, sessionStandsAlone}, ExitUsage);
    if (std::ranges::none_of(shader.files, isSessionPath))
        return std::nullopt;
    if (command == "run")
        return report({{}, TR_NOOP("Cli", "run takes .shader_test files; for a session, use check")}, ExitUsage);
    if (shader.files.size() > 1)
        return report({{}, sessionStandsAlone}, ExitUsage);
    Result<SessionFile> session = openSessionFile(shader.files.front());
    if (!session)
        return report(session.error(), ExitRefused);

    if ((command != "compare" && command != "session") || !commandLine.pinnedFiles.empty()) {
        session->options.secondProfile.clear();
        session->options.comparesWithOriginal = session->comparesApis = false;
        session->pinned = {};
    }
    overrideOptions(*session, shader);
    shader = session->options;
    shader.input.includeFolders = session->sources.includeFolders;
    shader.files = takePaths(session->sources, shader.input);
    if (commandLine.pinnedFiles.empty())
        commandLine.pinnedFiles = takePaths(session->pinned, shader.input);
    commandLine.session = std::make_shared<const SessionFile>(std::move(*session));

    if (command == "compare" && commandLine.session->comparesApis)
        compareApis(commandLine);
    if (command == "show" || command == "history" || command == "export")
        takeView(commandLine, command);
    return std::nullopt;
}

} // namespace passlens
