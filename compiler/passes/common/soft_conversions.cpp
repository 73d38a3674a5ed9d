#include "compiler/passes/common/soft_float.h"

#include <algorithm>

namespace passlens::words::soft {
namespace {

using enum Opcode;

constexpr int floatBias = 127;

/// The double that is `magnitude` times 2 to the power, which needs no rounding.
Words exactDouble(const Word &sign, const Word &magnitude, const Word &power)
{
    const Word leading = highestBit({magnitude});
    const Word top = magnitude << (31 - leading);
    const Word high = (top >> 11) + ((leading + power + (doubleBias - 1)) << 20);
    return {top << 21, choose(words::equal(magnitude, 0), 0, high) | sign};
}

Words doubleOfInteger(const Word &sign, const Words &magnitude)
{
    if (magnitude.size() == 1)
        return exactDouble(sign, magnitude[0], 0);
    const Word leading = highestBit(magnitude);
    return round({sign, choose(words::less(leading, 0), 1, leading + doubleBias),
                  shiftRightSticky(magnitude << (63 - leading), 1)});
}

/// The hardware rounds the highest 32 bits that count, and what was shifted out goes into the exponent.
Words floatOfLongInteger(const Word &sign, const Words &magnitude)
{
    const Word count = highestBit({magnitude[1]}) + 1;
    return {(Word(U2f32, {shiftRightSticky(magnitude, count)[0]}) + (count << 23)) | sign};
}

/// Rounds towards zero. Like the opcodes it saturates, and gives 0 for NaN.
Words integerOf(const Words &x, size_t length, bool isSigned)
{
    const int bits = 32 * int(length);
    const Unpacked number = unpackAsNormal(x, 32 * int(x.size()) - 1);
    const Word power = number.exponent - (x.size() == 1 ? floatBias : doubleBias);
    Words top(length, 0);
    std::copy_n(number.significand.rbegin(), std::min(length, x.size()), top.rbegin());
    const Words magnitude = top >> (bits - 1 - power);

    const Word negative = signMask(x.back());
    Words limit(length, isSigned ? ~negative : Word(-1));
    if (isSigned)
        limit.back() = negative ^ (signBit - 1);
    const Word fits = words::less(power, isSigned ? bits - 1 : bits);
    const Word givesZero = words::less(isSigned ? power : power | negative, 0) | isNan(x);
    return choose(givesZero, Words(length, 0),
                  choose(fits, isSigned ? negateWhere(negative, magnitude) : magnitude, limit));
}

Word hasNoExponent(const Words &x)
{
    return isZero(x) | isNotFinite(x);
}

} // namespace

Words ldexp(const Words &x, const Word &power)
{
    constexpr int wholeRange = 2100;
    Unpacked number = unpackAndNormalise(x, 62);
    number.exponent = number.exponent + clamp(power, -wholeRange, wholeRange);
    return round(fitByShiftingRight(number), isNotFinite(x), isNan(x));
}

Words frexpSignificand(const Words &x)
{
    const auto [sign, exponent, significand] = unpackAndNormalise(x, 52);
    return choose(hasNoExponent(x), x, {significand[0], (significand[1] + ((doubleBias - 2) << 20)) | sign});
}

Word frexpExponent(const Words &x)
{
    return choose(hasNoExponent(x), 0, unpackAndNormalise(x, 52).exponent - (doubleBias - 1));
}

/// Adds to the bits after the point what makes them carry if the magnitude must grow, and then clears them. Below 1
/// the point is outside the fraction, and the result is 0 or 1.
Words roundToWhole(const Words &x, Rounding rounding)
{
    const Words whole = Words(2, -1) << max(doubleBias + 52 - exponentOf(x), 0);
    Words nudge{0, 0};
    Word becomesOne = never();
    if (rounding == Rounding::NearestEven) {
        const Word isOdd = oneIfAnyBit(anyBits(x & (whole ^ whole << 1)));
        nudge = (~whole + Words{isOdd, 0}) >> 1;
        becomesOne = below(constant(0.5), absolute(x));
    } else if (rounding != Rounding::TowardsZero) {
        const Word grows = rounding == Rounding::Down ? words::less(x[1], 0) : words::less(-1, x[1]);
        nudge = choose(grows, ~whole, nudge);
        becomesOne = grows & ~isZero(x);
    }
    const Words small{0, choose(becomesOne, constant(1)[1], 0) | signOf(x)};
    return choose(words::less(exponentOf(x), doubleBias), small, (x + nudge) & whole);
}

Words widen(const Words &x)
{
    const auto [sign, exponent, significand] = unpack(x, 23);
    const Words result = exactDouble(sign, significand[0], exponent - (floatBias + 23));
    return {result[0], result[1] | choose(isNotFinite(x), 0x7ff00000, 0)};
}

Words narrow(const Words &x)
{
    const auto [sign, exponent, significand] = unpackAsNormal(x, 62);
    return round(fitByShiftingRight({sign, exponent + (floatBias - doubleBias), narrowSticky(significand, 1)}), never(),
                 isNan(x));
}

Words convert(Opcode opcode, const Words &x)
{
    const auto magnitude = [&] { return x.size() == 1 ? Words{Word(Iabs, {x[0]})} : negateWhere(signMask(x[1]), x); };
    switch (opcode) {
    case F2i32: return integerOf(x, 1, true);
    case F2u32: return integerOf(x, 1, false);
    case F2i64: return integerOf(x, 2, true);
    case F2u64: return integerOf(x, 2, false);
    case I2f32: return floatOfLongInteger(signOf(x), magnitude());
    case U2f32: return floatOfLongInteger(0, x);
    case I2f64: return doubleOfInteger(signOf(x), magnitude());
    case U2f64: return doubleOfInteger(0, x);
    default: return {};
    }
}

} // namespace passlens::words::soft
