#include "compiler/ir/size_limits.h"
#include "compiler/spirv/translation.h"

#include <algorithm>

namespace passlens::spirv {
namespace {

using enum spv::ExecutionMode;

// Each of the next three says whether the mode is of its kind.

bool readTessellationMode(ShaderInfo &info, spv::ExecutionMode mode)
{
    switch (mode) {
    case Triangles: info.tessPrimitive = Primitive::Triangles; break;
    case Quads: info.tessPrimitive = Primitive::Quads; break;
    case Isolines: info.tessPrimitive = Primitive::Isolines; break;
    case SpacingEqual: info.tessSpacing = Spacing::Equal; break;
    case SpacingFractionalEven: info.tessSpacing = Spacing::FractionalEven; break;
    case SpacingFractionalOdd: info.tessSpacing = Spacing::FractionalOdd; break;
    case VertexOrderCw: info.tessWinding = Winding::Clockwise; break;
    case VertexOrderCcw: info.tessWinding = Winding::Anticlockwise; break;
    case PointMode: info.tessPointMode = true; break;
    default: return false;
    }
    return true;
}

bool readGeometryMode(ShaderInfo &info, spv::ExecutionMode mode)
{
    switch (mode) {
    case InputPoints: info.inputPrimitive = Primitive::Points; break;
    case InputLines: info.inputPrimitive = Primitive::Lines; break;
    case InputLinesAdjacency: info.inputPrimitive = Primitive::LinesAdjacency; break;
    case Triangles: info.inputPrimitive = Primitive::Triangles; break;
    case InputTrianglesAdjacency: info.inputPrimitive = Primitive::TrianglesAdjacency; break;
    case OutputPoints: info.outputPrimitive = Primitive::Points; break;
    case OutputLineStrip: info.outputPrimitive = Primitive::LineStrip; break;
    case OutputTriangleStrip: info.outputPrimitive = Primitive::TriangleStrip; break;
    default: return false;
    }
    return true;
}

bool readFragmentMode(ShaderInfo &info, spv::ExecutionMode mode)
{
    switch (mode) {
    case EarlyFragmentTests: info.earlyFragmentTests = 1; break;
    // A target's first row is its top under Vulkan, and its bottom under OpenGL.
    case OriginUpperLeft: info.fragCoordFlipped = info.openGl; break;
    case OriginLowerLeft: info.fragCoordFlipped = !info.openGl; break;
    case PixelCenterInteger: info.pixelCentreInteger = true; break;
    case DepthReplacing:
    case DepthGreater:
    case DepthLess:
    case DepthUnchanged: break;
    default: return false;
    }
    return true;
}

bool readModeOfStage(ShaderInfo &info, spv::ExecutionMode mode)
{
    switch (info.stage) {
    case Stage::TessControl:
    case Stage::TessEval: return readTessellationMode(info, mode);
    case Stage::Geometry: return readGeometryMode(info, mode);
    default: return readFragmentMode(info, mode);
    }
}

void readMode(Translation &t, SpirvInstruction instruction)
{
    ShaderInfo &info = t.b.shader().editInfo();
    const auto countWithin = [&](uint32_t least, uint32_t most, Text otherwise) {
        if (instruction[3] < least || instruction[3] > most)
            t.module.refuse({otherwise, least, most, instruction[3]});
        return instruction[3];
    };
    switch (const auto mode = spv::ExecutionMode(instruction[2])) {
    case LocalSize: info.workgroupSize = {instruction[3], instruction[4], instruction[5]}; break;
    case LocalSizeId:
        info.workgroupSize = {t.constants.scalar(instruction[3]), t.constants.scalar(instruction[4]),
                              t.constants.scalar(instruction[5])};
        break;
    case OutputVertices:
        info.outputVertices =
            info.stage == Stage::Geometry
                ? countWithin(0, maxEmittedVertices,
                              TR_NOOP("SpirvToIr", "a geometry shader emits {0} to {1} vertices, not {2}"))
                : countWithin(1, maxPatchVertices, TR_NOOP("SpirvToIr", "a patch has {0} to {1} vertices, not {2}"));
        break;
    case Invocations:
        info.invocations = countWithin(1, maxGeometryInvocations,
                                       TR_NOOP("SpirvToIr", "a geometry shader has {0} to {1} invocations, not {2}"));
        break;
    case Xfb: t.module.refuse({transformFeedbackRefusal, "Xfb"}); break;
    default:
        if (!readModeOfStage(info, mode))
            t.module.refuseByName(TR_NOOP("SpirvToIr", "the execution mode {0} is not supported"), t.module.current(),
                                  2);
    }
}

void checkWorkgroupSize(Translation &t)
{
    const std::array<uint32_t, 3> size = t.b.shader().info().workgroupSize;
    uint64_t invocations = 1;
    for (const uint32_t length : size)
        invocations = std::min(invocations * length, maxWorkgroupInvocations + 1);
    if (invocations == 0 || invocations > maxWorkgroupInvocations) {
        t.module.refuse({TR_NOOP("SpirvToIr", "a workgroup has 1 to {0} invocations, not {1} x {2} x {3}"),
                         maxWorkgroupInvocations, size[0], size[1], size[2]});
    }
}

bool isWorkgroupSize(const ModuleIndex &module, SpirvInstruction instruction)
{
    if (instruction.opcode() != Op::OpConstantComposite && instruction.opcode() != Op::OpSpecConstantComposite)
        return false;
    return module.builtInOf(instruction[2]) == spv::BuiltIn::WorkgroupSize;
}

} // namespace

void readExecutionModes(Translation &t, SpirvId entryPoint)
{
    for (uint32_t i = 0; i < t.module.firstFunction(); ++i) {
        const SpirvInstruction instruction = t.module.at(i);
        const Op opcode = instruction.opcode();
        if ((opcode == Op::OpExecutionMode || opcode == Op::OpExecutionModeId) && instruction[1] == entryPoint) {
            t.moveTo(i);
            readMode(t, instruction);
        } else if (t.b.shader().stage() == Stage::Compute && isWorkgroupSize(t.module, instruction)) {
            // It comes after the modes, and overrides them.
            const Constant &bits = t.constants.find(instruction[2])->bits;
            t.b.shader().editInfo().workgroupSize = {uint32_t(bits[0]), uint32_t(bits[1]), uint32_t(bits[2])};
        }
    }
    checkWorkgroupSize(t);
}

} // namespace passlens::spirv
