#include "compiler/passes/common/soft_format.h"

namespace passlens::words {
namespace {

struct Format
{
    explicit Format(const Words &x) : highFraction(x.size() == 1 ? 23 : 20), fraction(x.size() == 1 ? 23 : 52) {}

    int highFraction; ///< The fraction's bits in the high word.
    int fraction;
    int64_t hiddenBit = int64_t(1) << highFraction;
    int64_t infinity = signBit - hiddenBit;
    int64_t quietNan = infinity | hiddenBit >> 1;
    int64_t largestExponent = (infinity >> highFraction) - 1;
};

constexpr int exponentOfZero = -4096;

Word highMagnitude(const Words &x)
{
    return x.back() & (signBit - 1);
}

/// One word that compares with those of zero and infinity as the whole magnitude does.
Word summary(const Words &x)
{
    return x.size() == 1 ? highMagnitude(x) : highMagnitude(x) | oneIfAnyBit(x.front());
}

int bitsIn(const Words &x)
{
    return 32 * int(x.size());
}

Words roundMagnitude(const Unpacked &number)
{
    const Format format(number.significand);
    const int dropped = 30 - format.highFraction;
    // Just under a half carries only what is above a tie, and the last kept bit then carries an odd tie too.
    Words nudge(number.significand.size(), 0);
    nudge.front() = (number.significand.front() >> dropped & 1) + ((1 << (dropped - 1)) - 1);
    Words result = (number.significand + nudge) >> dropped;
    // The leading one adds itself to the exponent. So does a carry out of the fraction, even up to infinity.
    result.back() = result.back() + ((number.exponent - 1) << format.highFraction);
    return result;
}

Words roundOrInfinity(const Unpacked &number, const Word &givesInfinity)
{
    Words infinity(number.significand.size(), 0);
    infinity.back() = Format(infinity).infinity;
    Words result = choose(givesInfinity, infinity, roundMagnitude(number));
    result.back() = result.back() | number.sign;
    return result;
}

Word overflows(const Unpacked &number)
{
    return less(Format(number.significand).largestExponent, number.exponent);
}

} // namespace

Word signOf(const Words &x)
{
    return x.back() & signBit;
}

Word exponentOf(const Words &x)
{
    return highMagnitude(x) >> Format(x).highFraction;
}

Word isZero(const Words &x)
{
    return equal(summary(x), 0);
}

Word isNan(const Words &x)
{
    return below(Format(x).infinity, summary(x));
}

Word isNotFinite(const Words &x)
{
    return below(Format(x).infinity - 1, highMagnitude(x));
}

Unpacked unpack(const Words &x, int point)
{
    const Format format(x);
    // A normal number's high word is at least the hidden bit, and a denormal's is its own fraction.
    Words significand = x;
    significand.back() = min(highMagnitude(x), (x.back() & (format.hiddenBit - 1)) | format.hiddenBit);
    return {signOf(x), max(exponentOf(x), 1), significand << (point - format.fraction)};
}

Unpacked unpackAsNormal(const Words &x, int point)
{
    const Format format(x);
    Words significand = x;
    significand.back() = (x.back() & (format.hiddenBit - 1)) | format.hiddenBit;
    return {signOf(x), exponentOf(x), significand << (point - format.fraction)};
}

Unpacked unpackAndNormalise(const Words &x, int point)
{
    const int fraction = Format(x).fraction;
    const auto [sign, exponent, significand] = unpack(x, fraction);
    const Word leading = highestBit(significand);
    return {sign, choose(less(leading, 0), exponentOfZero, exponent + leading - fraction),
            significand << (point - leading)};
}

Unpacked fitByShiftingRight(const Unpacked &number)
{
    const auto &[sign, exponent, significand] = number;
    const Word count = max(significand.back() >> 31, 1 - exponent);
    return {sign, exponent + count, shiftRightSticky(significand, min(count, bitsIn(significand) - 1))};
}

Unpacked fitByShiftingLeft(const Unpacked &number)
{
    const auto &[sign, exponent, significand] = number;
    const Word leading = highestBit(significand);
    const Word fitted = choose(less(leading, 0), 1, max(exponent + leading - (bitsIn(significand) - 2), 1));
    return {sign, fitted, significand << (exponent - fitted)};
}

Words round(const Unpacked &number)
{
    return roundOrInfinity(number, overflows(number));
}

Words round(const Unpacked &number, const Word &givesInfinity, const Word &givesNan)
{
    Words result = roundOrInfinity(number, overflows(number) | givesInfinity);
    result.back() = choose(givesNan, Format(result).quietNan, result.back());
    return result;
}

} // namespace passlens::words
