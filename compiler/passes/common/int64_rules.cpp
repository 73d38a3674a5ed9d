#include "compiler/passes/common/rule_set.h"

namespace passlens {
namespace {

// clang-format off
constexpr Rule rules[] = {
    // What no back end has for 64-bit integers. A search that finds no bit gives -1, which adding 32 by 'or' keeps
    {"lower_int64_isign", "isign(x:64) =>"
        " high = unpack_64_2x32_split_y(x); sign = ishr(high, 31);"
        " pack_64_2x32_split(ior(sign, umin(ior(unpack_64_2x32_split_x(x), high), 1)), sign)",
        Lowering},
    {"lower_int64_bit_count", "bit_count(x:64) =>"
        " iadd(bit_count(unpack_64_2x32_split_x(x)), bit_count(unpack_64_2x32_split_y(x)))",
        Lowering},
    {"lower_int64_find_lsb", "find_lsb(x:64) =>"
        " umin(find_lsb(unpack_64_2x32_split_x(x)), ior(find_lsb(unpack_64_2x32_split_y(x)), 32))",
        Lowering},
    {"lower_int64_ufind_msb", "ufind_msb(x:64) =>"
        " imax(ufind_msb(unpack_64_2x32_split_x(x)), ior(ufind_msb(unpack_64_2x32_split_y(x)), 32))",
        Lowering},
    {"lower_int64_ifind_msb", "ifind_msb(x:64) =>"
        " high = unpack_64_2x32_split_y(x); sign = ishr(high, 31);"
        " ufind_msb(pack_64_2x32_split(ixor(unpack_64_2x32_split_x(x), sign), ixor(high, sign)))",
        Lowering},

    // Multiplication and signed division. Unsigned division is a loop, which lower_int64.cpp builds
    {"lower_int64_imul", "imul(x:64, y) =>"
        " a = unpack_64_2x32_split_x(x); b = unpack_64_2x32_split_x(y);"
        " across = iadd(imul(a, unpack_64_2x32_split_y(y)), imul(unpack_64_2x32_split_y(x), b));"
        " pack_64_2x32_split(imul(a, b), iadd(umul_high(a, b), across))",
        Lowering, without(&Profile::int64Multiply)},
    {"lower_int64_idiv", "idiv(x:64, y) =>"
        " size = udiv(iabs(x), iabs(y));"
        " bcsel(ilt(ixor(unpack_64_2x32_split_y(x), unpack_64_2x32_split_y(y)), 0), ineg(size), size)",
        Lowering, without(&Profile::int64Multiply)},
    {"lower_int64_irem", "irem(x:64, y) =>"
        " size = umod(iabs(x), iabs(y)); bcsel(ilt(unpack_64_2x32_split_y(x), 0), ineg(size), size)",
        Lowering, without(&Profile::int64Multiply)},

    // Without 64-bit integers, lower_int64.cpp has formulas for all the rest. A double holds each half exactly, so only
    // the sum is rounded
    {"lower_int64_i2f64", "i2f64(x:64) =>"
        " fadd(fmul(i2f64(unpack_64_2x32_split_y(x)), 4294967296.0), u2f64(unpack_64_2x32_split_x(x)))",
        Lowering | MakesExact, without(&Profile::nativeInt64)},
    {"lower_int64_u2f64", "u2f64(x:64) =>"
        " fadd(fmul(u2f64(unpack_64_2x32_split_y(x)), 4294967296.0), u2f64(unpack_64_2x32_split_x(x)))",
        Lowering | MakesExact, without(&Profile::nativeInt64)},
    {"lower_int64_imod", "imod(x:64, y) => r = irem(x, y); bcsel(iand(ine(r, 0), ilt(ixor(r, y), 0)), iadd(r, y), r)",
        Lowering, without(&Profile::nativeInt64)},
};
// clang-format on

} // namespace

std::span<const Rule> int64Rules()
{
    return rules;
}

} // namespace passlens
