#include "app/cli/common.h"
#include "compiler/compare/corpus.h"
#include "compiler/driver/run_driver.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens {
namespace {

struct Measured
{
    std::string extraColumns{};
    std::string rows{};
    std::vector<Diagnostic> diagnostics{};
};

Measured measure(const CorpusPipeline &pipeline, const CommandLine &commandLine, const Profile &profile)
{
    if (pipeline.problem)
        return {.diagnostics = {*pipeline.problem}};
    const Compilation compilation = compileFiles(pipeline.paths, commandLine, profile);
    Measured measured{.diagnostics = compilation.diagnostics};
    if (!compilation.succeeded())
        return measured;
    for (const StageResult &stage : compilation.stages) {
        std::chrono::nanoseconds time{};
        for (const Step &step : stage.steps)
            time += step.time;
        for (const Assembly &assembly : stage.assemblies) {
            measured.rows += fmt::format("{}\t{}\t{}\t{}\t{}\t{}", pipeline.name, stageSuffix(stage.stage),
                                         std::max(assembly.simdWidth, 1), assembly.instructions, stage.steps.size(),
                                         microseconds(time));
            measured.extraColumns.clear();
            for (const Statistic &statistic : assembly.statistics) {
                measured.extraColumns += fmt::format("\t{}", statistic.key);
                measured.rows += fmt::format("\t{}", statistic.value);
            }
            measured.rows += '\n';
        }
    }
    return measured;
}

} // namespace

int statsCommand(const CommandLine &commandLine, const Profile &profile)
{
    const Result<Corpus> corpus = readCorpus(commandLine.list);
    if (!corpus)
        return report(corpus.error(), ExitRefused);
    if (const std::optional<Diagnostic> unusable = driver::findUnusableDriver(profile, commandLine.shader.mesaDriver))
        return report(*unusable, ExitRefused);
    std::vector<Measured> pipelines(corpus->pipelines.size());
    runInParallel(pipelines.size(), commandLine.jobs,
                  [&](size_t i) { pipelines[i] = measure(corpus->pipelines[i], commandLine, profile); });

    const auto compiled = std::ranges::find_if(pipelines, [](const Measured &each) { return !each.rows.empty(); });
    fmt::print("pipeline\tstage\tsimd\tinstructions\tsteps\tmicroseconds{}\n",
               compiled == pipelines.end() ? "" : compiled->extraColumns);
    int status = ExitDone;
    for (const Measured &pipeline : pipelines) {
        fmt::print("{}", pipeline.rows);
        status = std::max(status, report(pipeline.diagnostics));
    }
    return status;
}

} // namespace passlens
