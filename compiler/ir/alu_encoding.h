#pragma once

#include "compiler/ir/opcode.h"

#include <bit>
#include <tuple>

// Between raw bits and the C++ types in which the values of alu_table.inc are written.
namespace passlens::alu_math {

template <bool wide, typename Narrow, typename Wide>
using Sized = std::conditional_t<wide, Wide, Narrow>;

/// The C++ type for an AluType, in that enumeration's order.
template <bool wide, AluType type>
using Native = std::tuple_element_t<
    size_t(type), std::tuple<Sized<wide, float, double>, Sized<wide, int32_t, int64_t>, Sized<wide, uint32_t, uint64_t>,
                             bool, bool, bool, float, int32_t, uint32_t, double, int64_t, uint64_t>>;

template <bool wide, AluType type>
Native<wide, type> decode(uint64_t raw)
{
    using T = Native<wide, type>;
    if constexpr (std::is_floating_point_v<T>)
        return std::bit_cast<T>(Sized<sizeof(T) == 8, uint32_t, uint64_t>(raw));
    else
        return T(raw);
}

template <typename T>
uint64_t encode(T value)
{
    if constexpr (std::is_floating_point_v<T>)
        return std::bit_cast<Sized<sizeof(T) == 8, uint32_t, uint64_t>>(value);
    else if constexpr (std::is_same_v<T, bool>)
        return value ? ~uint64_t(0) : 0;
    else
        return uint64_t(value);
}

} // namespace passlens::alu_math
