#include "app/cli/common.h"
#include "app/cli/replace_file.h"
#include "app/session_file/session_file.h"
#include "compiler/page/page.h"

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace passlens {
namespace {

namespace fs = std::filesystem;

/// If its argument is forgotten, --html takes the first shader. And a device must not be replaced by a file.
bool mayReplace(const fs::path &path)
{
    std::error_code error;
    if (!fs::exists(path, error))
        return true;
    if (!fs::is_regular_file(path, error))
        return false;
    std::string firstLine;
    std::getline(std::ifstream(path), firstLine);
    return path.extension() == ".html" || fs::is_empty(path, error) || firstLine == "<!doctype html>";
}

/// In a session's stage, or else in the first that has the step, since some passes are for some stages only.
Result<PageOptions> openingAt(const Compilation &compilation, const CommandLine &commandLine)
{
    const std::string &name = commandLine.step;
    if (name.empty() || compilation.stages.empty())
        return PageOptions();
    std::optional<PageOptions> found;
    for (int stage = 0; stage < int(compilation.stages.size()); ++stage) {
        const Result<int> step = findStep(compilation.stages[stage], name);
        const bool isViewed = commandLine.session && commandLine.session->view.stage == compilation.stages[stage].stage;
        if (step && (!found || isViewed))
            found = {.stage = stage, .step = *step};
    }
    if (found)
        return *found;
    return findStep(compilation.stages.front(), name).error();
}

} // namespace

int exportCommand(const CommandLine &commandLine, const Profile &profile)
{
    if (!mayReplace(commandLine.page))
        return report({{}, {TR_NOOP("Cli", "--html would overwrite {0}, which is no web page"), commandLine.page}},
                      ExitUsage);
    std::vector<Diagnostic> unread;
    const Request request = readRequest(commandLine.shader.files, commandLine, profile, unread);
    if (!unread.empty())
        return report(unread);
    Compilation compilation = compile(request);
    const int status = report(compilation, commandLine);
    if (status == ExitUsage)
        return status;
    keepChosenStage(compilation, commandLine);

    // After a refusal the step is missing because of the input, and the page is still wanted.
    const Result<PageOptions> options = openingAt(compilation, commandLine);
    if (!options && status == ExitDone)
        return report(options.error(), ExitUsage);
    const Result<Page> page = makePage(request, compilation, options ? *options : PageOptions());
    if (!page)
        return std::max(status, report(std::vector{page.error()}));
    report(page->warnings);
    return std::max(status, replaceFile(commandLine.page, page->html));
}

} // namespace passlens
