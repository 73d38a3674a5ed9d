#include "compiler/pipeline/log_compilation.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens {
namespace {

/// Matching this many takes about as long as a user notices.
constexpr int instructionsWorthPreparing = 200'000;

std::vector<StageResult> stagesOf(std::vector<mesa::LoggedShader> shaders, const std::string &path)
{
    std::map<Stage, int> total;
    for (const mesa::LoggedShader &shader : shaders)
        ++total[shader.stage];
    std::map<Stage, int> seen;
    std::vector<StageResult> stages;
    for (mesa::LoggedShader &shader : shaders) {
        StageResult &stage = stages.emplace_back();
        stage.stage = shader.stage;
        stage.entryPoint = std::move(shader.name);
        stage.sourcePaths = {path};
        stage.steps = std::move(shader.steps);
        stage.assemblies = std::move(shader.assemblies);
        stage.logPlaces = std::move(shader.places);
        stage.sourceHash = std::move(shader.sourceHash);
        if (total[shader.stage] > 1)
            stage.label = fmt::format("{}#{}", stageSuffix(shader.stage), ++seen[shader.stage]);
    }
    // One pipeline is shown in its own order, and several in that of the log.
    if (stages.size() == total.size())
        std::ranges::sort(stages, {}, &StageResult::stage);
    return stages;
}

/// A listing needs all the dumps before it matched, which for a huge shader must not happen on the GUI thread.
void prepareListings(const StageResult &stage, const std::stop_token &stop)
{
    int unmatched = 0;
    for (const Step &step : stage.steps) {
        unmatched += step.changed ? step.instructions : 0;
        if (unmatched > instructionsWorthPreparing && !stop.stop_requested()) {
            step.makeListing();
            unmatched = 0;
        }
    }
}

void addProblem(Compilation &result, Message message, Severity severity = Severity::Error)
{
    result.diagnostics.emplace_back(SourceLocation(), std::move(message), severity).path = result.logPath;
}

void keepNamedShaders(Compilation &result, const std::string &name)
{
    const auto isOther = [&](const StageResult &stage) {
        return stage.name().text() != name && stage.entryPoint != name;
    };
    if (!name.empty() && !result.stages.empty() && std::erase_if(result.stages, isOther) && result.stages.empty())
        addProblem(result, {TR_NOOP("Log", "the log has no shader called '{0}'"), name});
}

} // namespace

bool opensLog(const Request &request)
{
    return std::ranges::any_of(request.files, &SourceFile::isExcerpt);
}

Compilation compileLog(const Request &request, const std::stop_token &stop)
{
    const auto start = std::chrono::steady_clock::now();
    Compilation result;
    result.logPath = std::ranges::find_if(request.files, &SourceFile::isExcerpt)->path;
    if (request.files.size() > 1) {
        addProblem(result, TR_NOOP("Log", "a log is opened by itself, or compared with one other log"));
        return result;
    }
    mesa::Log log = mesa::readLog(result.logPath, stop);
    result.diagnostics = std::move(log.diagnostics);
    result.stages = stagesOf(std::move(log.shaders), result.logPath);
    keepNamedShaders(result, request.input.entry);
    if (!request.edits.empty())
        addProblem(result, TR_NOOP("Log", "edits of the pipeline have no effect on a log"), Severity::Warning);
    // The window validates, and the command line asks for one listing at most.
    for (size_t i = 0; request.validate && i < result.stages.size(); ++i)
        prepareListings(result.stages[i], stop);
    result.cancelled = stop.stop_requested();
    result.isWhole = result.succeeded();
    result.time = std::chrono::steady_clock::now() - start;
    return result;
}

LogTotals totalsOf(const Compilation &log)
{
    LogTotals totals;
    for (const StageResult &stage : log.stages) {
        totals.assemblies += int(stage.assemblies.size());
        for (size_t i = 0, dumps = 0; i < stage.steps.size(); ++i) {
            totals.passes += stage.logPlaces[i].isPass;
            if (stage.logPlaces[i].dump == 0)
                continue;
            ++totals.dumps;
            totals.changedDumps += dumps++ > 0 && stage.steps[i].changed;
        }
    }
    return totals;
}

LoggedStep stepAtLine(const Compilation &log, uint32_t line)
{
    LoggedStep found;
    uint32_t foundLine = 0;
    for (int stage = 0; stage < int(log.stages.size()); ++stage) {
        for (int step = 0; const mesa::LogPlace &place : log.stages[stage].logPlaces) {
            if (place.line <= line && place.line > foundLine) {
                found = {stage, step};
                foundLine = place.line;
            }
            ++step;
        }
    }
    return found;
}

} // namespace passlens
