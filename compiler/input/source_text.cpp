#include "compiler/input/source_text.h"

#include <algorithm>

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

void GlslScanner::skipSpaceAndComments()
{
    while (m_at < m_text.size()) {
        const std::string_view rest = m_text.substr(m_at);
        size_t length = 1;
        if (rest.starts_with("//"))
            length = rest.find_first_of("\r\n");
        else if (rest.starts_with("/*"))
            length = std::min(rest.find("*/", 2), rest.size()) + 2;
        else if (uint8_t(rest[0]) > ' ')
            return;
        const std::string_view skipped = rest.substr(0, length);
        m_line += uint32_t(std::count(skipped.begin(), skipped.end(), '\n'));
        m_at += skipped.size();
    }
}

std::string_view GlslScanner::next()
{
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
    for (std::string_view token = next(); !token.empty(); token = next()) {
        if (token == "#")
            return next();
    }
    return {};
}

} // namespace passlens
