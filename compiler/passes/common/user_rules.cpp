#include "compiler/passes/common/user_rules.h"

#include "compiler/passes/common/rule_types.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr size_t maxRuleLength = 4096;
constexpr int maxRewritesOfOneInstruction = 4096;
/// The optimisation loops of real shaders take under ten rounds each.
constexpr int maxRunsWithMatches = 64;
/// The rules may add this many instructions, and so many more for each that the shader has.
constexpr int freeGrowth = 10'000;
constexpr int growthForEachInstruction = 16;

} // namespace

/// Watches one run of opt_algebraic.
class UserRules::Run
{
public:
    Run(UserRules &rules, const Shader &shader, PassContext &context)
        : m_rules(rules), m_shader(shader), m_context(context), m_record(rules.m_records[size_t(shader.stage())]),
          m_matches(rules.m_texts.size()), m_size(shader.instructionCount())
    {
        m_record.ownSize = std::max(m_record.ownSize, m_size - m_record.growth);
    }

    bool onRewrite(const RuleSet::Entry &rule, const Value &root, int rewrites)
    {
        if (rewrites == 1) {
            m_culprit.reset();
            m_builtIn = {};
        }
        if (rule.flags & FromUser)
            noteMatch(rule);
        else if (m_builtIn.empty() || rule.flags & Lowering)
            m_builtIn = rule.name;
        const int growth = m_shader.instructionCount() - std::exchange(m_size, m_shader.instructionCount());
        if (!m_culprit)
            return true;
        m_record.growth += growth;
        if (std::optional<Message> excess = findExcess(rewrites))
            m_context.refusal.emplace(root.origin().source, std::move(*excess));
        return !m_context.refusal;
    }

    void finish()
    {
        bool matched = false;
        for (size_t i = 0; i < m_matches.size(); ++i) {
            if (m_matches[i] == 0)
                continue;
            matched = m_rules.m_hasMatched[i] = true;
            m_context.remarks.emplace_back(TR_NOOP("Pass", "{0} is '{1}'. Matches in this step: {2}."), nameOf(i),
                                           m_rules.m_texts[i], m_matches[i]);
        }
        m_record.runsWithMatches += matched;
    }

private:
    void noteMatch(const RuleSet::Entry &rule)
    {
        size_t index = 0;
        while (nameOf(index) != rule.name)
            ++index;
        ++m_matches[index];
        m_culprit = index;
    }

    std::optional<Message> findExcess(int rewrites) const
    {
        const std::string &text = m_rules.m_texts[*m_culprit];
        if (m_record.growth > freeGrowth + growthForEachInstruction * m_record.ownSize ||
            m_size > maxShaderInstructions) {
            return Message(TR_NOOP("Pass", "the rule '{0}' never settles: opt_algebraic has grown the code by {1} "
                                           "instructions, and it still matches"),
                           text, m_record.growth);
        }
        if (m_record.runsWithMatches == maxRunsWithMatches) {
            return Message(TR_NOOP("Pass", "the rule '{0}' never settles: another pass keeps undoing it, and it still "
                                           "matches after {1} runs of opt_algebraic"),
                           text, maxRunsWithMatches);
        }
        if (rewrites < maxRewritesOfOneInstruction)
            return std::nullopt;
        return Message(m_builtIn.empty()
                           ? TR_NOOP("Pass", "the rule '{0}' never settles: opt_algebraic has rewritten this "
                                             "instruction {1} times, and the result matches again")
                           : TR_NOOP("Pass", "the rule '{0}' never settles: opt_algebraic has rewritten this "
                                             "instruction {1} times, by turns with the built-in rule {2}"),
                       text, rewrites, m_builtIn);
    }

    UserRules &m_rules;
    const Shader &m_shader;
    PassContext &m_context;
    Record &m_record;
    std::vector<int> m_matches;
    int m_size;
    // Of the rules that have rewritten the present instruction:
    std::optional<size_t> m_culprit; ///< The last of the user's.
    std::string_view m_builtIn;      ///< A lowering if there was one, since that is what undoes a rule.
};

Result<Rewrite> parseUserRule(std::string_view text)
{
    if (text.size() > maxRuleLength)
        return Diagnostic({.line = 1, .column = maxRuleLength + 1},
                          {TR_NOOP("Rule", "a rule may have at most {0} characters"), maxRuleLength});
    Result<Rewrite> rewrite = parseRewrite(text);
    if (const std::optional<Diagnostic> error = rewrite ? checkRuleTypes(*rewrite) : std::nullopt)
        return *error;
    return rewrite;
}

UserRules::UserRules(std::span<const std::string> texts, std::span<const Rule> builtIn)
    : m_texts(texts.begin(), texts.end()), m_hasMatched(texts.size())
{
    for (size_t i = 0; i < texts.size(); ++i)
        m_rules.add({nameOf(i), texts[i], FromUser}, *parseRewrite(texts[i]));
    for (const Rule &rule : builtIn)
        m_rules.add(rule, *parseRewrite(rule.text));
}

bool UserRules::apply(Shader &shader, PassContext &context)
{
    Run run(*this, shader, context);
    const bool progress = m_rules.apply(shader, context.profile, std::bind_front(&Run::onRewrite, &run));
    run.finish();
    return progress;
}

std::string UserRules::nameOf(size_t index)
{
    return "user_rule_" + std::to_string(index + 1);
}

} // namespace passlens
