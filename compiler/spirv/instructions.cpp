#include "compiler/spirv/size_limits.h"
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

/// Translating a type refuses it if it is unsupported, as a pointer is wherever it would have to be a value.
void checkResultType(Translation &t, SpirvInstruction instruction)
{
    const SpirvId type = instruction.resultTypeId();
    if (type == 0)
        return;
    t.module.checkDecorations(instruction[2]);
    const Op opcode = instruction.opcode();
    const bool namesMemory = opcode == Op::OpVariable || opcode == Op::OpAccessChain ||
                             opcode == Op::OpInBoundsAccessChain || opcode == Op::OpImageTexelPointer ||
                             (opcode == Op::OpCopyObject && t.module.definition(type).opcode() == Op::OpTypePointer);
    if (!namesMemory)
        t.types.plain(type);
}

Text refusalFor(Op opcode)
{
    if ((opcode >= Op::OpGroupNonUniformElect && opcode <= Op::OpGroupNonUniformQuadSwap) ||
        (opcode >= Op::OpSubgroupBallotKHR && opcode <= Op::OpSubgroupReadInvocationKHR))
        return TR_NOOP("SpirvToIr", "subgroup operations ({0}) are not supported");
    if ((opcode >= Op::OpImageSparseSampleImplicitLod && opcode <= Op::OpImageSparseTexelsResident) ||
        opcode == Op::OpImageSparseRead)
        return TR_NOOP("SpirvToIr", "sparse residency ({0}) is not supported");
    return TR_NOOP("SpirvToIr", "the instruction {0} is not supported");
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
    else if (!translateMemory(t, instruction) && !translateComposite(t, instruction) &&
             !translateArithmetic(t, instruction) && !translateMatrix(t, instruction) &&
             !translateImage(t, instruction))
        t.module.refuseByName(refusalFor(instruction.opcode()), index, 0);
    t.b.setExact(false);
}

} // namespace passlens::spirv
