#include "compiler/exec/script/commands.h"

#include <algorithm>

// The targets, and the state of the fixed functions.
namespace passlens::exec::script {
namespace {

Action nothing(Line &)
{
    return {};
}

Action linkError(Line &)
{
    return [](State &state) { state.stop(TR_NOOP("Script", "the program links, but the test expects an error")); };
}

template <auto Member, size_t Count>
Action setReals(Line &line)
{
    return [values = line.reals(Count)](State &state) { state.*Member = values; };
}

Action clearDepth(Line &line)
{
    line.real();
    return [](State &state) { state.clearsDepth = true; };
}

Action clear(Line &line)
{
    if (!line.atEnd() && std::isalpha(uint8_t(line.peek().front())))
        line.unsupported("clear " + std::string(line.peek()));
    return [](State &state) {
        // shader_runner clears the buffers that have been given a value.
        if (state.clearsDepth && !state.clearColour)
            return;
        for (const std::shared_ptr<Texture> &target : state.drawTargets) {
            if (target)
                target->fill(std::bit_cast<Words4>(state.clearColour.value_or(Float4())));
        }
    };
}

std::array<uint32_t, 3> sizeOf(const std::vector<std::shared_ptr<Texture>> &targets)
{
    return (*std::ranges::find_if(targets, [](const auto &target) { return target != nullptr; }))->levels[0].size;
}

/// Without units it is the window. A unit of -1 leaves a gap.
void bindTargets(State &state, const std::vector<int32_t> &units, bool draws, bool reads)
{
    std::vector<std::shared_ptr<Texture>> targets;
    for (const int32_t unit : units) {
        const TextureObject *object = unit == -1 ? nullptr : state.newestTexture(uint32_t(unit));
        targets.push_back(object ? object->texture : nullptr);
        if (object && (object->texture->dim != Dim::D2 || object->texture->arrayed))
            return state.stop({TR_NOOP("Script", "the texture of the unit {0} is not 2D"), unit});
        if (object && object->texture->levels[0].size != sizeOf(targets))
            return state.stop(TR_NOOP("Script", "targets of different sizes are not supported"), Verdict::Kind::Skip);
    }
    if (state.stopped)
        return;
    if (units.empty())
        targets = {state.window};
    if (reads && !targets.front())
        return state.stop(TR_NOOP("Script", "probes need a texture as the first target"));
    if (reads)
        state.result.target = targets.front();
    if (draws)
        state.drawTargets = std::move(targets);
}

Action framebuffer(Line &line)
{
    const bool reads = !line.accept("draw");
    const bool draws = !reads || !line.accept("read");
    std::vector<int32_t> units;
    if (line.accept("tex 2d")) {
        do
            units.push_back(line.accept("-1") ? -1 : int32_t(line.whole(0, maxBinding)));
        while (!line.atEnd());
        line.limit(units.size(), maxColourTargets, TR_NOOP("Script", "{0} targets are more than the limit of {1}"));
        if (std::ranges::max(units) < 0)
            line.malformed(TR_NOOP("Script", "none of the targets is a texture"));
    } else if (!line.accept("winsys")) {
        const std::string kind = line.accept("tex") ? "fb tex " : "fb ";
        line.unsupported(kind + std::string(line.word()));
    }
    return [=](State &state) { bindTargets(state, units, draws, reads); };
}

Action ortho(Line &line)
{
    if (!line.atEnd())
        return [at = line.reals()](State &state) { state.fixedFunction.setOrtho(at[0], at[1], at[2], at[3]); };
    return [](State &state) {
        const std::array<uint32_t, 3> size = sizeOf(state.drawTargets);
        state.fixedFunction.setOrtho(0, float(size[0]), 0, float(size[1]));
    };
}

Action frustum(Line &line)
{
    const Float4 sides = line.reals();
    const Float4 depths = line.reals(2);
    return [=](State &state) {
        state.fixedFunction.setFrustum(sides[0], sides[1], sides[2], sides[3], depths[0], depths[1]);
    };
}

Action colour(Line &line)
{
    return [value = line.reals()](State &state) { state.fixedFunction.attributes["gl_Color"] = value; };
}

Action textureCoordinate(Line &line)
{
    const std::string name = "gl_MultiTexCoord" + std::to_string(line.whole(0, textureCoordinateCount - 1));
    return [name, value = line.reals()](State &state) { state.fixedFunction.attributes[name] = value; };
}

Action clipPlane(Line &line)
{
    const uint32_t index = line.whole(0, clipPlaneCount - 1);
    return [index, plane = line.reals()](State &state) { state.fixedFunction.clipPlanes[index] = plane; };
}

template <bool On>
Action enable(Line &line)
{
    const std::string_view name = line.word();
    if (name == "GL_PROGRAM_POINT_SIZE")
        return [](State &state) { state.programPointSize = On; };
    for (uint32_t i = 0; i < clipPlaneCount; ++i) {
        if (name == "GL_CLIP_PLANE" + std::to_string(i) || name == "GL_CLIP_DISTANCE" + std::to_string(i))
            return [i](State &state) { state.enabledClipPlanes = (state.enabledClipPlanes & ~(1u << i)) | On << i; };
    }
    // What cannot be enabled is off already.
    if (On || !name.starts_with("GL_"))
        line.unsupported((On ? "enable " : "disable ") + std::string(name));
    return {};
}

Action patchVertices(Line &line)
{
    return [count = line.whole(1, maxPatchVertices)](State &state) { state.patchVertices = count; };
}

constexpr CommandKind kinds[] = {
    {"clear color", setReals<&State::clearColour, 4>},
    {"clear depth", clearDepth},
    {"clear", clear},
    {"fb", framebuffer},
    {"tolerance", setReals<&State::tolerance, 4>},
    {"ortho", ortho},
    {"frustum", frustum},
    {"color", colour},
    {"texcoord", textureCoordinate},
    {"clip plane", clipPlane},
    {"enable", enable<true>},
    {"disable", enable<false>},
    {"patch parameter vertices", patchVertices},
    {"patch parameter default level outer", setReals<&State::outerLevels, 4>},
    {"patch parameter default level inner", setReals<&State::innerLevels, 2>},
    {"link error", linkError},
    // A script runs only once the program has linked, and its commands run in order.
    {"link success", nothing},
    {"memory barrier", nothing},
    // A hint binds nobody, and the others ask for what is so already.
    {"hint", nothing},
    {"shade model smooth", nothing},
    {"provoking vertex last", nothing},
};

} // namespace

CommandKinds stateCommands()
{
    return kinds;
}

} // namespace passlens::exec::script
