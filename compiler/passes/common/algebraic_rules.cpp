#include "compiler/passes/common/rule_set.h"

// `#n` matches only a constant, and commutative sources match either way round. The first rule that matches wins.
// No rule may lead back to what another replaces, or the optimisation loop would not end.
namespace passlens {
namespace {

// clang-format off
constexpr Rule rules[] = {
    // Float identities
    {"add_zero",                   "fadd(x, 0.0) => x", Inexact}, // -0.0 + 0.0 is +0.0
    {"add_negative_zero",          "fadd(x, -0.0) => x"},
    {"add_own_negation",           "fadd(x, fneg(x)) => 0.0", Inexact},
    {"add_then_subtract",          "fadd(fadd(x, y), fneg(x)) => y", Inexact},
    {"subtract_then_add",          "fadd(fadd(fneg(x), y), x) => y", Inexact},
    {"gather_added_constants",     "fadd(fadd(x, #a), #b) => fadd(x, fadd(a, b))", Inexact},
    {"multiply_by_one",            "fmul(x, 1.0) => x"},
    {"multiply_by_minus_one",      "fmul(x, -1.0) => fneg(x)"},
    {"multiply_by_zero",           "fmul(x, 0.0) => 0.0", Inexact},
    {"multiply_by_negative_zero",  "fmul(x, -0.0) => 0.0", Inexact},
    {"multiply_negations",         "fmul(fneg(x), fneg(y)) => fmul(x, y)"},
    {"negate_the_constant",        "fmul(fneg(x), #a) => fmul(x, fneg(a))"},
    // Negations move outwards, so that dot(-a, b) shares its work with dot(a, b).
    {"negate_the_product",         "fmul(fneg(x), y) => fneg(fmul(x, y))"},
    {"negate_the_sum",             "fadd(fneg(x), fneg(y)) => fneg(fadd(x, y))", Inexact},
    {"square_of_absolute",         "fmul(fabs(x), fabs(x)) => fmul(x, x)"},
    {"gather_factors",             "fmul(fmul(x, #a), #b) => fmul(x, fmul(a, b))", Inexact},
    {"multiply_booleans",          "fmul(b2f32(p:bool), b2f32(q:bool)) => b2f32(iand(p, q))"},
    {"multiply_by_boolean",        "fmul(x, b2f32(p:bool):once) => bcsel(p, x, 0.0)", Inexact},
    {"one_minus_boolean",          "fadd(fneg(b2f32(p:bool):once):once, 1.0) => b2f32(inot(p))"},
    {"multiply_by_own_reciprocal", "fmul(x, frcp(x)) => 1.0", Inexact},
    {"sign_times_size",            "fmul(fsign(x), fabs(x)) => x", Inexact},
    {"value_times_sign",           "fmul(fsign(x), x) => fabs(x)", Inexact},
    {"fused_multiply_by_zero",     "ffma(x, 0.0, z) => z", Inexact},
    {"fused_multiply_by_one",      "ffma(x, 1.0, z) => fadd(x, z)"},
    {"fused_add_zero",             "ffma(x, y, 0.0) => fmul(x, y)", Inexact},
    {"divide_by_one",              "fdiv(x, 1.0) => x"},
    {"one_over",                   "fdiv(1.0, x) => frcp(x)"},
    {"divide_by_root",             "fdiv(x, fsqrt(y)) => fmul(x, frsq(y))", Inexact},
    {"blend_at_zero",              "flrp(x, y, 0.0) => x", Inexact},
    {"blend_at_one",               "flrp(x, y, 1.0) => y", Inexact},
    {"blend_with_itself",          "flrp(x, x, t) => x", Inexact},
    {"blend_from_zero",            "flrp(0.0, y, t) => fmul(y, t)", Inexact},
    {"blend_by_boolean",           "flrp(x, y, b2f32(p:bool)) => bcsel(p, y, x)", Inexact},
    {"blend_of_weights",           "fadd(fmul(x, fadd(fneg(t), 1.0)):once, fmul(y, t):once):32 =>"
        " flrp(x, y, t)", Inexact, with(&Profile::flrp)},
    {"blend_of_difference",        "fadd(x, fmul(fadd(y, fneg(x)):once, t):once):32 =>"
        " flrp(x, y, t)", Inexact, with(&Profile::flrp)},
    {"modulo_one",                 "fmod(x, 1.0) => ffract(x)"},

    // Negation, absolute values, saturation and rounding
    {"double_negation",            "fneg(fneg(x)) => x"},
    {"absolute_of_negation",       "fabs(fneg(x)) => fabs(x)"},
    {"double_absolute",            "fabs(fabs(x)) => fabs(x)"},
    {"absolute_of_saturated",      "fabs(fsat(x)) => fsat(x)"},
    {"absolute_of_square",         "fabs(fmul(x, x)) => fmul(x, x)"},
    {"absolute_of_boolean",        "fabs(b2f32(p)) => b2f32(p)"},
    {"double_saturate",            "fsat(fsat(x)) => fsat(x)"},
    {"saturate_boolean",           "fsat(b2f32(p)) => b2f32(p)"},
    {"saturate_after_max",         "fsat(fmax(x, 0.0)) => fsat(x)"},
    {"clamp_to_saturate",          "fmin(fmax(x:32, 0.0), 1.0) => fsat(x)"},
    // Not the other order, which gives 1 for NaN: glslang does not mark a precise min() or max() as exact.
    {"max_of_saturated",           "fmax(fsat(x), 0.0) => fsat(x)"},
    {"min_of_saturated",           "fmin(fsat(x), 1.0) => fsat(x)"},
    {"min_with_itself",            "fmin(x, x) => x"},
    {"max_with_itself",            "fmax(x, x) => x"},
    {"repeated_min",               "fmin(fmin(x, y), y) => fmin(x, y)"},
    {"repeated_max",               "fmax(fmax(x, y), y) => fmax(x, y)"},
    {"max_with_negation",          "fmax(x, fneg(x)) => fabs(x)"},
    {"double_floor",               "ffloor(ffloor(x)) => ffloor(x)"},
    {"subtract_floor",             "fadd(x, fneg(ffloor(x))) => ffract(x)"},
    {"truncate_before_conversion", "f2i32(ftrunc(x)) => f2i32(x)"},
    {"truncate_before_unsigned",   "f2u32(ftrunc(x)) => f2u32(x)"},
    {"floor_of_integer",           "ffloor(i2f32(x)) => i2f32(x)"},
    {"double_sign",                "fsign(fsign(x)) => fsign(x)"},
    {"gather_lower_bounds",        "fmax(fmax(x, #a), #b) => fmax(x, fmax(a, b))"},
    {"gather_upper_bounds",        "fmin(fmin(x, #a), #b) => fmin(x, fmin(a, b))"},
    {"max_of_booleans",            "fmax(b2f32(p:bool):once, b2f32(q:bool):once) => b2f32(ior(p, q))"},
    {"min_of_booleans",            "fmin(b2f32(p:bool):once, b2f32(q:bool):once) => b2f32(iand(p, q))"},

    // What cannot be negative. It may be NaN, or a zero of either sign
    {"absolute_of_positive",       "fabs(x:not_negative) => x", Inexact},
    {"positive_below_zero",        "flt(x:not_negative, 0.0) => false", Inexact},
    {"positive_at_least_zero",     "fge(x:not_negative, 0.0) => true", Inexact},
    {"floor_before_conversion",    "f2i32(ffloor(x:not_negative)) => f2i32(x)", Inexact},

    // Roots and powers
    {"double_reciprocal",          "frcp(frcp(x)) => x", Inexact},
    {"reciprocal_of_root",         "frcp(fsqrt(x)) => frsq(x)", Inexact},
    {"reciprocal_of_rsq",          "frcp(frsq(x)) => fsqrt(x)", Inexact},
    {"square_of_root",             "fmul(fsqrt(x), fsqrt(x)) => x", Inexact},
    {"exp_of_log",                 "fexp2(flog2(x)) => x", Inexact},
    {"log_of_exp",                 "flog2(fexp2(x)) => x", Inexact},
    {"power_zero",                 "fpow(x, 0.0) => 1.0"},
    {"power_one",                  "fpow(x, 1.0) => x"},
    {"power_two",                  "fpow(x, 2.0) => fmul(x, x)", Inexact},
    {"power_three",                "fpow(x, 3.0) => fmul(fmul(x, x), x)", Inexact},
    {"power_four",                 "fpow(x, 4.0) => square = fmul(x, x); fmul(square, square)", Inexact},
    {"power_half",                 "fpow(x, 0.5) => fsqrt(x)", Inexact},
    {"power_minus_one",            "fpow(x, -1.0) => frcp(x)", Inexact},
    {"power_of_two",               "fpow(2.0, x) => fexp2(x)", Inexact},
    {"root_of_square",             "fsqrt(fmul(x, x)) => fabs(x)", Inexact},
    {"product_of_exponentials",    "fmul(fexp2(x):once, fexp2(y):once) => fexp2(fadd(x, y))", Inexact},
    {"power_of_exponential",       "fpow(fexp2(x):once, y) => fexp2(fmul(x, y))", Inexact},
    {"power_of_root",              "fpow(fsqrt(x):once, #a) => fpow(x, fmul(a, 0.5))", Inexact},

    // Integer identities
    {"integer_add_zero",           "iadd(x, 0) => x"},
    {"integer_add_own_negation",   "iadd(x, ineg(x)) => 0"},
    {"integer_add_then_subtract",  "iadd(iadd(x, y), ineg(x)) => y"},
    {"integer_subtract_then_add",  "iadd(iadd(ineg(x), y), x) => y"},
    {"integer_multiply_by_zero",   "imul(x, 0) => 0"},
    {"integer_multiply_by_one",    "imul(x, 1) => x"},
    {"high_product_with_zero",     "umul_high(x, 0) => 0"},
    {"integer_multiply_to_negate", "imul(x, -1) => ineg(x)"},
    {"integer_double_negation",    "ineg(ineg(x)) => x"},
    {"integer_abs_of_negation",    "iabs(ineg(x)) => iabs(x)"},
    {"integer_double_absolute",    "iabs(iabs(x)) => iabs(x)"},
    {"signed_min_with_itself",     "imin(x, x) => x"},
    {"signed_max_with_itself",     "imax(x, x) => x"},
    {"unsigned_min_with_itself",   "umin(x, x) => x"},
    {"unsigned_max_with_itself",   "umax(x, x) => x"},
    {"unsigned_min_with_zero",     "umin(x, 0) => 0"},
    {"unsigned_max_with_zero",     "umax(x, 0) => x"},
    {"gather_signed_minima",       "imin(imin(x, #a), #b) => imin(x, imin(a, b))"},
    {"gather_signed_maxima",       "imax(imax(x, #a), #b) => imax(x, imax(a, b))"},
    {"gather_unsigned_minima",     "umin(umin(x, #a), #b) => umin(x, umin(a, b))"},

    // Addresses: constants move outwards, where they meet and fold, and leave a base that neighbours share
    {"gather_offsets",             "iadd(iadd(x, #a), #b) => iadd(x, iadd(a, b))"},
    {"add_offset_last",            "iadd(iadd(x, #a):once, y) => iadd(iadd(x, y), a)"},
    {"gather_strides",             "imul(imul(x, #a), #b) => imul(x, imul(a, b))"},
    {"scale_offset",               "imul(iadd(x, #a), #b) => iadd(imul(x, b), imul(a, b))"},
    {"shift_offset",               "ishl(iadd(x, #a), #n) => iadd(ishl(x, n), ishl(a, n))"},
    {"shift_stride",               "ishl(imul(x, #a):once, #n) => imul(x, ishl(a, n))"},
    {"scale_shifted",              "imul(ishl(x, #n), #a) => imul(x, ishl(a, n))"},
    {"add_strides",                "iadd(imul(x, #a):once, imul(x, #b):once) => imul(x, iadd(a, b))"},
    {"add_before_shift",           "iadd(ishl(x, #n):once, ishl(y, n):once) => ishl(iadd(x, y), n)"},

    // Powers of two. A signed division rounds towards zero, so a negative number is first raised by n - 1
    {"multiply_to_shift",          "imul(x, #n:pow2) => ishl(x, find_lsb(n))"},
    {"divide_to_shift",            "udiv(x, #n:pow2) => ushr(x, find_lsb(n))"},
    {"remainder_to_mask",          "umod(x, #n:pow2) => iand(x, iadd(n, -1))"},
    {"modulo_to_mask",             "imod(x, #n:pow2) => iand(x, iadd(n, -1))"},
    {"signed_divide_to_shift",     "idiv(x, #n:pow2) =>"
        " sign = ishr(x, ufind_msb(ineg(n))); ishr(iadd(x, iand(sign, iadd(n, -1))), find_lsb(n))"},
    {"signed_remainder_to_mask",   "irem(x, #n:pow2) =>"
        " sign = ishr(x, ufind_msb(ineg(n))); isub(x, iand(iadd(x, iand(sign, iadd(n, -1))), ineg(n)))"},

    // Shifts
    {"shift_left_by_zero",         "ishl(x, 0) => x"},
    {"shift_right_by_zero",        "ushr(x, 0) => x"},
    {"signed_shift_by_zero",       "ishr(x, 0) => x"},
    {"shift_zero_left",            "ishl(0, n) => 0"},
    {"shift_zero_right",           "ushr(0, n) => 0"},
    {"gather_left_shifts",         "ishl(ishl(x:32, #m), #n) => imul(x, ishl(ishl(1, m), n))"},
    {"shift_left_and_back",        "ushr(ishl(x, #n), n) => iand(x, ushr(-1, n))"},
    {"shift_right_and_back",       "ishl(ushr(x, #n), n) => iand(x, ishl(-1, n))"},
    {"mask_of_top_byte",           "iand(ushr(x:32, 24), 255) => ushr(x, 24)"},
    {"mask_of_top_half",           "iand(ushr(x:32, 16), 65535) => ushr(x, 16)"},

    // Bits and booleans: -1 is every bit, and so also true
    {"double_not",                 "inot(inot(x)) => x"},
    {"and_with_itself",            "iand(x, x) => x"},
    {"and_with_nothing",           "iand(x, 0) => 0"},
    {"and_with_everything",        "iand(x, -1) => x"},
    {"and_with_opposite",          "iand(x, inot(x)) => 0"},
    {"repeated_and",               "iand(iand(x, y), y) => iand(x, y)"},
    {"and_absorbs_or",             "iand(ior(x, y), x) => x"},
    {"gather_masks",               "iand(iand(x, #a), #b) => iand(x, iand(a, b))"},
    {"neither",                    "iand(inot(x):once, inot(y):once) => inot(ior(x, y))"},
    {"or_with_itself",             "ior(x, x) => x"},
    {"or_with_nothing",            "ior(x, 0) => x"},
    {"or_with_everything",         "ior(x, -1) => -1"},
    {"or_with_opposite",           "ior(x, inot(x)) => -1"},
    {"repeated_or",                "ior(ior(x, y), y) => ior(x, y)"},
    {"or_absorbs_and",             "ior(iand(x, y), x) => x"},
    {"gather_set_bits",            "ior(ior(x, #a), #b) => ior(x, ior(a, b))"},
    {"not_both",                   "ior(inot(x):once, inot(y):once) => inot(iand(x, y))"},
    {"xor_with_itself",            "ixor(x, x) => 0"},
    {"xor_with_nothing",           "ixor(x, 0) => x"},
    {"xor_with_everything",        "ixor(x, -1) => inot(x)"},
    {"repeated_xor",               "ixor(ixor(x, y), y) => x"},

    // Comparisons. `not less` is not `greater or equal` for floats: with a NaN, such a loop test would never end
    {"not_less",                   "inot(ilt(x, y)) => ige(x, y)"},
    {"not_greater_or_equal",       "inot(ige(x, y)) => ilt(x, y)"},
    {"not_below",                  "inot(ult(x, y)) => uge(x, y)"},
    {"not_above_or_equal",         "inot(uge(x, y)) => ult(x, y)"},
    {"not_equal",                  "inot(ieq(x, y)) => ine(x, y)"},
    {"not_unequal",                "inot(ine(x, y)) => ieq(x, y)"},
    {"not_float_equal",            "inot(feq(x, y)) => fneu(x, y)"},
    {"not_float_unequal",          "inot(fneu(x, y)) => feq(x, y)"},
    {"equal_to_itself",            "ieq(x, x) => true"},
    {"unequal_to_itself",          "ine(x, x) => false"},
    {"less_than_itself",           "ilt(x, x) => false"},
    {"at_least_itself",            "ige(x, x) => true"},
    {"below_itself",               "ult(x, x) => false"},
    {"not_below_itself",           "uge(x, x) => true"},
    {"float_less_than_itself",     "flt(x, x) => false"},
    {"below_zero",                 "ult(x, 0) => false"},
    {"not_below_zero",             "uge(x, 0) => true"},
    {"equal_to_true",              "ieq(p, true) => p"},
    {"equal_to_false",             "ieq(p, false) => inot(p)"},
    {"unequal_to_true",            "ine(p, true) => inot(p)"},
    {"unequal_to_false",           "ine(p, false) => p"},
    {"boolean_is_not_zero",        "ine(b2i32(p:bool), 0) => p"},
    {"boolean_is_zero",            "ieq(b2i32(p:bool), 0) => inot(p)"},
    {"boolean_is_one",             "ieq(b2i32(p:bool), 1) => p"},
    {"float_boolean_is_not_zero",  "fneu(b2f32(p:bool), 0.0) => p"},
    {"float_boolean_is_zero",      "feq(b2f32(p:bool), 0.0) => inot(p)"},
    {"float_boolean_is_positive",  "flt(0.0, b2f32(p:bool)) => p"},
    {"equal_after_offset",         "ieq(iadd(x, #a):once, #b) => ieq(x, isub(b, a))"},
    {"unequal_after_offset",       "ine(iadd(x, #a):once, #b) => ine(x, isub(b, a))"},
    {"less_of_negations",          "flt(fneg(x), fneg(y)) => flt(y, x)"},
    {"at_least_of_negations",      "fge(fneg(x), fneg(y)) => fge(y, x)"},
    {"difference_is_zero",         "ieq(iadd(x, ineg(y)):once, 0) => ieq(x, y)"},
    {"difference_is_not_zero",     "ine(iadd(x, ineg(y)):once, 0) => ine(x, y)"},
    {"less_after_offset",          "flt(fadd(x, #a):once, #b) => flt(x, fadd(b, fneg(a)))", Inexact},
    {"greater_after_offset",       "flt(#b, fadd(x, #a):once) => flt(fadd(b, fneg(a)), x)", Inexact},
    {"sign_is_negative",           "flt(fsign(x), 0.0) => flt(x, 0.0)"},
    {"sign_is_positive",           "flt(0.0, fsign(x)) => flt(0.0, x)"},
    {"either_side_of_zero",        "ior(flt(x, 0.0), flt(0.0, x)) => flt(0.0, fabs(x))"},
    {"less_than_either",           "ior(flt(x, y):once, flt(x, z):once) => flt(x, fmax(y, z))"},
    {"greater_than_either",        "ior(flt(y, x):once, flt(z, x):once) => flt(fmin(y, z), x)"},
    {"at_least_either",            "ior(fge(x, y):once, fge(x, z):once) => fge(x, fmin(y, z))"},
    {"at_most_either",             "ior(fge(y, x):once, fge(z, x):once) => fge(fmax(y, z), x)"},
    {"within_one",                 "iand(flt(-1.0, x):once, flt(x, 1.0):once) => flt(fabs(x), 1.0)"},
    {"within_bound",               "iand(flt(fneg(y), x):once, flt(x, y):once) => flt(fabs(x), y)"},
    {"signed_boolean_to_float",    "i2f32(b2i32(p)) => b2f32(p)"},
    {"unsigned_boolean_to_float",  "u2f32(b2i32(p)) => b2f32(p)"},
    {"float_boolean_to_integer",   "f2i32(b2f32(p)) => b2i32(p)"},

    // Selection
    {"select_on_true",             "bcsel(true, x, y) => x"},
    {"select_on_false",            "bcsel(false, x, y) => y"},
    {"select_the_same",            "bcsel(p, x, x) => x"},
    {"select_on_negation",         "bcsel(inot(p), x, y) => bcsel(p, y, x)"},
    {"select_again_if_true",       "bcsel(p, bcsel(p, x, y), z) => bcsel(p, x, z)"},
    {"select_again_if_false",      "bcsel(p, x, bcsel(p, y, z)) => bcsel(p, x, z)"},
    {"select_on_both",             "bcsel(p, bcsel(q, x, y):once, y) => bcsel(iand(p, q), x, y)"},
    {"select_to_or",               "bcsel(p, true, q) => ior(p, q)"},
    {"select_to_and",              "bcsel(p, q, false) => iand(p, q)"},
    {"select_to_and_not",          "bcsel(p, false, q) => iand(inot(p), q)"},
    {"select_to_or_not",           "bcsel(p, q, true) => ior(inot(p), q)"},
    {"select_condition_or",        "bcsel(p, p, q) => ior(p, q)"},
    {"select_condition_and",       "bcsel(p, q, p) => iand(p, q)"},
    {"select_one_or_zero",         "bcsel(p, 1.0, 0.0):32 => b2f32(p)"},
    {"select_integer_one_or_zero", "bcsel(p, 1, 0):32 => b2i32(p)"},
    {"select_smaller",             "bcsel(flt(x, y), x, y) => fmin(x, y)", Inexact},
    {"select_larger",              "bcsel(flt(x, y), y, x) => fmax(x, y)", Inexact},
    {"select_smaller_integer",     "bcsel(ilt(x, y), x, y) => imin(x, y)"},
    {"select_larger_integer",      "bcsel(ilt(x, y), y, x) => imax(x, y)"},
    {"select_absolute",            "bcsel(flt(x, 0.0), fneg(x), x) => fabs(x)", Inexact},
    {"select_factor",              "bcsel(p, fmul(x, y):once, fmul(x, z):once) => fmul(x, bcsel(p, y, z))"},
    {"select_addend",              "bcsel(p, fadd(x, y):once, fadd(x, z):once) => fadd(x, bcsel(p, y, z))"},
    {"scale_selection",            "fmul(bcsel(p, #a, #b):once, #c) => bcsel(p, fmul(a, c), fmul(b, c))"},
    {"offset_selection",           "fadd(bcsel(p, #a, #b):once, #c) => bcsel(p, fadd(a, c), fadd(b, c))"},
    {"selection_equals",           "ieq(bcsel(p, #a, #b), #c) => bcsel(p, ieq(a, c), ieq(b, c))"},
    {"selection_differs",          "ine(bcsel(p, #a, #b), #c) => bcsel(p, ine(a, c), ine(b, c))"},

    // The halves of 64-bit values. No rule makes 64-bit arithmetic of them: a target may have only the moves
    {"repack",                     "pack_64_2x32_split(unpack_64_2x32_split_x(x), unpack_64_2x32_split_y(x)) => x"},
    {"low_half_of_packed",         "unpack_64_2x32_split_x(pack_64_2x32_split(x, y)) => x"},
    {"high_half_of_packed",        "unpack_64_2x32_split_y(pack_64_2x32_split(x, y)) => y"},
    {"low_half_of_signed",         "unpack_64_2x32_split_x(i2i64(x)) => x"},
    {"high_half_of_signed",        "unpack_64_2x32_split_y(i2i64(x)) => ishr(x, 31)"},
    {"low_half_of_unsigned",       "unpack_64_2x32_split_x(u2u64(x)) => x"},
    {"high_half_of_unsigned",      "unpack_64_2x32_split_y(u2u64(x)) => 0"},
    {"low_half_of_shifted_down",   "unpack_64_2x32_split_x(ushr(x, 32)) => unpack_64_2x32_split_y(x)"},
    {"low_half_of_signed_shift",   "unpack_64_2x32_split_x(ishr(x, 32)) => unpack_64_2x32_split_y(x)"},
    {"high_half_of_shifted_up",    "unpack_64_2x32_split_y(ishl(x, 32)) => unpack_64_2x32_split_x(x)"},
    {"select_halves",              "bcsel(p, pack_64_2x32_split(x, y):once, pack_64_2x32_split(z, w):once) =>"
        " pack_64_2x32_split(bcsel(p, x, z), bcsel(p, y, w))"},

    // Conversions that come back, or that can go directly
    {"widen_and_narrow",           "f2f32(f2f64(x)) => x"},
    {"signed_through_double",      "f2i32(i2f64(x:32)) => x"},
    {"unsigned_through_double",    "f2u32(u2f64(x:32)) => x"},
    {"signed_to_float_directly",   "f2f32(i2f64(x:32)) => i2f32(x)"},
    {"unsigned_to_float_directly", "f2f32(u2f64(x:32)) => u2f32(x)"},

    // What no back end has. A negation is free, as a modifier on a source
    {"lower_fsub", "fsub(x, y) => fadd(x, fneg(y))", Lowering},
    {"lower_isub", "isub(x, y) => iadd(x, ineg(y))", Lowering},
    {"lower_fmod", "fmod(x, y) => fsub(x, fmul(y, ffloor(fdiv(x, y))))", Lowering},
    {"lower_frem", "frem(x, y) => fsub(x, fmul(y, ftrunc(fdiv(x, y))))", Lowering},
    {"lower_imod", "imod(x, y) => r = irem(x, y); bcsel(iand(ine(r, 0), ilt(ixor(r, y), 0)), iadd(r, y), r)", Lowering},
    // Three factors span the range from the least float to the greatest. The furthest from 1 comes last, so that a
    // denormal result is rounded only once.
    {"lower_ldexp", "ldexp(x:32, e) =>"
        " last = imin(imax(e, -126), 127); rest = isub(e, last);"
        " middle = imin(imax(rest, -126), 127); first = imin(imax(isub(rest, middle), -126), 127);"
        " fmul(fmul(fmul(x, ishl(iadd(first, 127), 23)), ishl(iadd(middle, 127), 23)), ishl(iadd(last, 127), 23))",
        Lowering},
    // A denormal is first made normal by a factor of 2^24. Zero, infinity and NaN have no exponent to take out.
    {"lower_frexp_sig", "frexp_sig(x:32) =>"
        " size = fabs(x); normal = bcsel(flt(size, 0x00800000), fmul(x, 16777216.0), x);"
        " bcsel(iand(flt(0.0, size), flt(size, 0x7f800000)), ior(iand(normal, 0x807fffff), 0.5), x)",
        Lowering},
    {"lower_frexp_exp", "frexp_exp(x:32) =>"
        " size = fabs(x); tiny = flt(size, 0x00800000); field = ushr(bcsel(tiny, fmul(size, 16777216.0), size), 23);"
        " bcsel(iand(flt(0.0, size), flt(size, 0x7f800000)), iadd(field, bcsel(tiny, -150, -126)), 0)",
        Lowering},

    // What a profile may lack
    {"lower_ffma", "ffma(x, y, z) => fadd(fmul(x, y), z)", Lowering | Inexact, without(&Profile::ffma)},
    {"lower_flrp_of_constants", "flrp(#a:32, #b, t) => fadd(fmul(fsub(b, a), t), a)", Inexact, without(&Profile::flrp)},
    // Two fused operations, which still give x at 0 and y at 1.
    {"lower_flrp_fused", "flrp(x:32, y, t) => ffma(y, t, ffma(fneg(x), t, x))", Inexact, without(&Profile::flrp)},
    {"lower_flrp", "flrp(x, y, t) => fadd(fmul(x, fsub(1.0, t)), fmul(y, t))", Lowering, without(&Profile::flrp)},
    {"lower_fdiv", "fdiv(x:32, y) => fmul(x, frcp(y))", Lowering | Inexact, without(&Profile::fdiv)},
    {"lower_fpow", "fpow(x, y) => fexp2(fmul(flog2(x), y))", Lowering | Inexact, without(&Profile::fpow)},
    // A normal half drops 13 bits, with ties going to the even one, and its exponent's bias falls by 112. Below 2^-14,
    // adding 0.5 makes the float unit round to the last place of a denormal half.
    {"lower_pack_low_half", "pack_half_2x16_split(x, 0.0) =>"
        " size = iand(x, 0x7fffffff);"
        " normal = umin(ushr(iadd(iadd(size, iand(ushr(size, 13), 1)), -0x37fff001), 13), 0x7c00);"
        " number = bcsel(ult(size, 0x38800000), isub(fadd(size, 0.5), 0.5), normal);"
        " ior(bcsel(ult(0x7f800000, size), 0x7e00, number), iand(ushr(x, 16), 0x8000))",
        Lowering, without(&Profile::packHalf)},
    {"lower_pack_half", "pack_half_2x16_split(x, y) =>"
        " ior(pack_half_2x16_split(x, 0.0), ishl(pack_half_2x16_split(y, 0.0), 16))",
        Lowering, without(&Profile::packHalf)},
    {"lower_unpack_low_half", "unpack_half_2x16_split_x(x) =>"
        " size = iand(x, 0x7fff); widened = iadd(ishl(size, 13), bcsel(ult(size, 0x7c00), 0x38000000, 0x70000000));"
        " ior(bcsel(ult(size, 0x400), fmul(u2f32(size), 0x33800000), widened), ishl(iand(x, 0x8000), 16))",
        Lowering, without(&Profile::packHalf)},
    {"lower_unpack_high_half", "unpack_half_2x16_split_y(x) => unpack_half_2x16_split_x(ushr(x, 16))",
        Lowering, without(&Profile::packHalf)},
};

// A product that something else needs is computed anyway, so fusing it would save nothing.
constexpr Rule lateRules[] = {
    {"fuse_multiply_add",      "fadd(fmul(x, y):only_added, z) => ffma(x, y, z)", Inexact, with(&Profile::ffma)},
    {"fuse_multiply_subtract", "fadd(fneg(fmul(x, y):only_added), z) => ffma(fneg(x), y, z)", Inexact, with(&Profile::ffma)},
    {"double_negation",        "fneg(fneg(x)) => x"},
    // A negation is free on a source of arithmetic, but not on an output, a phi or a coordinate.
    {"negate_product",         "fneg(fmul(x, y):once) => fmul(fneg(x), y)"},
    {"negate_fused",           "fneg(ffma(x, y, z):once):32 => ffma(fneg(x), y, fneg(z))", Inexact},
    {"negate_sum",             "fneg(fadd(x, y):once):32 => fadd(fneg(x), fneg(y))", Inexact},
};
// clang-format on

} // namespace

std::span<const Rule> algebraicRules()
{
    return rules;
}

std::span<const Rule> lateAlgebraicRules()
{
    return lateRules;
}

} // namespace passlens
