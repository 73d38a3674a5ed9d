#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace passlens {

struct Rule;

/// The index of the user's rule that has this name in diffs.
std::optional<size_t> findUserRule(std::string_view name, std::span<const std::string> userRules);
/// The built-in rules with this name. There are several if different keys call for the same rewrite.
std::vector<const Rule *> builtInRulesNamed(std::string_view name);

} // namespace passlens
