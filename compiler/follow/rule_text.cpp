#include "compiler/follow/rule_text.h"

#include "compiler/passes/common/user_rules.h"

#include <algorithm>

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
    for (const std::span<const Rule> rules : {algebraicRules(), lateAlgebraicRules(), doubleRules(), int64Rules()}) {
        if (const auto found = std::ranges::find(rules, name, &Rule::name); found != rules.end())
            return found->text;
    }
    return {};
}

} // namespace passlens
