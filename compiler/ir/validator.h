#pragma once

#include "compiler/support/origin.h"

namespace passlens {

class Shader;

struct ValidationError
{
    Id instruction = 0; ///< 0 if the error is in the tree or a cached analysis.
    Origin origin;
    Message message;
    Id value = 0; ///< The one whose use list it concerns, if any.
    Id user = 0;  ///< The entry of that list that is wrong, or that is missing from it.
    bool isStaleEntry = false;
};

/// Checks the tree, types, dominance, phi sources, use lists in both directions, and cached analyses.
/// The result is empty for a valid shader.
std::vector<ValidationError> validate(const Shader &shader);

/// The error with the number of its instruction, in English.
/// The message, after the instruction that it is about.
Message describe(const ValidationError &error);
std::string toString(const ValidationError &error);

} // namespace passlens
