#include "app/cli/common.h"
#include "compiler/follow/rule_text.h"
#include "compiler/follow/step_search.h"
#include "compiler/follow/story.h"
#include "compiler/support/lines.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens {
namespace {

std::string cellOf(const Chronicle &chronicle, int version)
{
    return simplified(chronicle.wordings().textOf(chronicle.lineOf(version)));
}

/// The first line that defines a value of this name, or else the first that has the text.
const Line *findLineFor(const Listing &listing, std::string_view wanted)
{
    auto found = std::ranges::find_if(listing.lines, [&](const Line &line) {
        return std::ranges::any_of(listing.tokensOf(line), [&](const Token &token) {
            return token.role == TokenRole::Definition && listing.textOf(line, token) == wanted;
        });
    });
    if (found == listing.lines.end() && !wanted.starts_with('%')) {
        found = std::ranges::find_if(listing.lines, [&, text = simplified(wanted)](const Line &line) {
            return simplified(listing.textOf(line)).find(text) != std::string::npos;
        });
    }
    return found == listing.lines.end() ? nullptr : &*found;
}

void printStory(const StageResult &stage, int step, Ref key, std::span<const std::string> userRules)
{
    const Chronicle chronicle(stage);
    const int width = stage.steps[step].simdWidth;
    const Story story = tellStory(stage, chronicle, chronicle.find(step, key), width ? width : widthToFollow(stage));
    const std::string suffix = stage.name().text();
    if (story.source.line != 0)
        fmt::print("{}\t\t\tsource\t{}:{}\t\n", suffix, simplified(stage.sourcePaths[story.source.file]),
                   story.source.line);
    for (const StoryEvent &event : story.events) {
        std::string reasons;
        for (const std::string &reason : event.reasons) {
            const std::string_view rule = ruleText(reason, userRules);
            reasons += fmt::format("{}{}{}{}", reasons.empty() ? "" : " | ", reason, rule.empty() ? "" : ": ", rule);
        }
        fmt::print("{}\t{}\t{}\t{}\t{}\t{}\n", suffix, event.step, stage.steps[event.step].pass,
                   wordFor(event.kind).english, cellOf(chronicle, event.version), simplified(reasons));
    }
}

} // namespace

int historyCommand(const CommandLine &commandLine, const Profile &profile)
{
    Compilation compilation = compileFiles(commandLine.shader.files, commandLine, profile);
    const int status = report(compilation, commandLine);
    keepChosenStage(compilation, commandLine);
    fmt::print("stage\tnumber\tpass\tevent\tline\treason\n");
    std::optional<Diagnostic> lack;
    bool hasStep = false;
    bool hasValue = false;
    for (const StageResult &stage : compilation.stages) {
        const Result<int> step = findStep(stage, commandLine.step);
        if (!step) {
            lack = step.error();
            continue;
        }
        hasStep = true;
        const Listing listing = stage.listing(*step);
        if (const Line *line = findLineFor(listing, commandLine.text)) {
            hasValue = true;
            printStory(stage, *step, line->key, commandLine.shader.edits.rules);
        }
    }
    if (hasStep)
        lack = {{}, {TR_NOOP("Cli", "the step {0} has no '{1}'"), commandLine.step, commandLine.text}};
    return hasValue || !lack ? status : report(*lack, status == ExitDone ? ExitUsage : status);
}

int findCommand(const CommandLine &commandLine, const Profile &profile)
{
    Compilation compilation = compileFiles(commandLine.shader.files, commandLine, profile);
    keepChosenStage(compilation, commandLine);
    fmt::print("stage\tnumber\tpass\tadded\tremoved\tlines\texample\n");
    for (const StageResult &stage : compilation.stages) {
        const Chronicle chronicle(stage);
        const SearchQuery query{commandLine.text, !commandLine.matchesParts, widthToFollow(stage)};
        for (const SearchHit &hit : searchSteps(stage, chronicle, query).hits) {
            fmt::print("{}\t{}\t{}\t{}\t{}\t{}\t{}\n", stage.name().text(), hit.step, stage.steps[hit.step].pass,
                       hit.added, hit.removed, hit.count, cellOf(chronicle, hit.version));
        }
    }
    return report(compilation, commandLine);
}

} // namespace passlens
