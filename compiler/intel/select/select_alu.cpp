#include "compiler/intel/select/selector.h"
#include "compiler/ir/evaluate.h"

#include <algorithm>

namespace passlens::intel {

namespace {

using enum RegType;

/// Reads a float, with any negation or absolute value as the source's modifiers.
Operand floatSource(const Selector &s, Scalar scalar)
{
    bool negate = false;
    bool absolute = false;
    for (; scalar.opcode() == Opcode::Fneg || scalar.opcode() == Opcode::Fabs; scalar = scalar.source(0)) {
        negate = negate != (scalar.opcode() == Opcode::Fneg && !absolute);
        absolute = absolute || scalar.opcode() == Opcode::Fabs;
    }
    Operand operand = s.read(scalar, F);
    if (operand.isImmediate()) {
        constexpr uint32_t sign = 0x80000000;
        uint32_t &top = operand.isWide() ? operand.high : operand.number;
        top = (top & (absolute ? ~sign : ~0u)) ^ (negate ? sign : 0);
    } else {
        operand.negate = negate;
        operand.absolute = absolute;
    }
    return operand;
}

/// Reads an integer through the negation modifier, which is `through`: ineg for an add, and inot for logic.
Operand intSource(const Selector &s, Scalar scalar, Opcode through)
{
    const bool hasModifier = through != Opcode::Inot || s.target().logicInverts;
    if (hasModifier && scalar.opcode() == through && s.find(scalar.source(0)).inRegisters())
        return s.read(scalar.source(0), D).negated();
    return s.read(scalar, D);
}

struct Comparison
{
    Condition condition = Condition::None;
    RegType type = F;
};

Comparison comparisonOf(Opcode opcode)
{
    switch (opcode) {
    case Opcode::Flt32: return {Condition::Lt, F};
    case Opcode::Fge32: return {Condition::Ge, F};
    case Opcode::Feq32: return {Condition::Eq, F};
    case Opcode::Fneu32: return {Condition::Ne, F};
    case Opcode::Ilt32: return {Condition::Lt, D};
    case Opcode::Ige32: return {Condition::Ge, D};
    case Opcode::Ult32: return {Condition::Lt, Ud};
    case Opcode::Uge32: return {Condition::Ge, Ud};
    case Opcode::Ieq32: return {Condition::Eq, D};
    case Opcode::Ine32: return {Condition::Ne, D};
    default: return {};
    }
}

std::optional<Op> logicOf(Opcode opcode)
{
    switch (opcode) {
    case Opcode::Iand: return Op::And;
    case Opcode::Ior: return Op::Or;
    case Opcode::Ixor: return Op::Xor;
    default: return std::nullopt;
    }
}

std::optional<Op> floatFunctionOf(Opcode opcode)
{
    switch (opcode) {
    case Opcode::Fadd: return Op::Add;
    case Opcode::Fmul: return Op::Mul;
    case Opcode::Frcp: return Op::Inv;
    case Opcode::Frsq: return Op::Rsqrt;
    case Opcode::Fsqrt: return Op::Sqrt;
    case Opcode::Fexp2: return Op::Exp;
    case Opcode::Flog2: return Op::Log;
    case Opcode::Fpow: return Op::Pow;
    case Opcode::Fsin: return Op::Sin;
    case Opcode::Fcos: return Op::Cos;
    case Opcode::Ffloor: return Op::Rndd;
    case Opcode::Fceil: return Op::Rndu;
    case Opcode::Ftrunc: return Op::Rndz;
    case Opcode::FroundEven: return Op::Rnde;
    case Opcode::Ffract: return Op::Frc;
    default: return std::nullopt;
    }
}

/// The execution units have no 64-bit form of these. lower_doubles and lower_int64 replace them.
bool isOnly32BitsWide(Opcode opcode)
{
    using enum Opcode;
    constexpr Opcode others[] = {Fdiv, Flrp, Fsat, Fsign,    Isign,   Imul,     Idiv,
                                 Udiv, Irem, Umod, BitCount, FindLsb, UfindMsb, IfindMsb};
    return (floatFunctionOf(opcode) && opcode != Fadd && opcode != Fmul) || std::ranges::count(others, opcode) != 0;
}

/// Selects for one component of an ALU instruction.
class AluSelector
{
public:
    AluSelector(Selector &selector, Scalar scalar) : m_s(selector), m_scalar(scalar) {}

    /// No operand if the opcode has no code.
    Operand select()
    {
        const Opcode opcode = m_scalar.opcode();
        if (opcode == Opcode::Fpow && !m_s.target().pow) // The pass that lowers it was skipped.
            return m_s.compute(Op::Exp, m_s.compute(Op::Mul, m_s.compute(Op::Log, real(0)), real(1)));
        if (const std::optional<Op> op = floatFunctionOf(opcode))
            return m_s.compute(*op, real(0), infoOf(*op).sourceCount == 2 ? real(1) : Operand{});
        if (const Comparison comparison = comparisonOf(opcode); comparison.condition != Condition::None)
            return compare(comparison);
        if (const std::optional<Op> op = logicOf(opcode))
            return emitLogic(*op, m_s.temporary(operandType(D))).destination;
        if (const Operand result = selectFloat())
            return result;
        if (const Operand result = selectInteger())
            return result;
        return selectConversion();
    }

    /// The type at the bit size of the instruction's operands.
    RegType operandType(RegType type) const { return sized(type, operandBitSize(*m_scalar.value)); }

    Inst &emitComparison(Comparison comparison, Operand destination)
    {
        const auto source = [&](unsigned index) {
            return comparison.type == F ? real(index) : plain(index, comparison.type);
        };
        return m_s.emit(Op::Cmp, destination, source(0), source(1)).testing(comparison.condition);
    }

    Inst &emitLogic(Op op, Operand destination)
    {
        return m_s.emit(op, destination, integer(0, Opcode::Inot), integer(1, Opcode::Inot));
    }

private:
    Operand real(unsigned source) const { return floatSource(m_s, m_scalar.source(source)); }
    Operand integer(unsigned source, Opcode through) const { return intSource(m_s, m_scalar.source(source), through); }
    Operand plain(unsigned source, RegType type) const { return m_s.read(m_scalar.source(source), type); }
    Operand binary(Op op, RegType type) { return m_s.compute(op, plain(0, type), plain(1, type)); }

    Operand inRegister(Operand value) { return value.isImmediate() ? m_s.convert(value.type, value) : value; }

    /// The mask that cmp writes is as wide as its sources.
    Operand compare(Comparison comparison)
    {
        const Operand mask = emitComparison(comparison, m_s.temporary(operandType(comparison.type))).destination;
        return (mask.isWide() ? m_s.takeHalf(mask, 0) : mask).as(D);
    }

    Operand shift(Op op, RegType type)
    {
        const Operand value = plain(0, type);
        return m_s.compute(op, value, plain(1, value.isWide() ? Ud : type));
    }

    /// A three-source instruction can repeat one dword for all channels, but not one double.
    Operand ternarySource(unsigned source)
    {
        const Operand value = real(source);
        return value.isWide() && value.isUniform() ? m_s.convert(Df, value) : value;
    }

    Operand multiplyAdd()
    {
        const Operand a = ternarySource(0);
        const Operand b = ternarySource(1);
        return m_s.compute(Op::Mad, ternarySource(2), a, b);
    }

    Operand blend()
    {
        if (m_s.target().lrp)
            return m_s.compute(Op::Lrp, real(2), real(1), real(0));
        // The pass that lowers it was skipped.
        const Operand weight = inRegister(real(2));
        return m_s.compute(Op::Mad, m_s.compute(Op::Mad, real(0), weight.negated(), real(0)), weight, real(1));
    }

    Operand pick(Condition condition, Operand a, Operand b)
    {
        return m_s.emit(Op::Sel, m_s.temporary(a.type), a, b).testing(condition).destination;
    }

    Operand selectFloat()
    {
        switch (m_scalar.opcode()) {
        case Opcode::Fneg:
        case Opcode::Fabs: return m_s.compute(Op::Mov, floatSource(m_s, m_scalar));
        case Opcode::Fsat: {
            Inst &clamp = m_s.emit(Op::Mov, m_s.temporary(F), real(0));
            clamp.saturate = true;
            return clamp.destination;
        }
        case Opcode::Fsign: return floatSign();
        case Opcode::Fdiv: return m_s.compute(Op::Mul, real(0), m_s.compute(Op::Inv, real(1)));
        case Opcode::Ffma: return multiplyAdd();
        case Opcode::Flrp: return blend();
        case Opcode::Fmin: return pick(Condition::Lt, real(0), real(1));
        case Opcode::Fmax: return pick(Condition::Ge, real(0), real(1));
        case Opcode::B32csel: return choose();
        default: return {};
        }
    }

    Operand floatSign()
    {
        const auto test = [&](Condition condition) {
            return m_s.emit(Op::Cmp, m_s.temporary(F), real(0), immediateFloat(0)).testing(condition).destination.as(D);
        };
        const Operand positive = test(Condition::Gt);
        const Operand negative = test(Condition::Lt);
        return m_s.convert(F, m_s.compute(Op::Add, negative, positive.negated())); // True is -1.
    }

    Operand choose()
    {
        const bool inverted = m_s.loadFlag(m_scalar.source(0));
        // As floats, the bits of a small integer could be flushed to zero.
        const bool floats =
            m_s.find(m_scalar.source(1)).type == operandType(F) && m_s.find(m_scalar.source(2)).type == operandType(F);
        const Operand a = floats ? real(1) : plain(1, D);
        const Operand b = floats ? real(2) : plain(2, D);
        return m_s.emit(Op::Sel, m_s.temporary(a.type), a, b).when(ConditionFlag, inverted).destination;
    }

    Operand selectInteger()
    {
        switch (m_scalar.opcode()) {
        case Opcode::Ineg: return m_s.compute(Op::Mov, inRegister(plain(0, D)).negated());
        case Opcode::Iabs: {
            Operand value = inRegister(plain(0, D));
            value.absolute = true;
            return m_s.compute(Op::Mov, value);
        }
        case Opcode::Isign:
            return pick(Condition::Lt, pick(Condition::Ge, plain(0, D), immediateInt(-1)), immediateInt(1));
        case Opcode::Iadd: return m_s.compute(Op::Add, integer(0, Opcode::Ineg), integer(1, Opcode::Ineg));
        case Opcode::Imul: return multiply();
        case Opcode::ImulHigh: return multiplyHigh(D);
        case Opcode::UmulHigh: return multiplyHigh(Ud);
        case Opcode::Idiv: return binary(Op::Quotient, D);
        case Opcode::Udiv: return binary(Op::Quotient, Ud);
        case Opcode::Irem: return binary(Op::Remainder, D);
        case Opcode::Umod: return binary(Op::Remainder, Ud);
        case Opcode::Imin: return pick(Condition::Lt, plain(0, D), plain(1, D));
        case Opcode::Imax: return pick(Condition::Ge, plain(0, D), plain(1, D));
        case Opcode::Umin: return pick(Condition::Lt, plain(0, Ud), plain(1, Ud));
        case Opcode::Umax: return pick(Condition::Ge, plain(0, Ud), plain(1, Ud));
        case Opcode::Inot: return m_s.compute(Op::Not, plain(0, D));
        case Opcode::Ishl: return shift(Op::Shl, D);
        case Opcode::Ishr: return shift(Op::Asr, D);
        case Opcode::Ushr: return shift(Op::Shr, Ud);
        case Opcode::BitCount: return m_s.compute(Op::Cbit, plain(0, Ud));
        case Opcode::BitfieldReverse: return m_s.compute(Op::Bfrev, plain(0, Ud));
        case Opcode::FindLsb: return m_s.compute(Op::Fbl, plain(0, Ud));
        case Opcode::UfindMsb: return highestBit(plain(0, Ud));
        case Opcode::IfindMsb:
            return highestBit(m_s.compute(Op::Xor, plain(0, D), m_s.compute(Op::Asr, plain(0, D), immediateInt(31))));
        case Opcode::UbitfieldExtract: return extractField(Ud);
        case Opcode::IbitfieldExtract: return extractField(D);
        case Opcode::BitfieldInsert: return insertField();
        default: return {};
        }
    }

    Operand multiply()
    {
        Operand a = plain(0, D);
        Operand b = plain(1, D);
        if (a.isImmediate())
            std::swap(a, b);
        // The multiplier is 32 by 16 bits wide, so a short second source halves the time.
        if (b.isImmediate() && int32_t(b.number) == int16_t(b.number))
            b.type = W;
        return m_s.compute(Op::Mul, a, b);
    }

    /// mach finishes the product that a mul by the low half has started in the accumulator.
    Operand multiplyHigh(RegType type)
    {
        const Operand a = inRegister(plain(0, type));
        const Operand b = inRegister(plain(1, type));
        const Operand result = m_s.temporary(type);
        m_s.inGroups(8, [&](unsigned first) { // The accumulator has eight integers.
            const Channels own = m_s.channels();
            const bool detour = first != 0 && !m_s.target().machOnHighHalf;
            if (detour)
                m_s.setChannels({.noMask = true});
            const Operand high = detour ? m_s.temporary(type) : result.fromChannel(first);
            m_s.emit(Op::Mul, {.file = File::Accumulator, .type = type}, a.fromChannel(first),
                     b.fromChannel(first).half(Uw, 0));
            m_s.emit(Op::Mach, high, a.fromChannel(first), b.fromChannel(first));
            if (detour)
                m_s.emit(Op::Mov, result.fromChannel(first), high).runOn(own);
        });
        return result;
    }

    Operand highestBit(Operand value)
    {
        return m_s.compute(Op::Add, m_s.compute(Op::Lzd, value.as(Ud)).as(D).negated(), immediateInt(31));
    }

    /// The bit-field instructions take their count modulo 32, so a field of all 32 bits is a case of its own.
    Operand unlessWhole(Operand count, Operand field, Operand whole)
    {
        if (count.isImmediate())
            return count.number < 32 ? field : whole;
        m_s.emit(Op::Cmp, nullRegister(), count.as(Ud), immediate(32)).testing(Condition::Lt);
        return m_s.emit(Op::Sel, m_s.temporary(field.type), field, whole).when(ConditionFlag).destination;
    }

    Operand extractField(RegType type)
    {
        return unlessWhole(plain(2, type), m_s.compute(Op::Bfe, plain(2, type), plain(1, type), plain(0, type)),
                           plain(0, type));
    }

    Operand insertField()
    {
        const Operand mask = m_s.compute(Op::Bfi1, plain(3, Ud), plain(2, Ud));
        return unlessWhole(plain(3, Ud), m_s.compute(Op::Bfi2, mask, plain(1, Ud), plain(0, Ud)), plain(1, Ud));
    }

    Operand packHalves()
    {
        const bool hasType = m_s.target().halfType;
        const auto convert = [&](unsigned source, Operand dword, unsigned word) {
            m_s.emit(hasType ? Op::Mov : Op::FloatToHalf, dword.half(hasType ? Hf : W, word), real(source));
            return dword;
        };
        if (m_s.target().halfToOddWord)
            return convert(1, convert(0, m_s.temporary(Ud), 0), 1);
        return convert(0, m_s.compute(Op::Shl, convert(1, m_s.temporary(Ud), 0), immediate(16)), 0);
    }

    Operand selectConversion()
    {
        switch (m_scalar.opcode()) {
        case Opcode::B2f32:
            return m_s.compute(Op::And, integer(0, Opcode::Inot).as(Ud), immediateFloat(1).as(Ud)).as(F);
        case Opcode::B2i32: return m_s.compute(Op::And, integer(0, Opcode::Inot), immediateInt(1));
        case Opcode::F2i32: return m_s.convert(D, real(0));
        case Opcode::F2u32: return m_s.convert(Ud, real(0));
        case Opcode::I2f32: return m_s.convert(F, plain(0, D));
        case Opcode::U2f32: return m_s.convert(F, plain(0, Ud));
        case Opcode::F2f32: return m_s.convert(F, real(0));
        case Opcode::F2f64: return m_s.convert(Df, real(0));
        case Opcode::F2i64: return m_s.convert(Q, real(0));
        case Opcode::F2u64: return m_s.convert(Uq, real(0));
        case Opcode::I2f64: return m_s.convert(Df, plain(0, D));
        case Opcode::U2f64: return m_s.convert(Df, plain(0, Ud));
        case Opcode::I2i64: return m_s.convert(Q, plain(0, D));
        case Opcode::U2u64: return m_s.convert(Uq, plain(0, Ud));
        case Opcode::Pack64Split: return m_s.joinHalves(plain(0, Ud), plain(1, Ud));
        case Opcode::Unpack64SplitX: return m_s.takeHalf(plain(0, Ud), 0);
        case Opcode::Unpack64SplitY: return m_s.takeHalf(plain(0, Ud), 1);
        case Opcode::PackHalf2x16Split: return packHalves();
        case Opcode::UnpackHalf2x16SplitX: return m_s.unpackHalf(inRegister(plain(0, Ud)), 0);
        case Opcode::UnpackHalf2x16SplitY: return m_s.unpackHalf(inRegister(plain(0, Ud)), 1);
        default: return {};
        }
    }

    Selector &m_s;
    Scalar m_scalar;
};

} // namespace

bool selectAlu(Selector &s, const Instruction &instruction)
{
    if (operandBitSize(instruction) == 64 && isOnly32BitsWide(instruction.opcode())) {
        s.refuseWide(instruction);
        return true;
    }
    for (unsigned index = 0; index < instruction.components(); ++index) {
        const Scalar scalar{&instruction, index};
        if (instruction.opcode() == Opcode::Mov)
            s.define(scalar, s.find(scalar.source(0)));
        else if (isVectorOpcode(instruction.opcode()))
            s.define(scalar, s.find(Scalar{&instruction, 0}.source(index)));
        else if (const Operand result = AluSelector(s, scalar).select())
            s.define(scalar, result);
        else
            return false;
    }
    return true;
}

/// Repeats the instruction that made the boolean, which costs no more than a test of its result and often leaves
/// that result dead.
Inst &emitTest(Selector &s, Scalar condition, bool inverted)
{
    const Condition wanted = inverted ? Condition::Eq : Condition::Ne;
    if (const std::optional<Op> op = logicOf(condition.opcode()))
        return AluSelector(s, condition).emitLogic(*op, nullRegister(D)).testing(wanted);
    // Because of NaN, no comparison is the opposite of a float's 'less'.
    if (const Comparison comparison = comparisonOf(condition.opcode());
        comparison.condition != Condition::None && !inverted) {
        AluSelector alu(s, condition);
        return alu.emitComparison(comparison, nullRegister(alu.operandType(comparison.type)));
    }
    return s.emit(Op::Cmp, nullRegister(D), s.read(condition, D), immediateInt(0)).testing(wanted);
}

} // namespace passlens::intel
