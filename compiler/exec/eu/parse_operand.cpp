#include "compiler/exec/eu/parse_operand.h"

#include "compiler/ir/alu_math.h"
#include "compiler/support/parse_number.h"
#include "compiler/support/take_text.h"

namespace passlens::exec::eu {

namespace {

/// iga64 prints a NaN as qnan(PAYLOAD) or snan(PAYLOAD).
std::optional<uint64_t> parseNan(std::string_view text, RegType type)
{
    const unsigned signBit = 8 * sizeOf(type) - 1;
    const unsigned fractionBits = type == RegType::Df ? 52 : type == RegType::F ? 23 : 10;
    const bool negative = skip(text, "-");
    const bool quiet = skip(text, "qnan(");
    if ((!quiet && !skip(text, "snan(")) || !text.ends_with(')'))
        return std::nullopt;
    const std::optional<uint64_t> payload = parseUnsigned(text.substr(0, text.size() - 1));
    if (!payload || *payload >> (fractionBits - 1) != 0)
        return std::nullopt;
    const uint64_t exponent = (uint64_t(1) << signBit) - (uint64_t(1) << fractionBits);
    return uint64_t(negative) << signBit | exponent | uint64_t(quiet) << (fractionBits - 1) | *payload;
}

std::optional<uint64_t> parseReal(std::string_view text, RegType type)
{
    if (text.find("nan") != std::string_view::npos)
        return parseNan(text, type);
    if (type == RegType::Df) {
        const std::optional<double> value = parseNumber<double>(text);
        return value ? std::optional(std::bit_cast<uint64_t>(*value)) : std::nullopt;
    }
    const std::optional<float> value = parseNumber<float>(text);
    if (!value)
        return std::nullopt;
    return type == RegType::Hf ? alu_math::toHalf(*value) : std::bit_cast<uint32_t>(*value);
}

std::optional<uint64_t> parseImmediate(std::string_view text, RegType type)
{
    if (isFloat(type) && type != RegType::Vf && !text.starts_with("0x"))
        return parseReal(text, type);
    const uint64_t all = ~uint64_t(0) >> (type >= RegType::Uv ? 32 : 64 - 8 * sizeOf(type));
    const bool negative = skip(text, "-");
    const std::optional<uint64_t> size = parseUnsigned(text);
    if (!size || *size > (negative ? all / 2 + 1 : all))
        return std::nullopt;
    return (negative ? -*size : *size) & all;
}

std::optional<uint8_t> parseStride(std::string_view text, unsigned largest)
{
    const std::optional<uint8_t> value = parseNumber<uint8_t>(text);
    return value && *value <= largest && std::popcount(*value) <= 1 ? value : std::nullopt;
}

/// `text` is V;W,H or V;H or W,H or H.
bool parseRegion(std::string_view text, Operand &operand)
{
    const bool hasVertical = text.find(';') != std::string_view::npos;
    const bool hasWidth = text.find(',') != std::string_view::npos;
    const std::optional<uint8_t> vertical = hasVertical ? parseStride(takeUntil(text, ";"), 32) : 0;
    const std::optional<uint8_t> width = hasWidth ? parseStride(takeUntil(text, ","), 16) : 1;
    const std::optional<uint8_t> horizontal = parseStride(text, 4);
    if (!vertical || !width || !horizontal || *width == 0)
        return false;
    operand.addressPerRow = hasWidth && !hasVertical;
    if (hasWidth)
        operand.region = {*vertical, *width, *horizontal};
    else if (!hasVertical)
        operand.region = {*horizontal, 1, 0};
    else if (*horizontal == 0)
        operand.region = {*vertical, std::max<uint8_t>(*vertical, 1), 0};
    else
        operand.region = {*vertical, uint8_t(std::max(*vertical / *horizontal, 1)), *horizontal};
    return !operand.addressPerRow || operand.file == File::Indirect;
}

/// `text` follows "r[a0.".
bool parseIndirect(std::string_view text, Operand &operand)
{
    if (!text.ends_with(']'))
        return false;
    text.remove_suffix(1);
    const std::optional<uint8_t> word = parseNumber<uint8_t>(takeUntil(text, ","));
    const std::optional<int16_t> offset = text.empty() ? 0 : parseNumber<int16_t>(text);
    operand.file = File::Indirect;
    operand.element = word.value_or(0);
    operand.addressOffset = offset.value_or(0);
    return word && offset && *word < 16;
}

bool parseRegister(std::string_view text, Operand &operand)
{
    struct Bank
    {
        std::string_view prefix;
        File file;
        unsigned count;
        unsigned bytes;
    };
    // The validator has the better words for a general register that does not exist.
    constexpr Bank banks[] = {{"r", File::General, 256, registerBytes}, {"acc", File::Accumulator, 2, registerBytes},
                              {"a", File::Address, 1, registerBytes},   {"f", File::Flag, 2, 4},
                              {"n", File::Notification, 1, 4},          {"sr", File::State, 1, 16}};
    if (text == "null") {
        operand.file = File::Null;
        return true;
    }
    if (skip(text, "r[a0."))
        return parseIndirect(text, operand);
    for (const Bank &bank : banks) {
        if (!skip(text, bank.prefix))
            continue;
        const std::optional<uint8_t> number = parseNumber<uint8_t>(takeUntil(text, "."));
        const std::optional<uint8_t> element = text.empty() ? 0 : parseNumber<uint8_t>(text);
        operand.file = bank.file;
        operand.number = number.value_or(0);
        operand.element = element.value_or(0);
        return number && element && *number < bank.count && (*element + 1u) * sizeOf(operand.type) <= bank.bytes;
    }
    return false;
}

} // namespace

std::optional<uint64_t> parseUnsigned(std::string_view text)
{
    const int base = skip(text, "0x") ? 16 : 10;
    return parseNumber<uint64_t>(text, base);
}

std::optional<Operand> parseOperand(std::string_view text)
{
    Operand operand;
    std::string_view body = takeUntil(text, ":");
    if (!text.empty()) {
        const auto type = std::ranges::find(typeNames, text);
        if (type == typeNames.end())
            return std::nullopt;
        operand.type = RegType(type - typeNames.begin());
        if (const std::optional<uint64_t> bits = parseImmediate(body, operand.type)) {
            operand.file = File::Immediate;
            operand.bits = *bits;
            return operand;
        }
    }
    operand.negate = skip(body, "-") || skip(body, "~");
    operand.absolute = skip(body, "(abs)");
    operand.region = {1, 1, 0};
    if (operand.type >= RegType::Uv || !parseRegister(takeUntil(body, "<"), operand))
        return std::nullopt;
    if (!body.empty() && !(body.ends_with('>') && parseRegion(body.substr(0, body.size() - 1), operand)))
        return std::nullopt;
    return operand;
}

} // namespace passlens::exec::eu
