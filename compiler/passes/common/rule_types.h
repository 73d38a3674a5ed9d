#pragma once

#include "compiler/passes/common/pattern.h"

// A user's rule may be ill-typed, or fit only some of the bit sizes that its pattern matches.
namespace passlens {

using VariableSizes = std::array<unsigned, Rewrite::maxVariables>;

/// Whether the replacement is valid IR, and as wide as what it replaces, when the variables have these bit sizes.
bool replacementFits(const Rewrite &rewrite, const VariableSizes &sizes, unsigned rootSize);

/// Says why a rule fits at no bit size, or has a number of the wrong kind. The column counts within the rule's text.
std::optional<Diagnostic> checkRuleTypes(const Rewrite &rewrite);

} // namespace passlens
