#include "compiler/input/opengl/later_overloads.h"

#include "compiler/input/common/source_text.h"
#include "compiler/input/opengl/name_uses.h"

#include <algorithm>
#include <optional>

namespace passlens {
namespace {

/// A set of the kinds of number that a name or an expression may have.
using Kinds = unsigned;
constexpr Kinds signedKind = 1;
constexpr Kinds unsignedKind = 2;
constexpr Kinds booleanKind = 4;
constexpr Kinds floatKind = 8;
constexpr Kinds unknownKind = 16;

Kinds kindOfType(std::string_view type)
{
    if (isOneOf(type, "int ivec2 ivec3 ivec4"))
        return signedKind;
    if (isOneOf(type, "bool bvec2 bvec3 bvec4"))
        return booleanKind;
    if (isOneOf(type, "float vec2 vec3 vec4"))
        return floatKind;
    return isOneOf(type, "uint uvec2 uvec3 uvec4") ? unsignedKind : unknownKind;
}

Kinds kindOfLiteral(std::string_view literal)
{
    const bool isHex = literal.starts_with("0x") || literal.starts_with("0X");
    if (!isHex && literal.find_first_of("eEfF") != literal.npos)
        return floatKind;
    return literal.ends_with('u') || literal.ends_with('U') ? unsignedKind : signedKind;
}

/// The last token that can see what this one declares.
size_t endOfScope(const GlslTokens &tokens, size_t declarator)
{
    const size_t close = tokens.partner(tokens.parent(declarator));
    if (tokens[close] != ")")
        return close;
    return tokens[close + 1] == "{" ? tokens.partner(close + 1) : tokens.endOfStatement(close);
}

class ArgumentTypes
{
public:
    explicit ArgumentTypes(const GlslTokens &tokens) : m_tokens(tokens), m_inScope(tokens.size())
    {
        const NameUses builtInTypesOnly;
        std::map<std::string_view, std::vector<std::pair<size_t, Kinds>>> scopes; // Each with its end, innermost last.
        Kinds ofList = unknownKind;
        for (size_t i = 0; i < tokens.size(); ++i) {
            if (tokens.inDirective(i) || !isIdentifier(tokens[i]) || tokens[i - 1] == ".")
                continue;
            std::vector<std::pair<size_t, Kinds>> &open = scopes[tokens[i]];
            while (!open.empty() && open.back().first < i)
                open.pop_back();
            if (!open.empty() && tokens[i + 1] != "(")
                m_inScope[i] = open.back().second;
            if (!builtInTypesOnly.isDeclarator(tokens, i))
                continue;
            if (tokens[i - 1] != ",")
                ofList = kindOfType(tokens[tokens[i - 1] == "]" ? tokens.partner(i - 1) - 1 : i - 1]);
            m_declared[tokens[i]] |= ofList;
            open.emplace_back(endOfScope(tokens, i), ofList);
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
            return isIdentifier(m_tokens[i - 1]) || isOneOf(m_tokens[i - 1], ") ]") ? 0 : floatKind;
        if (isOneOf(token, "< >") && (m_tokens[i - 1] == token || m_tokens[i + 1] == token))
            return 0; // A shift.
        if (isOneOf(token, "< > = ! true false lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual not "
                           "any all isnan isinf gl_FrontFacing"))
            return booleanKind;
        if (m_tokens[i + 1] == "(" && !isDeclared(token)) {
            if (isOneOf(token, "abs sign min max clamp mix"))
                return 0; // They have the type of their arguments.
            if (isOneOf(token, "sin cos tan asin acos atan pow exp exp2 log log2 sqrt inversesqrt floor ceil fract mod "
                               "step smoothstep length distance dot cross normalize") &&
                m_tokens[i - 1] != ".")
                return floatKind;
        }
        if (!isIdentifier(token))
            return token[0] >= '0' && token[0] <= '9' ? kindOfLiteral(token) : 0;
        if (m_inScope[i] != 0)
            return m_inScope[i];
        if (m_tokens[i - 1] == "." && m_tokens[i + 1] == "(")
            return signedKind; // length()
        if (const auto found = m_declared.find(token); found != m_declared.end())
            return found->second;
        return m_tokens[i - 1] == "." ? 0 : kindOfType(token);
    }

    const GlslTokens &m_tokens;
    std::vector<Kinds> m_inScope;                 ///< For each token, of the variable that it names, or 0.
    std::map<std::string_view, Kinds> m_declared; ///< In any scope, which must do for members and functions.
};

bool isInteger(Kinds kinds)
{
    return kinds == signedKind || kinds == unsignedKind;
}

bool mayBeInteger(Kinds kinds)
{
    return kinds != floatKind;
}

bool maySelectIntegers(const std::vector<Kinds> &arguments)
{
    return arguments.size() == 3 && (arguments[2] & booleanKind) != 0 && mayBeInteger(arguments[0]) &&
           mayBeInteger(arguments[1]);
}

/// A macro counts its arguments before they are expanded, as in `mix(BOTH_ENDS, x)`.
bool canMixBeAMacro(std::string_view text)
{
    const GlslTokens tokens(text);
    for (size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i] == "mix" && tokens[i + 1] == "(" && countArguments(tokens, i) != 3)
            return false;
    }
    return true;
}

bool mixesSigns(const std::vector<Kinds> &arguments)
{
    return std::ranges::all_of(arguments, isInteger) &&
           std::ranges::count(arguments, arguments[0]) != std::ssize(arguments);
}

} // namespace

LaterOverloads findLaterOverloads(std::string_view expandedText, std::string_view text, GlslVersion written)
{
    const auto lacks = [&](std::string_view extension) { return text.find(extension) == text.npos; };
    if (written.es || written.number < 130 || written.number >= 450)
        return {};
    // An extension for numbers of another size brings a mix for them.
    constexpr std::string_view withOtherMixes[] = {
        "GL_EXT_shader_integer_mix", "GL_ARB_ES3_1_compatibility", "_gpu_shader_int",
        "_gpu_shader_half_float",    "_explicit_arithmetic_types", "GL_NV_gpu_shader5"};
    const bool mixIsOfFloats = std::ranges::all_of(withOtherMixes, lacks);
    const bool intIsNoUint =
        written.number < 400 && lacks("GL_ARB_gpu_shader5") && lacks("GL_MESA_shader_integer_functions");
    std::optional<bool> takesMacro; // Finding out reads the text again, and few shaders need to.
    const GlslTokens tokens(expandedText);
    const ArgumentTypes types(tokens);
    LaterOverloads found;
    for (size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view name = tokens[i];
        if (tokens[i + 1] != "(" || tokens.partner(i + 1) == GlslTokens::none || tokens.inDirective(i) ||
            !isOneOf(name, "mix min max clamp") || types.isDeclared(name))
            continue;
        const std::vector<Kinds> arguments = types.ofCall(i);
        const bool isDoubtfulMix = name == "mix" && mixIsOfFloats && maySelectIntegers(arguments);
        if (isDoubtfulMix && !takesMacro.has_value())
            takesMacro = canMixBeAMacro(text);
        if (isDoubtfulMix && takesMacro == true) {
            found.mayMixIntegers = true;
        } else if (name == "mix" ? isDoubtfulMix && isInteger(arguments[0]) : intIsNoUint && mixesSigns(arguments)) {
            found.warnings.emplace_back(
                SourceLocation{tokens.line(i)},
                Message(TR_NOOP("Input", "in {0} this '{1}' converts its integers to floats, but it is "
                                         "compiled for integers as in GLSL 4.60; write the conversion "
                                         "that you mean"),
                        written.title(), std::string(name)),
                Severity::Warning);
        }
    }
    return found;
}

} // namespace passlens
