#include "compiler/compare/summary.h"

#include "compiler/compare/code_diff.h"
#include "compiler/compare/comparison.h"
#include "compiler/compare/line_words.h"

#include <algorithm>
#include <exception>

namespace passlens {
namespace {

CodeSummary summariseStage(const StageResult &stage)
{
    const Assembly &assembly = stage.assemblies.front();
    const auto statistic = [&](std::string_view key) {
        const auto found = std::ranges::find(assembly.statistics, key, &Statistic::key);
        return found == assembly.statistics.end() ? 0 : found->value;
    };
    size_t fingerprint = 0;
    for (const Assembly &width : stage.assemblies)
        fingerprint = mixHash(fingerprint, fingerprintOf(stage.listing(width.step)));
    return {{assembly.instructions, statistic("registers") + statistic("temporaries"), statistic("spills")},
            fingerprint,
            assembly.caveat,
            stage.file,
            assembly.simdWidth};
}

} // namespace

std::string_view measureKey(Measure measure)
{
    constexpr std::string_view keys[] = {"instructions", "registers", "spills"};
    return keys[size_t(measure)];
}

Text measureTitle(Measure measure)
{
    constexpr Text titles[] = {TR_NOOP("Report", "Instructions"), TR_NOOP("Report", "Registers"),
                               TR_NOOP("Report", "Spills")};
    return titles[size_t(measure)];
}

bool isCounted(Measure measure, Backend backend)
{
    return measure != Measure::Registers || backend != Backend::Mesa;
}

const CodeSummary *Summary::find(Stage stage) const
{
    const auto found = stages.find(stage);
    return found == stages.end() ? nullptr : &found->second;
}

CodeSummary Summary::whole() const
{
    CodeSummary total;
    for (const auto &[stage, code] : stages) {
        for (const Measure measure : allMeasures) {
            total.measures[size_t(measure)] = measure == Measure::Registers ? std::max(total[measure], code[measure])
                                                                            : total[measure] + code[measure];
        }
        total.fingerprint = mixHash(total.fingerprint, code.fingerprint);
        if (code.caveat)
            total.caveat = code.caveat;
    }
    return total;
}

Summary summarise(const Request &request, const std::stop_token &stop)
{
    // One pipeline that exhausts the memory must not take all the others of a report with it.
    try {
        const Compilation compilation = compile(request, stop);
        if (const Diagnostic *refusal = findRefusal(compilation))
            return {.refusal = *refusal};
        Summary summary;
        for (const StageResult &stage : compilation.stages) {
            if (!stage.assemblies.empty())
                summary.stages.emplace(stage.stage, summariseStage(stage));
        }
        return summary;
    } catch (const std::exception &error) {
        Diagnostic fault({}, {TR_NOOP("Report", "internal fault: {0}"), error.what()}, Severity::Fault);
        fault.path = request.files.empty() ? "" : request.files.front().path;
        return {.refusal = std::move(fault)};
    }
}

} // namespace passlens
