#include "compiler/exec/preview/scene.h"

#include "compiler/exec/preview/defaults.h"
#include "compiler/exec/preview/patterns.h"
#include "compiler/pipeline/history.h"

#include <algorithm>

namespace passlens::exec {
namespace {

constexpr uint32_t patternSide = 128;
/// A large array of textures gets small ones.
constexpr size_t manyTextures = 64;
constexpr uint32_t maxPictureSide = 4096;

ShaderInfo infoOf(const Subject &subject, Stage stage)
{
    const int step = subject.moments.back().steps[size_t(stage)];
    return step < 0 ? ShaderInfo() : subject.stage(stage).history->shaderAt(step)->info();
}

/// The user's text if it is valid, and else the default. Empty where neither applies.
std::vector<uint64_t> scalarsFor(const Inputs &inputs, const std::string &key, BaseType base, uint32_t count,
                                 const std::function<std::string()> &defaultText)
{
    if (const auto typed = inputs.numbers.find(key); typed != inputs.numbers.end()) {
        if (Result<std::vector<uint64_t>> numbers = parseNumbers(typed->second, base, count))
            return std::move(*numbers);
    }
    Result<std::vector<uint64_t>> numbers = parseNumbers(defaultText(), base, count);
    return numbers ? std::move(*numbers) : std::vector<uint64_t>();
}

/// What replaces the blank resources, or in a test those of its commands.
struct Choices
{
    Choices(const Subject &subject, const Inputs &inputs) : reflection(subject.reflection)
    {
        const bool hasDefaults = !subject.script;
        for (const NumberInfo &number : reflection.numbers) {
            numbers.push_back(scalarsFor(inputs, keyOf(reflection, number), number.base, number.scalars(),
                                         [&] { return hasDefaults ? defaultText(reflection, number) : ""; }));
        }
        const Stage first = subject.compilation->stages.front().stage;
        for (const VaryingInfo &input : reflection.attributes) {
            attributes.push_back(scalarsFor(inputs, keyOf(input), input.base, input.components * rectangleCorners,
                                            [&] { return hasDefaults ? defaultText(input, first) : ""; }));
        }
        // A compute shader's image has a texel for each invocation.
        std::array<uint32_t, 2> imageSize{inputs.size, inputs.size};
        for (size_t axis = 0; axis < imageSize.size(); ++axis) {
            if (first == Stage::Compute)
                imageSize[axis] = infoOf(subject, first).workgroupSize[axis] * inputs.workgroups[axis];
            imageSize[axis] = std::clamp(imageSize[axis], 1u, maxPictureSide);
        }
        const uint32_t side = reflection.textures.size() > manyTextures ? 8 : patternSide;
        for (const TextureInfo &info : reflection.textures) {
            const auto chosen = inputs.textures.find(keyOf(info));
            const TextureChoice choice = chosen != inputs.textures.end() ? chosen->second : defaultChoice(info);
            const auto size =
                info.kind == Type::Kind::Image && side == patternSide ? imageSize : std::array{side, side};
            const bool isReplaced = hasDefaults || chosen != inputs.textures.end();
            textures.push_back(isReplaced ? std::make_shared<Texture>(makeTexture(info, choice, size)) : nullptr);
            samplers.push_back(makeSampler(info, choice.filter, choice.wrap));
        }
    }

    void applyTo(Resources &resources) const
    {
        for (size_t i = 0; i < numbers.size(); ++i) {
            for (uint32_t scalar = 0; scalar < numbers[i].size(); ++scalar)
                resources.setScalar(reflection.numbers[i], scalar, numbers[i][scalar]);
        }
        for (size_t i = 0; i < textures.size(); ++i) {
            if (!textures[i])
                continue;
            const bool isWritten = reflection.textures[i].kind == Type::Kind::Image;
            resources.textures[i] = isWritten ? std::make_shared<Texture>(*textures[i]) : textures[i];
            resources.samplers[i] = samplers[i];
        }
    }

    void applyTo(Varyings &vertex, uint32_t corner) const
    {
        for (size_t i = 0; i < attributes.size(); ++i) {
            const VaryingInfo &input = reflection.attributes[i];
            for (uint32_t component = 0; component < input.components && !attributes[i].empty(); ++component)
                setAttribute(vertex, input, component, attributes[i][corner * input.components + component]);
        }
    }

    const Reflection &reflection;
    std::vector<std::vector<uint64_t>> numbers;
    std::vector<std::vector<uint64_t>> attributes;
    std::vector<std::shared_ptr<Texture>> textures;
    std::vector<Sampler> samplers;
};

/// The corners of the rectangle, in the order that makes it of the draw's primitives.
std::vector<uint32_t> cornersFor(const Draw &draw)
{
    switch (draw.topology) {
    case Topology::Points:
    case Topology::TriangleStrip: return {0, 1, 2, 3};
    case Topology::Lines: return {0, 3, 1, 2};
    case Topology::LinesAdjacency: return {1, 0, 3, 2, 0, 1, 2, 3};
    case Topology::TrianglesAdjacency: return {0, 0, 1, 3, 2, 2, 2, 0, 1, 1, 3, 3};
    default: break;
    }
    if (draw.patchVertices == 3)
        return {0, 1, 2, 2, 1, 3};
    std::vector<uint32_t> corners;
    for (uint32_t i = 0; i < draw.patchVertices; ++i)
        corners.push_back(i % rectangleCorners);
    return corners;
}

void playDraw(const Scene &scene, Program program, Monitor &monitor, const Listeners &listeners)
{
    Draw draw = scene.draw;
    draw.onVertex = listeners.onVertex;
    draw.constants.framebufferHeight = scene.size;
    if (scene.arrange)
        program.clipDistances = program.cullDistances = 0;
    uint32_t primitives = 0;
    processGeometry(program, draw, monitor, [&](Geometry &geometry) {
        if (listeners.onGeometry)
            listeners.onGeometry(geometry);
        if (!program.find(Stage::Fragment))
            return;
        Geometry arranged;
        if (scene.arrange) {
            arranged = geometry;
            scene.arrange(arranged, primitives);
            primitives += uint32_t(arranged.primitives.size());
        }
        shadeFragments(
            program, draw, scene.arrange ? arranged : geometry, scene.size, scene.size, monitor,
            listeners.onFragments ? listeners.onFragments : [](const auto &, const auto &) {});
    });
}

} // namespace

Draw drawFor(const Subject &subject)
{
    const auto has = [&](Stage stage) { return subject.moments.front().steps[size_t(stage)] >= 0; };
    Draw draw{.topology = Topology::TriangleStrip};
    if (has(Stage::TessControl) || has(Stage::TessEval)) {
        const ShaderInfo info = infoOf(subject, has(Stage::TessControl) ? Stage::TessControl : Stage::TessEval);
        const uint32_t natural = info.tessPrimitive == Primitive::Triangles ? 3 : 4;
        draw.topology = Topology::Patches;
        draw.patchVertices = subject.compilation->patchVertices.value_or(
            has(Stage::TessControl) || !has(Stage::Vertex) ? (info.outputVertices > 1 ? info.outputVertices : natural)
                                                           : natural);
        for (const Slot levels : {SlotTessLevelOuter, SlotTessLevelInner})
            draw.patchDefaults.locations[levels].fill(std::bit_cast<uint32_t>(4.0f));
    } else if (has(Stage::Geometry)) {
        switch (infoOf(subject, Stage::Geometry).inputPrimitive) {
        case Primitive::Points: draw.topology = Topology::Points; break;
        case Primitive::Lines: draw.topology = Topology::Lines; break;
        case Primitive::LinesAdjacency: draw.topology = Topology::LinesAdjacency; break;
        case Primitive::TrianglesAdjacency: draw.topology = Topology::TrianglesAdjacency; break;
        default: break;
        }
    }
    draw.clipPlanes = subject.reflection.openGl ? 0 : ~0u;
    return draw;
}

uint32_t verticesInPrimitive(const Draw &draw)
{
    switch (draw.topology) {
    case Topology::Points: return 1;
    case Topology::Lines: return 2;
    case Topology::LinesAdjacency: return 4;
    case Topology::TrianglesAdjacency: return 6;
    case Topology::Patches: return draw.patchVertices;
    default: return 3;
    }
}

void setAttribute(Varyings &vertex, const VaryingInfo &attribute, uint32_t component, uint64_t bits)
{
    const uint32_t words = attribute.wordCount() / attribute.components;
    for (uint32_t word = 0; word < words; ++word)
        vertex.write(attribute.firstWord + component * words + word, uint32_t(bits >> 32 * word));
}

Scene Scene::of(const Subject &subject, const Inputs &inputs)
{
    const auto choices = std::make_shared<const Choices>(subject, inputs);
    Scene scene{
        .size = std::clamp(inputs.size, 1u, maxPictureSide), .workgroups = inputs.workgroups, .script = subject.script};
    if (scene.script) {
        scene.hooks.beforeRun = [choices](Resources &resources) { choices->applyTo(resources); };
        scene.hooks.beforeDraw = [choices](Draw &draw) {
            for (uint32_t i = 0; i < draw.vertices.size(); ++i)
                choices->applyTo(draw.vertices[i], i % rectangleCorners);
        };
        return scene;
    }
    scene.resources = Resources::blank(subject.reflection);
    choices->applyTo(scene.resources);
    scene.draw = drawFor(subject);
    for (const uint32_t corner : cornersFor(scene.draw)) {
        Varyings &vertex = scene.draw.vertices.emplace_back();
        vertex.locations[SlotPosition] =
            std::bit_cast<Words4>(Float4{corner & 1 ? 1.0f : -1.0f, corner & 2 ? 1.0f : -1.0f, 0, 1});
        choices->applyTo(vertex, corner);
    }
    choices->applyTo(scene.draw.patchDefaults, 0);
    return scene;
}

ScriptResult play(const Subject &subject, const Scene &scene, const Snapshot &snapshot, Monitor &monitor,
                  const Listeners &listeners)
{
    if (scene.script) {
        const auto beforeDraw = [&](Draw &draw) {
            scene.hooks.beforeDraw(draw);
            draw.onVertex = listeners.onVertex;
        };
        return scene.script->run(snapshot, subject.reflection, monitor, {scene.hooks.beforeRun, beforeDraw});
    }
    ScriptResult result{.resources = scene.resources.copy(subject.reflection)};
    const Program program = snapshot.bind(subject.reflection, result.resources);
    if (subject.compilation->stages.front().stage != Stage::Compute)
        playDraw(scene, program, monitor, listeners);
    if (program.find(Stage::Compute) && !monitor.halted())
        dispatch(program, scene.workgroups, monitor);
    return result;
}

} // namespace passlens::exec
