#pragma once

#include <string>
#include <string_view>

namespace passlens::fuzz {

/// Changes one word or line of a text, or one word or instruction of a SPIR-V binary, with what `donor` has.
/// A change of bytes seldom gets past the syntax, to the code that gives it a meaning.
std::string mutatePieces(std::string_view input, std::string_view donor, unsigned seed);

} // namespace passlens::fuzz
