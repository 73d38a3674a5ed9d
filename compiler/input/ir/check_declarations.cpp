#include "compiler/input/ir/check_meaning.h"
#include "compiler/ir/layout.h"
#include "compiler/ir/size_limits.h"
#include "compiler/ir/syntax.h"

#include <algorithm>

namespace passlens {
namespace {

using Problem = std::optional<Message>;

constexpr uint32_t maxTableLength = 4096;
/// Inlining goes as deep as the calls do.
constexpr Id maxFunctions = 1024;
constexpr uint32_t maxMemoryBytes = 256 << 10;
/// Offsets in a buffer are signed 32-bit numbers.
constexpr uint64_t maxBufferBytes = 1u << 31;
constexpr Modes bufferModes = modesOf(Mode::Ubo, Mode::Ssbo, Mode::PushConst, Mode::Global);

template <typename T>
bool isAmong(T value, std::initializer_list<T> values)
{
    return std::ranges::count(values, value) != 0;
}

class TypeChecker
{
public:
    explicit TypeChecker(Mode mode) : m_mode(mode), m_isBuffer(modesOf(mode) & bufferModes) {}

    Problem check(const Type *type, unsigned depth)
    {
        if (depth > maxTypeDepth)
            return Message(TR_NOOP("IrText", "arrays and structs are nested deeper than the limit of {0}"),
                           maxTypeDepth);
        // Structs that each hold the last one twice would take every walk over a type for ever.
        if (++m_parts > maxScalars)
            return Message(TR_NOOP("IrText", "a type is limited to {0} members, at all its levels together"),
                           maxScalars);
        const bool holdsDescriptors =
            depth == 0 && type->withoutArrays()->handleCount() > 0 && type->withoutArrays()->wordCount() == 0;
        if (type->isArray() && type->length == 0 && !m_isBuffer && !holdsDescriptors && m_mode != Mode::AtomicCounter)
            return TR_NOOP("IrText", "only an array in a buffer, or of descriptors, can lack a size");
        if (type->isOpaque() && m_mode != (type->kind == Type::Kind::Image ? Mode::Image : Mode::Uniform))
            return Message(TR_NOOP("IrText", "a {0} cannot live in the mode {1}"), typeText(type),
                           modeNames[size_t(m_mode)]);
        if (type->stride % 4 != 0 ||
            std::ranges::any_of(type->members, [](const Member &member) { return member.offset % 4; }))
            return TR_NOOP("IrText", "strides and offsets must be multiples of 4");
        for (const Member &member : type->members) {
            if (Problem problem = check(member.type, depth + 1))
                return problem;
        }
        if (Problem problem = type->isArray() ? check(type->element, depth + 1) : Problem())
            return problem;
        if (!m_isBuffer && type->leafCount() > maxScalars)
            return Message(TR_NOOP("IrText", "outside a buffer, an array or struct is limited to {0} scalars"),
                           maxScalars);
        if (m_isBuffer && (type->leafCount() > maxBufferBytes / 4 || sizeOf(type, Layout::Explicit) >= maxBufferBytes))
            return TR_NOOP("IrText", "a buffer is limited to 2 GB");
        return std::nullopt;
    }

private:
    Mode m_mode;
    bool m_isBuffer;
    uint64_t m_parts = 0;
};

bool fitsBuiltIn(const Type *type, const Varying &varying)
{
    const uint32_t slot = varying.location;
    const Type *element = type->isArray() ? type->element : type;
    if (!element->isVector() || element->bitSize() != 32)
        return false;
    if (isCompactSlot(slot)) {
        const bool spansTwo = slot == SlotClipDistance0 || slot == SlotCullDistance0;
        return type->isArray() && element->length == 1 &&
               uint64_t(varying.component) + type->length <= (spansTwo ? 8 : 4);
    }
    const unsigned components = slot == SlotPosition ? 4 : slot == SlotPointCoord ? 2 : 1;
    return type->slotCount() == 1 && varying.component == 0 &&
           (slot == SlotDualSource || element->length == components);
}

Problem checkPlace(Stage stage, const Variable &variable, const Type *type, const Varying &varying, uint64_t further)
{
    const uint32_t slot = varying.location;
    if (slot >= SlotCount)
        return TR_NOOP("IrText",
                       "an input or output needs a location: 0 to 63, patch0 to patch63, or a built-in's name");
    if (!hasSlot(stage, variable.mode, slot))
        return Message(TR_NOOP("IrText", "a {0} shader has no {1} at this location"), stageSuffix(stage),
                       modeNames[size_t(variable.mode)]);
    if (variable.perVertex != isPerVertex(stage, variable.mode, slot))
        return variable.perVertex ? TR_NOOP("IrText", "it cannot be per_vertex here")
                                  : TR_NOOP("IrText", "it must be per_vertex here");
    if (isBuiltInSlot(slot))
        return fitsBuiltIn(type, varying) && further == 0
                   ? Problem()
                   : TR_NOOP("IrText", "the built-in does not have its proper type");
    const uint32_t end = isPatchSlot(slot) ? SlotCount : SlotPosition;
    const Type *leaf = type->withoutArrays();
    const uint64_t words = leaf->isVector() ? leaf->wordCount() : 4;
    if (slot + type->slotCount() + further > end || type->slotCount() == 0 ||
        (varying.component != 0 && (varying.component + words > 4 || varying.component % leaf->wordsInScalar() != 0)))
        return TR_NOOP("IrText", "it does not lie within locations 0 to 63, or within the four components of each");
    return leaf->base == BaseType::Bool ? TR_NOOP("IrText", "an input or output cannot be a boolean") : Problem();
}

Problem checkVarying(Stage stage, const Variable &variable)
{
    if (variable.perVertex && (!variable.type->isArray() || variable.type->length > maxPatchVertices))
        return Message(TR_NOOP("IrText", "a per_vertex variable is an array of at most {0} vertices"),
                       maxPatchVertices);
    const Type *type = variable.vertexType();
    if (!isVaryingBlock(type))
        return checkPlace(stage, variable, type, variable.varying, 0);
    const Type *block = type->withoutArrays();
    const uint64_t further = uint64_t(descriptorCount(type) - 1) * blockStride(block);
    for (const Member &member : block->members) {
        if (Problem problem = checkPlace(stage, variable, member.type, member.varying, further))
            return problem;
    }
    return std::nullopt;
}

Problem checkResource(const ShaderInfo &info, const Variable &variable)
{
    const Type *element = variable.type->withoutArrays();
    const bool isProper = variable.mode == Mode::Image           ? element->kind == Type::Kind::Image
                          : variable.mode == Mode::AtomicCounter ? element->isVector() && element->wordCount() == 1
                          : variable.mode == Mode::PushConst     ? variable.type->isStruct()
                                                             : variable.mode == Mode::Uniform || element->isStruct();
    if (!isProper)
        return Message(TR_NOOP("IrText", "a {0} cannot live in the mode {1}"), typeText(variable.type),
                       modeNames[size_t(variable.mode)]);
    const uint64_t count = variable.mode == Mode::AtomicCounter ? 1
                           : variable.mode == Mode::Uniform     ? variable.type->handleCount()
                                                                : descriptorCount(variable.type);
    if (count > maxTableLength)
        return Message(TR_NOOP("IrText", "it has more descriptors than the limit of {0}"), maxTableLength);
    if (variable.offset % 4 != 0 || variable.offset > maxMemoryBytes)
        return Message(TR_NOOP("IrText", "its offset must be a multiple of 4, up to {0}"), maxMemoryBytes);
    const uint32_t length = variable.mode == Mode::Ubo       ? info.numUbos
                            : variable.mode == Mode::Image   ? info.numImages
                            : variable.mode == Mode::Uniform ? info.numTextures
                                                             : info.numSsbos;
    const auto isOutside = [&](uint32_t first, uint32_t end) {
        return first != Variable::unassigned && first + std::max<uint64_t>(count, 1) > end;
    };
    if (isOutside(variable.driverLocation, length) || isOutside(variable.samplerLocation, info.numSamplers))
        return TR_NOOP("IrText", "it lies outside its binding table, whose length the header gives, as in num_ubos");
    return std::nullopt;
}

} // namespace

bool hasSlot(Stage stage, Mode mode, uint32_t slot)
{
    const bool isInput = mode == Mode::ShaderIn;
    if (stage == Stage::Compute)
        return false;
    if (isPatchSlot(slot))
        return stage == (isInput ? Stage::TessEval : Stage::TessControl);
    if (!isBuiltInSlot(slot))
        return true;
    if (stage == Stage::Fragment)
        return isInput ? slot >= SlotClipDistance0 && slot <= SlotPointCoord : slot >= SlotFragDepth;
    if (isInput)
        return stage != Stage::Vertex && slot <= SlotViewport;
    return slot <= (stage == Stage::Geometry ? SlotPrimitiveId : SlotViewport);
}

bool isPerVertex(Stage stage, Mode mode, uint32_t slot)
{
    const bool readsVertices = mode == Mode::ShaderIn && (stage == Stage::TessEval || stage == Stage::Geometry);
    return !isPatchSlot(slot) && (stage == Stage::TessControl || readsVertices);
}

Problem checkType(const Type *type, Mode mode)
{
    return TypeChecker(mode).check(type, 0);
}

Problem checkHeader(const ShaderInfo &info)
{
    using enum Primitive;
    const auto [x, y, z] = info.workgroupSize;
    if (std::min({x, y, z}) == 0 || std::max({x, y, z}) > maxWorkgroupInvocations ||
        x * y * z > maxWorkgroupInvocations)
        return Message(TR_NOOP("IrText", "a workgroup has 1 to {0} invocations"), maxWorkgroupInvocations);
    const bool isGeometry = info.stage == Stage::Geometry;
    const std::tuple<const char *, uint32_t, uint32_t> limits[] = {
        {"output_vertices", info.outputVertices, isGeometry ? maxEmittedVertices : maxPatchVertices},
        {"invocations", info.invocations, maxGeometryInvocations},
        {"early_fragment_tests", info.earlyFragmentTests, 1},
        {"tess_vertex_slots", info.tessVertexSlots, SlotPosition},
        {"tess_patch_slots", info.tessPatchSlots, SlotPosition},
        {"num_ubos", info.numUbos, maxTableLength},
        {"num_ssbos", info.numSsbos, maxTableLength},
        {"num_textures", info.numTextures, maxTableLength},
        {"num_samplers", info.numSamplers, maxTableLength},
        {"num_images", info.numImages, maxTableLength},
        {"push_constant_size", info.pushConstantSize, maxLooseUniformBytes},
        {"shared_size", info.sharedSize, maxLooseUniformBytes},
        {"scratch_size", info.scratchSize, maxMemoryBytes}};
    for (const auto &[key, value, most] : limits) {
        if (value > most)
            return Message(TR_NOOP("IrText", "{0} may be at most {1}"), key, most);
    }
    if (!isAmong(info.tessPrimitive, {Unspecified, Triangles, Quads, Isolines}))
        return TR_NOOP("IrText", "tess_primitive must be triangles, quads or isolines");
    if (isGeometry && (info.invocations == 0 || !isAmong(info.outputPrimitive, {Points, LineStrip, TriangleStrip}) ||
                       !isAmong(info.inputPrimitive, {Points, Lines, LinesAdjacency, Triangles, TrianglesAdjacency})))
        return TR_NOOP("IrText", "a geometry shader needs an input_primitive, an output_primitive that is points or a "
                                 "strip, and at least one invocation");
    return std::nullopt;
}

Problem checkVariable(const Shader &shader, const Variable &variable)
{
    const Mode mode = variable.mode;
    if ((mode == Mode::FunctionTemp) != (variable.function != 0))
        return TR_NOOP("IrText", "the variables of a function, and only those, have the mode function_temp");
    if (mode == Mode::Global || (mode == Mode::Shared && shader.stage() != Stage::Compute))
        return Message(TR_NOOP("IrText", "a {0} shader has no variables of the mode {1}"), stageSuffix(shader.stage()),
                       modeNames[size_t(mode)]);
    if (Problem problem = checkType(variable.type, mode))
        return problem;
    const bool isVarying = mode == Mode::ShaderIn || mode == Mode::ShaderOut;
    if (isVarying)
        return checkVarying(shader.stage(), variable);
    if (variable.perVertex || variable.varying.location != NoSlot)
        return TR_NOOP("IrText", "only an input or output has a location, or is per_vertex");
    if (mode == Mode::SystemValue) {
        const OpcodeInfo &load = infoOf(variable.systemValue);
        if (!load.systemValue || !isForStage(variable.systemValue, shader.stage()))
            return TR_NOOP("IrText", "its value must be an intrinsic that loads a system value of this stage");
        const bool isBoolean =
            variable.systemValue == Opcode::LoadFrontFace || variable.systemValue == Opcode::LoadHelperInvocation;
        if (!variable.type->isVector() || variable.type->bitSize() != (isBoolean ? 1 : 32) ||
            variable.type->length != unsigned(load.resultShape))
            return TR_NOOP("IrText", "the built-in does not have its proper type");
    }
    const Modes resources = bufferModes | modesOf(Mode::Uniform, Mode::Image, Mode::AtomicCounter);
    return modesOf(mode) & resources ? checkResource(shader.info(), variable) : std::nullopt;
}

Problem checkFunction(const Function &function)
{
    const Signature &signature = function.signature();
    if (function.id() == maxFunctions + 1)
        return Message(TR_NOOP("IrText", "a shader is limited to {0} functions"), maxFunctions);
    if (signature.isEntryPoint && !signature.parameters.empty())
        return TR_NOOP("IrText", "the entry point takes no parameters");
    for (const Parameter &parameter : signature.parameters) {
        if (Problem problem = parameter.type ? checkType(parameter.type, parameter.mode) : Problem())
            return problem;
    }
    return std::nullopt;
}

} // namespace passlens
