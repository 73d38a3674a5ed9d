#include "compiler/intel/machine/emitter.h"

#include <utility>

namespace passlens::intel {

std::vector<Inst> Emitter::takeCode()
{
    std::vector<Inst> code = std::exchange(m_program.code, {});
    m_program.code.reserve(code.size() + code.size() / 2);
    return code;
}

Operand Emitter::newRegisters(unsigned size, RegType type, RegisterRole role)
{
    m_program.registers.push_back({m_program.unitCount, uint8_t(size), role});
    m_program.unitCount += size;
    return {.number = uint32_t(m_program.registers.size() - 1), .file = File::Virtual, .type = type};
}

Operand Emitter::temporary(RegType type, unsigned values)
{
    return newRegisters(values * m_channels.registersFor(type), type);
}

Operand Emitter::component(const Operand &vector, unsigned index) const
{
    return vector.plusBytes(index * m_channels.count * 4);
}

Inst &Emitter::add(const Inst &inst)
{
    m_program.provenance.push_back(m_provenance);
    Inst &added = m_program.code.emplace_back(inst);
    added.id = Id(m_program.provenance.size() - 1);
    return added;
}

Inst &Emitter::emit(Op op, Operand destination, Operand a, Operand b, Operand c)
{
    if (destination.region == scalarRegion)
        destination.region = {};
    // With one kind of 64-bit type, values of the other kind are only moved, which either type can do.
    const RegType moved = target().float64 ? RegType::Df : RegType::Q;
    if (target().float64 != target().int64 && (op == Op::Mov || op == Op::Sel) && destination.isWide() && a.isWide() &&
        ((destination.type == RegType::Df) != target().float64 || (a.type == RegType::Df) != target().float64)) {
        destination.type = a.type = moved;
        b.type = b ? moved : b.type;
    }
    return add({.op = op, .destination = destination, .sources = {a, b, c}}).runOn(m_channels);
}

Inst &Emitter::emitUnmasked(unsigned channels, Op op, Operand destination, Operand a, Operand b)
{
    return emit(op, destination, a, b).runOn({.count = uint8_t(channels), .noMask = true});
}

Operand Emitter::compute(Op op, Operand a, Operand b, Operand c)
{
    return emit(op, temporary(a.type), a, b, c).destination;
}

Operand Emitter::convert(RegType type, Operand value)
{
    if (value.isWide() && sizeOf(type) == 4) {
        // The hardware writes a narrower result at the stride of the source.
        const Operand spread = temporary(value.type).half(type, 0);
        emit(Op::Mov, spread, value);
        value = spread;
    }
    return emit(Op::Mov, temporary(type), value).destination;
}

Operand Emitter::joinHalves(Operand low, Operand high)
{
    low.type = high.type = RegType::Ud;
    if (low.isImmediate() && high.isImmediate())
        return immediate64(low.number | uint64_t(high.number) << 32);
    if (low.inRegisters() && low.isUniform() && low.offset % 8 == 0 && high == low.element(1))
        return low.as(RegType::Uq);
    return interleave(low, high);
}

Operand Emitter::interleave(Operand low, Operand high)
{
    const Operand wide = temporary(RegType::Uq);
    emit(Op::Mov, wide.half(RegType::Ud, 0), low);
    emit(Op::Mov, wide.half(RegType::Ud, 1), high);
    return wide;
}

Operand Emitter::takeHalf(Operand wide, unsigned which)
{
    if (wide.isImmediate())
        return immediate(which == 0 ? wide.number : wide.high);
    const Operand half = wide.half(RegType::Ud, which);
    return wide.isUniform() ? half : convert(RegType::Ud, half);
}

Operand Emitter::unpackHalf(Operand packed, unsigned which)
{
    if (target().halfType)
        return convert(RegType::F, packed.half(RegType::Hf, which));
    return emit(Op::HalfToFloat, temporary(RegType::F), packed.half(RegType::W, which)).destination;
}

Operand Emitter::computeScalar(Op op, Operand a, Operand b)
{
    return emitUnmasked(1, op, newRegisters(1), a, b).destination.element(0);
}

void Emitter::emitScratchHeader(Operand header)
{
    // r0.3 has the size of the thread's scratch space, and r0.5 its address.
    emitUnmasked(8, Op::Mov, header, immediate(0));
    emitUnmasked(1, Op::And, header.element(3), general(0).element(3), immediate(0xF));
    emitUnmasked(1, Op::And, header.element(5), general(0).element(5), immediate(~0x3FFu));
}

} // namespace passlens::intel
