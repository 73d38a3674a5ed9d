#include "compiler/input/opengl/later_overloads.h"

#include "compiler/input/common/source_text.h"
#include "compiler/input/opengl/name_uses.h"

#include <algorithm>

namespace passlens {
namespace {

/// A set of the kinds of number that a name or an expression may have.
using Kinds = unsigned;
constexpr Kinds signedKind = 1;
constexpr Kinds unsignedKind = 2;
constexpr Kinds booleanKind = 4;
constexpr Kinds otherKind = 8;
constexpr Kinds choiceKind = 16; ///< It has a ?:, whose condition says nothing of its type.

Kinds kindOfType(std::string_view type)
{
    if (isOneOf(type, "int ivec2 ivec3 ivec4"))
        return signedKind;
    if (isOneOf(type, "bool bvec2 bvec3 bvec4"))
        return booleanKind;
    return isOneOf(type, "uint uvec2 uvec3 uvec4") ? unsignedKind : otherKind;
}

Kinds kindOfLiteral(std::string_view literal)
{
    const bool isHex = literal.starts_with("0x") || literal.starts_with("0X");
    if (!isHex && literal.find_first_of("eEfF") != literal.npos)
        return otherKind;
    return literal.ends_with('u') || literal.ends_with('U') ? unsignedKind : signedKind;
}

class ArgumentTypes
{
public:
    explicit ArgumentTypes(const GlslTokens &tokens) : m_tokens(tokens)
    {
        const NameUses builtInTypesOnly;
        Kinds ofList = otherKind;
        for (size_t i = 0; i < tokens.size(); ++i) {
            if (tokens.inDirective(i) || !builtInTypesOnly.isDeclarator(tokens, i))
                continue;
            if (tokens[i - 1] != ",")
                ofList = kindOfType(tokens[i - 1]);
            m_declared[tokens[i]] |= ofList;
        }
    }

    bool isDeclared(std::string_view name) const { return m_declared.contains(name); }

    /// Of each argument of the call whose name is at the token.
    std::vector<Kinds> ofCall(size_t name) const
    {
        std::vector<Kinds> arguments(1);
        for (size_t i = name + 2; i < m_tokens.partner(name + 1); ++i) {
            const std::string_view token = m_tokens[i];
            if (token == "," && m_tokens.parent(i) == name + 1)
                arguments.push_back(0);
            else if (token == "[" || (token == "(" && isIdentifier(m_tokens[i - 1])))
                i = m_tokens.partner(i);
            else
                arguments.back() |= ofToken(i);
        }
        return arguments;
    }

private:
    Kinds ofToken(size_t i) const
    {
        const std::string_view token = m_tokens[i];
        if (token == ".") // That of a literal.
            return isIdentifier(m_tokens[i - 1]) || isOneOf(m_tokens[i - 1], ") ]") ? 0 : otherKind;
        if (isOneOf(token, "< >") && (m_tokens[i - 1] == token || m_tokens[i + 1] == token))
            return 0; // A shift.
        if (isOneOf(token, "< > = ! true false lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual not"))
            return booleanKind;
        if (token == "?")
            return choiceKind;
        if (!isIdentifier(token))
            return token[0] >= '0' && token[0] <= '9' ? kindOfLiteral(token) : 0;
        if (const auto found = m_declared.find(token); found != m_declared.end())
            return found->second;
        return m_tokens[i - 1] == "." ? 0 : kindOfType(token);
    }

    const GlslTokens &m_tokens;
    std::map<std::string_view, Kinds> m_declared;
};

bool isInteger(Kinds kinds)
{
    return kinds == signedKind || kinds == unsignedKind;
}

bool selectsIntegers(const std::vector<Kinds> &arguments)
{
    return arguments.size() == 3 && isInteger(arguments[0]) && isInteger(arguments[1]) &&
           (arguments[2] & (booleanKind | choiceKind)) == booleanKind;
}

bool mixesSigns(const std::vector<Kinds> &arguments)
{
    return std::ranges::all_of(arguments, isInteger) &&
           std::ranges::count(arguments, arguments[0]) != std::ssize(arguments);
}

} // namespace

std::vector<Diagnostic> findLaterOverloads(std::string_view expandedText, std::string_view text, GlslVersion written)
{
    const auto lacks = [&](std::string_view extension) { return text.find(extension) == text.npos; };
    if (written.es || written.number < 130 || written.number >= 450)
        return {};
    const bool mixIsOfFloats = lacks("GL_EXT_shader_integer_mix") && lacks("GL_ARB_ES3_1_compatibility");
    const bool intIsNoUint =
        written.number < 400 && lacks("GL_ARB_gpu_shader5") && lacks("GL_MESA_shader_integer_functions");
    const GlslTokens tokens(expandedText);
    const ArgumentTypes types(tokens);
    std::vector<Diagnostic> warnings;
    for (size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view name = tokens[i];
        if (tokens[i + 1] != "(" || tokens.partner(i + 1) == GlslTokens::none || tokens.inDirective(i) ||
            !isOneOf(name, "mix min max clamp") || types.isDeclared(name))
            continue;
        if (name == "mix" ? mixIsOfFloats && selectsIntegers(types.ofCall(i))
                          : intIsNoUint && mixesSigns(types.ofCall(i))) {
            warnings.emplace_back(
                SourceLocation{tokens.line(i)},
                Message(TR_NOOP("Input", "in {0} this '{1}' converts its integers to floats, but it is "
                                         "compiled for integers as in GLSL 4.60; write the conversion "
                                         "that you mean"),
                        written.title(), std::string(name)),
                Severity::Warning);
        }
    }
    return warnings;
}

} // namespace passlens
