#include "compiler/follow/rule_text.h"

#include "compiler/help/rules.h"
#include "compiler/passes/common/user_rules.h"

namespace passlens {

std::optional<size_t> findUserRule(std::string_view name, std::span<const std::string> userRules)
{
    for (size_t index = 0; index < userRules.size(); ++index) {
        if (UserRules::nameOf(index) == name)
            return index;
    }
    return std::nullopt;
}

std::string_view ruleText(std::string_view name, std::span<const std::string> userRules)
{
    if (const std::optional<size_t> index = findUserRule(name, userRules))
        return userRules[*index];
    const std::vector<const Rule *> rules = builtInRulesNamed(name);
    return rules.empty() ? std::string_view() : rules.front()->text;
}

} // namespace passlens
