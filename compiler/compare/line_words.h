#pragma once

#include "compiler/listing/common_order.h"
#include "compiler/listing/diff.h"

namespace passlens {

/// A token of a line, or the punctuation between two.
struct LineWord
{
    size_t spelling = 0; ///< A hash of the text, without the number that the compiler happened to give the thing.
    size_t shape = 0;    ///< The same, and without a register's number.
    Ref ref{};
    bool isNumbered = false; ///< Only `ref` tells it from others of its spelling.
    bool isDefinition = false;
    bool isOperation = false;
    ColumnRange range{};
};

/// What each line of a listing says, without comments and spacing.
class LineWords
{
public:
    explicit LineWords(const Listing &listing);

    int lineCount() const { return int(m_starts.size()) - 1; }
    std::span<const LineWord> operator[](int line) const
    {
        return std::span(m_words).subspan(m_starts[line], m_starts[line + 1] - m_starts[line]);
    }

private:
    void addPunctuation(std::string_view line, size_t from, size_t to);
    void addToken(std::string_view text, const Token &token);

    std::vector<LineWord> m_words;
    std::vector<size_t> m_starts{0};
};

} // namespace passlens
