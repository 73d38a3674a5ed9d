#include "compiler/intel/machine/emitter.h"
#include "compiler/intel/machine/live_ranges.h"
#include "compiler/intel/phases/phases.h"

namespace passlens::intel {

namespace {

constexpr uint32_t shortestPackedLife = readTime(8);

/// A register that is being filled.
struct Pack
{
    Operand next{};
    uint32_t end = 0; ///< Of its members' ranges.

    /// A three-source instruction may need a destination at a multiple of 8 bytes.
    Operand take(bool aligned)
    {
        const Operand place = next.plusBytes(aligned ? next.offset % 8 : 0);
        next = place.plusBytes(4);
        return place;
    }
};

} // namespace

/// Lets up to eight scalars that are live together share a register. The hardware tracks whole registers, so they
/// then wait for each other, which pays only where registers are short.
void packScalars(Program &program)
{
    if (!mayRunShort(program) || std::ranges::none_of(program.registers, &VirtualRegister::isScalar))
        return;
    const std::vector<LiveRange> ranges = findLiveRanges(program);
    if (std::ranges::max(findPressure(program, ranges)) <= int(program.comfortableRegisters()))
        return;

    Emitter emitter(program);
    std::vector<Operand> homes(program.registers.size());
    Pack pack;
    for (const Inst &inst : program.code) {
        const Operand &scalar = inst.destination;
        if (!scalar.isVirtual() || !program.registers[scalar.number].isScalar || program.isVariable(scalar))
            continue;
        const LiveRange &range = ranges[program.unitOf(scalar)];
        if (homes[scalar.number] || range.end - range.start < shortestPackedLife)
            continue;
        const bool aligned = infoOf(inst.op).sourceCount == 3;
        if (!pack.next || pack.end < range.start || pack.next.offset + (aligned ? 8u : 4u) > registerBytes)
            pack = {emitter.newRegisters(1)};
        pack.end = std::max(pack.end, range.end);
        homes[scalar.number] = pack.take(aligned);
    }
    program.moveRegisters(homes);
}

} // namespace passlens::intel
