#include "compiler/passes/common/soft_float.h"

#include <cmath>

namespace passlens::words::soft {
namespace {

using enum Opcode;

/// Two doubles by magnitude, so NaN is the larger. Special cases then need testing on one of them only.
struct Ordered
{
    Words larger;
    Words smaller;
    Word signsDiffer; ///< signBit or 0.
};

/// It computes nothing from one operand alone. opt_cse would share that between all the products of a matrix element,
/// and it would take a register for as long as the element does.
Ordered order(const Words &x, const Words &y)
{
    const Word signsDiffer = (x[1] ^ y[1]) & signBit;
    const Word swaps = below(Words{x[0], x[1] ^ signsDiffer}, y);
    return {choose(swaps, y, x), choose(swaps, x, y), signsDiffer};
}

bool isNormalConstant(const Words &x)
{
    return x[0].constant() && x[1].constant() && exponentOf(x).constant() != 0u && isNotFinite(x).constant() == 0u;
}

struct Product
{
    Unpacked exact; ///< In four words.
    Word isNotFinite;
    Word isNan;
};

/// The factors' leading ones are at `point`. Only one is normalised: the product of two denormals is too small to
/// count.
Product multiplyExactly(const Words &x, const Words &y, int point)
{
    if (isNormalConstant(x) && !isNormalConstant(y))
        return multiplyExactly(y, x, point);
    const auto [larger, smaller, sign] = order(x, y);
    const bool scales = isNormalConstant(y);
    const Unpacked a = unpackAndNormalise(scales ? x : smaller, point);
    const Unpacked b = unpackAsNormal(scales ? y : larger, point);
    const Words &special = scales ? x : larger;
    const Word notFinite = isNotFinite(special);
    return {{sign, a.exponent + b.exponent + (2 * (63 - point) - doubleBias),
             words::multiply(a.significand, b.significand, 4)},
            notFinite,
            scales ? isNan(x) : isNan(larger) | (notFinite & words::equal(a.significand[1], 0))};
}

/// Adds or subtracts the significands, with b's shifted to a's exponent. The lowest bit of a's must be 0.
Words addAligned(const Unpacked &a, const Unpacked &b, const Word &signsDiffer)
{
    const size_t length = a.significand.size();
    const Words aligned = shiftRightSticky(b.significand, min(a.exponent - b.exponent, int64_t(32 * length - 1)));
    // Negating is flipping and adding 1, for which that bit has room.
    const Word flip = signMask(signsDiffer);
    Words first = a.significand;
    first[0] = first[0] - flip;
    return first + (aligned ^ Words(length, flip));
}

/// Terms that cancel give +0.
Word signOfSum(const Word &cancels, const Word &sign)
{
    return choose(cancels, 0, sign);
}

Word floatConstant(float value)
{
    return std::bit_cast<uint32_t>(value);
}

/// Division and roots guess 17 or 18 bits at a time with floats. This factor keeps a guess from being too large, even
/// if the hardware's reciprocal or root is 4 ulps off, and leaves it less than 2^-19 too small.
constexpr float caution = 1 - 0x1p-20f;

Word cautiously(const Word &estimate, int power)
{
    return {Fmul, {estimate, floatConstant(std::ldexp(caution, power))}};
}

Word guessDigit(const Word &rest, const Word &factor)
{
    return {F2u32, {Word(Fmul, {Word(U2f32, {rest}), factor})}};
}

} // namespace

Words constant(double value)
{
    const auto bits = std::bit_cast<int64_t>(value);
    return {bits, bits >> 32};
}

Words negate(const Words &x)
{
    return {x[0], x[1] ^ signBit};
}

Words absolute(const Words &x)
{
    return {x[0], x[1] & (signBit - 1)};
}

Words add(const Words &x, const Words &y)
{
    const auto [larger, smaller, signsDiffer] = order(x, y);
    // One bit lower than their place, the terms leave room for a carry.
    const Unpacked a = unpack(larger, 61);
    const Words sum = addAligned(a, unpack(smaller, 61), signsDiffer);
    const Word cancels = words::equal(anyBits(sum) | (signsDiffer ^ signBit), 0);
    const Word notFinite = isNotFinite(larger);
    return round(fitByShiftingLeft({signOfSum(cancels, a.sign), a.exponent + 1, sum}), notFinite,
                 isNan(larger) | (notFinite & cancels));
}

Words multiply(const Words &x, const Words &y)
{
    const auto [exact, notFinite, nan] = multiplyExactly(x, y, 63);
    return round(fitByShiftingRight({exact.sign, exact.exponent, narrowSticky(exact.significand, 2)}), notFinite, nan);
}

Words multiplyAdd(const Words &x, const Words &y, const Words &z)
{
    const Product product = multiplyExactly(x, y, 62);
    const Unpacked &p = product.exact;
    const Unpacked term = unpack(z, 61);
    const Unpacked q{term.sign, term.exponent + 1, {0, 0, term.significand[0], term.significand[1]}};
    const Word signsDiffer = p.sign ^ q.sign;

    // The larger exponent need not belong to the larger number, so the sum may be negative.
    const Word qLeads = words::less(p.exponent, q.exponent);
    const auto pick = [&](const Unpacked &a, const Unpacked &b) {
        return Unpacked{choose(qLeads, a.sign, b.sign), choose(qLeads, a.exponent, b.exponent),
                        choose(qLeads, a.significand, b.significand)};
    };
    const Unpacked leader = pick(q, p);
    const Words sum = addAligned(leader, pick(p, q), signsDiffer);
    const Word cancels = words::equal(anyBits(sum) | (signsDiffer ^ signBit), 0);
    const Word finiteSign = signOfSum(cancels, leader.sign ^ signOf(sum));
    const Word notFinite = product.isNotFinite | isNotFinite(z);
    const Word sign = choose(notFinite, choose(product.isNotFinite, p.sign, q.sign), finiteSign);

    Unpacked fitted = fitByShiftingLeft({sign, leader.exponent, negateWhere(signMask(sum.back()), sum)});
    fitted.significand = narrowSticky(fitted.significand, 2);
    return round(fitted, notFinite,
                 product.isNan | isNan(z) | (product.isNotFinite & isNotFinite(z) & differ(signsDiffer, 0)));
}

/// Long division in three digits of 18 bits. A digit is at most 1 too small, so the rest stays below twice the divisor,
/// and the next digit makes up for it.
Words divide(const Words &x, const Words &y)
{
    constexpr int digitBits = 18;
    const Unpacked top = unpackAndNormalise(x, 62);
    const Unpacked bottom = unpackAndNormalise(y, 62);
    const Words &divisor = bottom.significand;
    const Word reciprocal = cautiously({Frcp, {Word(U2f32, {divisor[1]})}}, digitBits);
    Words rest = top.significand;
    Words quotient{0, 0};
    for (int i = 0; i < 3; ++i) {
        const Word digit = guessDigit(rest[1], reciprocal);
        rest = (rest << digitBits) - words::multiply({digit}, divisor, 2);
        quotient = (quotient << digitBits) + Words{digit, 0};
    }
    const Word isInexact = differ(anyBits(rest), 0) & ~words::equal(rest, divisor);
    quotient = (quotient + Words{oneIf(~below(rest, divisor)), 0}) << (63 - 3 * digitBits);
    quotient[0] = quotient[0] | oneIf(isInexact);

    // A divisor of zero overflows by its exponent, and an infinite one is made to underflow.
    const Word exponent = choose(isNotFinite(y), -doubleBias, top.exponent - bottom.exponent + (doubleBias - 1));
    return round(fitByShiftingRight({signOf(x ^ y), exponent, quotient}), isNotFinite(x),
                 isNan(x) | isNan(y) | (isNotFinite(x) & isNotFinite(y)) | (isZero(x) & isZero(y)));
}

/// The root of a number from 1 to 4 grows from 19 bits after the point to 36 and 53. Each digit is what its square
/// still lacks, over twice the root. That difference is small, so the squares' lowest 64 bits are enough.
Words squareRoot(const Words &x)
{
    constexpr int digitBits = 17;
    const Unpacked number = unpackAndNormalise(x, 52);
    const Word twiceExponent = number.exponent + doubleBias;
    const Words square = number.significand << (twiceExponent & 1);
    const Word leading = (square >> 22)[0];
    const Word inverse(Frsq, {Word(U2f32, {leading})}); // 2^-15 over the root

    int places = 19;
    Words root{guessDigit(leading, cautiously(inverse, places - 15)), 0};
    const auto lack = [&] {
        return (places < 26 ? square >> (52 - 2 * places) : square << (2 * places - 52)) -
               words::multiply(root, root, 2);
    };
    for (; places < 53; places += digitBits) {
        const int dropped = std::max(places + 4 - 32, 0);
        const Word digit = guessDigit((lack() >> dropped)[0], cautiously(inverse, 14 + dropped + digitBits - places));
        root = (root << digitBits) + Words{digit, 0};
    }
    root = (root + Words{oneIf(below(root << 1, lack())), 0}) << 9;
    root[0] = root[0] | 1; // A root is never a tie.

    const Word givesNan = isNan(x) | words::less(x[1], 0);
    return choose(isZero(x), x, round({0, twiceExponent >> 1, root}, isNotFinite(x), givesNan));
}

} // namespace passlens::words::soft
