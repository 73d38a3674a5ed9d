#pragma once

#include "compiler/input/glsl/glsl_tokens.h"

#include <climits>
#include <set>

namespace passlens {

/// What a stage's code, with its macros expanded, does with one word.
struct NameUse
{
    bool mentioned = false;
    bool called = false;  ///< A parenthesis follows it.
    bool asValue = false; ///< None does, and it is not being declared.
    int fewestArguments = INT_MAX;
    int mostArguments = 0;

    // What the shader declares it as.
    bool variable = false;
    bool global = false;     ///< A variable outside every function and struct.
    bool integer = false;    ///< A variable of type int or ivec.
    bool fractional = false; ///< A variable of any other type.
    bool function = false;
    bool type = false;
    bool macro = false; ///< In any branch of an #if.

    int declaredLength = 0;
    int indexedLength = 0;       ///< One more than its greatest constant index.
    bool indexedFreely = false;  ///< Or used as a whole array.
    std::string interpolation{}; ///< The qualifiers of a built-in that is declared again, each with a space after it.
    bool invariant = false;      ///< Of such a built-in too.
    bool precise = false;

    bool isDeclared() const { return variable || function || type; }
    /// The length of a built-in array whose declaration leaves it open.
    int length(int limit) const;
};

class NameUses
{
public:
    void addExpandedText(std::string_view text);
    void addMacrosOf(std::string_view text);

    /// A built-in that is a member of gl_in[] goes by "gl_in.gl_FrontColor".
    const NameUse &operator[](std::string_view name) const;
    const std::map<std::string, NameUse, std::less<>> &all() const { return m_uses; }
    /// Whether ## may have made the word, which then stands in no file.
    bool mayBePasted(std::string_view word) const;
    /// Whether a pragma makes every output invariant.
    bool allInvariant() const { return m_allInvariant; }

    bool isType(std::string_view word) const { return isBuiltInType(word) || (*this)[word].type; }
    /// Whether the token is the name in a declaration of a variable or a function.
    bool isDeclarator(const GlslTokens &tokens, size_t i) const;

private:
    NameUse &entry(std::string_view name);
    void addDeclaration(const GlslTokens &tokens, size_t i);
    void addUse(const GlslTokens &tokens, size_t i);

    std::map<std::string, NameUse, std::less<>> m_uses;
    std::set<std::string, std::less<>> m_pieces; ///< The words of the files that have ##.
    bool m_listIsOfIntegers = false;             ///< The list of declarators that is being read.
    bool m_allInvariant = false;
};

/// For the member in `gl_in[i].member` or `gl_out[i].member`, the token of the array. Otherwise none.
size_t perVertexArrayOf(const GlslTokens &tokens, size_t member);
/// Of the call whose name is at the token. 0 if its parentheses are not both there.
int countArguments(const GlslTokens &tokens, size_t name);

} // namespace passlens
