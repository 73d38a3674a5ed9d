// Times whole compilations on one thread, with validation of the modules, history and assembly text.
// Usage: compile_bench PROFILE --list LIST
//        compile_bench PROFILE FILE...       The files are the stages of one pipeline.

#include "compiler/compare/corpus.h"
#include "compiler/pipeline/compile.h"

#include <fmt/core.h>
#include <mimalloc.h>

#include <sys/resource.h>

#include <algorithm>
#include <map>

using namespace passlens;

namespace {

constexpr size_t repeats = 7;

/// Milliseconds in each repeat.
using Samples = std::array<double, repeats>;

struct Times
{
    Samples total{};
    std::map<std::string, Samples> groups;
    std::map<std::string, Samples> passes;
};

double milliseconds(std::chrono::nanoseconds time)
{
    return std::chrono::duration<double, std::milli>(time).count();
}

double median(Samples samples)
{
    std::ranges::sort(samples);
    return samples[repeats / 2];
}

/// The rounds of a loop, and the widths of machine code, count as one group.
std::string groupName(const Step &step)
{
    const std::string pattern = step.group.pattern().english;
    return pattern.substr(0, pattern.find(", "));
}

Result<std::vector<Request>> readRequests(std::span<char *> arguments, const Profile &profile)
{
    std::vector<std::vector<std::string>> pipelines{{arguments.begin(), arguments.end()}};
    if (arguments.size() == 2 && arguments[0] == std::string_view("--list")) {
        const Result<Corpus> corpus = readCorpus(arguments[1]);
        if (!corpus)
            return corpus.error();
        pipelines.clear();
        for (const auto &pipeline : corpus->pipelines)
            pipelines.push_back(pipeline.paths);
    }
    std::vector<Request> requests;
    for (const std::vector<std::string> &paths : pipelines) {
        Request &request = requests.emplace_back(Request{{}, {}, {}, profile});
        for (const std::string &path : paths) {
            const Result<SourceFile> file = readSourceFile(path);
            if (!file)
                return file.error();
            request.files.push_back(*file);
        }
    }
    return requests;
}

/// Says whether it compiled.
bool measure(const Request &request, size_t repeat, Times &times)
{
    const Compilation compilation = compile(request);
    times.total[repeat] += milliseconds(compilation.time);
    for (const StageResult &stage : compilation.stages) {
        for (const Step &step : stage.steps) {
            times.groups[groupName(step)][repeat] += milliseconds(step.time);
            times.passes[step.pass][repeat] += milliseconds(step.time);
        }
    }
    if (!compilation.succeeded() && repeat == 0)
        fmt::print(stderr, "{}\n", toString(compilation.diagnostics.back()));
    return compilation.succeeded();
}

void printSlowestFirst(std::string_view kind, const std::map<std::string, Samples> &parts, double total)
{
    std::vector<std::pair<double, std::string>> rows;
    for (const auto &[name, samples] : parts)
        rows.emplace_back(median(samples), name);
    std::ranges::sort(rows, std::greater());
    for (const auto &[time, name] : rows)
        fmt::print("{}\t{}\t{:.2f}\t{:.1f}\n", kind, name, time, 100 * time / total);
}

} // namespace

int main(int argc, char **argv)
{
    mi_option_enable(mi_option_large_os_pages); // As in the command line.
    const Result<Profile> profile = loadProfile(argc > 2 ? argv[1] : "");
    if (!profile) {
        fmt::print(stderr, "usage: compile_bench PROFILE --list LIST\n       compile_bench PROFILE FILE...\n");
        return 2;
    }
    const Result<std::vector<Request>> requests = readRequests({argv + 2, argv + argc}, *profile);
    if (!requests) {
        fmt::print(stderr, "{}\n", toString(requests.error()));
        return 1;
    }
    Times times;
    bool succeeded = true;
    for (size_t repeat = 0; repeat < repeats; ++repeat) {
        for (const Request &request : *requests)
            succeeded &= measure(request, repeat, times);
    }

    const double total = median(times.total);
    fmt::print("kind\tname\tmedian_ms\tpercent\ntotal\t{} pipelines\t{:.2f}\t100.0\n", requests->size(), total);
    printSlowestFirst("group", times.groups, total);
    printSlowestFirst("pass", times.passes, total);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("\npeak memory: {:.1f} MB\n", double(usage.ru_maxrss) / 1024);
    return succeeded ? 0 : 1;
}
