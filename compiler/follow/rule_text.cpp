#include "compiler/follow/rule_text.h"

#include "compiler/passes/common/rule_set.h"

namespace passlens {

std::string_view ruleText(std::string_view name, std::span<const std::string> userRules)
{
    if (const std::optional<size_t> index = findUserRule(name, userRules))
        return userRules[*index];
    const std::vector<const Rule *> rules = builtInRulesNamed(name);
    return rules.empty() ? std::string_view() : rules.front()->text;
}

} // namespace passlens
