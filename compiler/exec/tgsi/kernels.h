#pragma once

#include "compiler/exec/tgsi/opcodes.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

// Turns a function of one lane's values into a kernel. The function's signature gives the opcode its types.
namespace passlens::exec::gallium {

/// A word that an opcode only moves.
enum class Bits : uint32_t {};

template <typename T>
constexpr Number numberOf = Number::Any;
template <>
inline constexpr Number numberOf<float> = Number::Float;
template <>
inline constexpr Number numberOf<int32_t> = Number::Int;
template <>
inline constexpr Number numberOf<uint32_t> = Number::Uint;
template <>
inline constexpr Number numberOf<bool> = Number::Boolean;
template <>
inline constexpr Number numberOf<double> = Number::Double;
template <>
inline constexpr Number numberOf<int64_t> = Number::Int64;
template <>
inline constexpr Number numberOf<uint64_t> = Number::Uint64;

inline bool isUniform(const uint32_t *row, unsigned count)
{
    return std::memcmp(row, row + 1, (count - 1) * sizeof(uint32_t)) == 0;
}

/// Fills whole blocks.
inline void fillRow(uint32_t *row, unsigned count, uint32_t value)
{
    for (const uint32_t *end = row + count; row < end; row += blockLanes) {
        for (unsigned lane = 0; lane < blockLanes; ++lane)
            row[lane] = value;
    }
}

template <typename Function, typename Signature = decltype(&Function::operator())>
class Lanewise;

template <typename Function, typename Result, typename... Arguments>
class Lanewise<Function, Result (Function::*)(Arguments...) const>
{
public:
    static constexpr Number result = numberOf<Result>;
    static constexpr std::array<Number, sizeof...(Arguments)> arguments{numberOf<Arguments>...};
    static constexpr bool hasWideOperand = isWide(result) || (isWide(numberOf<Arguments>) || ...);

    static void run(const uint32_t *registers, const Row *sources, uint32_t *low, uint32_t *high, unsigned count)
    {
        const Rows rows = locate(registers, sources);
        for (size_t first = 0; first < count; first += blockLanes) {
            // The destination may be a source. A block of its own spares the compiler that doubt.
            uint32_t words[2][blockLanes];
            for (size_t lane = 0; lane < blockLanes; ++lane) {
                const auto value = compute(rows, first + lane, std::index_sequence_for<Arguments...>());
                words[0][lane] = uint32_t(value);
                if constexpr (isWide(result))
                    words[1][lane] = uint32_t(value >> 32);
            }
            std::memcpy(low + first, words[0], sizeof words[0]);
            if constexpr (isWide(result))
                std::memcpy(high + first, words[1], sizeof words[1]);
        }
    }

    /// For a function that is slow enough to ask first whether all lanes have the same sources.
    static void runCostly(const uint32_t *registers, const Row *sources, uint32_t *low, uint32_t *high, unsigned count)
    {
        const Rows rows = locate(registers, sources);
        if (!std::ranges::all_of(rows, [count](const uint32_t *row) { return isUniform(row, count); }))
            return run(registers, sources, low, high, count);
        const auto value = compute(rows, 0, std::index_sequence_for<Arguments...>());
        fillRow(low, count, uint32_t(value));
        if constexpr (isWide(result))
            fillRow(high, count, uint32_t(value >> 32));
    }

private:
    static constexpr size_t rowsBefore(size_t argument)
    {
        return argument + size_t(std::count_if(arguments.begin(), arguments.begin() + argument, isWide));
    }

    using Rows = std::array<const uint32_t *, ((isWide(numberOf<Arguments>) ? 2 : 1) + ...)>;

    static Rows locate(const uint32_t *registers, const Row *sources)
    {
        Rows rows;
#pragma GCC unroll 8
        for (size_t i = 0; i < rows.size(); ++i)
            rows[i] = registers + sources[i];
        return rows;
    }

    template <typename T, size_t Row>
    static T read(const Rows &rows, size_t lane)
    {
        if constexpr (sizeof(T) == sizeof(uint64_t))
            return std::bit_cast<T>(uint64_t(rows[Row + 1][lane]) << 32 | rows[Row][lane]);
        else
            return std::bit_cast<T>(rows[Row][lane]);
    }

    template <size_t... Index>
    [[gnu::always_inline]] static auto compute(const Rows &rows, size_t lane, std::index_sequence<Index...>)
    {
        const Result value = Function()(read<Arguments, rowsBefore(Index)>(rows, lane)...);
        if constexpr (result == Number::Boolean)
            return value ? ~0U : 0U;
        else
            return std::bit_cast<std::conditional_t<isWide(result), uint64_t, uint32_t>>(value);
    }
};

} // namespace passlens::exec::gallium
