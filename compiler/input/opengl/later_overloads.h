#pragma once

#include "compiler/input/glsl/glsl_version.h"

#include <vector>

namespace passlens {

/// The calls to which the written version gives a float, and GLSL 4.60 an integer.
struct LaterOverloads
{
    bool mayMixIntegers = false; ///< Some `mix` may have a boolean, and two other arguments that may be integers.
    /// Of `min`, `max` and `clamp` with an int and a uint, as far as literals, constructors and declarations show it.
    /// Also of such a `mix`, in a text where no macro can stand for it.
    std::vector<Diagnostic> warnings{};
};

LaterOverloads findLaterOverloads(std::string_view expandedText, std::string_view text, GlslVersion written);

} // namespace passlens
