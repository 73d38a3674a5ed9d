#pragma once

#include "compiler/passes/common/rule_set.h"

namespace passlens {

/// The built-in rules with this name. There are several if different keys call for the same rewrite.
std::vector<const Rule *> builtInRulesNamed(std::string_view name);

} // namespace passlens
