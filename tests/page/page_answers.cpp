// page_answers PROFILE FILE: prints what linkedLines() says, for page_test.py to compare with the page's own answers.
// Each line has a stage, a step, a line of it, another step, and the linked lines there.

#include "compiler/pipeline/compile.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

using namespace passlens;

namespace {

constexpr size_t sampledSteps = 6;

/// Some of the steps that changed something, with the first and the last of each language and width.
std::map<int, Listing> sampleListings(const StageResult &stage)
{
    std::vector<int> changing;
    for (int step = 0; step < int(stage.steps.size()); ++step) {
        if (stage.steps[step].changed)
            changing.push_back(step);
    }
    const auto kindAt = [&](size_t i) {
        return std::pair(stage.steps[changing[i]].language, stage.steps[changing[i]].simdWidth);
    };
    std::map<int, Listing> listings;
    for (size_t i = 0; i < changing.size(); ++i) {
        if (i % (changing.size() / sampledSteps + 1) == 0 || i + 1 == changing.size() || kindAt(i - 1) != kindAt(i + 1))
            listings[changing[i]] = stage.listing(changing[i]);
    }
    return listings;
}

} // namespace

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    const Result<Profile> profile = loadProfile(argv[1]);
    const Result<SourceFile> file = readSourceFile(argv[2]);
    if (!profile || !file)
        return 1;
    const Compilation compilation = compile({{*file}, {}, {}, *profile});
    for (int index = 0; const StageResult &stage : compilation.stages) {
        const std::map<int, Listing> listings = sampleListings(stage);
        for (const auto &[fromStep, from] : listings) {
            for (const auto &[toStep, to] : listings) {
                for (size_t line = 0; line < from.lines.size(); ++line) {
                    fmt::print("{} {} {} {} {}\n", index, fromStep, line, toStep,
                               fmt::join(linkedLines(stage, fromStep, from.lines[line], toStep, to), " "));
                }
            }
        }
        ++index;
    }
    return compilation.succeeded() ? 0 : 1;
}
