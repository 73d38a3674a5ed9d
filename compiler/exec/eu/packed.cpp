#include "compiler/exec/eu/packed.h"

#include "compiler/exec/eu/arithmetic.h"
#include "compiler/exec/eu/vectors.h"

namespace passlens::exec::eu {

namespace {

using Kernel = Packed::Kernel;
using Shorts [[gnu::vector_size(16)]] = uint16_t;

/// One half of one instruction.
class Evaluation
{
public:
    Evaluation(const Packed &step, const Registers &registers, unsigned half)
        : m_step(step), m_registers(registers), m_half(half)
    {}

    Words result(unsigned passing) const
    {
        const Words a = words(0);
        const auto x = Floats(a);
        switch (m_step.kernel) {
        case Kernel::Select: return spread<Words>(passing) ? a : words(1);
        case Kernel::And: return a & words(1);
        case Kernel::Or: return a | words(1);
        case Kernel::Xor: return a ^ words(1);
        case Kernel::FloatAdd: return Words(x + floats(1));
        case Kernel::FloatMultiply: return Words(x * floats(1));
        case Kernel::MultiplyAdd: return multiplyAdd(x);
        case Kernel::Blend: return Words(floats(2) * (1 - x) + floats(1) * x);
        case Kernel::Plane: return plane();
        case Kernel::Inverse: return Words(1 / x);
        case Kernel::Root: return root(x);
        case Kernel::InverseRoot: return Words(1 / Floats(root(x)));
        case Kernel::Floor: return floor(x);
        case Kernel::Fraction: return Words(x - Floats(floor(x)));
        case Kernel::FloatMinimum: return Words(minimum(x, floats(1)));
        case Kernel::FloatMaximum: return Words(-minimum(-x, -floats(1)));
        case Kernel::FloatCompare: return Words(holds(m_step.condition, x, floats(1)));
        case Kernel::FloatToInt:
            return eachChannel<Ints>([&](int i) { return alu_math::saturatingCast<int32_t>(x[i]); });
        case Kernel::FloatToUint:
            return eachChannel<Words>([&](int i) { return alu_math::saturatingCast<uint32_t>(x[i]); });
        case Kernel::FloatFunction: return floatFunction(x);
        case Kernel::IntAdd: return a + words(1) + m_step.addend;
        case Kernel::IntMultiply: return a * words(1);
        case Kernel::ShiftLeft: return a << (words(1) & 31);
        case Kernel::ShiftRight: return a >> (words(1) & 31);
        case Kernel::ShiftSigned: return Words(Ints(a) >> Ints(words(1) & 31));
        case Kernel::IntExtreme: return compareIntegers(a) ? a : words(1);
        case Kernel::IntCompare: return Words(compareIntegers(a));
        case Kernel::IntToFloat: return Words(__builtin_convertvector(Ints(a), Floats));
        case Kernel::UintToFloat: return Words(__builtin_convertvector(a, Floats));
        case Kernel::IntFunction: return integerFunction(a);
        default: return a;
        }
    }

private:
    Words words(unsigned index) const
    {
        using Shape = Packed::Source::Shape;
        const Packed::Source &source = m_step.sources[index];
        const unsigned byte = source.byte[m_half];
        const auto keep = uint32_t(source.keep);
        const auto flip = uint32_t(source.flip);
        if (source.shape == Shape::Consecutive)
            return (m_registers.load<Words>(byte) & keep) ^ flip;
        if (source.shape == Shape::Scalar)
            return Words{} + ((m_registers.load<uint32_t>(byte) & keep) ^ flip);
        if (source.shape == Shape::Nibbles)
            return Words(Ints(flip << Words{28, 24, 20, 16, 12, 8, 4, 0}) >> 28) & keep;
        return (eachChannel<Words>([&](int i) { return m_registers.load<uint32_t>(byte + source.scatter[i]); }) &
                keep) ^
               flip;
    }

    Floats floats(unsigned index) const { return Floats(words(index)); }

    static Words root(Floats x)
    {
        return eachChannel<Floats>([&](int i) { return std::sqrt(x[i]); });
    }

    static Words floor(Floats x)
    {
        return eachChannel<Floats>([&](int i) { return std::floor(x[i]); });
    }

    Words multiplyAdd(Floats a) const
    {
        const Floats b = floats(1);
        const Floats c = floats(2);
        return eachChannel<Floats>([&](int i) { return std::fma(b[i], c[i], a[i]); });
    }

    Words plane() const
    {
        const auto factor = [&](unsigned index) {
            return m_registers.load<float>(m_step.sources[0].byte[0] + 4 * index);
        };
        const auto weight = [&](unsigned index) {
            return m_registers.load<Floats>(m_step.sources[index].byte[m_half]);
        };
        const Floats x = weight(1);
        const Floats y = weight(2);
        return eachChannel<Floats>(
            [&](int i) { return std::fma(factor(0), x[i], std::fma(factor(1), y[i], factor(3))); });
    }

    Ints compareIntegers(Words a) const
    {
        return holds(m_step.condition, Ints(a ^ m_step.addend), Ints(words(1) ^ m_step.addend));
    }

    Words floatFunction(Floats a) const
    {
        const Floats b = floats(1);
        Floats results;
        for (int i = 0; i < 8; ++i)
            results[i] = computeFloat(m_step.op, a[i], b[i], 0.0f);
        return Words(results);
    }

    Words integerFunction(Words a) const
    {
        const Words b = words(1);
        const Words c = words(2);
        const auto extend = [&](uint32_t word) { return m_step.type == RegType::D ? int64_t(int32_t(word)) : word; };
        Words results;
        for (int i = 0; i < 8; ++i)
            results[i] = uint32_t(computeInteger(m_step.op, extend(a[i]), extend(b[i]), extend(c[i]), m_step.type));
        return results;
    }

    const Packed &m_step;
    const Registers &m_registers;
    unsigned m_half;
};

void storeChannels(Registers &registers, unsigned byte, Words values, unsigned mask)
{
    registers.store(byte, mask == 0xFF ? values : spread<Words>(mask) ? values : registers.load<Words>(byte));
}

void executeHalf(const Packed &step, unsigned half, Registers &registers, unsigned enabled)
{
    const auto [shift, passing, active] = step.channelsFrom(8 * half, registers, enabled);
    Words result = Evaluation(step, registers, half).result(passing);
    if (step.saturate) {
        const auto value = Floats(result);
        result = Words(value > 1 ? Floats{} + 1 : value > 0 ? value : Floats{});
    }
    if (step.setsFlag) {
        const Words truths = step.op == Op::Cmp ? result : Words(holds(step.condition, Ints(result), Ints{}));
        registers.setFlag(step.flag, active << shift, collect(truths) << shift);
    }
    if (step.layout == Packed::Layout::Dwords)
        return storeChannels(registers, step.destination + half * registerBytes, result, active);
    const unsigned byte = step.destination + half * unsigned(sizeof(Shorts));
    const Shorts written = __builtin_convertvector(spread<Words>(active), Shorts);
    registers.store(byte,
                    (__builtin_convertvector(result, Shorts) & written) | (registers.load<Shorts>(byte) & ~written));
}

} // namespace

PASSLENS_VECTOR_CODE void executePacked(const Packed *first, const Packed *end, Registers &registers, unsigned enabled)
{
    for (const Packed *step = first; step != end; ++step) {
        if (step->isPlain) {
            storeChannels(registers, step->destination, Evaluation(*step, registers, 0).result(0), enabled & 0xFF);
        } else if (step->layout >= Packed::Layout::WholeQuads) {
            executeWide(*step, registers, enabled);
        } else {
            for (unsigned half = 0; half < step->halves; ++half)
                executeHalf(*step, half, registers, enabled);
        }
    }
}

} // namespace passlens::exec::eu
