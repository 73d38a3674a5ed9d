#include "app/cli/common.h"
#include "app/cli/step_json.h"
#include "compiler/follow/chronicle.h"
#include "compiler/ir/bindings.h"
#include "compiler/ir/syntax.h"
#include "compiler/listing/dense_numbers.h"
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

std::string blameText(const StageResult &stage, int step, const Listing &listing)
{
    const Chronicle chronicle(stage);
    std::string text;
    for (const Line &line : listing.lines) {
        const int toucher = chronicle.versions()[chronicle.find(step, line.key)].touchedBy;
        text += fmt::format("{:4} {:28} {}\n", toucher, stage.steps[toucher].pass, listing.textOf(line));
    }
    return text;
}

/// The code that is printed.
struct Shown
{
    Listing listing;
    Listing base; ///< Empty unless it is for a diff.
    std::optional<DenseNumbers> numbers{};
};

/// `base` is -1 for none. Invalid IR keeps its ids, because the validator's findings quote them.
Shown codeToShow(const StageResult &stage, int step, int base, bool dense)
{
    Shown shown{stage.listing(step), base >= 0 ? stage.listing(base) : Listing()};
    const bool isInvalid = !stage.violations.empty() && std::max(step, base) + 1 == int(stage.steps.size());
    if (dense && isInvalid) {
        fmt::print(stderr, "{}: note: invalid IR keeps its ids, in spite of --dense\n", stage.name().text());
    } else if (dense && shown.listing.language == Language::Ir) {
        const DenseNumbers &numbers = shown.numbers.emplace(shown.listing, shown.base);
        shown.listing = numbers.renumber(shown.listing);
        shown.base = numbers.renumber(shown.base);
    }
    return shown;
}

/// Standard error, so that what is saved from standard output still parses.
void printRemarks(const StageResult &stage, const Step &step, const std::optional<DenseNumbers> &numbers)
{
    for (const Message &remark : step.remarks) {
        fmt::print(stderr, "{} {}: note: {}\n", stage.name().text(), step.pass,
                   numbers ? numbers->renumber(remark.english()) : remark.english());
    }
}

void printStep(const StageResult &stage, int step, int base, const CommandLine &commandLine)
{
    const ShowFormat format = commandLine.format;
    if (format == ShowFormat::Json || format == ShowFormat::Bindings)
        return fmt::print("{}", format == ShowFormat::Json ? stepJson(stage, step) : bindingRows(stage, step));
    const Shown shown = codeToShow(stage, step, format == ShowFormat::Diff ? base : -1, commandLine.numbersDensely);
    if (format == ShowFormat::Dot)
        return fmt::print("{}", dotText(shown.listing));
    if (format == ShowFormat::Blame)
        return fmt::print("{}", blameText(stage, step, shown.listing));
    fmt::print("{}", format == ShowFormat::Diff ? diffText(shown.base, shown.listing) : shown.listing.text);
    printRemarks(stage, stage.steps[step], shown.numbers);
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

} // namespace

int showCommand(const CommandLine &commandLine, const Profile &profile)
{
    if (commandLine.numbersDensely && commandLine.format == ShowFormat::Json)
        return report({{}, TR_NOOP("Cli", "--dense does not go with --as json, whose keys are ids")}, ExitUsage);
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
        printStep(stage, *step, *base, commandLine);
    }
    return status;
}

} // namespace passlens
