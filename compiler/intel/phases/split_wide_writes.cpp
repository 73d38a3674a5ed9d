#include "compiler/intel/machine/emitter.h"
#include "compiler/intel/phases/phases.h"

#include <algorithm>

namespace passlens::intel {

namespace {

constexpr unsigned channelsInHalf = 4;

/// The hardware would take the first register for eight channels, and read the wrong mask for the second.
bool spreadsDwords(const Inst &inst)
{
    return inst.op != Op::Send && !inst.noMask && inst.destination.inRegisters() &&
           inst.bytesWritten() > registerBytes && std::ranges::none_of(inst.sources, &Operand::isWide);
}

Operand partFrom(const Operand &operand, unsigned channel)
{
    if (!operand.inRegisters() || operand.isUniform())
        return operand;
    const uint8_t stride = operand.region.horizontal;
    return operand.plusElements(channel * stride).with({uint8_t(channelsInHalf * stride), channelsInHalf, stride});
}

} // namespace

/// Turns an instruction that writes two registers from 32-bit sources into one for each register.
void splitWideWrites(Program &program)
{
    Emitter emitter(program);
    for (const Inst &inst : emitter.takeCode()) {
        if (!spreadsDwords(inst)) {
            emitter.keep(inst);
            continue;
        }
        emitter.workFor(inst);
        for (unsigned channel = 0; channel < inst.executionSize; channel += channelsInHalf) {
            Inst part = inst;
            part.executionSize = channelsInHalf;
            part.firstChannel = uint8_t(channel);
            part.destination = partFrom(inst.destination, channel);
            for (Operand &source : part.sources)
                source = partFrom(source, channel);
            if (channel == 0)
                emitter.keep(part);
            else
                emitter.add(part);
        }
    }
}

} // namespace passlens::intel
