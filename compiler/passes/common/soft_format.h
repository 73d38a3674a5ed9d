#pragma once

#include "compiler/passes/common/long_integers.h"

// Takes floats apart and puts them together, with integer operations. A float is one word and a double two, of which
// the high one has the sign, 11 bits of exponent and the first 20 bits of the fraction.
namespace passlens::words {

constexpr int64_t signBit = 0x80000000;
constexpr int doubleBias = 1023;

/// A finite number of any precision. Its leading one belongs in the significand's second highest bit, and `exponent` is
/// the biased exponent that it has if the one is there.
struct Unpacked
{
    Word sign; ///< signBit or 0.
    Word exponent;
    Words significand;
};

Word signOf(const Words &x);
/// The biased exponent, as it is stored.
Word exponentOf(const Words &x);
Word isZero(const Words &x);
Word isNan(const Words &x);
/// True for NaN too.
Word isNotFinite(const Words &x);

/// Each of these puts the bit before the point at position `point`. The exponent is that bit's, wherever it is.
/// A denormal keeps its leading zeros.
Unpacked unpack(const Words &x, int point);
/// Takes x for a normal number, which saves work where a denormal would make no difference.
Unpacked unpackAsNormal(const Words &x, int point);
/// Shifts a denormal double until it has a one before the point. Zero gets an exponent that no product can lift.
Unpacked unpackAndNormalise(const Words &x, int point);

/// For a leading one in either of the two highest bits, and any exponent: shifts right, until round() can take it.
Unpacked fitByShiftingRight(const Unpacked &number);
/// For a leading one in any bit but the highest, or none, and an exponent of at least 1.
Unpacked fitByShiftingLeft(const Unpacked &number);

/// Rounds to the nearest float or double, by the significand's length, and ties to even. The leading one must be in
/// its place, or lower with an exponent of 1. Too large an exponent gives infinity.
Words round(const Unpacked &number);
/// The same, unless the operands have decided otherwise. NaN wins over infinity.
Words round(const Unpacked &number, const Word &givesInfinity, const Word &givesNan);

} // namespace passlens::words
