#pragma once

#include <string>
#include <string_view>

namespace passlens {

/// Takes the first line off a text, and returns it without its line feed.
std::string_view takeLine(std::string_view &text);
std::string_view trimmed(std::string_view text);
/// Trimmed, and with one space for each run of spaces and control characters.
std::string simplified(std::string_view text);

} // namespace passlens
