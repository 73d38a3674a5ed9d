#pragma once

#include <optional>
#include <span>
#include <string>

namespace passlens {

/// The index of the user's rule that has this name in diffs.
std::optional<size_t> findUserRule(std::string_view name, std::span<const std::string> userRules);
/// PATTERN => REPLACEMENT. Empty if the reason that a pass gave is not the name of a rule.
std::string_view ruleText(std::string_view name, std::span<const std::string> userRules);

} // namespace passlens
