#include "compiler/compare/corpus_report.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace passlens {
namespace {

using Shaders = std::vector<const ShaderReport *>;

std::string changeText(int64_t before, int64_t after)
{
    const std::optional<double> percent = percentChange(before, after);
    const std::string text = fmt::format("{} -> {}", before, after);
    return percent && before != after ? fmt::format("{} ({:+.2f}%)", text, *percent) : text;
}

std::string nameOf(const ShaderReport &shader)
{
    return shader.stage ? fmt::format("{} {}", shader.pipeline, stageSuffix(*shader.stage)) : shader.pipeline;
}

std::string paragraph(const std::string &lines)
{
    return lines.empty() ? lines : lines + '\n';
}

/// The greatest change comes last, where it stays on the screen.
std::string listChanges(Shaders shaders, Measure measure, CorpusOutcome outcome)
{
    std::erase_if(shaders, [&](const ShaderReport *shader) { return shader->outcome(measure) != outcome; });
    std::ranges::stable_sort(shaders, {},
                             [&](const ShaderReport *shader) { return std::abs(shader->relativeChange(measure)); });
    std::string lines;
    for (const ShaderReport *shader : shaders) {
        lines += fmt::format("{} {}: {}: {}\n", measureKey(measure), outcomeKey(outcome), nameOf(*shader),
                             changeText((*shader->code[0])[measure], (*shader->code[1])[measure]));
    }
    return paragraph(lines);
}

std::string listRefusals(const CorpusReport &report, const Shaders &shaders, CorpusOutcome outcome)
{
    std::string lines;
    for (const ShaderReport *shader : shaders) {
        if (shader->outcome() != outcome)
            continue;
        lines += fmt::format("{}: {}\n", outcomeKey(outcome), nameOf(*shader));
        const auto why = [&](int side) { return shader->refusal[side] ? toString(*shader->refusal[side]) : ""; };
        if (why(0) == why(1)) {
            lines += fmt::format("    both: {}\n", why(0));
            continue;
        }
        for (const int side : {0, 1}) {
            if (shader->refusal[side])
                lines += fmt::format("    {}: {}\n", report.profile[side].spec, why(side));
        }
    }
    return paragraph(lines);
}

std::string keysText(const std::map<std::string_view, int> &countOfKey)
{
    std::string text;
    for (const auto &[key, count] : countOfKey) {
        if (!key.empty())
            text += fmt::format("{}{}: {}", text.empty() ? " (" : ", ", key, count);
    }
    return text.empty() ? text : text + ')';
}

} // namespace

std::string corpusText(const CorpusReport &report)
{
    const Shaders shaders = report.inOrder();
    std::string text;
    for (const Measure measure : report.measures())
        text +=
            listChanges(shaders, measure, CorpusOutcome::Helped) + listChanges(shaders, measure, CorpusOutcome::Hurt);
    for (const CorpusOutcome outcome : {CorpusOutcome::Gained, CorpusOutcome::Lost, CorpusOutcome::Refused})
        text += listRefusals(report, shaders, outcome);

    const CorpusTotals totals = report.totals();
    text += fmt::format("{} -> {}\npipelines: {}\n\n", report.profile[0].spec, report.profile[1].spec,
                        report.pipelinesDone);
    for (const Measure measure : report.measures()) {
        const MeasureTotals &total = totals[measure];
        text += fmt::format("total {0} in shared shaders: {1}\n{0} in affected shaders: {2}\n"
                            "{0} helped in {3}, hurt in {4}\n\n",
                            measureKey(measure), changeText(total.all[0], total.all[1]),
                            changeText(total.affected[0], total.affected[1]), total.helped, total.hurt);
    }
    using enum CorpusOutcome;
    text += fmt::format("helped: {}\nhurt: {}\nunchanged: {} (identical code: {})\ngained: {}{}\nlost: {}{}\n"
                        "refused by both: {}\n",
                        totals[Helped], totals[Hurt], totals[Unchanged], totals.sameCode, totals[Gained],
                        keysText(totals.gainedByKey), totals[Lost], keysText(totals.lostByKey), totals[Refused]);
    if (report.isPartial())
        text += fmt::format("note: cancelled after {} of {} pipelines\n", report.pipelinesDone, report.pipelineCount);
    for (const Message &note : report.notes())
        text += fmt::format("note: {}\n", note.english());
    return text;
}

} // namespace passlens
