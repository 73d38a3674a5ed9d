#include "compiler/exec/eu/packed.h"

#include <algorithm>
#include <span>

namespace passlens::exec::eu {

namespace {

using Kernel = Packed::Kernel;
using Layout = Packed::Layout;
using Shape = Packed::Source::Shape;
using enum RegType;

/// Decides whether a kernel gives an instruction's exact result, and prepares it.
class Packer
{
public:
    explicit Packer(const Inst &inst)
        : m_inst(inst), m_to(inst.destination), m_sources(std::span(inst.sources).first(inst.sourceCount())),
          m_type(inst.sources[0].type),
          m_tests(inst.condition != Condition::None && inst.op != Op::Sel && inst.op != Op::Cmp)
    {}

    Packed pack()
    {
        if (!m_inst.isArithmetic() || m_inst.writesAccumulator || m_inst.predicateGroup > 1 ||
            (m_to.file != File::General && m_to.file != File::Null) || !chooseLayout() ||
            !std::ranges::all_of(m_sources, [&](const Operand &source) { return canRead(source); }))
            return {};
        m_packed.kernel = isWide() ? wideKernel() : m_type == F ? floatKernel() : integerKernel();
        copyControls();
        for (size_t index = 0; index < m_sources.size(); ++index) {
            m_packed.sources[index] = packSource(m_sources[index]);
            m_packed.addend += m_packed.kernel == Kernel::IntAdd && m_sources[index].negate;
        }
        if (m_inst.op == Op::Not)
            m_packed.sources[1].flip = ~uint64_t(0);
        else if (m_inst.op == Op::Pln)
            packPlane();
        else if (m_packed.kernel == Kernel::IntCompare || m_packed.kernel == Kernel::IntExtreme)
            m_packed.addend = isSignedInteger(m_type) ? 0 : 0x80000000;
        return m_packed;
    }

private:
    bool isWide() const { return m_packed.layout >= Layout::WholeQuads; }
    /// The bytes of a channel in the host's vector.
    unsigned laneBytes() const { return isWide() ? 8 : 4; }

    bool chooseLayout()
    {
        const unsigned size = sizeOf(m_to.type);
        const unsigned stride = size * m_to.region.vertical;
        if (stride == 8 && size >= 4) {
            m_packed.layout = size == 8           ? Layout::WholeQuads
                              : m_to.element == 0 ? Layout::LowDwords
                                                  : Layout::HighDwords;
            return m_inst.size == 8 && m_to.firstByte() < m_to.number * registerBytes + 8;
        }
        if (m_to.type == Uw && stride == 2) {
            // Sixteen words are one register, so the hardware reads all the sources first.
            m_packed.layout = Layout::Shorts;
            const RegisterSpan written = m_inst.registersWritten();
            return m_inst.condition == Condition::None && !isFloat(m_type) &&
                   (m_inst.size <= 8 ||
                    (!written.overlaps(m_inst.registersRead(0)) && !written.overlaps(m_inst.registersRead(1))));
        }
        return size == 4 && stride == 4;
    }

    bool canRead(const Operand &source) const
    {
        if (source.file == File::Immediate)
            return source.type != Hf && source.type != Vf && sizeOf(source.type) <= laneBytes() &&
                   (source.type < Uv || !isWide());
        if (source.file != File::General)
            return false;
        if (sizeOf(source.type) == 8)
            return isWide() && (source.isScalar() || isConsecutive(source));
        return sizeOf(source.type) == 4 || source.type == Uw || source.type == Ub;
    }

    bool isConsecutive(const Operand &source) const
    {
        for (unsigned channel = 0; channel < m_inst.size; ++channel) {
            if (source.byteOf(channel) != source.firstByte() + channel * laneBytes())
                return false;
        }
        return true;
    }

    Kernel wideKernel() const
    {
        const bool moves = m_inst.op == Op::Mov;
        if (m_inst.saturate || m_tests)
            return Kernel::None;
        if (isFloat(m_type) && isFloat(m_to.type) && m_type != m_to.type && moves)
            return m_type == F ? Kernel::FloatToDouble : Kernel::DoubleToFloat;
        const bool shifts = m_inst.op >= Op::Shr && m_inst.op <= Op::Asr;
        if (sizeOf(m_type) != 8 && (shifts || (isFloat(m_type) && !moves)))
            return Kernel::None;
        const Kernel kernel = isFloat(m_type) ? floatKernel() : integerKernel();
        return kernel <= Kernel::IntCompare ? kernel : Kernel::None;
    }

    Kernel floatKernel() const
    {
        if (m_inst.op == Op::Cmp)
            return Kernel::FloatCompare;
        if (m_tests || (m_to.type != m_type && (m_inst.op != Op::Mov || m_inst.saturate)))
            return Kernel::None;
        if (m_to.type != m_type)
            return m_to.type == D ? Kernel::FloatToInt : Kernel::FloatToUint;
        switch (m_inst.op) {
        case Op::Mov: return Kernel::Move;
        case Op::Sel:
            return m_inst.condition == Condition::None ? Kernel::Select
                   : m_inst.condition == Condition::Lt ? Kernel::FloatMinimum
                   : m_inst.condition == Condition::Ge ? Kernel::FloatMaximum
                                                       : Kernel::None;
        case Op::Add: return Kernel::FloatAdd;
        case Op::Mul: return Kernel::FloatMultiply;
        case Op::Mad: return Kernel::MultiplyAdd;
        case Op::Lrp: return Kernel::Blend;
        case Op::Pln: return Kernel::Plane;
        case Op::Inv: return Kernel::Inverse;
        case Op::Sqrt: return Kernel::Root;
        case Op::Rsqrt: return Kernel::InverseRoot;
        case Op::Rndd: return Kernel::Floor;
        case Op::Frc: return Kernel::Fraction;
        case Op::Mac: return Kernel::None;
        default: return Kernel::FloatFunction;
        }
    }

    /// The low bits of these results do not depend on how the sources are extended.
    Kernel wrappingKernel() const
    {
        const bool fillsLane = sizeOf(m_type) == laneBytes();
        switch (m_inst.op) {
        case Op::Mov: return m_sources[0].negate ? Kernel::IntAdd : Kernel::Move;
        case Op::Add: return Kernel::IntAdd;
        case Op::Not:
        case Op::Xor: return Kernel::Xor;
        case Op::And: return Kernel::And;
        case Op::Or: return Kernel::Or;
        case Op::Mul: return Kernel::IntMultiply;
        case Op::Shl: return Kernel::ShiftLeft;
        case Op::Shr: return fillsLane ? Kernel::ShiftRight : Kernel::None;
        case Op::Asr: return fillsLane ? Kernel::ShiftSigned : Kernel::None;
        case Op::Sel: return m_inst.condition == Condition::None ? Kernel::Select : Kernel::None;
        default: return Kernel::None;
        }
    }

    Kernel integerKernel() const
    {
        const bool negates = std::ranges::any_of(m_sources, &Operand::negate);
        if (m_inst.saturate || std::ranges::any_of(m_sources, &Operand::absolute) ||
            (m_tests && m_inst.condition > Condition::Ne))
            return Kernel::None;
        if (isFloat(m_to.type) && m_inst.op != Op::Cmp) {
            const Kernel conversion = m_type == Ud ? Kernel::UintToFloat : Kernel::IntToFloat;
            return m_inst.op != Op::Mov || negates || m_tests ? Kernel::None : conversion;
        }
        if (const Kernel kernel = wrappingKernel(); kernel != Kernel::None)
            return !negates || m_inst.isLogic() || kernel == Kernel::IntAdd ? kernel : Kernel::None;
        const bool alike = std::ranges::all_of(m_sources, [&](const Operand &source) { return source.type == m_type; });
        if (negates || !alike || sizeOf(m_type) != laneBytes() || m_inst.op == Op::Mac || m_inst.op == Op::Mach)
            return Kernel::None;
        return m_inst.op == Op::Cmp   ? Kernel::IntCompare
               : m_inst.op == Op::Sel ? Kernel::IntExtreme
                                      : Kernel::IntFunction;
    }

    void copyControls()
    {
        Packed &packed = m_packed;
        packed.halves = m_inst.size > 8 ? 2 : 1;
        packed.firstChannel = m_inst.firstChannel;
        packed.channels = isWide() ? 0xF : uint8_t((1u << m_inst.size) - 1);
        packed.noMask = m_inst.noMask;
        packed.predicated = m_inst.predicateGroup != 0;
        packed.inverted = m_inst.predicateInverted;
        packed.saturate = m_inst.saturate && m_inst.op != Op::Cmp;
        packed.setsFlag = m_tests || m_inst.op == Op::Cmp;
        packed.flag = m_inst.flag;
        packed.op = m_inst.op;
        packed.condition = m_inst.condition;
        packed.type = m_type;
        packed.destination = uint16_t(m_to.file == File::Null ? Registers::nullByte
                                      : isWide()              ? m_to.number * registerBytes
                                                              : m_to.firstByte());
        packed.isPlain = packed.layout == Layout::Dwords && m_inst.size == 8 && m_inst.firstChannel == 0 &&
                         !m_inst.noMask && !packed.predicated && !packed.saturate && !packed.setsFlag;
    }

    Packed::Source packSource(const Operand &source) const
    {
        const unsigned unused = 64 - 8 * sizeOf(source.type);
        if (source.type >= Uv)
            return {.keep = source.type == V ? ~0u : 15u, .flip = source.bits, .shape = Shape::Nibbles};
        if (source.file == File::Immediate)
            return {.flip = isSignedInteger(source.type) ? uint64_t(int64_t(source.bits << unused) >> unused)
                                                         : source.bits};

        const unsigned half = registerBytes / laneBytes();
        const uint64_t all = ~uint64_t(0) >> unused;
        const uint64_t sign = all - all / 2;
        Packed::Source packed{
            .keep = source.absolute ? all - sign : all,
            .flip = !source.negate         ? 0
                    : isFloat(source.type) ? sign
                                           : ~uint64_t(0),
            .byte = {uint16_t(source.firstByte()), uint16_t(source.byteOf(m_inst.size > half ? half : 0))},
            .shape = source.isScalar() || m_inst.size == 1 ? Shape::Scalar
                     : isConsecutive(source)               ? Shape::Consecutive
                                                           : Shape::Scattered,
            .extendsSign = source.type == D};
        for (unsigned channel = 0; channel < std::min<unsigned>(m_inst.size, half); ++channel)
            packed.scatter[channel] = uint8_t(source.byteOf(channel) - source.firstByte());
        return packed;
    }

    /// The plane is the first source, and the two weights are the others.
    void packPlane()
    {
        m_packed.sources[0].byte[0] = uint16_t(m_sources[0].firstByte());
        for (unsigned axis = 0; axis < 2; ++axis) {
            const unsigned byte = m_sources[1].firstByte() + axis * registerBytes;
            m_packed.sources[1 + axis].byte = {uint16_t(byte), uint16_t(byte + 2 * registerBytes)};
        }
    }

    const Inst &m_inst;
    const Operand &m_to;
    std::span<const Operand> m_sources;
    RegType m_type; ///< Of the first source.
    bool m_tests;   ///< It compares its result with zero.
    Packed m_packed;
};

} // namespace

Packed pack(const Inst &inst)
{
    return Packer(inst).pack();
}

} // namespace passlens::exec::eu
