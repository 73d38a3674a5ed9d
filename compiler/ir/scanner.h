#pragma once

#include "compiler/ir/syntax.h"

namespace passlens {

/// Reads the small parts of IR text. After the first error it stands at the end of the text and gives empty results, so
/// that a parser need not check each call.
class Scanner
{
public:
    explicit Scanner(std::string_view text) : m_text(text) {}

    /// Skips spaces and comments, and returns the offset of what follows.
    size_t position();
    void rewind(size_t position);
    bool atEnd() { return position() == m_text.size(); }
    char peek() { return atEnd() ? '\0' : m_text[m_position]; }

    /// Takes this punctuation, or this whole word.
    bool accept(std::string_view text);
    void expect(std::string_view text);
    /// Letters, digits, underscores, and any of `extra`. It may be empty.
    std::string_view word(std::string_view extra = {});
    /// An identifier or a quoted string.
    std::string name();
    uint32_t number();
    /// One of the names, as its index.
    uint32_t choice(const Names &names, Text what);
    /// The bits of a decimal, hexadecimal, float or boolean literal.
    uint64_t literal(unsigned bitSize);
    void valueOf(const Field &field);
    /// An optional `(key=value, ...)`.
    void fields(const std::vector<Field> &known);
    /// An optional `loc(...)`.
    Origin origin();
    /// Skips to after the closing bracket.
    void skipBrackets();

    void fail(Message message) { failAt(m_wordStart, std::move(message)); }
    void failAt(size_t position, Message message);
    const std::optional<Diagnostic> &error() const { return m_error; }

private:
    void failExpecting(std::string_view what);

    std::string_view m_text;
    size_t m_position = 0;
    size_t m_wordStart = 0;
    std::optional<Diagnostic> m_error;
};

} // namespace passlens
