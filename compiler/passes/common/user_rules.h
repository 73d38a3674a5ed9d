#pragma once

#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/rule_set.h"

namespace passlens {

/// Parses a rule and checks its types. The column of a diagnostic counts within the text.
Result<Rewrite> parseUserRule(std::string_view text);

/// The rules of opt_algebraic with a user's in front, for one compilation. Nobody has vouched that those ever settle.
class UserRules
{
public:
    /// For texts that parseUserRule accepts.
    UserRules(std::span<const std::string> texts, std::span<const Rule> builtIn);

    /// Refuses the shader if a rule keeps matching, or keeps growing the code.
    bool apply(Shader &shader, PassContext &context);

    /// What diffs call a rule. The index is that of its text.
    static std::string nameOf(size_t index);
    /// In any stage.
    bool hasMatched(size_t index) const { return m_hasMatched[index]; }

private:
    class Run;

    /// What the user's rules have done to one stage in the runs so far.
    struct Record
    {
        int runsWithMatches = 0;
        int growth = 0;
        int ownSize = 0; ///< The most instructions that the shader has had apart from that growth.
    };

    std::vector<std::string> m_texts;
    std::vector<bool> m_hasMatched;
    RuleSet m_rules;
    std::array<Record, size_t(Stage::Compute) + 1> m_records{};
};

} // namespace passlens
