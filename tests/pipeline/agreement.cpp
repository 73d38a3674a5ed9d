#include "tests/pipeline/agreement.h"

#include "compiler/pipeline/history.h"

namespace passlens {
namespace {

constexpr float tolerance = 1e-3f;
constexpr int budget = 100'000;
constexpr int loweredBudget = 10 * budget;
constexpr uint32_t verticesRun = 6;

std::unique_ptr<Shader> shaderAt(const StageResult &stage, std::string_view step)
{
    const Result<int> found = findStep(stage, step);
    return stage.history->shaderAt(found ? *found : *findStep(stage, "first"));
}

Environment environmentFor(const StageResult &stage, const Shader &shader, uint32_t seed)
{
    Environment environment = seededEnvironment(shader, seed);
    if (const uint32_t size = shaderAt(stage, "last")->info().outputVertices; size && stage.stage == Stage::TessEval)
        environment.memory[Address::systemValue(Opcode::LoadPatchVerticesIn)] = size;
    return environment;
}

bool isComparable(const Outcome &outcome)
{
    return !outcome.outOfBounds && outcome.end != Outcome::End::OutOfBudget;
}

/// What is undefined must be the same wherever linking moves it.
void feed(Environment &environment, const Shader &shader, const Memory &outputs)
{
    for (const auto &word : seededEnvironment(shader, 0).memory) {
        if (word.first.mode == Mode::ShaderIn)
            environment.memory[word.first] = 0;
    }
    for (const auto &[address, bits] : outputs) {
        if (address.mode == Mode::ShaderOut)
            environment.memory[Address::input(0, address.word, address.element)] = bits;
    }
}

Outcome runInvocations(const Shader &shader, Environment environment)
{
    const Stage stage = shader.stage();
    const bool makesOneVertex = stage == Stage::Vertex || stage == Stage::TessEval;
    const uint32_t count = stage == Stage::TessControl ? shader.info().outputVertices
                           : makesOneVertex            ? verticesRun
                                                       : 1;
    Outcome all;
    for (uint32_t i = 0; i < count; ++i) {
        environment.memory[Address::systemValue(Opcode::LoadVertexId)] = i;
        environment.memory[Address::systemValue(Opcode::LoadTessCoord)] = std::bit_cast<uint32_t>(float(i) / 8);
        if (stage == Stage::TessControl)
            environment.memory[Address::systemValue(Opcode::LoadInvocationId)] = i;
        const Outcome one = interpret(shader, environment);
        all.outOfBounds |= !isComparable(one);
        all.end = one.end;
        all.emitted = one.emitted;
        all.doubles.insert(one.doubles.begin(), one.doubles.end());
        for (const auto &word : one.written) {
            Address address = word.first;
            if (makesOneVertex && address.mode == Mode::ShaderOut)
                address.element = i;
            all.written[address] = word.second;
            if (stage == Stage::TessControl)
                environment.memory[address] = word.second;
        }
    }
    return all;
}

/// Between two stages only the built-ins that the rasteriser and the tessellator read keep their places.
void dropVaryings(Outcome &outcome, Stage next)
{
    std::erase_if(outcome.written, [&](const auto &word) {
        const uint32_t slot = word.first.word / 4;
        return word.first.mode == Mode::ShaderOut &&
               !(isBuiltInSlot(slot) && (next == Stage::Fragment || isPatchSlot(slot)));
    });
}

} // namespace

Agreement compareSteps(const Compilation &compilation, uint32_t seed)
{
    Agreement agreement;
    for (const StageResult &stage : compilation.stages) {
        const int first = *findStep(stage, "first");
        const int last = *findStep(stage, "last");
        Environment environment = environmentFor(stage, *stage.history->shaderAt(first), seed);
        Outcome expected;
        for (int step = first; step <= last; ++step) {
            if (!stage.steps[step].changed)
                continue;
            const std::unique_ptr<Shader> shader = stage.history->shaderAt(step);
            if (step == first || stage.steps[step].pass.ends_with("_varyings")) {
                environment.budget = budget;
                expected = interpret(*shader, environment);
            } else if (isComparable(expected)) {
                environment.budget = loweredBudget;
                const Outcome outcome = interpret(*shader, environment);
                if (const auto difference = findDifference(expected, outcome, tolerance))
                    return {agreement.compared,
                            std::string(stageSuffix(stage.stage)) + ' ' + stepName(stage, step) + ": " + *difference};
                ++agreement.compared;
            }
        }
    }
    return agreement;
}

std::vector<Outcome> runPipeline(const Compilation &compilation, Version version, uint32_t seed,
                                 const Memory &attributes)
{
    std::vector<Outcome> outcomes;
    for (const StageResult &stage : compilation.stages) {
        const std::unique_ptr<Shader> shader = shaderAt(stage, version == Version::Last ? "last" : "link_varyings");
        Environment environment = environmentFor(stage, *shaderAt(stage, "first"), seed);
        environment.budget = version == Version::Last ? loweredBudget : budget;
        if (!outcomes.empty())
            feed(environment, *shader, outcomes.back().written);
        for (const auto &[address, bits] : outcomes.empty() ? attributes : Memory())
            environment.memory[address] = bits;
        outcomes.push_back(runInvocations(*shader, std::move(environment)));
    }
    return outcomes;
}

Agreement compareLinked(const Compilation &compilation, uint32_t seed)
{
    std::vector<Outcome> before = runPipeline(compilation, Version::Matched, seed);
    std::vector<Outcome> after = runPipeline(compilation, Version::Last, seed);
    Agreement agreement;
    for (size_t i = 0; i < before.size() && isComparable(before[i]); ++i) {
        if (i + 1 < before.size()) {
            dropVaryings(before[i], compilation.stages[i + 1].stage);
            dropVaryings(after[i], compilation.stages[i + 1].stage);
        }
        if (const auto difference = findDifference(before[i], after[i], tolerance))
            return {agreement.compared, std::string(stageSuffix(compilation.stages[i].stage)) + ": " + *difference};
        agreement.compared += !before[i].written.empty();
    }
    return agreement;
}

} // namespace passlens
