#pragma once

#include "compiler/passes/common/soft_format.h"

// Doubles in software, without branches. Each result is the IEEE one, rounded to nearest even, but for which NaN it is.
namespace passlens::words::soft {

Words constant(double value);
Words negate(const Words &x);
Words absolute(const Words &x);
Words add(const Words &x, const Words &y);
Words multiply(const Words &x, const Words &y);
Words multiplyAdd(const Words &x, const Words &y, const Words &z);
Words divide(const Words &x, const Words &y);
Words squareRoot(const Words &x);

Word equal(const Words &x, const Words &y);
Word less(const Words &x, const Words &y);
Word atLeast(const Words &x, const Words &y);
/// A number wins over NaN, and -0 is less than +0.
Words minimum(const Words &x, const Words &y);
Words maximum(const Words &x, const Words &y);

Words ldexp(const Words &x, const Word &power);
Words frexpSignificand(const Words &x);
Word frexpExponent(const Words &x);

enum class Rounding : uint8_t { TowardsZero, Down, Up, NearestEven };
Words roundToWhole(const Words &x, Rounding rounding);

/// Between floats and doubles.
Words widen(const Words &x);
Words narrow(const Words &x);
/// Converts between an integer and a float or double, of which at least one has two words. Empty for other opcodes.
Words convert(Opcode opcode, const Words &x);

} // namespace passlens::words::soft
