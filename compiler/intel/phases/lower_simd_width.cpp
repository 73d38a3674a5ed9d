#include "compiler/intel/machine/emitter.h"
#include "compiler/intel/phases/phases.h"

namespace passlens::intel {

namespace {

constexpr unsigned longestOperand = 2 * registerBytes;

bool hasOnlyEightChannels(const Inst &inst, const Target &target)
{
    switch (inst.op) {
    case Op::Quotient:
    case Op::Remainder: return true;
    case Op::Mov: return inst.sources[0].type == RegType::Hf;
    case Op::Cmp: return !target.wideComparisons && inst.destination.inRegisters();
    case Op::Bfi1:
    case Op::Bfi2: return !target.wideFieldInserts;
    default: return !target.wideTernaries && infoOf(inst.op).sourceCount == 3;
    }
}

/// Old hardware steps to a source's next register together with the destination's, unless it widens packed words.
bool lagsBehind(const Inst &inst, unsigned index)
{
    const Operand &source = inst.sources[index];
    const bool widensWords = sizeOf(source.type) == 2 && source.region == Region{} && !inst.destination.isWide();
    return source.inRegisters() && !source.isUniform() && inst.bytesRead(index) <= registerBytes && !widensWords;
}

/// The same hardware takes the first register for eight channels of dwords, and so reads the wrong mask for the second.
bool spreadsDwords(const Inst &inst)
{
    return !inst.noMask && inst.executionSize == 8 && std::ranges::none_of(inst.sources, &Operand::isWide);
}

bool isTooWide(const Inst &inst, const Target &target)
{
    if (!inst.isArithmetic() || inst.op == Op::Pln || inst.executionSize < 8)
        return false;
    if (inst.executionSize > (hasOnlyEightChannels(inst, target) ? 8 : 16))
        return true;
    const unsigned written = inst.destination ? inst.bytesWritten() : 0;
    const bool writesTwo = inst.destination.inRegisters() && written > registerBytes;
    for (unsigned index = 0; index < inst.sources.size(); ++index) {
        if ((inst.sources[index].inRegisters() && inst.bytesRead(index) > longestOperand) ||
            (writesTwo && !target.wideFromOneRegister && lagsBehind(inst, index)))
            return true;
    }
    return written > longestOperand || (writesTwo && target.doubles == Doubles::FixedHalves && spreadsDwords(inst));
}

Inst halfOf(Inst inst, unsigned which)
{
    inst.executionSize /= 2;
    const unsigned first = which * inst.executionSize;
    inst.firstChannel = uint8_t(inst.firstChannel + first);
    if (inst.destination.inRegisters())
        inst.destination = inst.destination.plusElements(first * inst.destination.region.horizontal);
    for (Operand &source : inst.sources)
        source = source.fromChannel(first);
    return inst;
}

/// The first part keeps the instruction's id.
void emitInParts(Emitter &emitter, const Inst &inst, bool isFirst)
{
    if (isTooWide(inst, emitter.target())) {
        emitInParts(emitter, halfOf(inst, 0), isFirst);
        emitInParts(emitter, halfOf(inst, 1), false);
    } else if (isFirst) {
        emitter.keep(inst);
    } else {
        emitter.add(inst);
    }
}

} // namespace

/// Halves each instruction until the hardware can run it. The allocator has kept destinations apart from sources.
void lowerSimdWidth(Program &program)
{
    if (std::ranges::none_of(program.code, [&](const Inst &inst) { return isTooWide(inst, program.target); }))
        return;
    Emitter emitter(program);
    for (const Inst &inst : emitter.takeCode()) {
        emitter.workFor(inst);
        emitInParts(emitter, inst, true);
    }
}

} // namespace passlens::intel
