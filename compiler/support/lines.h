#pragma once

#include <string_view>

namespace passlens {

/// Takes the first line off a text, and returns it without its line feed.
std::string_view takeLine(std::string_view &text);
std::string_view trimmed(std::string_view text);

} // namespace passlens
