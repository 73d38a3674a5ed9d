#pragma once

#include <optional>
#include <string>

namespace passlens {

/// On one line.
std::string toBase64(std::string_view bytes);
/// Space and line ends are ignored.
std::optional<std::string> fromBase64(std::string_view text);

} // namespace passlens
