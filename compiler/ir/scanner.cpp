#include "compiler/ir/scanner.h"

#include "compiler/support/parse_number.h"

#include <algorithm>
#include <cctype>

namespace passlens {
namespace {

bool isWordCharacter(char c)
{
    return std::isalnum(uint8_t(c)) || c == '_';
}

} // namespace

size_t Scanner::position()
{
    for (;;) {
        m_position = std::min(m_text.find_first_not_of(" \t\r\n", m_position), m_text.size());
        if (!m_text.substr(m_position).starts_with("//"))
            return m_position;
        m_position = m_text.find('\n', m_position);
    }
}

void Scanner::rewind(size_t position)
{
    if (!m_error)
        m_position = position;
}

bool Scanner::accept(std::string_view text)
{
    const std::string_view rest = m_text.substr(position());
    if (!rest.starts_with(text) ||
        (isWordCharacter(text.back()) && rest.size() > text.size() && isNameCharacter(rest[text.size()])))
        return false;
    m_position += text.size();
    return true;
}

void Scanner::expect(std::string_view text)
{
    if (!accept(text))
        failExpecting(text);
}

void Scanner::failExpecting(std::string_view what)
{
    failAt(position(), {TR_NOOP("Parser", "expected '{0}'"), what});
}

std::string_view Scanner::word(std::string_view extra)
{
    m_wordStart = position();
    while (m_position < m_text.size() &&
           (isWordCharacter(m_text[m_position]) || extra.find(m_text[m_position]) != extra.npos))
        ++m_position;
    return m_text.substr(m_wordStart, m_position - m_wordStart);
}

std::string Scanner::name()
{
    m_wordStart = position();
    std::string name;
    if (!accept("\"")) {
        while (m_position < m_text.size() && isNameCharacter(m_text[m_position]))
            name += m_text[m_position++];
        if (name.empty())
            fail(TR_NOOP("Parser", "expected a name"));
        return name;
    }
    for (; m_position < m_text.size() && m_text[m_position] != '"'; ++m_position) {
        const bool mayEscape = m_text[m_position] == '\\' && m_position + 2 < m_text.size();
        const std::optional<uint8_t> escaped =
            mayEscape ? parseNumber<uint8_t>(m_text.substr(m_position + 1, 2), 16) : std::nullopt;
        name += escaped ? char(*escaped) : m_text[m_position];
        if (escaped)
            m_position += 2;
    }
    expect("\"");
    return name;
}

uint32_t Scanner::number()
{
    const std::optional<uint32_t> value = parseNumber<uint32_t>(word());
    if (!value)
        fail(TR_NOOP("Parser", "expected a number"));
    return value.value_or(0);
}

uint32_t Scanner::choice(const Names &names, Text what)
{
    const std::string_view text = word();
    const auto found = std::ranges::find(names, text);
    if (found != names.end())
        return uint32_t(found - names.begin());
    fail({what, text});
    return 0;
}

uint64_t Scanner::literal(unsigned bitSize)
{
    const std::string_view text = word("+-.");
    if (text == "true" || text == "false")
        return text == "true" ? ~uint64_t(0) : 0;
    const bool isWide = bitSize == 64;
    const bool isHex = text.starts_with("0x");
    if (const auto bits = parseNumber<uint64_t>(text.substr(isHex ? 2 : 0), isHex ? 16 : 10);
        bits && (isWide || *bits <= UINT32_MAX))
        return *bits;
    if (const auto negative = parseNumber<int64_t>(text);
        negative && *negative <= 0 && (isWide || *negative >= INT32_MIN))
        return uint64_t(*negative);
    if (text.find_first_of(".ein") != text.npos) {
        if (const auto real = parseNumber<double>(text); real && isWide)
            return std::bit_cast<uint64_t>(*real);
        if (const auto real = parseNumber<float>(text))
            return std::bit_cast<uint32_t>(*real);
    }
    fail({TR_NOOP("Parser", "'{0}' is not a {1}-bit constant"), text, isWide ? 64 : 32});
    return 0;
}

void Scanner::valueOf(const Field &field)
{
    const std::string_view text = word("|");
    const std::optional<uint32_t> value = field.syntax.parse(text);
    if (!value || !field.set(*value))
        fail({TR_NOOP("Parser", "'{0}' is not a value of '{1}'"), text, field.syntax.key});
}

void Scanner::fields(const std::vector<Field> &known)
{
    if (!accept("(") || accept(")"))
        return;
    do {
        const std::string_view key = word();
        const auto field = std::ranges::find(known, key, [](const Field &each) { return each.syntax.key; });
        if (field == known.end())
            return fail({TR_NOOP("Parser", "there is no attribute '{0}' here"), key});
        expect("=");
        valueOf(*field);
    } while (accept(","));
    expect(")");
}

Origin Scanner::origin()
{
    Origin origin;
    if (!accept("loc("))
        return origin;
    origin.source.file = uint16_t(number());
    expect(":");
    origin.source.line = number();
    expect(":");
    origin.source.column = uint16_t(number());
    expect(",");
    origin.spirv = number();
    expect(")");
    return origin;
}

void Scanner::skipBrackets()
{
    while (!atEnd() && peek() != ')') {
        if (peek() == '"')
            name();
        else
            ++m_position;
    }
    expect(")");
}

void Scanner::failAt(size_t position, Message message)
{
    if (!m_error) {
        const std::string_view before = m_text.substr(0, position);
        const SourceLocation location{uint32_t(std::ranges::count(before, '\n') + 1),
                                      uint16_t(position - (before.rfind('\n') + 1) + 1)};
        m_error.emplace(location, std::move(message));
    }
    m_position = m_text.size();
}

} // namespace passlens
