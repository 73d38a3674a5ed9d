#include "app/cli/common.h"
#include "app/cli/step_json.h"
#include "compiler/follow/chronicle.h"
#include "compiler/ir/bindings.h"
#include "compiler/ir/syntax.h"
#include "compiler/listing/formats.h"
#include "compiler/listing/widths.h"
#include "compiler/pipeline/history.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens {
namespace {

std::string bindingRows(const StageResult &stage, int step)
{
    constexpr std::string_view kinds[] = {"ubo", "ssbo", "texture", "sampler", "image"};
    if (!stage.history || stage.steps[step].language < Language::Ir)
        return {};
    const std::unique_ptr<Shader> shader = stage.history->shaderAt(step);
    std::string rows;
    for (const Binding &entry : bindingTable(*shader)) {
        // Quoting keeps a tab or a newline in a name from breaking the row.
        const bool isPlain = entry.name.find_first_of("\t\r\n") == std::string::npos;
        rows += fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n", stageSuffix(stage.stage), kinds[size_t(entry.kind)],
                            entry.index, isPlain ? entry.name : nameText(entry.name), typeText(entry.type),
                            entry.variable->set, entry.variable->binding, entry.arrayBase, entry.arraySize);
    }
    return rows;
}

std::string blameText(const StageResult &stage, int step)
{
    const Chronicle chronicle(stage);
    const Listing listing = stage.listing(step);
    std::string text;
    for (const Line &line : listing.lines) {
        const int toucher = chronicle.versions()[chronicle.find(step, line.key)].touchedBy;
        text += fmt::format("{:4} {:28} {}\n", toucher, stage.steps[toucher].pass, listing.textOf(line));
    }
    return text;
}

/// `base` is -1 for none.
std::string stepText(const StageResult &stage, int step, int base, ShowFormat format)
{
    switch (format) {
    case ShowFormat::Diff: return diffText(base >= 0 ? stage.listing(base) : Listing(), stage.listing(step));
    case ShowFormat::Dot: return dotText(stage.listing(step));
    case ShowFormat::Json: return stepJson(stage, step);
    case ShowFormat::Bindings: return bindingRows(stage, step);
    case ShowFormat::Blame: return blameText(stage, step);
    default: return stage.listing(step).text;
    }
}

Result<int> findBase(const StageResult &stage, int step, const std::string &name)
{
    if (name.empty())
        return stepBefore(stage.steps, step);
    Result<int> base = findStep(stage, name);
    if (base && !sharesIds(stage.steps[*base], stage.steps[step]))
        return Diagnostic({}, {TR_NOOP("Cli", "{0} has another language or SIMD width, so there is no diff"), name});
    return base;
}

/// Standard error, so that what is saved from standard output still parses.
void printRemarks(const StageResult &stage, const Step &step)
{
    for (const Message &remark : step.remarks)
        fmt::print(stderr, "{} {}: note: {}\n", stage.name().text(), step.pass, remark.english());
}

} // namespace

int showCommand(const CommandLine &commandLine, const Profile &profile)
{
    Compilation compilation = compileFiles(commandLine.shader.files, commandLine, profile);
    int status = report(compilation, commandLine);
    keepChosenStage(compilation, commandLine);
    if (compilation.isLog() && commandLine.format == ShowFormat::Bindings)
        return report({{}, TR_NOOP("Cli", "a log has no binding table")}, ExitUsage);
    if (profile.backend == Backend::Mesa && commandLine.format == ShowFormat::Bindings)
        return report({{}, TR_NOOP("Cli", "Mesa does not print its binding table")}, ExitUsage);
    // Some passes are for some stages only.
    const auto lacksStep = [&](const StageResult &stage) { return !findStep(stage, commandLine.step); };
    if (!std::ranges::all_of(compilation.stages, lacksStep))
        std::erase_if(compilation.stages, lacksStep);
    if (commandLine.format == ShowFormat::Bindings)
        fmt::print("stage\tkind\tindex\tname\ttype\tset\tbinding\tarray_base\tarray_size\n");
    for (const StageResult &stage : compilation.stages) {
        // After a refusal the step is missing because of the input, and not through wrong usage.
        const Result<int> step = findStep(stage, commandLine.step);
        const Result<int> base = step ? findBase(stage, *step, commandLine.baseStep) : step;
        if (!base) {
            status = report(base.error(), status == ExitDone ? ExitUsage : status);
            continue;
        }
        fmt::print("{}", stepText(stage, *step, *base, commandLine.format));
        if (commandLine.format == ShowFormat::Text || commandLine.format == ShowFormat::Diff)
            printRemarks(stage, stage.steps[*step]);
    }
    return status;
}

} // namespace passlens
