#include "compiler/exec/script/commands.h"

#include <algorithm>

// The commands that run shaders.
namespace passlens::exec::script {
namespace {

constexpr Choice<Topology> topologies[] = {
    {"GL_POINTS", Topology::Points},
    {"GL_LINES", Topology::Lines},
    {"GL_LINE_STRIP", Topology::LineStrip},
    {"GL_LINE_LOOP", Topology::LineLoop},
    {"GL_TRIANGLES", Topology::Triangles},
    {"GL_TRIANGLE_STRIP", Topology::TriangleStrip},
    {"GL_TRIANGLE_FAN", Topology::TriangleFan},
    {"GL_LINES_ADJACENCY", Topology::LinesAdjacency},
    {"GL_LINE_STRIP_ADJACENCY", Topology::LineStripAdjacency},
    {"GL_TRIANGLES_ADJACENCY", Topology::TrianglesAdjacency},
    {"GL_TRIANGLE_STRIP_ADJACENCY", Topology::TriangleStripAdjacency},
    {"GL_PATCHES", Topology::Patches},
};

struct Rectangle
{
    Float4 area{}; ///< X, Y, width and height.
    std::optional<Float4> texture{};
    bool inPixels = false;
    bool isPatch = false;
    uint32_t instances = 1;
};

void writeSlot(Varyings &vertex, uint32_t location, const Float4 &value)
{
    for (uint32_t i = 0; i < 4; ++i)
        vertex.write(location * 4 + i, std::bit_cast<uint32_t>(value[i]));
}

/// With the state that every draw has, and vertices that have the current attributes.
Draw startDraw(const State &state, Topology topology, uint32_t vertices, uint32_t instances)
{
    Draw draw{.topology = topology,
              .vertices = std::vector(vertices, state.fixedFunction.currentAttributes(state.reflection.attributes)),
              .instances = instances,
              .patchVertices = state.patchVertices,
              .clipPlanes = state.enabledClipPlanes};
    writeSlot(draw.patchDefaults, SlotTessLevelOuter, state.outerLevels);
    writeSlot(draw.patchDefaults, SlotTessLevelInner, state.innerLevels);
    return draw;
}

void finishDraw(State &state, Draw &draw)
{
    std::vector<Texture *> targets;
    for (const std::shared_ptr<Texture> &target : state.drawTargets) {
        targets.push_back(target.get());
        if (target)
            draw.constants.framebufferHeight = target->levels[0].size[1];
    }
    state.runShaders([&](Program &program) {
        if (!program.find(Stage::Vertex) && !program.find(Stage::Fragment))
            return state.stop(TR_NOOP("Script", "a draw needs a vertex or a fragment shader"));
        state.drewWithoutFragmentShader |= !program.find(Stage::Fragment);
        program.writesPointSize &= state.programPointSize;
        state.fixedFunction.addUserClipping(state.snapshot, program, draw);
        if (state.hooks.beforeDraw)
            state.hooks.beforeDraw(draw);
        drawTo(targets, program, draw, state.monitor);
    });
}

/// Where one of a rectangle's two arrays goes: to the attributes with its names, or else to the usual location.
std::vector<uint32_t> locationsOf(const State &state, std::string_view builtIn, std::string_view name, uint32_t usual)
{
    std::vector<uint32_t> named;
    bool isUsualTaken = !state.snapshot.shader(Stage::Vertex);
    for (const VaryingInfo &attribute : state.reflection.attributes) {
        if (attributeBehind(attribute.name) == builtIn || attribute.name == name)
            named.push_back(attribute.firstWord / 4);
        else if (attribute.name.starts_with("gl_") || attribute.name.starts_with("piglit_"))
            isUsualTaken |= attribute.firstWord / 4 == usual;
    }
    return named.empty() && !isUsualTaken ? std::vector{usual} : named;
}

Float4 cornerOf(const Float4 &area, uint32_t corner)
{
    return {corner & 1 ? area[0] + area[2] : area[0], corner & 2 ? area[1] + area[3] : area[1], 0, 1};
}

void drawRectangle(State &state, Rectangle rectangle)
{
    for (size_t i = 0; rectangle.inPixels && i < 4; ++i) {
        const float fraction = rectangle.area[i] / float(i % 2 ? state.setup.height : state.setup.width);
        rectangle.area[i] = 2 * fraction - (i < 2 ? 1 : 0);
    }
    Draw draw =
        startDraw(state, rectangle.isPatch ? Topology::Patches : Topology::TriangleStrip, 4, rectangle.instances);
    draw.patchVertices = 4;
    // The arrays of [vertex data] stay enabled.
    if (state.setup.vertexData.rows >= 4)
        state.setup.vertexData.fetch(state.reflection.attributes, 0, draw.vertices);
    for (const uint32_t location : locationsOf(state, "gl_Vertex", "piglit_vertex", 0)) {
        for (uint32_t corner = 0; corner < 4; ++corner)
            writeSlot(draw.vertices[corner], location, cornerOf(rectangle.area, corner));
    }
    for (const uint32_t location : locationsOf(state, "gl_MultiTexCoord0", "piglit_texcoord", 1)) {
        for (uint32_t corner = 0; rectangle.texture && corner < 4; ++corner)
            writeSlot(draw.vertices[corner], location, cornerOf(*rectangle.texture, corner));
    }
    for (uint32_t corner = 0; !state.snapshot.shader(Stage::Vertex) && corner < 4; ++corner)
        writeSlot(draw.vertices[corner], SlotPosition, state.fixedFunction.project(cornerOf(rectangle.area, corner)));
    finishDraw(state, draw);
}

template <bool Instanced>
Action rectangle(Line &line)
{
    Rectangle rectangle{.inPixels = line.accept("ortho"), .isPatch = line.accept("patch")};
    const bool isTextured = line.accept("tex");
    if (Instanced)
        rectangle.instances = line.whole(0, maxInstancedVertices / 4);
    rectangle.area = line.reals();
    if (isTextured)
        rectangle.texture = line.reals();
    return [rectangle](State &state) { drawRectangle(state, rectangle); };
}

Action arrays(Line &line)
{
    const bool isInstanced = line.accept("instanced");
    const bool hasBase = isInstanced && line.accept("base");
    const Topology topology = line.choose(topologies);
    const uint32_t first = line.whole(0, INT32_MAX);
    const uint32_t count = line.whole(1, maxVertices);
    const uint32_t instances = isInstanced ? line.whole(0, maxInstancedVertices / count) : 1;
    const uint32_t baseInstance = hasBase ? line.whole(0, INT32_MAX) : 0;
    return [=](State &state) {
        const VertexData &data = state.setup.vertexData;
        if (!state.snapshot.shader(Stage::Vertex)) {
            return state.stop(TR_NOOP("Script", "'draw arrays' without a vertex shader is not supported"),
                              Verdict::Kind::Skip);
        }
        if (!data.columns.empty() && first + count > data.rows) {
            return state.stop({TR_NOOP("Script", "the draw needs {0} rows of [vertex data], which has {1}"),
                               first + count, data.rows});
        }
        Draw draw = startDraw(state, topology, count, instances);
        draw.constants.firstVertex = first;
        draw.constants.baseInstance = baseInstance;
        if (const std::optional<std::string> unknown = data.fetch(state.reflection.attributes, first, draw.vertices))
            return state.stop({TR_NOOP("Script", "the vertex shader has no attribute '{0}'"), *unknown});
        finishDraw(state, draw);
    };
}

Action compute(Line &line)
{
    if (line.accept("group size"))
        line.unsupported("compute group size");
    WorkgroupId count{};
    for (uint32_t &each : count)
        each = line.whole(0, maxWorkgroupsEachWay);
    line.limit(uint64_t(count[0]) * count[1] * count[2], maxWorkgroups,
               TR_NOOP("Script", "{0} workgroups are more than the limit of {1}"));
    return [count](State &state) {
        if (!state.snapshot.shader(Stage::Compute))
            return state.stop(TR_NOOP("Script", "the test has no compute shader"));
        state.runShaders([&](Program &program) { dispatch(program, count, state.monitor); });
    };
}

constexpr CommandKind kinds[] = {
    {"draw rect", rectangle<false>},
    {"draw instanced rect", rectangle<true>},
    {"draw arrays", arrays},
    {"compute", compute},
};

} // namespace

CommandKinds drawCommands()
{
    return kinds;
}

} // namespace passlens::exec::script
