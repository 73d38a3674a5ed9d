#pragma once

#include "compiler/help/rules.h"

namespace passlens {

/// PATTERN => REPLACEMENT. Empty if the reason that a pass gave is not the name of a rule.
std::string_view ruleText(std::string_view name, std::span<const std::string> userRules);

} // namespace passlens
