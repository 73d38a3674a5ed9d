#include "compiler/exec/eu/trace.h"

#include "compiler/exec/eu/arithmetic.h"

namespace passlens::exec::eu {

namespace {

BaseType baseTypeOf(RegType type)
{
    if (isFloat(type))
        return type == RegType::Df ? BaseType::Double : BaseType::Float;
    if (sizeOf(type) == 8)
        return type == RegType::Q ? BaseType::Int64 : BaseType::Uint64;
    return isSignedInteger(type) ? BaseType::Int : BaseType::Uint;
}

/// A trace has no types of less than 32 bits.
uint64_t widen(uint64_t bits, RegType type)
{
    switch (type) {
    case RegType::Hf: return std::bit_cast<uint32_t>(alu_math::fromHalf(uint32_t(bits)));
    case RegType::W: return uint32_t(int16_t(bits));
    case RegType::B: return uint32_t(int8_t(bits));
    default: return bits;
    }
}

bool onlyMovesBits(const Inst &inst)
{
    const Operand &source = inst.sources[0];
    return (inst.op == Op::Mov || (inst.op == Op::Sel && inst.condition == Condition::None)) && !inst.saturate &&
           source.type == inst.destination.type && !source.negate && !source.absolute;
}

} // namespace

TraceEntry traceInstruction(const Inst &inst, const Registers &registers, unsigned index)
{
    TraceEntry entry{.place = {.line = int(inst.line)}};
    if (!inst.isArithmetic())
        return entry;
    const std::optional<uint64_t> bits = readDestination(inst, registers, index);
    if (inst.op == Op::Cmp || (!bits && inst.condition != Condition::None)) {
        entry.type = BaseType::Bool;
        entry.componentMask = 1;
        entry.bits[0] = registers.flag(inst.flag) >> (inst.firstChannel + index) & 1;
    } else if (bits) {
        entry.type = baseTypeOf(inst.destination.type);
        entry.isTypeKnown = !onlyMovesBits(inst);
        entry.componentMask = 1;
        entry.bits[0] = widen(*bits, inst.destination.type);
    }
    return entry;
}

TraceEntry traceSend(const Send &send, unsigned index)
{
    const Request &request = send.request;
    const bool interpolates = request.kind == Request::Kind::Interpolate;
    TraceEntry entry{.place = send.place(), .type = BaseType::Float, .isTypeKnown = interpolates};
    const unsigned replyDwords = request.descriptor.replyLength() * registerDwords;
    const unsigned count = request.kind == Request::Kind::Fence ? 0
                           : replyDwords != 0                   ? replyDwords / std::max<unsigned>(request.width, 1)
                                                                : request.dataValues;
    for (unsigned value = 0; value < std::min(count, 4u); ++value) {
        entry.componentMask |= uint8_t(1u << value);
        entry.bits[value] = interpolates         ? send.weight(value, index)
                            : replyDwords == 0   ? send.data(value, index)
                            : request.width == 0 ? send.replyRegisters()[value]
                                                 : send.reply(value, index);
    }
    return entry;
}

} // namespace passlens::exec::eu
