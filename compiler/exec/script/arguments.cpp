#include "compiler/exec/script/arguments.h"

#include "compiler/input/common/source_text.h"
#include "compiler/ir/alu_math.h"
#include "compiler/support/parse_number.h"
#include "compiler/support/take_text.h"

#include <fmt/core.h>

namespace passlens::exec::script {
namespace {

constexpr std::string_view separators = " \t(),;";

std::optional<uint64_t> parseBits(BaseType base, std::string_view word)
{
    const bool isNegative = word.starts_with('-');
    std::string_view digits = word.substr(isNegative || word.starts_with('+'));
    const auto withSign = [&](std::optional<uint64_t> number) { return number && isNegative ? 0 - *number : number; };
    if (digits.starts_with("0x") || digits.starts_with("0X"))
        return withSign(parseNumber<uint64_t>(digits.substr(2), 16));

    // Tests carry the suffixes of GLSL's literals, which shader_runner passes over.
    const size_t last = digits.find_last_not_of("fFlLuU");
    if (last != digits.npos && (std::isdigit(uint8_t(digits[last])) || digits[last] == '.'))
        digits = digits.substr(0, last + 1);
    if (const std::optional<uint64_t> integer = parseNumber<uint64_t>(digits); integer && !isFloating(base))
        return withSign(integer);
    const std::optional<double> real = digits.starts_with('-') ? std::nullopt : parseNumber<double>(digits);
    if (!real || (!isFloating(base) && !(*real < 0x1p63)))
        return std::nullopt;
    return isFloating(base) ? fromDouble(base, isNegative ? -*real : *real) : withSign(uint64_t(*real));
}

} // namespace

std::optional<NumberType> NumberType::named(std::string_view name)
{
    using enum BaseType;
    constexpr Choice<BaseType> scalars[] = {{"float", Float},   {"int", Int},       {"uint", Uint},
                                            {"double", Double}, {"int64_t", Int64}, {"uint64_t", Uint64}};
    constexpr Choice<BaseType> compounds[] = {{"vec", Float},    {"ivec", Int},      {"uvec", Uint}, {"dvec", Double},
                                              {"i64vec", Int64}, {"u64vec", Uint64}, {"mat", Float}, {"dmat", Double}};
    for (const auto &[scalar, base] : scalars) {
        if (name == scalar)
            return NumberType{base};
    }
    for (const auto &[stem, base] : compounds) {
        const std::string_view size = name.starts_with(stem) ? name.substr(stem.size()) : "";
        if (stem.ends_with("vec") && isOneOf(size, "2 3 4"))
            return NumberType{base, uint32_t(size[0] - '0')};
        if (stem.ends_with("mat") && isOneOf(size, "2 3 4 2x2 2x3 2x4 3x2 3x3 3x4 4x2 4x3 4x4"))
            return NumberType{base, uint32_t(size.back() - '0'), uint32_t(size[0] - '0')};
    }
    return std::nullopt;
}

Arguments::Arguments(std::string_view line, uint32_t number) : m_line(number)
{
    // A no-break space from a web page would otherwise show as an unknown command that looks right.
    if (std::ranges::any_of(line, [](char each) { return each != '\t' && (each < ' ' || each > '~'); }))
        malformed(TR_NOOP("Script", "a character that is not printable ASCII may stand only in a comment"));
    for (size_t start = line.find_first_not_of(separators); start != line.npos;) {
        const size_t end = line.find_first_of(separators, start);
        m_words.push_back(line.substr(start, end - start));
        start = line.find_first_not_of(separators, end);
    }
}

bool Arguments::accept(std::string_view words)
{
    size_t next = m_next;
    for (; !words.empty(); ++next) {
        if (next == m_words.size() || m_words[next] != takeUntil(words, " "))
            return false;
    }
    m_next = next;
    return true;
}

std::string_view Arguments::word()
{
    if (!atEnd())
        return m_words[m_next++];
    malformed({TR_NOOP("Script", "a value is missing after '{0}'"), m_words.empty() ? "" : m_words.back()});
    return {};
}

uint64_t Arguments::bits(BaseType base)
{
    const std::string_view text = word();
    const std::optional<uint64_t> value = parseBits(base, text);
    if (!value)
        malformed({TR_NOOP("Script", "'{0}' is not a number"), text});
    return bitSizeOf(base) == 64 ? value.value_or(0) : uint32_t(value.value_or(0));
}

float Arguments::real()
{
    return std::bit_cast<float>(uint32_t(bits(BaseType::Float)));
}

Float4 Arguments::reals(size_t count)
{
    Float4 values{};
    for (size_t i = 0; i < count; ++i)
        values[i] = real();
    return values;
}

uint32_t Arguments::whole(uint32_t least, uint32_t most)
{
    const std::string_view text = peek();
    const uint64_t value = bits(BaseType::Int64);
    if (value >= least && value <= most)
        return uint32_t(value);
    malformed({TR_NOOP("Script", "{0} is outside the limits of {1} and {2}"), text, least, most});
    return least;
}

void Arguments::malformed(Message why)
{
    if (!m_problem)
        m_problem = {Verdict::Kind::Fail, m_line, std::move(why)};
}

void Arguments::unsupported(std::string_view what)
{
    if (!m_problem)
        m_problem = {Verdict::Kind::Skip, m_line, {TR_NOOP("Script", "'{0}' is not supported"), what}};
}

std::string_view withoutComment(std::string_view line)
{
    return trimmed(line.substr(0, std::min({line.find('#'), line.find("//"), line.find("/*")})));
}

std::string spell(BaseType base, uint64_t bits)
{
    switch (base) {
    case BaseType::Float: return fmt::format("{}", std::bit_cast<float>(uint32_t(bits)));
    case BaseType::Double: return fmt::format("{}", std::bit_cast<double>(bits));
    case BaseType::Int: return std::to_string(int32_t(bits));
    case BaseType::Int64: return std::to_string(int64_t(bits));
    default: return std::to_string(bits);
    }
}

double toDouble(BaseType base, uint64_t bits)
{
    switch (base) {
    case BaseType::Float: return std::bit_cast<float>(uint32_t(bits));
    case BaseType::Double: return std::bit_cast<double>(bits);
    case BaseType::Int: return int32_t(bits);
    case BaseType::Int64: return double(int64_t(bits));
    default: return double(bits);
    }
}

uint64_t fromDouble(BaseType base, double value)
{
    switch (base) {
    case BaseType::Float: return std::bit_cast<uint32_t>(float(value));
    case BaseType::Double: return std::bit_cast<uint64_t>(value);
    case BaseType::Bool: return value != 0;
    default: return uint64_t(alu_math::saturatingCast<int64_t>(value));
    }
}

} // namespace passlens::exec::script
