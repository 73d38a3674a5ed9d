#include "compiler/input/opengl/name_uses.h"

#include "compiler/input/common/source_text.h"
#include "compiler/support/parse_number.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr size_t none = GlslTokens::none;

/// The N of `name[N]`, if that is a literal.
std::optional<uint8_t> literalSubscript(const GlslTokens &tokens, size_t name)
{
    return tokens[name + 1] == "[" && tokens[name + 3] == "]" ? parseNumber<uint8_t>(tokens[name + 2]) : std::nullopt;
}

bool isGlobal(const GlslTokens &tokens, size_t i)
{
    const size_t open = tokens.parent(i);
    return open == none || (tokens[open] == "{" && isOneOf(tokens[open - 2], "uniform buffer in out") &&
                            tokens[tokens.partner(open) + 1] == ";");
}

/// Whether the statement has a type after its qualifiers, as `invariant a, b;` and an expression do not.
bool isInDeclaration(const GlslTokens &tokens, size_t i)
{
    size_t at = tokens.startOfStatement(i);
    while (isIdentifier(tokens[at]) && !isBuiltInType(tokens[at]))
        ++at;
    return isBuiltInType(tokens[at]) && isIdentifier(tokens[at + 1]);
}

} // namespace

int NameUse::length(int limit) const
{
    return std::min(limit, std::max(declaredLength == 0 && indexedFreely ? limit : declaredLength, indexedLength));
}

size_t perVertexArrayOf(const GlslTokens &tokens, size_t member)
{
    if (tokens[member - 1] != "." || tokens[member - 2] != "]")
        return none;
    const size_t array = tokens.partner(member - 2) - 1;
    return isOneOf(tokens[array], "gl_in gl_out") ? array : none;
}

int countArguments(const GlslTokens &tokens, size_t name)
{
    const size_t close = tokens[name + 1] == "(" ? tokens.partner(name + 1) : none;
    if (close == none || close == name + 2)
        return 0;
    int count = 1;
    for (size_t i = name + 2; i < close; ++i) {
        count += tokens[i] == ",";
        if (tokens.partner(i) != none && tokens.partner(i) > i)
            i = tokens.partner(i);
    }
    return count;
}

const NameUse &NameUses::operator[](std::string_view name) const
{
    static const NameUse unused;
    const auto found = m_uses.find(name);
    return found != m_uses.end() ? found->second : unused;
}

NameUse &NameUses::entry(std::string_view name)
{
    const auto found = m_uses.find(name);
    return found != m_uses.end() ? found->second : m_uses[std::string(name)];
}

bool NameUses::mayBePasted(std::string_view word) const
{
    for (size_t length = 1; length < word.size(); ++length) {
        if (const std::string_view start = word.substr(0, length);
            m_pieces.contains(start) && !(*this)[start].mentioned)
            return true;
    }
    return false;
}

bool NameUses::isDeclarator(const GlslTokens &tokens, size_t i) const
{
    const std::string_view before = tokens[i - 1];
    if (!isIdentifier(tokens[i]) || !isOneOf(tokens[i + 1], "; = , [ ( )"))
        return false;
    if (isIdentifier(before))
        return isType(before);
    if (before == "]")
        return isType(tokens[tokens.partner(i - 1) - 1]);
    if (before == "}") // Of a struct or a block, whose brace follows its name.
        return isOneOf(tokens[tokens.partner(i - 1) - 2], "struct uniform buffer in out") ||
               tokens[tokens.partner(i - 1) - 1] == "struct";
    const size_t open = tokens.parent(i);
    const bool isInList = isOneOf(tokens[open], "( [") || isOneOf(tokens[open - 1], "= , {");
    return before == "," && !isInList && tokens[i + 1] != "(" &&
           (!tokens[i].starts_with("gl_") || isInDeclaration(tokens, i));
}

void NameUses::addDeclaration(const GlslTokens &tokens, size_t i)
{
    NameUse &use = entry(tokens[i]);
    use.mentioned = true;
    if (tokens[i + 1] == "(") {
        use.function = true;
        return;
    }
    use.variable = true;
    use.global |= isGlobal(tokens, i);
    if (tokens[i - 1] != ",")
        m_listIsOfIntegers = tokens[i - 1] == "int" || tokens[i - 1].starts_with("ivec");
    (m_listIsOfIntegers ? use.integer : use.fractional) = true;
    if (!tokens[i].starts_with("gl_"))
        return;
    use.declaredLength = std::max<int>(use.declaredLength, literalSubscript(tokens, i).value_or(0));
    std::string qualifiers;
    for (size_t at = tokens.startOfStatement(i); at < i; ++at) {
        if (isOneOf(tokens[at], "flat smooth noperspective centroid sample"))
            qualifiers.append(tokens[at]) += ' ';
        use.invariant |= tokens[at] == "invariant";
        use.precise |= tokens[at] == "precise";
    }
    if (!qualifiers.empty())
        use.interpolation = qualifiers;
}

void NameUses::addUse(const GlslTokens &tokens, size_t i)
{
    const size_t array = perVertexArrayOf(tokens, i);
    NameUse &use = array == none ? entry(tokens[i]) : entry(std::string(tokens[array]).append(".").append(tokens[i]));
    use.mentioned = true;
    use.type |= tokens[i - 1] == "struct";
    if (tokens[i + 1] == "(") {
        const int count = countArguments(tokens, i);
        use.fewestArguments = std::min(use.fewestArguments, count);
        use.mostArguments = std::max(use.mostArguments, count);
        use.called = true;
        return;
    }
    use.asValue = true;
    // gl_TexCoord has one length, whichever vertex it is of.
    NameUse &indexed = entry(tokens[i]);
    if (const std::optional<uint8_t> index = literalSubscript(tokens, i))
        indexed.indexedLength = std::max(indexed.indexedLength, *index + 1);
    else
        indexed.indexedFreely |= tokens[i - 1] != "invariant";
}

void NameUses::addExpandedText(std::string_view text)
{
    const GlslTokens tokens(text);
    for (size_t i = 0; i < tokens.size(); ++i) {
        m_allInvariant |= tokens[i] == "invariant" && tokens.directive(i) == "pragma" && tokens[i - 1] == "STDGL" &&
                          tokens[i + 2] == "all";
        if (tokens.inDirective(i) || !isIdentifier(tokens[i]))
            continue;
        if (isDeclarator(tokens, i))
            addDeclaration(tokens, i);
        else
            addUse(tokens, i);
    }
}

void NameUses::addMacrosOf(std::string_view text)
{
    GlslScanner words(text.find("##") != text.npos ? text : "");
    for (std::string_view word = words.next(); !word.empty(); word = words.next())
        m_pieces.emplace(word);
    GlslScanner scanner(text);
    for (std::string_view name = scanner.nextDirective(); !name.empty(); name = scanner.nextDirective()) {
        if (name == "define")
            entry(scanner.next()).macro = true;
    }
}

} // namespace passlens
