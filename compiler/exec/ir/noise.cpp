#include "compiler/exec/ir/noise.h"

#include "compiler/exec/ir/thread.h"
#include "compiler/ir/alu_math.h"

namespace passlens::exec::ir {
namespace {

template <typename T>
using Bits = std::conditional_t<sizeof(T) == 8, uint64_t, uint32_t>;

template <typename T>
T read(Thread &thread, Row row, unsigned lane)
{
    if constexpr (sizeof(T) == 8)
        return std::bit_cast<T>(thread.at(row, lane) | uint64_t(thread.at(row + 1, lane)) << 32);
    else
        return std::bit_cast<T>(thread.at(row, lane));
}

template <typename T>
void write(Thread &thread, Row row, unsigned lane, T value)
{
    const auto bits = uint64_t(std::bit_cast<Bits<T>>(value));
    thread.row(row)[lane] = uint32_t(bits);
    if constexpr (sizeof(T) == 8)
        thread.row(row + 1)[lane] = uint32_t(bits >> 32);
}

/// Equal values get equal noise from one instruction, so what is the same in all lanes stays so.
template <typename T>
T disturbed(Thread &thread, const Op &op, T value, T scale, T units)
{
    const auto bits = uint64_t(std::bit_cast<Bits<T>>(value));
    const uint32_t salt = scramble(op.instruction, uint32_t(bits ^ bits >> 32));
    if (!std::isfinite(value))
        return T(std::bit_cast<float>(junk(thread.noiseSeed, salt)));
    const T share = T(int32_t(scramble(thread.noiseSeed, salt))) / T(1u << 31);
    // Noise everywhere would jump over a narrow peak that one changed rounding reaches, so most runs have it in only
    // some instructions.
    constexpr uint32_t oneIn[] = {8, 1, 4, 16, 8};
    if (scramble(~thread.noiseSeed, op.instruction) % oneIn[thread.noiseSeed % std::size(oneIn)] != 0)
        return value;
    return value + share * scale * units * std::numeric_limits<T>::epsilon();
}

/// Whether a sum or product was not rounded, and has bits to spare for another way of computing it.
template <typename T>
bool isPlainlyExact(Opcode opcode, T value, T a, T b, T c)
{
    const auto isSum = [&](T x, T y) { return value - x == y && value - y == x; };
    if (!std::isfinite(value) || (std::bit_cast<Bits<T>>(value) & 0x3ff) != 0)
        return false;
    if (opcode == Opcode::Fadd || opcode == Opcode::Fsub)
        return isSum(a, opcode == Opcode::Fadd ? b : -b);
    return std::fma(a, b, -(a * b)) == 0 && (opcode == Opcode::Fmul || isSum(a * b, c));
}

template <typename T>
void disturbAlu(Thread &thread, const Op &op)
{
    using enum Opcode;
    const auto opcode = Opcode(op.detail);
    for (unsigned lane = 0; lane < thread.lanes; ++lane) {
        T value = read<T>(thread, op.result, lane);
        const T a = read<T>(thread, op.sources[0], lane);
        const T b = read<T>(thread, op.sources[1], lane);
        T scale = std::abs(value);
        T units = 4;
        if (opcode == Fadd || opcode == Fsub || opcode == Fmul || opcode == Ffma) {
            // A rewrite may lose the sign of a zero.
            if (value == 0 && scramble(thread.noiseSeed, op.instruction) % 2)
                write(thread, op.result, lane, -value);
            // Loops that count in floats must keep their trip counts.
            if (isPlainlyExact(opcode, value, a, b, read<T>(thread, op.sources[2], lane)))
                continue;
            scale = opcode == Ffma ? std::max(scale, std::abs(a * b)) : scale;
        } else if (opcode == Flrp) {
            scale = std::max({scale, std::abs(a), std::abs(b)}) * (1 + std::abs(read<T>(thread, op.sources[2], lane)));
        } else if (opcode == Fpow) {
            units = 4 + 2 * std::abs(b * std::log2(std::max(a, std::numeric_limits<T>::min())));
            value = a < 0 || (a == 0 && b <= 0) ? std::numeric_limits<T>::quiet_NaN() : value;
        } else if (opcode == Fsin || opcode == Fcos || opcode == Flog2) {
            scale = std::max(scale, T(1));
        }
        write(thread, op.result, lane, disturbed(thread, op, value, scale, units));
    }
}

template <typename T>
void spoilConversion(Thread &thread, const Op &op)
{
    using enum Opcode;
    const auto opcode = Opcode(op.detail);
    const bool isSigned = opcode == F2i32 || opcode == F2i64;
    const int bits = opcode == F2i32 || opcode == F2u32 ? 32 : 64;
    const T end = std::ldexp(T(1), bits - isSigned);
    for (unsigned lane = 0; lane < thread.lanes; ++lane) {
        const T value = read<T>(thread, op.sources[0], lane);
        if (!(value < end && (isSigned ? value >= -end : value > -1)))
            thread.row(op.result)[lane] = thread.undefined(op.instruction);
    }
}

template <typename T>
void spoilDivision(Thread &thread, const Op &op)
{
    const bool isSigned = Opcode(op.detail) != Opcode::Udiv && Opcode(op.detail) != Opcode::Umod;
    for (unsigned lane = 0; lane < thread.lanes; ++lane) {
        const T divisor = read<T>(thread, op.sources[1], lane);
        const bool overflows = divisor == -1 && read<T>(thread, op.sources[0], lane) == std::numeric_limits<T>::min();
        if (divisor == 0 || (isSigned && overflows))
            thread.row(op.result)[lane] = thread.undefined(op.instruction);
    }
}

void spoilField(Thread &thread, const Op &op)
{
    const unsigned first = Opcode(op.detail) == Opcode::BitfieldInsert ? 2 : 1;
    for (unsigned lane = 0; lane < thread.lanes; ++lane) {
        if (uint64_t(thread.at(op.sources[first], lane)) + thread.at(op.sources[first + 1], lane) > 32)
            thread.row(op.result)[lane] = thread.undefined(op.instruction);
    }
}

template <typename T>
void spoilExponent(Thread &thread, const Op &op)
{
    for (unsigned lane = 0; lane < thread.lanes; ++lane) {
        const T value = read<T>(thread, op.result, lane);
        const auto exponent = int32_t(thread.at(op.sources[1], lane));
        if (!std::isfinite(value) || exponent > std::numeric_limits<T>::max_exponent)
            write(thread, op.result, lane, T(std::bit_cast<float>(thread.undefined(op.instruction))));
    }
}

} // namespace

uint32_t scramble(uint32_t seed, uint32_t salt)
{
    uint32_t hash = (seed * 0x9e3779b1u) ^ salt;
    for (const uint32_t factor : {0x85ebca6bu, 0xc2b2ae35u})
        hash = (hash ^ hash >> 15) * factor;
    return hash ^ hash >> 16;
}

uint32_t junk(uint32_t seed, uint32_t salt)
{
    // A NaN gets through arithmetic that would hide other junk.
    if (seed % 3 == 0)
        return std::bit_cast<uint32_t>(std::numeric_limits<float>::quiet_NaN());
    const uint32_t hash = scramble(seed, salt);
    const uint32_t kind = hash >> 23 & 7;
    const uint32_t exponent = kind == 1 ? 150 : 121 + kind;
    return kind == 0 ? 0 : (hash & 0x807fffff) | exponent << 23;
}

uint32_t Thread::undefined(uint32_t salt) const
{
    return noiseSeed ? junk(noiseSeed, salt) : 0;
}

Handler noiseHandler(Opcode opcode, bool wide)
{
    using enum Opcode;
    switch (opcode) {
    case Fadd:
    case Fsub:
    case Fmul:
    case Fdiv:
    case Ffma:
    case Flrp:
    case Frcp:
    case Frsq:
    case Fsqrt:
    case Fexp2:
    case Flog2:
    case Fpow:
    case Fsin:
    case Fcos: return wide ? disturbAlu<double> : disturbAlu<float>;
    case F2i32:
    case F2u32:
    case F2i64:
    case F2u64: return wide ? spoilConversion<double> : spoilConversion<float>;
    case Idiv:
    case Udiv:
    case Irem:
    case Imod:
    case Umod: return wide ? spoilDivision<int64_t> : spoilDivision<int32_t>;
    case UbitfieldExtract:
    case IbitfieldExtract:
    case BitfieldInsert: return spoilField;
    case Ldexp: return wide ? spoilExponent<double> : spoilExponent<float>;
    default: return nullptr;
    }
}

void disturbFloat(Thread &thread, const Op &op)
{
    for (unsigned lane = 0; lane < thread.lanes; ++lane) {
        const float value = thread.floatAt(op.result, lane);
        write(thread, op.result, lane, disturbed(thread, op, value, std::abs(value), 4.0f));
    }
}

void abandonWhere(Thread &thread, const Op &op)
{
    forEachLane(thread.active & thread.live, [&](unsigned lane) {
        if (!thread.at(op.sources[0], lane))
            return;
        thread.abandoned |= LaneMask(1) << lane;
        thread.report(Incident::Kind::OutOfBudget, op, lane);
    });
}

void spoilBrokenQuads(Thread &thread, const Op &op)
{
    const LaneMask present = thread.active & ~thread.terminated;
    for (unsigned lane = 0; lane < thread.lanes; ++lane) {
        if ((present >> (lane & ~3u) & 0xf) != 0xf)
            thread.row(op.result)[lane] = thread.undefined(op.result);
    }
}

} // namespace passlens::exec::ir
