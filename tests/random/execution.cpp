#include "tests/random/execution.h"

#include "compiler/exec/draw/draw.h"
#include "compiler/exec/verify/check.h"
#include "compiler/pipeline/compile.h"
#include "compiler/pipeline/history.h"
#include "tests/oracle/interpreter.h"
#include "tests/random/program_generator.h"

#include <fmt/core.h>

#include <algorithm>
#include <random>

namespace passlens {
namespace {

using Fault = std::optional<std::string>;

Fault examine(const std::vector<Stage> &stages, uint32_t seed, std::string_view profile,
              const std::function<Fault(const exec::Subject &)> &findFault)
{
    Request request;
    request.profile = *loadProfile(profile);
    request.validate = true;
    for (const Stage stage : stages) {
        request.files.push_back(
            {fmt::format("random.{}", stageSuffix(stage)),
             generateProgram(parallelFrame(stage), seed * 7 + uint32_t(stage), request.profile.nativeInt64)});
    }
    const auto compilation = std::make_shared<const Compilation>(compile(request));
    const Fault fault = [&]() -> Fault {
        if (!compilation->succeeded())
            return toString(compilation->diagnostics.back());
        const auto subject = exec::Subject::prepare(compilation, request.files);
        return subject ? findFault(**subject) : toString(subject.error());
    }();
    for (size_t i = 0; fault && i < request.files.size(); ++i)
        fmt::print(stderr, "// {}\n{}", request.files[i].path, request.files[i].bytes);
    return fault;
}

std::string nameOf(const Compilation &compilation, exec::StepRef step)
{
    const StageResult &stage = *std::ranges::find(compilation.stages, step.stage, &StageResult::stage);
    return fmt::format("{} {}", stageSuffix(step.stage), stepName(stage, step.step));
}

/// Vertices with different attributes, and what the oracle makes of each.
struct Expectation
{
    exec::Draw draw{exec::Topology::Points};
    exec::Resources resources{};
    std::vector<Outcome> outcomes{};
};

Expectation consultOracle(const exec::Subject &subject, uint32_t seed)
{
    const std::unique_ptr<Shader> shader =
        subject.compilation->stages.front().history->shaderAt(subject.moments.front().steps[size_t(Stage::Vertex)]);
    Environment environment = seededEnvironment(*shader, seed);
    environment.budget = 20'000'000;
    Expectation expected{.resources = exec::Resources::blank(subject.reflection)};
    for (size_t i = 0; i < subject.reflection.buffers.size(); ++i) {
        const exec::BufferInfo &info = subject.reflection.buffers[i];
        exec::Buffer &buffer = *expected.resources.buffers[i];
        for (uint32_t word = 0; info.kind == exec::BufferInfo::Kind::Uniform && word < buffer.size(); ++word)
            buffer[word] = environment.memory[Address::buffer(Mode::Ubo, info.binding, word * 4)];
    }

    std::mt19937 random(seed);
    // The last thread is only partly filled.
    expected.draw.vertices.resize(21);
    for (exec::Varyings &vertex : expected.draw.vertices) {
        for (uint32_t component = 0; component < 4; ++component)
            vertex.write(component, environment.memory[Address::input(0, component)] = uint32_t(random()));
        expected.outcomes.push_back(interpret(*shader, environment));
    }
    return expected;
}

Fault findWrongVertex(const exec::Program &program, Expectation &expected)
{
    Fault fault;
    size_t compared = 0;
    expected.draw.onVertex = [&](const exec::Invocation &invocation, uint32_t, exec::Varyings &vertex) {
        for (const auto &[address, value] : expected.outcomes[invocation.index].written) {
            // The oracle has its own vertex index, from which the position is made.
            if (address.mode != Mode::ShaderOut || isBuiltInSlot(address.word / 4))
                continue;
            ++compared;
            if (!fault && vertex.word(address.word) != value) {
                fault = fmt::format("{} of vertex {} is {:#x}, not {:#x}", toString(address), invocation.index,
                                    vertex.word(address.word), value);
            }
        }
    };
    exec::Monitor monitor;
    exec::drawTo({}, program, expected.draw, monitor);
    if (!monitor.incidents().empty())
        return describe(monitor.incidents().front()).english();
    constexpr size_t outputWords = 10;
    return compared == outputWords * expected.outcomes.size() ? fault : "outputs are missing";
}

} // namespace

std::optional<std::string> compareWithOracle(uint32_t seed, std::string_view profile)
{
    return examine({Stage::Vertex}, seed, profile, [&](const exec::Subject &subject) -> Fault {
        Expectation expected = consultOracle(subject, seed);
        for (const exec::Moment &moment : subject.moments) {
            const Result<exec::Snapshot> snapshot = exec::Snapshot::load(*subject.compilation, moment);
            const Fault fault = snapshot
                                    ? findWrongVertex(snapshot->bind(subject.reflection, expected.resources), expected)
                                    : toString(snapshot.error());
            if (fault)
                return nameOf(*subject.compilation, {Stage::Vertex, moment.steps[size_t(Stage::Vertex)]}) + ": " +
                       *fault;
        }
        return std::nullopt;
    });
}

std::optional<std::string> checkRandomPipeline(uint32_t seed, std::string_view profile)
{
    using enum Stage;
    const std::vector<Stage> pipelines[] = {
        {Fragment},
        {Compute},
        {Vertex, Fragment},
        {Vertex, Geometry, Fragment},
        {Vertex, TessControl, TessEval, Fragment},
    };
    return examine(pipelines[seed % std::size(pipelines)], seed, profile, [](const exec::Subject &subject) -> Fault {
        const exec::CheckResult result = exec::check(subject, {.seeds = 2});
        if (result.failure)
            return result.failure->english();
        if (result.wrong)
            return nameOf(*subject.compilation, result.wrong->step) + ": " + result.wrong->what.english();
        if (result.agreed < 100 || result.agreed < result.leftOut || result.moments != int(subject.moments.size())) {
            return fmt::format("only {} values agree at {} moments, and {} are left out", result.agreed, result.moments,
                               result.leftOut);
        }
        return std::nullopt;
    });
}

} // namespace passlens
