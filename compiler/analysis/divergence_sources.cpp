#include "compiler/analysis/divergence_sources.h"

#include "compiler/ir/deref.h"

namespace passlens {

bool isDivergentSource(Opcode opcode, Stage stage)
{
    using enum Opcode;
    switch (opcode) {
    case LoadBaseInstance:
    case LoadBaseVertex:
    case LoadDrawId:
    case LoadPatchVerticesIn:
    case LoadFramebufferHeight:
    case LoadWorkgroupId:
    case LoadNumWorkgroups:
    case LoadSubgroupId:
    case LoadSubgroupSize: return false;
    case LoadInput:
    case LoadPerVertexInput:
    case LoadPrimitiveId:
    case LoadFrontFace:
    case LoadViewIndex: return stage != Stage::Fragment && stage != Stage::TessEval;
    case LoadOutput:
    case LoadPerVertexOutput:
    case LoadInterpolatedInput:
    case LoadBarycentricPixel:
    case LoadBarycentricCentroid:
    case LoadBarycentricSample:
    case LoadBarycentricAtSample:
    case LoadBarycentricAtOffset:
    case InterpDerefAtCentroid:
    case InterpDerefAtSample:
    case InterpDerefAtOffset:
    case DerefAtomic:
    case DerefAtomicSwap:
    case SsboAtomic:
    case SsboAtomicSwap:
    case SharedAtomic:
    case SharedAtomicSwap:
    case GlobalAtomic:
    case GlobalAtomicSwap:
    case ImageDerefAtomic:
    case ImageDerefAtomicSwap:
    case ImageAtomic:
    case ImageAtomicSwap: return true;
    default: return infoOf(opcode).systemValue;
    }
}

bool isDivergentMemory(const Shader &shader, Value *deref)
{
    const Variable *variable = derefVariable(shader, deref);
    switch (deref->mode()) {
    case Mode::SystemValue:
        return !variable || !infoOf(variable->systemValue).systemValue ||
               isDivergentSource(variable->systemValue, shader.stage());
    case Mode::ShaderIn:
        if (shader.stage() == Stage::Fragment)
            return !variable || variable->varying.interpolation != Interpolation::Flat;
        return isDivergentSource(Opcode::LoadInput, shader.stage());
    case Mode::ShaderOut: return true;
    default: return false;
    }
}

bool isPrivate(Mode mode, Stage stage)
{
    return mode == Mode::FunctionTemp || mode == Mode::ShaderTemp ||
           (mode == Mode::ShaderOut && stage != Stage::TessControl);
}

} // namespace passlens
