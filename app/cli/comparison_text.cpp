#include "app/cli/columns_text.h"
#include "app/cli/comparison_formats.h"
#include "app/cli/log_commands.h"
#include "compiler/compare/code_diff.h"
#include "compiler/compare/log_cuts.h"
#include "compiler/compare/step_alignment.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace passlens {
namespace {

constexpr Sides<char> letters = {'A', 'B'};
constexpr int contextRows = 2;

std::string causeText(const Cause &cause)
{
    if (cause.kind == Cause::Kind::Edit && !cause.value[1].empty())
        return "the edit " + cause.value[1];
    if (cause.value[0].empty())
        return fmt::format("the {}", cause.key);
    return fmt::format("{} ({} -> {})", cause.key, cause.value[0], cause.value[1]);
}

std::string effectText(const KeyDifference &key)
{
    if (!key.effect)
        return key.triedOn < 0 ? "cannot be changed by itself" : "no effect";
    const KeyEffect &effect = *key.effect;
    const std::string trial = fmt::format("{} with {}={}", letters[key.triedOn], effect.key, effect.value);
    if (effect.remaining)
        return trial + " is refused for another reason: " + effect.remaining->message.english();
    if (effect.refusal)
        return trial + (effect.kind == KeyEffect::Kind::Refuses ? " is refused" : " is accepted");
    const std::string count =
        effect.instructions ? fmt::format("; {:+} instructions in all", *effect.instructions) : "";
    return fmt::format("{} changes {} from {}{}", trial, stageSuffix(effect.stage), effect.pass, count);
}

std::string sideText(int side, const Compilation &compilation)
{
    int instructions = 0;
    for (const StageResult &stage : compilation.stages)
        instructions += stage.assemblies.empty() ? 0 : stage.assemblies.front().instructions;
    std::string text = fmt::format("{}: {}: {}\n", letters[side], compilation.profile.spec,
                                   compilation.succeeded() ? fmt::format("{} instructions", instructions) : "refused");
    if (compilation.isLog())
        text = fmt::format("{}: {}: {}\n", letters[side], compilation.logPath, logSummary(compilation));
    for (const Diagnostic &diagnostic : compilation.diagnostics)
        text += fmt::format("   {}\n", toString(diagnostic));
    return text;
}

std::string keysText(const std::vector<KeyDifference> &keys)
{
    std::string text = keys.empty() ? "" : "\nKeys that differ:\n";
    std::vector<std::string_view> idle;
    for (const KeyDifference &key : keys) {
        if (key.effect || key.triedOn < 0)
            text += fmt::format("  {:<36} {}\n", causeText(key.cause), effectText(key));
        else
            idle.push_back(key.cause.key);
    }
    return idle.empty() ? text : text + fmt::format("  no effect here: {}\n", fmt::join(idle, ", "));
}

std::string figuresText(const Assembly &assembly)
{
    std::string text = fmt::format("{} instructions", assembly.instructions);
    for (const Statistic &statistic : assembly.statistics)
        text += fmt::format(", {} {}", statistic.value, statistic.key);
    return assembly.caveat ? fmt::format("{} ({})", text, assembly.caveat->english()) : text;
}

std::string figuresText(const StageResult *stage)
{
    if (stage && stage->assemblies.empty() && !stage->logPlaces.empty())
        return fmt::format("{} instructions after {} steps", stage->steps.back().instructions, stage->steps.size());
    if (!stage || stage->assemblies.empty())
        return "no code";
    if (stage->assemblies.size() == 1 && stage->assemblies.front().simdWidth <= 8)
        return figuresText(stage->assemblies.front());
    std::string text;
    for (const Assembly &assembly : stage->assemblies)
        text += fmt::format("{}{} at SIMD{}", text.empty() ? "" : "\n     ", figuresText(assembly), assembly.simdWidth);
    return text;
}

/// The lines that differ, each with a few around it.
std::string hunksText(const StageComparison &stage, Sides<int> steps)
{
    const Listing a = stage.result[0]->listing(steps[0]);
    const Listing b = stage.result[1]->listing(steps[1]);
    const auto label = [&](int side) {
        const int width = stage.result[side]->steps[steps[side]].simdWidth;
        const bool namesWidth = width != 0 && isPrintedByMesa(std::max(a.language, b.language));
        return stepName(*stage.result[side], steps[side]) + (namesWidth ? fmt::format(", SIMD{}", width) : "");
    };
    if (isPrintedByMesa(a.language) != isPrintedByMesa(b.language))
        return columnsText("A: " + label(0), a, "B: " + label(1), b);
    const std::vector<DiffRow> rows = diffByContent(a, b).rows;
    const auto differs = [](const DiffRow &row) { return row.kind != DiffRow::Kind::Same; };

    std::string text = fmt::format("--- A: {}\n+++ B: {}\n", label(0), label(1));
    std::string added;
    for (int i = 0, lastShown = -1; i < int(rows.size()); ++i) {
        if (!differs(rows[i]))
            text += std::exchange(added, {});
        if (std::none_of(rows.begin() + std::max(i - contextRows, 0),
                         rows.begin() + std::min(i + contextRows + 1, int(rows.size())), differs))
            continue;
        if (std::exchange(lastShown, i) != i - 1)
            text += "  ...\n";
        if (rows[i].before >= 0)
            text += fmt::format("{} {}\n", differs(rows[i]) ? '-' : ' ', a.textOf(a.lines[rows[i].before]));
        if (rows[i].after >= 0 && differs(rows[i]))
            added += fmt::format("+ {}\n", b.textOf(b.lines[rows[i].after]));
    }
    return text + added;
}

std::string differenceText(const StageComparison &stage, int index, const std::vector<Cause> &causes)
{
    const AlignedStep &row = stage.rows[index];
    const int side = row.step[0] >= 0 ? 0 : 1;
    std::vector<std::string> texts;
    std::ranges::transform(causes, std::back_inserter(texts), causeText);
    std::vector<std::string> lines;
    for (const int each : {0, 1}) {
        if (row.step[each] >= 0 && !stage.result[each]->logPlaces.empty())
            lines.push_back(
                fmt::format("line {} of {}", stage.result[each]->logPlaces[row.step[each]].line, letters[each]));
    }
    return fmt::format("{}{}{}{}{}", stepName(*stage.result[side], row.step[side]),
                       lines.empty() ? "" : fmt::format(" ({})", fmt::join(lines, ", ")),
                       row.step[1 - side] < 0 ? fmt::format(", which only {} runs", letters[side]) : "",
                       texts.empty() ? "" : ", because of ", fmt::join(texts, " and "));
}

std::string verdictText(const Comparison &comparison, const StageComparison &stage)
{
    const std::optional<LogCut> cut = findCut(comparison, stage);
    if (cut && !stage.result[cut->side])
        return fmt::format("{} is cut off before it", letters[cut->side]);
    if (cut && stage.firstDifference < 0)
        return fmt::format("the same until {} is cut off", letters[cut->side]);
    if (stage.firstDifference < 0)
        return "the same at every step";
    if (const int side = stage.result[0] ? 0 : 1; !stage.result[1 - side] && !stage.result[side]->logPlaces.empty())
        return fmt::format("only {} has it", letters[side]);
    std::string text = "first differs at " + differenceText(stage, stage.firstDifference, stage.causes);
    if (stage.lastingDifference >= 0)
        text += "; agrees again until " + differenceText(stage, stage.lastingDifference, stage.lastingCauses);
    if (cut)
        return text + fmt::format("; {} is cut off later", letters[cut->side]);
    return stage.sameAssembly ? text + "; the assembly is the same" : text;
}

std::string diffsText(const Comparison &comparison, const StageComparison &stage)
{
    if (stage.firstDifference < 0 || !stage.result[0] || !stage.result[1])
        return {};
    std::vector<Sides<int>> pairs{stage.rows[stage.firstDifference].shown};
    // Two compilers differ from their first IR on, and what they end with says more.
    if (const std::vector<Sides<int>> irs = pairIrWithNir(stage.result); !irs.empty())
        pairs = {irs.back()};
    const std::optional<LogCut> cut = findCut(comparison, stage);
    for (const auto &[a, b] : pairAssemblies(stage.result)) {
        if (cut && stage.rows[cut->row].step[0] >= 0 && a->step >= stage.rows[cut->row].step[0])
            break;
        if (const Sides<int> steps{a->step, b->step}; steps != pairs.front() && !stage.sameAssembly)
            pairs.push_back(steps);
    }
    std::string text;
    for (const Sides<int> steps : pairs) {
        if (steps[0] >= 0 && steps[1] >= 0)
            text += fmt::format("\n== {} ==\n{}", stage.name().text(), hunksText(stage, steps));
    }
    return text;
}

} // namespace

Result<std::string> comparedStepText(const Comparison &comparison, std::string_view name)
{
    const bool onlyB = name.starts_with("B:");
    name.remove_prefix(onlyB ? 2 : 0);
    std::string text;
    for (const StageComparison &stage : comparison.stages) {
        auto row = stage.rows.end();
        for (int side = onlyB; side < 2 && row == stage.rows.end(); ++side) {
            if (!stage.result[side])
                continue;
            if (const Result<int> step = findStep(*stage.result[side], name))
                row = std::ranges::find(stage.rows, *step, [&](const AlignedStep &any) { return any.step[side]; });
        }
        if (row == stage.rows.end())
            continue;
        const std::optional<LogCut> cut = findCut(comparison, stage);
        const bool isCut = cut && row - stage.rows.begin() >= cut->row;
        const char *finding = row->differs ? "The sides differ" : "The sides agree";
        text += fmt::format("{}: {}\n{} after {}\n", stageSuffix(stage.stage), verdictText(comparison, stage),
                            isCut ? "The sides cannot be compared" : finding, name);
        if (!isCut && row->differs && row->shown[0] >= 0 && row->shown[1] >= 0)
            text += hunksText(stage, row->shown);
    }
    if (text.empty())
        return Diagnostic({}, {TR_NOOP("Cli", "neither side has the step '{0}'"), name});
    return text;
}

std::string comparisonText(const Comparison &comparison)
{
    std::string text = sideText(0, *comparison.side[0]) + sideText(1, *comparison.side[1]);
    // The stages that a refused side has left are not linked, so their differences mean nothing.
    if (!comparison.side[0]->succeeded() || !comparison.side[1]->succeeded())
        return text + keysText(comparison.keys);
    for (const StageComparison &stage : comparison.stages) {
        text += fmt::format("\n{}: {}\n  A: {}\n  B: {}\n", stage.name().text(), verdictText(comparison, stage),
                            figuresText(stage.result[0]), figuresText(stage.result[1]));
    }
    text += keysText(comparison.keys);
    for (const StageComparison &stage : comparison.stages)
        text += diffsText(comparison, stage);
    return text;
}

} // namespace passlens
