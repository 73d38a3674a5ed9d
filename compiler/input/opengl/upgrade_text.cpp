#include "compiler/input/opengl/upgrade_text.h"

#include "compiler/input/common/source_text.h"
#include "compiler/input/opengl/keep_meaning.h"
#include "compiler/input/opengl/legacy_names.h"
#include "compiler/input/opengl/upgrade_directives.h"

namespace passlens {
namespace {

constexpr size_t none = GlslTokens::none;

class TextUpgrader
{
public:
    TextUpgrader(std::string_view text, const UpgradePlan &plan, const NameUses &uses, Changes &changes)
        : m_tokens(text), m_edits(m_tokens), m_plan(plan), m_uses(uses), m_changes(changes)
    {}

    std::string run()
    {
        upgradeDirectives(m_tokens, m_plan.version, m_edits, m_changes);
        for (size_t i = 0; i < m_tokens.size(); ++i) {
            const bool isCode =
                !m_tokens.inDirective(i) || isOneOf(m_tokens.directive(i), "define undef if ifdef ifndef elif");
            if (isCode && isIdentifier(m_tokens[i]) && !m_edits.isEdited(i))
                upgradeWord(i);
        }
        keepMeaning(m_tokens, m_plan.version, m_uses, m_edits, m_changes);
        return m_edits.apply();
    }

private:
    void note(Change change, size_t i) { m_changes[change].emplace(m_tokens[i]); }

    void upgradeWord(size_t i)
    {
        const std::string_view word = m_tokens[i];
        if (word.starts_with("gl_") && (dropRedeclaration(i) || replaceMember(i)))
            return;
        if (replaceWord(i))
            return;
        if (word == "invariant") {
            dropInvariantInput(i);
        } else if (word == "unsigned" && m_tokens[i + 1] == "int" && !m_plan.version.es) { // EXT_gpu_shader4
            m_edits.replace(i, "uint");
            m_edits.erase(i + 1, i + 1);
            note(Change::Qualifier, i);
        } else if (m_tokens[m_tokens.parent(i) - 1] == "layout" && isOneOf(m_tokens[i - 1], "( ,") &&
                   isOneOf(lowerCase(word), "shared packed")) {
            m_edits.replace(i, "std140");
            note(Change::Packing, i);
        }
    }

    bool isReplacedHere(size_t i, UpgradePlan::Replacement::Where where) const
    {
        using enum UpgradePlan::Replacement::Where;
        switch (where) {
        case Everywhere: return true;
        case Calls: return m_tokens[i + 1] == "(";
        case Values: return m_tokens[i + 1] != "(";
        case BiasedCalls: return countArguments(m_tokens, i) > m_uses[m_tokens[i]].fewestArguments;
        }
        return false;
    }

    bool replaceWord(size_t i)
    {
        const auto found = m_plan.replacements.find(m_tokens[i]);
        if (found == m_plan.replacements.end() || !isReplacedHere(i, found->second.where))
            return false;
        // EXT_gpu_shader4 writes "varying out".
        const bool isSurplus =
            m_tokens[i] == "varying" && isOneOf(m_tokens[i + 1], "in out") && !m_tokens.inDirective(i);
        m_edits.replace(i, isSurplus ? "" : found->second.text);
        note(found->second.change, i);
        return true;
    }

    /// gl_in[i].gl_FrontColor becomes ff_FrontColorIn[i].
    bool replaceMember(size_t i)
    {
        const size_t array = perVertexArrayOf(m_tokens, i);
        if (array == none)
            return m_tokens[i - 1] == ".";
        const auto found = m_plan.replacements.find(std::string(m_tokens[array]).append(".").append(m_tokens[i]));
        if (found != m_plan.replacements.end()) {
            m_edits.replace(array, found->second.text);
            m_edits.erase(i - 1, i);
        }
        return true;
    }

    /// The stand-in's own declaration takes over the qualifiers and the length.
    bool dropRedeclaration(size_t i)
    {
        const size_t end = m_uses.isDeclarator(m_tokens, i) ? m_tokens.endOfStatement(i) : none;
        const auto found = m_plan.replacements.find(m_tokens[i]);
        const bool hasStandIn = found != m_plan.replacements.end() && found->second.change == Change::BuiltIn;
        if (end == none || !(hasStandIn || (!m_plan.version.es && isLegacyVarying(m_tokens[i], m_plan.stage))))
            return false;
        dropDeclarator(i, end);
        note(Change::BuiltIn, i);
        if (const size_t open = m_tokens.parent(i); m_tokens[open] == "{")
            dropBlockIfEmpty(open);
        return true;
    }

    /// The statement goes with the last of its names.
    void dropDeclarator(size_t name, size_t end)
    {
        const size_t last = m_tokens[name + 1] == "[" ? std::min(m_tokens.partner(name + 1), end) : name;
        if (m_tokens[last + 1] == ",")
            return m_edits.erase(name, last + 1);
        const size_t start = m_tokens.startOfStatement(name);
        for (size_t i = name; i > start; --i) {
            if (m_tokens[i] == "," && m_tokens.parent(i) == m_tokens.parent(name) && !m_edits.isEdited(i))
                return m_edits.erase(i, last);
        }
        m_edits.erase(start, end);
    }

    void dropBlockIfEmpty(size_t open)
    {
        const size_t end = m_tokens.endOfStatement(m_tokens.partner(open));
        for (size_t i = open + 1; end != none && i < m_tokens.partner(open); ++i) {
            if (m_tokens[i] == ";" && !m_edits.isEdited(i))
                return;
        }
        if (end != none)
            m_edits.erase(m_tokens.startOfStatement(open), end);
    }

    /// An input once had to be invariant to match its output, and now may not be.
    void dropInvariantInput(size_t i)
    {
        const size_t end = m_tokens.endOfStatement(i);
        if (end == none || !m_plan.version.before(420, 300))
            return;
        const bool isFragment = m_plan.stage == Stage::Fragment;
        bool isInput = false;
        for (size_t at = m_tokens.startOfStatement(i); at < end; ++at)
            isInput |= m_tokens[at] == "in" || (isFragment && m_tokens[at] == "varying");
        const bool onlyNames = isFragment && isOneOf(m_tokens[i + 2], "; ,"); // "invariant a, b;"
        if (!isInput && !onlyNames)
            return;
        size_t colour = i;
        while (onlyNames && colour < end && !isOneOf(m_tokens[colour], "gl_FragColor gl_FragData"))
            ++colour;
        if (colour == i || colour == end) {
            m_edits.erase(i, colour);
        } else { // Only the output stays in the list.
            m_edits.erase(i + 1, colour - 1);
            m_edits.erase(colour + 1, end - 1);
        }
        note(Change::Qualifier, i);
    }

    const GlslTokens m_tokens;
    TokenEdits m_edits;
    const UpgradePlan &m_plan;
    const NameUses &m_uses;
    Changes &m_changes;
};

} // namespace

std::string upgradeText(std::string_view text, const UpgradePlan &plan, const NameUses &uses, Changes &changes)
{
    return TextUpgrader(text, plan, uses, changes).run();
}

} // namespace passlens
