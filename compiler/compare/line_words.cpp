#include "compiler/compare/line_words.h"

#include <algorithm>

namespace passlens {
namespace {

size_t hashOf(std::string_view text)
{
    size_t hash = 1;
    for (const char c : text)
        hash = c == ' ' || c == '\t' ? hash : mixHash(hash, size_t(c));
    return hash;
}

/// `v7+1.2` and `v9+1.2` are the same part of two registers.
size_t hashWithoutFirstNumber(std::string_view text)
{
    constexpr std::string_view digits = "0123456789";
    const size_t start = std::min(text.find_first_of(digits), text.size());
    const size_t end = std::min(text.find_first_not_of(digits, start), text.size());
    return mixHash(hashOf(text.substr(0, start)), hashOf(text.substr(end)));
}

} // namespace

LineWords::LineWords(const Listing &listing)
{
    for (const Line &line : listing.lines) {
        const std::string_view text = listing.textOf(line);
        size_t done = 0;
        for (const Token &token : listing.tokensOf(line)) {
            addPunctuation(text, done, token.column);
            if (token.kind != TokenKind::Comment)
                addToken(listing.textOf(line, token), token);
            done = token.column + token.length;
        }
        addPunctuation(text, done, text.size());
        m_starts.push_back(m_words.size());
    }
}

void LineWords::addPunctuation(std::string_view line, size_t from, size_t to)
{
    from = line.find_first_not_of(" \t", from);
    if (from >= to)
        return;
    to = line.find_last_not_of(" \t", to - 1) + 1;
    const size_t hash = hashOf(line.substr(from, to - from));
    m_words.push_back({.spelling = hash, .shape = hash, .range = {uint32_t(from), uint32_t(to - from)}});
}

void LineWords::addToken(std::string_view text, const Token &token)
{
    using enum Ref::Kind;
    const bool isNumbered = token.ref.kind == Instruction || token.ref.kind == Value || token.kind == TokenKind::Label;
    const size_t shape = isNumbered || token.ref.kind == Register ? hashWithoutFirstNumber(text) : hashOf(text);
    m_words.push_back({.spelling = isNumbered ? shape : hashOf(text),
                       .shape = shape,
                       .ref = token.ref,
                       .isNumbered = isNumbered && token.ref,
                       .isDefinition = token.role == TokenRole::Definition,
                       .isOperation = token.kind == TokenKind::Opcode,
                       .range = {token.column, token.length}});
}

} // namespace passlens
