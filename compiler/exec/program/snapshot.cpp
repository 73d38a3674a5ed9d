#include "compiler/exec/program/snapshot.h"

#include "compiler/exec/eu/eu_executor.h"
#include "compiler/exec/ir/ir_executor.h"
#include "compiler/exec/program/stage_link.h"
#include "compiler/exec/stage/descriptor_layout.h"
#include "compiler/exec/tgsi/tgsi_executor.h"
#include "compiler/pipeline/history.h"

#include <algorithm>

namespace passlens::exec {
namespace {

std::string textOf(const StageResult &stage, int step)
{
    const auto assembly = std::ranges::find(stage.assemblies, step, &Assembly::step);
    return assembly != stage.assemblies.end() ? assembly->text : stage.listing(step).text;
}

Result<std::unique_ptr<StageExecutor>> loadStep(const StageResult &stage, int step, const Shader &shader,
                                                const Shader *previous)
{
    switch (stage.steps[step].language) {
    case Language::Ir: return loadIr(shader);
    case Language::Tgsi: return loadTgsi(textOf(stage, step), TgsiDriverState::of(shader, previous));
    default: return loadEu(textOf(stage, step));
    }
}

Diagnostic inCodeOf(const StageResult &stage, const Diagnostic &error)
{
    if (error.location.line == 0)
        return {{}, {TR_NOOP("Run", "the {0} code cannot run: {1}"), stageSuffix(stage.stage), error.message}};
    return {{},
            {TR_NOOP("Run", "line {0} of the {1} assembly cannot run: {2}"), error.location.line,
             stageSuffix(stage.stage), error.message}};
}

bool isLinkedAt(const StageResult &stage, int step)
{
    const auto done = std::span(stage.steps).first(size_t(step) + 1);
    return done.back().language != Language::Ir || std::ranges::count(done, "link_varyings", &Step::pass) > 0;
}

template <typename Entry>
void fill(std::vector<Entry *> &table, uint32_t first, uint32_t count, const auto &entryAt)
{
    table.resize(std::max<size_t>(table.size(), size_t(first) + count));
    for (uint32_t i = 0; i < count; ++i) {
        if (!table[first + i])
            table[first + i] = entryAt(i);
    }
}

Bindings bindStage(const Shader &shader, const Reflection &reflection, Resources &resources)
{
    static const Buffer noConstants;
    const std::optional<uint32_t> constants = reflection.constants[size_t(shader.stage())];
    Bindings bindings{.pushConstants = constants ? resources.buffers[*constants].get() : &noConstants,
                      .global = resources.global.get()};
    const Reflection::Descriptors &descriptors = reflection.descriptors[size_t(shader.stage())];
    for (const auto &[id, range] : layOutDescriptors(shader)) {
        const auto found = descriptors.find(id);
        if (found == descriptors.end() || found->second.empty())
            continue;
        // An index past the end of an array without a size reaches its last entry.
        const auto indexAt = [&](uint32_t i) { return found->second[std::min<size_t>(i, found->second.size() - 1)]; };
        const auto bufferAt = [&](uint32_t i) { return resources.buffers[indexAt(i)].get(); };
        const auto textureAt = [&](uint32_t i) { return resources.textures[indexAt(i)].get(); };
        switch (shader.variable(id)->mode) {
        case Mode::Ubo: fill(bindings.uniformBuffers, range.first, range.count, bufferAt); break;
        case Mode::Image: fill(bindings.images, range.first, range.count, textureAt); break;
        case Mode::Uniform:
            fill(bindings.textures, range.first, range.count, textureAt);
            fill(bindings.samplers, range.firstSampler, range.count,
                 [&](uint32_t i) { return &resources.samplers[indexAt(i)]; });
            break;
        default: fill(bindings.storageBuffers, range.first, range.count, bufferAt);
        }
    }
    // A variable that was removed after it was numbered leaves a gap, and one that an edit adds has no entry at all.
    const auto closeGaps = [](auto &table, uint32_t length, auto *spare) {
        table.resize(std::max<size_t>({table.size(), length, 1}));
        std::ranges::replace(table, nullptr, spare);
    };
    static Buffer noBuffer;
    static Texture noTexture = Texture::make(Dim::D2, false, ImageFormat::Rgba8, {1, 1, 1});
    static const Sampler noSampler;
    const ShaderInfo &info = shader.info();
    closeGaps(bindings.uniformBuffers, info.numUbos, &noBuffer);
    closeGaps(bindings.storageBuffers, info.numSsbos, &noBuffer);
    closeGaps(bindings.textures, info.numTextures, &noTexture);
    closeGaps(bindings.samplers, info.numSamplers, &noSampler);
    closeGaps(bindings.images, info.numImages, &noTexture);
    return bindings;
}

} // namespace

Result<Snapshot> Snapshot::load(const Compilation &compilation, const Moment &moment, const Snapshot *previous)
{
    Snapshot snapshot;
    snapshot.m_moment = moment;
    const StageResult *before = nullptr;
    for (const StageResult &stage : compilation.stages) {
        const auto index = size_t(stage.stage);
        const int step = moment.steps[index];
        const Shader *producer = before && stage.stage != Stage::Compute ? snapshot.shader(before->stage) : nullptr;
        std::shared_ptr<const Shader> &shader = snapshot.m_shaders[index];
        ProgramStage &loaded = snapshot.m_program.stages[index];
        if (previous && previous->m_moment.steps[index] == step) {
            shader = previous->m_shaders[index];
            loaded.executor = previous->m_program.stages[index].executor;
        } else {
            shader = stage.history->shaderAt(step);
            Result<std::unique_ptr<StageExecutor>> executor = loadStep(stage, step, *shader, producer);
            if (!executor)
                return inCodeOf(stage, executor.error());
            loaded.executor = std::move(*executor);
        }
        if (producer) {
            loaded.inputs = linkStages(*producer, *shader, isLinkedAt(stage, step));
            const int stepBefore = moment.steps[size_t(before->stage)];
            if (stage.steps[step].language == Language::Eu && before->steps[stepBefore].language == Language::Eu) {
                if (const auto mismatch = findUrbMismatch(textOf(*before, stepBefore), textOf(stage, step)))
                    return inCodeOf(stage, *mismatch);
            }
        }
        if (stage.stage < Stage::Fragment)
            describeRasteriserInput(*shader, snapshot.m_program);
        snapshot.m_program.openGl = shader->info().openGl;
        before = &stage;
    }
    return snapshot;
}

Program Snapshot::bind(const Reflection &reflection, Resources &resources) const
{
    Program program = m_program;
    for (size_t i = 0; i < m_shaders.size(); ++i) {
        if (m_shaders[i])
            program.stages[i].bindings = bindStage(*m_shaders[i], reflection, resources);
    }
    return program;
}

} // namespace passlens::exec
