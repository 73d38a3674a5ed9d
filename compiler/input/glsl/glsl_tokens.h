#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace passlens {

/// GLSL as it is written, with its directives and brackets known. An index past either end is an empty token, so that
/// callers can look at neighbours freely.
class GlslTokens
{
public:
    static constexpr size_t none = UINT32_MAX;

    explicit GlslTokens(std::string_view text);

    size_t size() const { return m_tokens.size(); }
    std::string_view source() const { return m_source; }
    std::string_view operator[](size_t i) const { return at(i).text; }
    uint32_t line(size_t i) const { return at(i).line; }

    bool inDirective(size_t i) const { return at(i).directive != none; }
    /// The name of the directive that the token is a part of.
    std::string_view directive(size_t i) const { return (*this)[size_t(at(i).directive) + 1]; }
    /// The last token of that directive.
    size_t endOfDirective(size_t i) const;
    /// Whether the token is between an #if and its #endif.
    bool isConditional(size_t i) const { return at(i).conditional; }

    /// The other bracket of a pair, or none.
    size_t partner(size_t i) const { return at(i).partner; }
    /// The innermost bracket that is open at the token, or none.
    size_t parent(size_t i) const { return at(i).parent; }
    /// The first token of the declaration or simple statement that holds this one.
    size_t startOfStatement(size_t i) const;
    /// Its semicolon, or none.
    size_t endOfStatement(size_t i) const;

private:
    struct Entry
    {
        std::string_view text{};
        uint32_t line = 0;
        uint32_t directive = none; ///< The index of its #.
        uint32_t partner = none;
        uint32_t parent = none;
        bool conditional = false;
    };

    const Entry &at(size_t i) const;
    void pairBracket(std::vector<uint32_t> &open);

    std::string_view m_source;
    std::vector<Entry> m_tokens;
};

/// Changes to tokens. All else stays, comments and line breaks too.
class TokenEdits
{
public:
    explicit TokenEdits(const GlslTokens &tokens) : m_tokens(tokens) {}

    void replace(size_t i, std::string text) { m_texts[i] = std::move(text); }
    void erase(size_t first, size_t last);
    bool isEdited(size_t i) const { return m_texts.contains(i); }
    std::string apply() const;

private:
    const GlslTokens &m_tokens;
    std::map<size_t, std::string> m_texts;
};

/// Whether the word names one of GLSL's own types, in any version.
bool isBuiltInType(std::string_view word);

} // namespace passlens
