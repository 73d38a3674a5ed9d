#include "compiler/tgsi/translate/system_values.h"

namespace passlens::tgsi {
namespace {

const char *semanticOf(Opcode load, const Profile &profile)
{
    switch (load) {
    case Opcode::LoadVertexId: return "VERTEXID";
    case Opcode::LoadInstanceId: return "INSTANCEID";
    case Opcode::LoadBaseInstance: return profile.baseInstanceValue ? "BASEINSTANCE" : nullptr;
    case Opcode::LoadBaseVertex: return profile.baseInstanceValue ? "BASEVERTEX" : nullptr;
    case Opcode::LoadDrawId: return profile.baseInstanceValue ? "DRAWID" : nullptr;
    case Opcode::LoadInvocationId: return "INVOCATIONID";
    case Opcode::LoadPrimitiveId: return "PRIM_ID";
    case Opcode::LoadPatchVerticesIn: return "VERTICESIN";
    case Opcode::LoadTessCoord: return "TESSCOORD";
    case Opcode::LoadSampleId: return "SAMPLEID";
    case Opcode::LoadSamplePos: return "SAMPLEPOS";
    case Opcode::LoadSampleMaskIn: return "SAMPLEMASK";
    case Opcode::LoadHelperInvocation: return "HELPER_INVOCATION";
    case Opcode::LoadLocalInvocationId: return "THREAD_ID";
    case Opcode::LoadWorkgroupId: return "BLOCK_ID";
    case Opcode::LoadNumWorkgroups: return "GRID_SIZE";
    default: return nullptr;
    }
}

} // namespace

bool hasSystemValue(Opcode load, const Profile &profile)
{
    return semanticOf(load, profile) != nullptr;
}

bool translateSystemValue(Emitter &emitter, const Instruction &instruction)
{
    const Opcode opcode = instruction.opcode();
    if (opcode == Opcode::LoadFragCoord) {
        emitter.bind(instruction, emitter.builtIn(File::Input, "POSITION, LINEAR"));
        return true;
    }
    if (opcode == Opcode::LoadFrontFace) {
        emitter.emit(Op::Fslt, emitter.define(instruction),
                     {emitter.immediate(0), emitter.builtIn(File::Input, "FACE, CONSTANT").channel(0)});
        return true;
    }
    const char *semantic = semanticOf(opcode, emitter.profile());
    if (!semantic)
        return false;
    const bool isInput = opcode == Opcode::LoadPrimitiveId && emitter.shader().stage() == Stage::Geometry;
    emitter.bindBuiltIn(instruction, emitter.builtIn(isInput ? File::Input : File::SystemValue, semantic));
    // A typed variable is true as 1, and the IR needs all ones.
    if (opcode == Opcode::LoadHelperInvocation && emitter.profile().typedRegisters)
        emitter.bind(instruction, emitter.compute(Op::Usne, 1, {emitter.read(&instruction), emitter.immediate(0)}));
    return true;
}

} // namespace passlens::tgsi
