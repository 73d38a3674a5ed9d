#pragma once

#include <algorithm>
#include <string_view>

// For parsers that eat a text from its front.
namespace passlens {

/// Takes the prefix off the text, if it is there.
constexpr bool skip(std::string_view &text, std::string_view prefix)
{
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

/// Takes what stands before the separator, or else all the text, and drops the separator.
constexpr std::string_view takeUntil(std::string_view &text, std::string_view separator)
{
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(taken.size() + separator.size(), text.size()));
    return taken;
}

} // namespace passlens
