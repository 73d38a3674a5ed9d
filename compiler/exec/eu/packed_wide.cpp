#include "compiler/exec/eu/arithmetic.h"
#include "compiler/exec/eu/packed.h"
#include "compiler/exec/eu/vectors.h"

namespace passlens::exec::eu {

namespace {

using Kernel = Packed::Kernel;

/// Four channels of one instruction. Integers are extended to 64 bits, and a float is in the low dword.
class Evaluation
{
public:
    Evaluation(const Packed &step, const Registers &registers, unsigned half)
        : m_step(step), m_registers(registers), m_half(half)
    {}

    Quads result(unsigned passing) const
    {
        const Quads a = quads(0);
        const auto x = Doubles(a);
        switch (m_step.kernel) {
        case Kernel::Select: return spread<Quads>(passing) ? a : quads(1);
        case Kernel::And: return a & quads(1);
        case Kernel::Or: return a | quads(1);
        case Kernel::Xor: return a ^ quads(1);
        case Kernel::FloatAdd: return Quads(x + doubles(1));
        case Kernel::FloatMultiply: return Quads(x * doubles(1));
        case Kernel::MultiplyAdd: return multiplyAdd(x);
        case Kernel::FloatMinimum: return Quads(minimum(x, doubles(1)));
        case Kernel::FloatMaximum: return Quads(-minimum(-x, -doubles(1)));
        case Kernel::FloatCompare: return Quads(holds(m_step.condition, x, doubles(1)));
        case Kernel::FloatToDouble:
            return eachChannel<Doubles>([&](int i) { return double(std::bit_cast<float>(uint32_t(a[i]))); });
        case Kernel::DoubleToFloat:
            return eachChannel<Quads>([&](int i) { return std::bit_cast<uint32_t>(float(x[i])); });
        case Kernel::IntAdd: return a + quads(1) + m_step.addend;
        case Kernel::ShiftLeft: return a << (quads(1) & 63);
        case Kernel::ShiftRight: return a >> (quads(1) & 63);
        case Kernel::ShiftSigned: return Quads(Longs(a) >> Longs(quads(1) & 63));
        case Kernel::IntExtreme: return compareIntegers(a) ? a : quads(1);
        case Kernel::IntCompare: return Quads(compareIntegers(a));
        default: return a;
        }
    }

private:
    Quads quads(unsigned index) const
    {
        using Shape = Packed::Source::Shape;
        const Packed::Source &source = m_step.sources[index];
        const unsigned byte = source.byte[m_half];
        Quads loaded;
        if (source.shape == Shape::Consecutive)
            loaded = m_registers.load<Quads>(byte);
        else if (source.shape == Shape::Scalar)
            loaded = Quads{} + m_registers.load<uint64_t>(byte);
        else
            loaded = eachChannel<Quads>([&](int i) { return m_registers.load<uint32_t>(byte + source.scatter[i]); });
        loaded &= source.keep;
        return (source.extendsSign ? (loaded ^ 0x80000000) - 0x80000000 : loaded) ^ source.flip;
    }

    Doubles doubles(unsigned index) const { return Doubles(quads(index)); }

    Quads multiplyAdd(Doubles a) const
    {
        const Doubles b = doubles(1);
        const Doubles c = doubles(2);
        return eachChannel<Doubles>([&](int i) { return std::fma(b[i], c[i], a[i]); });
    }

    Longs compareIntegers(Quads a) const
    {
        const uint64_t bias = uint64_t(m_step.addend) << 32;
        return holds(m_step.condition, Longs(a ^ bias), Longs(quads(1) ^ bias));
    }

    const Packed &m_step;
    const Registers &m_registers;
    unsigned m_half;
};

} // namespace

PASSLENS_VECTOR_CODE void executeWide(const Packed &step, Registers &registers, unsigned enabled)
{
    for (unsigned half = 0; half < 2; ++half) {
        const auto [shift, passing, active] = step.channelsFrom(4 * half, registers, enabled);
        Quads result = Evaluation(step, registers, half).result(passing);
        if (step.setsFlag)
            registers.setFlag(step.flag, active << shift, collect(result) << shift);
        auto written = Quads(spread<Quads>(active));
        if (step.layout != Packed::Layout::WholeQuads) {
            const unsigned place = step.layout == Packed::Layout::HighDwords ? 32 : 0;
            result <<= place;
            written &= uint64_t(0xFFFFFFFF) << place;
        }
        const unsigned byte = step.destination + half * registerBytes;
        registers.store(byte, (result & written) | (registers.load<Quads>(byte) & ~written));
    }
}

} // namespace passlens::exec::eu
