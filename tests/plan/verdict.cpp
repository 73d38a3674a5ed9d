#include "tests/plan/verdict.h"

#include "compiler/exec/verify/check.h"

#include <algorithm>

namespace passlens {

Request requestFor(const std::vector<std::string> &paths, const std::string &profile, PipelineEdits edits)
{
    Request request{
        .files = {}, .input = {}, .specialisations = {}, .profile = *loadProfile(profile), .edits = std::move(edits)};
    for (const std::string &path : paths)
        request.files.push_back(*readSourceFile(path));
    return request;
}

std::string diagnosticsOf(const Compilation &compilation)
{
    std::string text;
    for (const Diagnostic &diagnostic : compilation.diagnostics)
        text += toString(diagnostic) + '\n';
    return text;
}

std::string assemblyOf(const Compilation &compilation)
{
    std::string text;
    for (const StageResult &stage : compilation.stages)
        text += stage.assemblies.empty() ? "" : stage.assemblies.front().text;
    return text;
}

bool hasFault(const Compilation &compilation)
{
    return std::ranges::count(compilation.diagnostics, Severity::Fault, &Diagnostic::severity) != 0;
}

std::string verdictOf(const Request &request, Compilation compilation, uint32_t seeds)
{
    const auto subject = exec::Subject::prepare(std::make_shared<Compilation>(std::move(compilation)), request.files);
    if (!subject)
        return toString(subject.error());
    const exec::CheckResult result = exec::check(**subject, {.seeds = seeds});
    if (result.failure)
        return "cannot run: " + result.failure->english();
    if (!result.wrong)
        return result.agreed > 0 ? "agrees" : "nothing was compared";
    return "wrong after " + stepName((*subject)->stage(result.wrong->step.stage), result.wrong->step.step) + ": " +
           result.wrong->what.english();
}

} // namespace passlens
