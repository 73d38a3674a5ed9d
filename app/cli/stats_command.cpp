#include "app/cli/common.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <iterator>
#include <sstream>
#include <thread>

namespace passlens {
namespace {

struct Pipeline
{
    std::string name;
    std::vector<std::string> paths;
    std::string extraColumns;
    std::string rows;
    std::vector<Diagnostic> diagnostics;
};

std::vector<Pipeline> parseList(const SourceFile &list)
{
    std::istringstream lines(std::string(withoutByteOrderMark(list.bytes)));
    std::vector<Pipeline> pipelines;
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        const std::vector<std::string> names{std::istream_iterator<std::string>(words), {}};
        if (names.empty() || names.front().starts_with('#'))
            continue;
        Pipeline &pipeline = pipelines.emplace_back();
        pipeline.name = fmt::to_string(fmt::join(names, "+"));
        for (const std::string &name : names)
            pipeline.paths.push_back(std::filesystem::path(list.path).parent_path() / name);
    }
    return pipelines;
}

void measure(Pipeline &pipeline, const CommandLine &commandLine, const Profile &profile)
{
    const Compilation compilation = compileFiles(pipeline.paths, commandLine, profile);
    pipeline.diagnostics = compilation.diagnostics;
    if (!compilation.succeeded())
        return;
    for (const StageResult &stage : compilation.stages) {
        std::chrono::nanoseconds time{};
        for (const Step &step : stage.steps)
            time += step.time;
        for (const Assembly &assembly : stage.assemblies) {
            pipeline.rows += fmt::format("{}\t{}\t{}\t{}\t{}\t{}", pipeline.name, stageSuffix(stage.stage),
                                         std::max(assembly.simdWidth, 1), assembly.instructions, stage.steps.size(),
                                         microseconds(time));
            pipeline.extraColumns.clear();
            for (const Statistic &statistic : assembly.statistics) {
                pipeline.extraColumns += fmt::format("\t{}", statistic.key);
                pipeline.rows += fmt::format("\t{}", statistic.value);
            }
            pipeline.rows += '\n';
        }
    }
}

void measureAll(std::vector<Pipeline> &pipelines, const CommandLine &commandLine, const Profile &profile)
{
    std::atomic<size_t> next = 0;
    const auto work = [&] {
        for (size_t i = next++; i < pipelines.size(); i = next++)
            measure(pipelines[i], commandLine, profile);
    };
    std::vector<std::jthread> others;
    while (others.size() + 1 < std::min<size_t>(commandLine.jobs, pipelines.size()))
        others.emplace_back(work);
    work();
}

} // namespace

int statsCommand(const CommandLine &commandLine, const Profile &profile)
{
    const Result<SourceFile> list = readSourceFile(commandLine.list);
    if (!list)
        return report(list.error(), ExitRefused);
    std::vector<Pipeline> pipelines = parseList(*list);
    measureAll(pipelines, commandLine, profile);

    const auto compiled = std::ranges::find_if(pipelines, [](const Pipeline &each) { return !each.rows.empty(); });
    fmt::print("pipeline\tstage\tsimd\tinstructions\tsteps\tmicroseconds{}\n",
               compiled == pipelines.end() ? "" : compiled->extraColumns);
    int status = ExitDone;
    for (const Pipeline &pipeline : pipelines) {
        fmt::print("{}", pipeline.rows);
        status = std::max(status, report(pipeline.diagnostics));
    }
    return status;
}

} // namespace passlens
