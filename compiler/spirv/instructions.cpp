#include "compiler/ir/size_limits.h"
#include "compiler/spirv/translation.h"

namespace passlens::spirv {
namespace {

/// Whether it only helps a debugger or a person.
bool changesNothing(const ModuleIndex &module, SpirvInstruction instruction)
{
    const Op opcode = instruction.opcode();
    if (opcode != Op::OpExtInst)
        return opcode == Op::OpNop || opcode == Op::OpLine || opcode == Op::OpNoLine;
    const std::string_view set = module.definition(instruction[3]).stringAt(2);
    return set.starts_with("NonSemantic.") || set == "DebugInfo" || set == "OpenCL.DebugInfo.100";
}

/// Translating a type refuses it if it is unsupported, as most pointers are where they would have to be values.
void checkResultType(Translation &t, SpirvInstruction instruction)
{
    const SpirvId type = instruction.resultTypeId();
    if (type == 0)
        return;
    t.module.checkDecorations(instruction[2]);
    const Op opcode = instruction.opcode();
    const bool namesMemory = opcode == Op::OpVariable || opcode == Op::OpAccessChain ||
                             opcode == Op::OpInBoundsAccessChain || opcode == Op::OpPtrAccessChain ||
                             opcode == Op::OpImageTexelPointer ||
                             (opcode == Op::OpCopyObject && t.module.definition(type).opcode() == Op::OpTypePointer);
    if (!namesMemory)
        t.types.plain(type);
}

Text refusalFor(Op opcode)
{
    if ((opcode >= Op::OpGroupNonUniformElect && opcode <= Op::OpGroupNonUniformQuadSwap) ||
        (opcode >= Op::OpSubgroupBallotKHR && opcode <= Op::OpSubgroupReadInvocationKHR))
        return TR_NOOP("SpirvToIr", "subgroup operations ({0}) are not supported");
    if (opcode >= Op::OpImageSparseSampleImplicitLod && opcode <= Op::OpImageSparseTexelsResident)
        return TR_NOOP("SpirvToIr", "sparse residency ({0}) is not supported");
    if (opcode == Op::OpAtomicFAddEXT || opcode == Op::OpAtomicFMinEXT || opcode == Op::OpAtomicFMaxEXT)
        return TR_NOOP("SpirvToIr", "atomic arithmetic on floats ({0}) is not supported");
    return TR_NOOP("SpirvToIr", "the instruction {0} is not supported");
}

void checkStream(Translation &t, SpirvId stream)
{
    if (const uint32_t number = t.constants.scalar(stream); number != 0)
        t.module.refuse({streamRefusal, number});
}

bool asksForHelpers(const ModuleIndex &module)
{
    return module.uses(Op::OpIsHelperInvocationEXT) || module.uses(spv::BuiltIn::HelperInvocation);
}

/// Says whether the instruction is one that only a geometry or a fragment shader has.
bool translateForStage(Translation &t, SpirvInstruction instruction)
{
    switch (instruction.opcode()) {
    case Op::OpEmitStreamVertex: checkStream(t, instruction[1]); [[fallthrough]];
    case Op::OpEmitVertex: t.b.intrinsic(Opcode::EmitVertex); break;
    case Op::OpEndStreamPrimitive: checkStream(t, instruction[1]); [[fallthrough]];
    case Op::OpEndPrimitive: t.b.intrinsic(Opcode::EndPrimitive); break;
    case Op::OpDemoteToHelperInvocation:
        t.b.intrinsic(Opcode::Demote);
        if (asksForHelpers(t.module)) {
            Value *flag = t.b.derefVar(t.variables.helperFlag());
            t.b.storeDeref(flag, t.b.constBool(true));
        }
        break;
    case Op::OpIsHelperInvocationEXT: t.values.load(instruction[2], t.b.derefVar(t.variables.helperFlag())); break;
    default: return false;
    }
    return true;
}

void translateExtended(Translation &t, SpirvInstruction instruction)
{
    const std::string_view set = t.module.definition(instruction[3]).stringAt(2);
    if (set == "GLSL.std.450")
        translateGlslStd450(t, instruction);
    else
        t.module.refuse({TR_NOOP("SpirvToIr", "the extended instruction set {0} is not supported"), set});
}

} // namespace

void translateInstruction(Translation &t, uint32_t index)
{
    const SpirvInstruction instruction = t.module.at(index);
    if (changesNothing(t.module, instruction))
        return;
    t.moveTo(index);
    checkResultType(t, instruction);
    if (t.b.shader().instructionCount() > maxInstructions)
        t.module.refuse({TR_NOOP("SpirvToIr", "the shader is past the limit of {0} instructions"), maxInstructions});
    if (t.module.refused())
        return;

    t.b.setExact(t.isInvariant || t.module.find(instruction.resultId(), spv::Decoration::NoContraction) != nullptr);
    if (instruction.opcode() == Op::OpFunctionCall)
        translateCall(t, instruction);
    else if (instruction.opcode() == Op::OpExtInst)
        translateExtended(t, instruction);
    else if (!translatePointer(t, instruction) && !translateMemory(t, instruction) &&
             !translateSynchronisation(t, instruction) && !translateComposite(t, instruction) &&
             !translateArithmetic(t, instruction) && !translateMatrix(t, instruction) &&
             !translateImage(t, instruction) && !translateForStage(t, instruction))
        t.module.refuseByName(refusalFor(instruction.opcode()), index, 0);
    t.b.setExact(false);
}

} // namespace passlens::spirv
