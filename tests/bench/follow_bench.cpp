// Times what following a value costs in one shader.
// Usage: follow_bench PROFILE FILE

#include "compiler/follow/data_flow.h"
#include "compiler/follow/line_parts.h"
#include "compiler/follow/step_search.h"
#include "compiler/follow/story.h"
#include "compiler/listing/machine_details.h"
#include "compiler/pipeline/compile.h"

#include <fmt/core.h>

#include <algorithm>

using namespace passlens;

namespace {

constexpr int sampledStories = 100;

double millisecondsOf(const std::function<void()> &work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void timeSlice(const StageResult &stage, int step)
{
    const Listing listing = stage.listing(step);
    registerUsageOf(listing); // The window has this already.
    const auto last = std::find_if(listing.lines.rbegin(), listing.lines.rend(), [&](const Line &line) {
        return std::ranges::any_of(listing.tokensOf(line), isRead);
    });
    const std::array roots{int(listing.lines.rend() - last) - 1};
    std::vector<bool> slice;
    const double time = millisecondsOf([&] { slice = DataFlow(listing).sliceOf(roots); });
    fmt::print("slice of {} lines after {}\t{:.1f}\n", std::ranges::count(slice, true), stage.steps[step].pass, time);
}

} // namespace

int main(int argc, char **argv)
{
    const Result<Profile> profile = loadProfile(argc == 3 ? argv[1] : "");
    const Result<SourceFile> file = readSourceFile(argc == 3 ? argv[2] : "");
    const Compilation compilation = profile && file ? compile({{*file}, {}, {}, *profile}) : Compilation();
    if (compilation.stages.empty() || !compilation.succeeded()) {
        fmt::print(stderr, "usage: follow_bench PROFILE FILE, with a file that compiles\n");
        return 2;
    }
    const StageResult &stage = compilation.stages.front();
    const Assembly &assembly = stage.assemblies.front();
    std::optional<Chronicle> chronicle;
    fmt::print("work\tms\nchronicle\t{:.1f}\n", millisecondsOf([&] { chronicle.emplace(stage); }));
    fmt::print("search\t{:.1f}\n", millisecondsOf([&] { searchSteps(stage, *chronicle, {"fmul"}); }));

    std::vector<double> times;
    const size_t count = chronicle->versions().size();
    for (size_t version = 0; version < count; version += 1 + count / sampledStories)
        times.push_back(millisecondsOf([&] { tellStory(stage, *chronicle, int(version), assembly.simdWidth); }));
    std::ranges::sort(times);
    fmt::print("median story\t{:.1f}\nslowest story\t{:.1f}\n", times[times.size() / 2], times.back());
    for (const int step : {0, *findStep(stage, "first"), *findStep(stage, "last"), assembly.step})
        timeSlice(stage, step);
}
