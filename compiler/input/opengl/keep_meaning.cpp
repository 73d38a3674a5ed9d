#include "compiler/input/opengl/keep_meaning.h"

#include "compiler/input/common/source_text.h"

namespace passlens {
namespace {

constexpr size_t none = GlslTokens::none;

class MeaningKeeper
{
public:
    MeaningKeeper(const GlslTokens &tokens, GlslVersion written, const NameUses &uses, TokenEdits &edits,
                  Changes &changes)
        : m_tokens(tokens), m_written(written), m_uses(uses), m_edits(edits), m_changes(changes)
    {}

    void run()
    {
        for (size_t i = 0; i < m_tokens.size(); ++i) {
            if (m_tokens[i] == "{" && m_tokens[i - 1] == ")" && m_written.before(130, 300))
                addScope(i);
            else if (m_written.number == 120 && m_tokens[i + 1] == "(" &&
                     isOneOf(m_tokens[i], "abs sign min max clamp"))
                keepFloatResult(i);
            else if (m_tokens[i] == "do" && m_uses.isDeclarator(m_tokens, i + 2))
                scopeDoBody(i);
            else if (m_tokens[i] == "const" && m_tokens.parent(i) == none)
                dropConst(i);
        }
    }

private:
    /// The names that are declared directly within a pair of brackets.
    std::set<std::string_view> declaredIn(size_t open) const
    {
        std::set<std::string_view> names;
        for (size_t i = open + 1; m_tokens.partner(open) != none && i < m_tokens.partner(open); ++i) {
            if (m_uses.isDeclarator(m_tokens, i))
                names.insert(m_tokens[i]);
            else if (m_tokens.partner(i) != none && m_tokens.partner(i) > i)
                i = m_tokens.partner(i);
        }
        return names;
    }

    /// In the first versions a body could declare its loop's counter again, and in ES its function's parameters.
    void addScope(size_t body)
    {
        const size_t header = m_tokens.partner(body - 1);
        if (header == none || (!m_written.es && m_tokens[header - 1] != "for"))
            return;
        const std::set<std::string_view> outer = declaredIn(header);
        for (const std::string_view name : outer.empty() ? outer : declaredIn(body)) {
            if (outer.contains(name)) {
                m_edits.replace(body, "{{");
                m_edits.replace(m_tokens.partner(body), "}}");
                m_changes[Change::Scope].emplace(name);
            }
        }
    }

    /// glslang lets the test of a do-while see what a body without braces declares.
    void scopeDoBody(size_t keyword)
    {
        if (const size_t end = m_tokens.endOfStatement(keyword); end != none) {
            m_edits.replace(keyword, "do {");
            m_edits.replace(end, "; }");
            m_changes[Change::Scope].emplace(m_tokens[keyword + 2]);
        }
    }

    bool hasOnlyIntegers(size_t open) const
    {
        for (size_t i = open + 1; i < m_tokens.partner(open); ++i) {
            const std::string_view token = m_tokens[i];
            const NameUse &use = m_uses[token];
            if ((token == "int" || token.starts_with("ivec")) && m_tokens[i + 1] == "(")
                i = m_tokens.partner(i + 1);
            else if (token == "." && isIdentifier(m_tokens[i - 1]) && !m_uses[m_tokens[i + 1]].variable)
                ++i; // A swizzle.
            else if (isIdentifier(token) ? !use.integer || use.fractional
                                         : token == "." || token.find_first_of("eE") != token.npos)
                return false;
        }
        return true;
    }

    /// GLSL 1.20 converts integers to fit abs() and its kin, where later versions have them for integers. It shows only
    /// in a division, and other code is left alone since some drivers let it take the result for an integer.
    void keepFloatResult(size_t name)
    {
        const size_t close = m_tokens.partner(name + 1);
        if (close == none || m_tokens.inDirective(name) || m_uses[m_tokens[name]].isDeclared() ||
            !hasOnlyIntegers(name + 1))
            return;
        const size_t end = m_tokens.endOfStatement(close);
        for (size_t i = m_tokens.startOfStatement(name); end != none && i < end; ++i) {
            if (m_tokens[i] == "/" && (i < name || i > close)) {
                m_edits.replace(name, "(1.0 * " + std::string(m_tokens[name]));
                m_edits.replace(close, "))");
                m_changes[Change::IntegerCall].emplace(m_tokens[name]);
                return;
            }
        }
    }

    /// GLSL lets a constant call any built-in function, but glslang works out only some. At global scope, where it
    /// would refuse, the constant becomes a variable, and so do those that depend on it.
    void dropConst(size_t i)
    {
        const size_t end = m_tokens.inDirective(i) ? none : m_tokens.endOfStatement(i);
        bool folds = true;
        for (size_t at = i; end != none && at < end; ++at) {
            const std::string_view word = m_tokens[at];
            if (word == "{" && m_tokens[at - 1] == ")")
                return; // It qualifies a function's result.
            folds &= !m_variables.contains(word) &&
                     !(m_tokens[at + 1] == "(" && !m_uses[word].function && isOneOf(word, unfolded));
        }
        if (folds)
            return;
        m_edits.erase(i, i);
        for (size_t at = i; at < end; ++at) {
            if (m_uses.isDeclarator(m_tokens, at)) {
                m_variables.insert(m_tokens[at]);
                m_changes[Change::Constant].emplace(m_tokens[at]);
            }
        }
    }

    static constexpr std::string_view unfolded =
        "transpose inverse determinant matrixCompMult sinh cosh tanh asinh acosh atanh fma ldexp floatBitsToInt "
        "floatBitsToUint intBitsToFloat uintBitsToFloat packUnorm2x16 packSnorm2x16 packHalf2x16 packUnorm4x8 "
        "packSnorm4x8 packDouble2x32 unpackUnorm2x16 unpackSnorm2x16 unpackHalf2x16 unpackUnorm4x8 unpackSnorm4x8 "
        "unpackDouble2x32 bitfieldExtract bitfieldInsert bitfieldReverse bitCount findLSB findMSB";

    const GlslTokens &m_tokens;
    GlslVersion m_written;
    const NameUses &m_uses;
    TokenEdits &m_edits;
    Changes &m_changes;
    std::set<std::string_view> m_variables; ///< That were constants.
};

} // namespace

void keepMeaning(const GlslTokens &tokens, GlslVersion written, const NameUses &uses, TokenEdits &edits,
                 Changes &changes)
{
    MeaningKeeper(tokens, written, uses, edits, changes).run();
}

} // namespace passlens
