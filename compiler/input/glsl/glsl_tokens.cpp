#include "compiler/input/glsl/glsl_tokens.h"

#include "compiler/input/common/source_text.h"
#include "compiler/support/allowance.h"

namespace passlens {

GlslTokens::GlslTokens(std::string_view text) : m_source(text)
{
    std::vector<uint32_t> open;
    std::vector<uint32_t> openInDirective;
    uint32_t directive = none;
    int conditions = 0;
    GlslScanner scanner(text);
    for (std::string_view token = scanner.next(); !token.empty(); token = scanner.next()) {
        if (scanner.startsLine()) {
            directive = token == "#" ? uint32_t(size()) : uint32_t(none);
            openInDirective.clear();
        } else if (size() == size_t(directive) + 1) {
            conditions += int(token.starts_with("if")) - int(token == "endif");
        }
        m_tokens.push_back(
            {.text = token, .line = scanner.line(), .directive = directive, .conditional = conditions > 0});
        pairBracket(directive == none ? open : openInDirective);
    }
}

void GlslTokens::pairBracket(std::vector<uint32_t> &open)
{
    constexpr std::string_view opening = "([{";
    constexpr std::string_view closing = ")]}";
    Entry &token = m_tokens.back();
    const auto index = uint32_t(size() - 1);
    if (!open.empty() && token.text[0] == closing[opening.find(m_tokens[open.back()].text[0])]) {
        token.partner = open.back();
        m_tokens[open.back()].partner = index;
        open.pop_back();
    }
    if (!open.empty())
        token.parent = open.back();
    if (opening.find(token.text[0]) != opening.npos)
        open.push_back(index);
}

const GlslTokens::Entry &GlslTokens::at(size_t i) const
{
    static const Entry outside;
    checkAllowance(); // Callers search through neighbours, which made-up text can make quadratic.
    return i < size() ? m_tokens[i] : outside;
}

size_t GlslTokens::endOfDirective(size_t i) const
{
    while (inDirective(i + 1) && at(i + 1).directive == at(i).directive)
        ++i;
    return i;
}

size_t GlslTokens::startOfStatement(size_t i) const
{
    while (i > 0 && !inDirective(i - 1) && !isOneOf((*this)[i - 1], "; { }"))
        --i;
    return i;
}

size_t GlslTokens::endOfStatement(size_t i) const
{
    for (; i < size() && !inDirective(i); ++i) {
        if ((*this)[i] == ";")
            return i;
    }
    return none;
}

void TokenEdits::erase(size_t first, size_t last)
{
    for (size_t i = first; i <= last && i < m_tokens.size(); ++i)
        replace(i, "");
}

std::string TokenEdits::apply() const
{
    const std::string_view source = m_tokens.source();
    std::string text;
    const char *copied = source.data();
    for (const auto &[index, replacement] : m_texts) {
        const std::string_view token = m_tokens[index];
        text.append(copied, token.data()).append(replacement);
        copied = token.data() + token.size();
        if (replacement.empty() && (text.empty() || uint8_t(text.back()) <= ' ')) {
            const std::string_view rest(copied, source.data() + source.size());
            copied += std::min(rest.find_first_not_of(' '), rest.size());
        }
    }
    return text.append(copied, source.data() + source.size());
}

bool isBuiltInType(std::string_view word)
{
    if (isOneOf(word, "void bool int uint float double int64_t uint64_t atomic_uint"))
        return true;
    for (const std::string_view family : {"vec", "mat", "sampler", "image"}) {
        const size_t at = word.find(family);
        if (at == word.npos || (at != 0 && !isOneOf(word.substr(0, at), "b i u d i64 u64")))
            continue;
        return isOneOf(word.substr(at + family.size()),
                       family.size() == 3
                           ? "2 3 4 2x2 2x3 2x4 3x2 3x3 3x4 4x2 4x3 4x4"
                           : "1D 2D 3D Cube 2DRect Buffer 1DArray 2DArray CubeArray 2DMS 2DMSArray 1DShadow 2DShadow "
                             "CubeShadow 2DRectShadow 1DArrayShadow 2DArrayShadow CubeArrayShadow ExternalOES");
    }
    return false;
}

} // namespace passlens
