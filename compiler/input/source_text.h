#pragma once

#include "compiler/support/source_file.h"

namespace passlens {

/// Without a byte order mark, and with every line, the last too, ended by one line feed.
std::string cleanText(std::string_view bytes);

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

private:
    void skipSpaceAndComments();

    std::string_view m_text;
    size_t m_at = 0;
    uint32_t m_line = 1;
};

} // namespace passlens
