#include "compiler/spirv/literals.h"

#include "compiler/support/parse_number.h"

#include <fmt/core.h>

#include <bit>

namespace passlens::spirv {
namespace {

template <typename T>
using BitsOf = std::conditional_t<sizeof(T) == 8, uint64_t, uint32_t>;

template <typename T>
std::optional<uint64_t> parseBits(std::string_view text)
{
    if (std::is_integral_v<T> && text.starts_with("0x"))
        return parseNumber<BitsOf<T>>(text.substr(2), 16);
    const std::optional<T> value = parseNumber<T>(text);
    return value ? std::optional<uint64_t>(std::bit_cast<BitsOf<T>>(*value)) : std::nullopt;
}

template <typename T>
std::string formatBits(uint64_t bits)
{
    return fmt::format("{}", std::bit_cast<T>(BitsOf<T>(bits)));
}

} // namespace

std::optional<BaseType> baseTypeOf(SpirvInstruction type)
{
    if (type.opcode() == Op::OpTypeBool)
        return BaseType::Bool;
    const bool isWide = type[2] == 64;
    if (type[2] != 32 && !isWide)
        return std::nullopt;
    if (type.opcode() == Op::OpTypeFloat)
        return isWide ? BaseType::Double : BaseType::Float;
    if (type.opcode() != Op::OpTypeInt)
        return std::nullopt;
    if (type[3] != 0)
        return isWide ? BaseType::Int64 : BaseType::Int;
    return isWide ? BaseType::Uint64 : BaseType::Uint;
}

uint64_t scalarConstantBits(SpirvInstruction constant)
{
    if (constant.opcode() == Op::OpConstantTrue || constant.opcode() == Op::OpSpecConstantTrue)
        return 1;
    return constant[3] | uint64_t(constant[4]) << 32;
}

std::optional<uint64_t> parseLiteral(std::string_view text, BaseType base)
{
    switch (base) {
    case BaseType::Float: return parseBits<float>(text);
    case BaseType::Double: return parseBits<double>(text);
    case BaseType::Int: return parseBits<int32_t>(text);
    case BaseType::Uint: return parseBits<uint32_t>(text);
    case BaseType::Int64: return parseBits<int64_t>(text);
    case BaseType::Uint64: return parseBits<uint64_t>(text);
    case BaseType::Bool: break;
    }
    if (text == "true" || text == "false")
        return text == "true" ? 1 : 0;
    // An API passes a boolean as a word, which is true unless it is zero.
    const std::optional<uint64_t> word = parseBits<int64_t>(text);
    return word ? std::optional<uint64_t>(*word != 0) : std::nullopt;
}

std::string formatLiteral(uint64_t bits, BaseType base)
{
    switch (base) {
    case BaseType::Float: return formatBits<float>(bits);
    case BaseType::Double: return formatBits<double>(bits);
    case BaseType::Int: return formatBits<int32_t>(bits);
    case BaseType::Int64: return formatBits<int64_t>(bits);
    case BaseType::Bool: return bits ? "true" : "false";
    default: return formatBits<uint64_t>(bits);
    }
}

} // namespace passlens::spirv
