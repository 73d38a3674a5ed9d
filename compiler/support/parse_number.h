#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace passlens {

/// The number that the whole text spells, if T can hold it. An integer may be given a base.
template <typename T, typename... Base>
std::optional<T> parseNumber(std::string_view text, Base... base)
{
    T value{};
    const char *end = text.data() + text.size();
    const std::from_chars_result read = std::from_chars(text.data(), end, value, base...);
    return read.ec == std::errc() && read.ptr == end ? std::optional(value) : std::nullopt;
}

} // namespace passlens
