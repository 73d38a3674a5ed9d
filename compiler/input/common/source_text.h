#pragma once

#include "compiler/support/lines.h"
#include "compiler/support/source_file.h"

namespace passlens {

/// Without a byte order mark, and with every line, the last too, ended by one line feed.
std::string cleanText(std::string_view bytes);

/// The lines from `first` up to `end`, after as many empty lines as keep their numbers.
std::string keepLines(std::string_view text, uint32_t first, uint32_t end);
/// Takes a number off the start of a text, if one is there.
std::optional<int> takeNumber(std::string_view &text);
std::string lowerCase(std::string_view text);
/// Whether a word is one of those that single spaces separate in a list.
bool isOneOf(std::string_view word, std::string_view list);
bool isIdentifier(std::string_view token);

/// Splits GLSL just far enough to find directives and names. It skips comments and expands nothing.
class GlslScanner
{
public:
    explicit GlslScanner(std::string_view text) : m_text(text) {}

    /// A name, a number or one other character. Empty at the end.
    std::string_view next();
    /// The name of the next directive, after which next() gives its arguments. Empty at the end.
    std::string_view nextDirective();
    /// Of the last token.
    uint32_t line() const { return m_line; }
    /// Whether a line ended before the last token. One that is escaped, or inside a comment, does not count.
    bool startsLine() const { return m_startsLine; }

private:
    void skipSpaceAndComments();

    std::string_view m_text;
    size_t m_at = 0;
    uint32_t m_line = 1;
    bool m_startsLine = true;
};

/// The line on which a token first stands, or 0.
uint32_t findToken(std::string_view text, std::string_view wanted);

} // namespace passlens
