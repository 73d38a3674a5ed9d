#include "compiler/input/common/source_text.h"

#include "compiler/support/allowance.h"

#include <algorithm>
#include <charconv>

namespace passlens {
namespace {

bool isWordCharacter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

} // namespace

std::string cleanText(std::string_view bytes)
{
    std::string text;
    text.reserve(bytes.size() + 1);
    char previous = 0;
    for (const char c : withoutByteOrderMark(bytes)) {
        if (c != '\n' || previous != '\r')
            text += c == '\r' ? '\n' : c;
        previous = c;
    }
    if (!text.ends_with('\n'))
        text += '\n';
    return text;
}

std::string keepLines(std::string_view text, uint32_t first, uint32_t end)
{
    std::string kept;
    for (uint32_t number = 1; number < end && !text.empty(); ++number) {
        checkAllowance();
        const std::string_view line = takeLine(text);
        if (number >= first)
            kept += line;
        kept += '\n';
    }
    return kept;
}

std::optional<int> takeNumber(std::string_view &text)
{
    int number = 0;
    const std::from_chars_result parsed = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(size_t(parsed.ptr - text.data()));
    return parsed.ec == std::errc() ? std::optional(number) : std::nullopt;
}

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    for (char &c : lower)
        c = c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c;
    return lower;
}

bool isOneOf(std::string_view word, std::string_view list)
{
    for (size_t at = word.empty() ? list.npos : list.find(word); at != list.npos; at = list.find(word, at + 1)) {
        const size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' '))
            return true;
    }
    return false;
}

bool isIdentifier(std::string_view token)
{
    return !token.empty() && isWordCharacter(token[0]) && token[0] > '9';
}

void GlslScanner::skipSpaceAndComments()
{
    m_startsLine = m_at == 0;
    while (m_at < m_text.size()) {
        const std::string_view rest = m_text.substr(m_at);
        size_t length = 1;
        if (rest.starts_with("//")) {
            length = rest.find_first_of("\r\n");
            while (length != rest.npos && rest[length - 1] == '\\')
                length = rest.find_first_of("\r\n", length + 1);
        } else if (rest.starts_with("/*")) {
            length = std::min(rest.find("*/", 2), rest.size()) + 2;
        } else if (rest.starts_with("\\\n")) {
            length = 2;
        } else if (uint8_t(rest[0]) > ' ') {
            return;
        }
        m_startsLine |= rest[0] == '\n';
        const std::string_view skipped = rest.substr(0, length);
        m_line += uint32_t(std::count(skipped.begin(), skipped.end(), '\n'));
        m_at += skipped.size();
    }
}

std::string_view GlslScanner::next()
{
    checkAllowance();
    skipSpaceAndComments();
    const size_t start = m_at;
    while (m_at < m_text.size() && isWordCharacter(m_text[m_at]))
        ++m_at;
    if (m_at == start && m_at < m_text.size())
        ++m_at;
    return m_text.substr(start, m_at - start);
}

std::string_view GlslScanner::nextDirective()
{
    bool followsHash = false;
    for (std::string_view token = next(); !token.empty(); token = next()) {
        if (followsHash && !m_startsLine) // A lone # is a directive that does nothing.
            return token;
        followsHash = token == "#";
    }
    return {};
}

uint32_t findToken(std::string_view text, std::string_view wanted)
{
    GlslScanner scanner(text.find(wanted) == text.npos ? "" : text);
    for (std::string_view token = scanner.next(); !token.empty(); token = scanner.next()) {
        if (token == wanted)
            return scanner.line();
    }
    return 0;
}

} // namespace passlens
