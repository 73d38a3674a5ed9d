#include "compiler/exec/eu/validator.h"

#include <algorithm>

// The instructions, types and forms that only some generations have.
namespace passlens::exec::eu {

namespace {

Complaint checkOpcode(const Inst &inst, const Platform &platform)
{
    const bool exists = inst.op == Op::Pln || inst.op == Op::Lrp           ? platform.planeAndBlend
                        : inst.op == Op::Pow                               ? platform.power
                        : inst.op == Op::ToHalf || inst.op == Op::FromHalf ? !platform.halfFloats
                        : inst.op == Op::Wait                              ? !platform.softwareScoreboard
                        : inst.isSync()                                    ? platform.softwareScoreboard
                                                                           : true;
    if (!exists)
        return Message(TR_NOOP("Eu", "this generation has no '{0}'"), infoOf(inst.op).name);
    if (!platform.softwareScoreboard && (inst.waits.distance != 0 || inst.waits.use != Dependencies::Use::None))
        return TR_NOOP("Eu", "this generation has no dependency annotations");
    if (platform.softwareScoreboard && inst.switchesThread)
        return Message(TR_NOOP("Eu", "this generation has no '{0}'"), "Switch");
    if (inst.op == Op::Else && inst.namesUip != platform.elseHasUip)
        return platform.elseHasUip ? TR_NOOP("Eu", "in this generation 'else' has two labels")
                                   : TR_NOOP("Eu", "in this generation 'else' has one label");
    return std::nullopt;
}

Complaint checkSendForm(const Inst &inst, const Platform &platform)
{
    const bool isSplit = inst.sources[1].file != File::None;
    if (inst.namesUnit != platform.sendsNameUnit)
        return inst.namesUnit ? TR_NOOP("Eu", "in this generation a send's unit is in its extended descriptor")
                              : TR_NOOP("Eu", "in this generation a send names its unit, as 'send.smpl' does");
    if (isSplit && !platform.splitSends)
        return TR_NOOP("Eu", "this generation has no send with two payloads");
    if (!platform.sendsNameUnit && !inst.extendedInAddress && (inst.extendedDescriptor & 0xF000) != 0)
        return TR_NOOP("Eu", "in this generation bits 15:12 of the extended descriptor must come from a0.2");
    if (inst.extendedInAddress && bool(inst.extendedDescriptor & endOfThreadBit) != inst.endsThread)
        return TR_NOOP("Eu", "bit 5 of the extended descriptor in a0.2 must say whether the thread ends");
    return std::nullopt;
}

Complaint checkTypes(const Inst &inst, const Platform &platform)
{
    const std::pair<RegType, bool> optionalTypes[] = {{RegType::Hf, platform.halfFloats},
                                                      {RegType::Df, platform.doubles},
                                                      {RegType::Q, platform.wideIntegers},
                                                      {RegType::Uq, platform.wideIntegers}};
    for (const std::pair<RegType, bool> &type : optionalTypes) {
        if (!type.second && inst.anyOperand([&](const Operand &operand) { return operand.type == type.first; }))
            return Message(TR_NOOP("Eu", "this generation has no type :{0}"), typeNames[size_t(type.first)]);
    }
    if (!platform.byteSecondSource && inst.sourceCount() > 1 &&
        std::ranges::any_of(inst.usedSources().subspan(1),
                            [](const Operand &source) { return sizeOf(source.type) == 1; }))
        return TR_NOOP("Eu", "in this generation the second source cannot be a byte");
    return std::nullopt;
}

Complaint checkSources(const Inst &inst, const Platform &platform)
{
    for (const Operand &source : inst.usedSources()) {
        if (source.file == File::Immediate && source.isWide() && !platform.wideImmediates)
            return TR_NOOP("Eu", "this generation has no 64-bit immediates");
        if (source.file == File::Immediate && inst.isMath() && !platform.mathImmediates)
            return TR_NOOP("Eu", "in this generation 'math' takes no immediate");
        if (source.isModified() && inst.isLogic() && !platform.logicInverts)
            return TR_NOOP("Eu", "in this generation a logic instruction cannot invert a source");
    }
    if (inst.op == Op::Cmp && inst.destination.file == File::Null && platform.switchesAfterCompare &&
        !inst.switchesThread)
        return TR_NOOP("Eu", "in this generation a 'cmp' without a destination needs the option 'Switch'");
    return std::nullopt;
}

Complaint checkProduct(const Inst &inst, const Platform &platform)
{
    if ((inst.op != Op::Mul && inst.op != Op::Mac && inst.op != Op::Mad) || isFloat(inst.sources[0].type))
        return std::nullopt;
    const Operand &first = inst.sources[inst.sourceCount() - 2];
    const Operand &second = inst.sources[inst.sourceCount() - 1];
    if (sizeOf(second.type) == 4 && !platform.dwordMultiply) {
        if (sizeOf(first.type) != 4)
            return TR_NOOP("Eu", "this generation reads only a word of the second factor");
        if (!platform.multipliesByLowWord || inst.destination.file != File::Accumulator)
            return TR_NOOP("Eu", "this generation cannot multiply two dwords");
    }
    if (!platform.modifiesMixedFactors && sizeOf(first.type) == 4 && (first.isModified() || second.isModified()))
        return TR_NOOP("Eu", "in this generation the product of a dword and a word takes no source modifier");
    return std::nullopt;
}

/// What an instruction must keep to when one of its operands has two registers.
Complaint checkHalves(const Inst &inst, const Platform &platform)
{
    if (!platform.splitsEvenly || inst.sourceCount() == 3 || inst.op == Op::Pln)
        return std::nullopt;
    const Operand &to = inst.destination;
    const unsigned written = inst.registersWritten().count;
    const unsigned read = std::max(inst.registersRead(0).count, inst.registersRead(1).count);
    if (written == 2 || (written == 1 && read == 2)) {
        const unsigned middle = to.number * registerBytes + written * registerBytes / 2;
        unsigned low = 0;
        for (unsigned channel = 0; channel < inst.size; ++channel)
            low += to.byteOf(channel) < middle;
        if (low != 0 && low != inst.size && 2 * low != inst.size)
            return TR_NOOP("Eu", "in this generation the destination's two halves must have equally many channels");
    }
    for (unsigned index = 0; index < inst.sourceCount() && written == 2 && platform.sourcesFollowDestination; ++index) {
        const Operand &source = inst.sources[index];
        const bool widensWords = sizeOf(to.type) == 4 && to.region.vertical == 1 && sizeOf(source.type) == 2 &&
                                 !isFloat(source.type) && source.region.elementOf(inst.size - 1) == inst.size - 1u;
        if (inst.registersRead(index).count == 1 && !source.isScalar() && !widensWords)
            return TR_NOOP("Eu", "in this generation a destination of two registers needs sources of two");
    }
    return std::nullopt;
}

} // namespace

Complaint checkGeneration(const Inst &inst, const Platform &platform)
{
    if (Complaint complaint = checkOpcode(inst, platform))
        return complaint;
    if (!inst.isArithmetic())
        return inst.op == Op::Send ? checkSendForm(inst, platform) : std::nullopt;
    for (const auto check : {checkTypes, checkSources, checkProduct, checkHalves}) {
        if (Complaint complaint = check(inst, platform))
            return complaint;
    }
    return std::nullopt;
}

} // namespace passlens::exec::eu
