#include "compiler/passes/common/rule_set.h"

// A double's high word has the sign, 11 bits of exponent with a bias of 1023, and the first 20 bits of the fraction.
// These rules take doubles apart only into words, because a target with doubles may lack 64-bit integers.
namespace passlens {
namespace {

constexpr unsigned exactLowering = Lowering | MakesExact;
constexpr unsigned refinedLowering = Lowering | MakesExact | Inexact;

// Both operands are scaled by a power of two that brings y near 1, where a float can give the first 22 bits of its
// reciprocal. Each of Newton's steps doubles them, and the remainder then settles the quotient's last bit. For zero,
// infinity and NaN the steps give NaN, and the first guess is right as it is.
constexpr std::string_view division =
    "fdiv(x:64, y) =>"
    " scale = pack_64_2x32_split(0, imax(isub(0x7fd00000, iand(unpack_64_2x32_split_y(y), 0x7ff00000)), 0x00100000));"
    " top = fmul(x, scale); bottom = fmul(y, scale); minus = fneg(bottom);"
    " guess = f2f64(frcp(f2f32(bottom))); error = ffma(minus, guess, 1.0);"
    " better = ffma(guess, error, guess); best = ffma(better, ffma(minus, better, 1.0), better);"
    " quotient = fmul(top, bcsel(flt(fabs(error), 1.0), best, guess)); rest = ffma(minus, quotient, top);"
    " bcsel(flt(fabs(rest), fabs(top)), ffma(rest, best, quotient), quotient)";

// clang-format off
constexpr Rule rules[] = {
    // What no back end has for doubles
    {"lower_double_fsat", "fsat(x:64) => bcsel(flt(0.0, x), fmin(x, 1.0), 0.0)", Lowering},
    {"lower_double_fsign", "fsign(x:64) => bcsel(flt(0.0, x), 1.0, bcsel(flt(x, 0.0), -1.0, 0.0))", Lowering},
    {"lower_double_flrp", "flrp(x:64, y, t) => fadd(fmul(x, fsub(1.0, t)), fmul(y, t))", Lowering},
    // These three work as lower_ldexp and lower_frexp_* do for floats. A denormal is made normal by a factor of 2^54.
    {"lower_double_ldexp", "ldexp(x:64, e) =>"
        " last = imin(imax(e, -1022), 1023); rest = isub(e, last);"
        " middle = imin(imax(rest, -1022), 1023); first = imin(imax(isub(rest, middle), -1022), 1023);"
        " once = fmul(x, pack_64_2x32_split(0, ishl(iadd(first, 1023), 20)));"
        " twice = fmul(once, pack_64_2x32_split(0, ishl(iadd(middle, 1023), 20)));"
        " fmul(twice, pack_64_2x32_split(0, ishl(iadd(last, 1023), 20)))",
        exactLowering},
    {"lower_double_frexp_sig", "frexp_sig(x:64) =>"
        " size = iand(unpack_64_2x32_split_y(x), 0x7fffffff);"
        " normal = bcsel(ult(size, 0x00100000), fmul(x, 18014398509481984.0), x);"
        " high = ior(iand(unpack_64_2x32_split_y(normal), 0x800fffff), 0x3fe00000);"
        " bcsel(iand(fneu(x, 0.0), ult(size, 0x7ff00000)), pack_64_2x32_split(unpack_64_2x32_split_x(normal), high), x)",
        exactLowering},
    {"lower_double_frexp_exp", "frexp_exp(x:64) =>"
        " size = iand(unpack_64_2x32_split_y(x), 0x7fffffff); tiny = ult(size, 0x00100000);"
        " field = iand(ushr(unpack_64_2x32_split_y(bcsel(tiny, fmul(x, 18014398509481984.0), x)), 20), 0x7ff);"
        " bcsel(iand(fneu(x, 0.0), ult(size, 0x7ff00000)), iadd(field, bcsel(tiny, -1076, -1022)), 0)",
        exactLowering},

    // Division and roots
    {"lower_double_fdiv", division, refinedLowering, without(&Profile::doubleMath)},
    {"lower_double_fdiv", division, refinedLowering, without(&Profile::fdiv)},
    {"lower_double_frcp", "frcp(x:64) => fdiv(1.0, x)", Lowering, without(&Profile::doubleMath)},
    // The roots scale x twice by 2^-n, where n is half its exponent. Goldschmidt's step then improves the root and half
    // of its reciprocal together.
    {"lower_double_fsqrt", "fsqrt(x:64) =>"
        " n = ushr(iand(unpack_64_2x32_split_y(x), 0x7fe00000), 1); down = pack_64_2x32_split(0, isub(0x5fe00000, n));"
        " near = fmul(fmul(x, down), down); narrow = f2f32(near); guess = f2f64(frsq(narrow));"
        " rough = fmul(near, guess); half = fmul(guess, 0.5); error = ffma(fneg(half), rough, 0.5);"
        " root = ffma(rough, error, rough); best = ffma(ffma(fneg(root), root, near), ffma(half, error, half), root);"
        " up = pack_64_2x32_split(0, iadd(n, 0x20000000));"
        " bcsel(flt(fabs(error), 0.5), fmul(best, up), f2f64(fsqrt(narrow)))",
        refinedLowering, without(&Profile::doubleMath)},
    {"lower_double_frsq", "frsq(x:64) =>"
        " n = ushr(iand(unpack_64_2x32_split_y(x), 0x7fe00000), 1); down = pack_64_2x32_split(0, isub(0x5fe00000, n));"
        " near = fmul(fmul(x, down), down); guess = f2f64(frsq(f2f32(near))); half = fmul(near, -0.5);"
        " error = ffma(fmul(half, guess), guess, 0.5); better = ffma(guess, error, guess);"
        " best = ffma(better, ffma(fmul(half, better), better, 0.5), better);"
        " bcsel(flt(fabs(error), 0.5), fmul(best, down), guess)",
        refinedLowering, without(&Profile::doubleMath)},

    // Rounding. With an exponent of e, the first e bits of the fraction stand before the point
    {"lower_double_ftrunc", "ftrunc(x:64) =>"
        " high = unpack_64_2x32_split_y(x); e = iadd(iand(ushr(high, 20), 0x7ff), -1023);"
        " lowMask = bcsel(ilt(20, e), ishr(0x80000000, imin(iadd(e, -21), 31)), 0);"
        " highMask = bcsel(ilt(e, 0), 0x80000000, ishr(0xfff00000, imin(e, 20)));"
        " pack_64_2x32_split(iand(unpack_64_2x32_split_x(x), lowMask), iand(high, highMask))",
        Lowering, without(&Profile::doubleMath)},
    {"lower_double_ffloor", "ffloor(x:64) => whole = ftrunc(x); bcsel(flt(x, whole), fadd(whole, -1.0), whole)",
        exactLowering, without(&Profile::doubleMath)},
    {"lower_double_fceil", "fceil(x:64) => whole = ftrunc(x); bcsel(flt(whole, x), fadd(whole, 1.0), whole)",
        exactLowering, without(&Profile::doubleMath)},
    {"lower_double_ffract", "ffract(x:64) => fsub(x, ffloor(x))", exactLowering, without(&Profile::doubleMath)},
    // From 2^52 on a double has no fraction, so adding that much makes the adder round.
    {"lower_double_fround_even", "fround_even(x:64) =>"
        " size = fabs(x); whole = fadd(fadd(size, 4503599627370496.0), -4503599627370496.0);"
        " high = ior(unpack_64_2x32_split_y(whole), iand(unpack_64_2x32_split_y(x), 0x80000000));"
        " bcsel(flt(size, 4503599627370496.0), pack_64_2x32_split(unpack_64_2x32_split_x(whole), high), x)",
        exactLowering, without(&Profile::doubleMath)},
};
// clang-format on

} // namespace

std::span<const Rule> doubleRules()
{
    return rules;
}

} // namespace passlens
