#include "app/cli/common.h"
#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/pass_options.h"
#include "compiler/pipeline/edited_plan.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace passlens {
namespace {

std::string conditionOf(const PlannedGroup &group, const PlannedPass &planned)
{
    std::vector<std::string> parts;
    for (const std::string_view key : {planned.profileKey, planned.secondKey}) {
        if (!key.empty())
            parts.push_back(fmt::format("{}={}", key, planned.whenKeyIs ? "on" : "off"));
    }
    for (const Stage stage : planned.stages)
        parts.emplace_back(stageSuffix(stage));
    if (group.links)
        parts.emplace_back("linked");
    return fmt::to_string(fmt::join(parts, " "));
}

void printPlan(const EditedPlan &plan, const Profile &profile)
{
    fmt::print("group\trepeats\tentry\truns\tonly_if\tedit\n");
    for (const PlannedGroup &group : plan.groups()) {
        for (const PlannedPass &planned : group.passes) {
            const bool isInserted = insertionOf(planned.entry).has_value();
            const bool isOff = plan.isOff(planned.entry);
            const char *edit = isInserted ? "inserted" : isOff ? "skipped" : plan.isMoved(planned.entry) ? "moved" : "";
            fmt::print("{}\t{}\t{}\t{}\t{}\t{}\n", group.name, group.repeats ? "yes" : "no",
                       isInserted ? std::string(planned.pass) : entryText(planned.entry),
                       planned.isFor(profile) && !isOff ? "yes" : "no", conditionOf(group, planned), edit);
        }
    }
}

void printOptions(std::string_view pass, const PassSettings &settings, const Profile &profile)
{
    fmt::print("option\tvalue\ttakes\tmeaning\n");
    for (const PassOption &option : passOptions()) {
        if (option.pass != pass)
            continue;
        fmt::print("{}.{}\t{}\t{}\t{}\n", pass, option.name, option.textOf(settings.valueOf(option, profile)),
                   option.isSwitch() ? "on, off" : fmt::format("{} to {}", option.least, option.most),
                   option.rule ? option.rule->text : option.help.english);
    }
}

} // namespace

int planCommand(const CommandLine &commandLine, const Profile &profile)
{
    if (commandLine.pass.empty()) {
        printPlan(EditedPlan(commandLine.shader.edits), profile);
        return ExitDone;
    }
    const Result<Skip> named = parseSkip(commandLine.pass);
    if (!named)
        return report({{}, named.error().message}, ExitUsage);
    printOptions(named->pass->name, PassSettings(commandLine.shader.edits.options), profile);
    return ExitDone;
}

} // namespace passlens
