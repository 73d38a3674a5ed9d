#include "compiler/intel/machine/emitter.h"
#include "compiler/intel/phases/phases.h"

namespace passlens::intel {

namespace {

/// The sampler takes 11 registers, of which one may be a header.
constexpr unsigned maxWideSamplerArguments = 5;

bool hasOnlyEightChannels(const SendInfo &send, const Target &target)
{
    switch (send.kind) {
    case SendKind::Sample:
        return send.addressCount > maxWideSamplerArguments || send.function == SampleGradients ||
               send.function == SampleGradientsCompare;
    case SendKind::GlobalRead:
    case SendKind::GlobalWrite: return !target.wideGlobalMessages;
    case SendKind::GlobalAtomic:
    case SendKind::TypedRead:
    case SendKind::TypedWrite:
    case SendKind::TypedAtomic: return true;
    default: return false;
    }
}

uint8_t widestFor(const Inst &message, const Target &target)
{
    return hasOnlyEightChannels(message.send, target) ? 8 : 16;
}

bool isTooWide(const Inst &inst, const Target &target)
{
    return inst.op == Op::Message && inst.executionSize > widestFor(inst, target);
}

void split(Emitter &b, const Inst &whole)
{
    std::vector<Operand> &arguments = b.program().arguments;
    const unsigned values = whole.send.replyLength / b.program().registersPerValue();
    const unsigned bytesInValue = 4 * whole.executionSize;
    b.standInFor(whole);
    b.inGroups(widestFor(whole, b.target()), [&](unsigned first) {
        Inst part = whole;
        part.runOn(b.channels());
        part.send.highHalf = first % 16 != 0;
        part.send.replyLength = uint8_t(values * b.channels().registersFor(RegType::Ud));
        part.send.firstArgument = uint32_t(arguments.size());
        for (unsigned index = 0; index < whole.send.addressCount + whole.send.dataCount; ++index)
            arguments.push_back(arguments[whole.send.firstArgument + index].fromChannel(first));

        // A reply has its values one after another, so only a single one can arrive where it belongs.
        const Operand place = whole.destination.fromChannel(first);
        part.destination = values > 1 ? b.temporary(RegType::Ud, values) : place;
        if (first == 0)
            b.keep(part);
        else
            b.add(part);
        for (unsigned index = 0; values > 1 && index < values; ++index)
            b.emit(Op::Mov, place.plusBytes(index * bytesInValue), b.component(part.destination, index));
    });
}

} // namespace

/// Sends a message that has too many channels in parts, and joins the replies.
void splitMessages(Program &program)
{
    if (std::ranges::none_of(program.code, [&](const Inst &inst) { return isTooWide(inst, program.target); }))
        return;
    Emitter emitter(program);
    for (const Inst &inst : emitter.takeCode()) {
        if (isTooWide(inst, program.target))
            split(emitter, inst);
        else
            emitter.keep(inst);
    }
}

} // namespace passlens::intel
