// Takes the arguments of tgsi-run's `draw` and `compute`, and prints what that would, but with PassLens's executor.

#include "compiler/support/parse_number.h"
#include "tests/exec_tgsi/rig.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <sstream>

using namespace passlens;
using namespace passlens::exec;

namespace {

constexpr std::string_view stageNames[] = {"VERT", "TESS_CTRL", "TESS_EVAL", "GEOM", "FRAG", "COMP"};

[[noreturn]] void stop(int status, std::string_view why)
{
    fmt::print(stderr, "run_tgsi: {}\n", why);
    std::exit(status);
}

Stage stageNamed(std::string_view name)
{
    const auto *found = std::ranges::find(stageNames, name);
    if (found == std::end(stageNames))
        stop(2, fmt::format("'{}' is not a stage", name));
    return Stage(found - stageNames);
}

/// A number with a point is a float.
Buffer wordsOf(const std::string &list)
{
    Buffer words;
    std::istringstream items(list + ',');
    for (std::string item; std::getline(items, item, ',');) {
        if (const std::optional<int64_t> integer = parseNumber<int64_t>(item))
            words.push_back(uint32_t(*integer));
        else if (const std::optional<float> real = parseNumber<float>(item))
            words.push_back(std::bit_cast<uint32_t>(*real));
        else
            stop(2, fmt::format("'{}' is not a number", item));
    }
    return words;
}

struct Job
{
    Rig rig;
    std::map<Stage, std::string> texts;
    uint32_t size = 4;
    Buffer grid{1, 1, 1};
};

void readArguments(std::span<char *> arguments, Job &job)
{
    const auto next = [&] {
        if (arguments.empty())
            stop(2, "an option lacks its value");
        const std::string argument = arguments.front();
        arguments = arguments.subspan(1);
        return argument;
    };
    while (!arguments.empty()) {
        const std::string argument = next();
        if (argument == "--size") {
            job.size = wordsOf(next())[0];
        } else if (argument == "--grid") {
            job.grid = wordsOf(next());
            job.grid.resize(3, 1);
        } else if (argument == "--const") {
            const Stage stage = stageNamed(next());
            const uint32_t number = wordsOf(next())[0];
            job.rig.constants[{stage, number}] = wordsOf(next());
        } else if (argument == "--buffer") {
            const uint32_t number = wordsOf(next())[0];
            job.rig.buffers[number] = wordsOf(next());
        } else {
            std::string text;
            if (!std::getline(std::ifstream(argument), text, '\0'))
                stop(2, "cannot read " + argument);
            job.texts[stageNamed(text.substr(0, text.find_first_of("\r\n")))] = text;
        }
    }
}

void printPixels(const Texture &target, uint32_t size)
{
    for (uint32_t i = 0; i < size * size; ++i) {
        const auto [r, g, b, a] = std::bit_cast<Float4>(target.levels[0].texels[i]);
        fmt::print("pixel {} {}: {:.9g} {:.9g} {:.9g} {:.9g}\n", i % size, i / size, r, g, b, a);
    }
}

} // namespace

int main(int argc, char **argv)
{
    const std::string_view mode = argc > 1 ? argv[1] : "";
    if (mode != "draw" && mode != "compute")
        stop(2, "usage: run_tgsi draw|compute [--size N] [--grid X,Y,Z] [--const STAGE N V,...] [--buffer N V,...] "
                "FILE...");
    Job job;
    readArguments({argv + 2, argv + argc}, job);
    if (!job.texts.contains(mode == "draw" ? Stage::Fragment : Stage::Compute))
        stop(2, "draw takes a FRAG shader, and compute a COMP shader");
    for (const auto &[stage, text] : job.texts) {
        if (std::optional<Diagnostic> refusal = job.rig.add(text)) {
            refusal->path = stageNames[size_t(stage)];
            stop(1, toString(*refusal));
        }
    }

    Monitor monitor;
    if (mode == "draw")
        printPixels(job.rig.draw(job.size, monitor), job.size);
    else
        job.rig.dispatch({job.grid[0], job.grid[1], job.grid[2]}, monitor);
    if (monitor.halted())
        stop(1, describe(monitor.incidents().back()).english());
    for (const auto &[number, buffer] : job.rig.buffers) {
        fmt::print("buffer {}:", number);
        for (const uint32_t word : buffer)
            fmt::print(" {:#010x}", word);
        fmt::print("\n");
    }
}
