#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace passlens {

/// The name that a mistyped one was most likely meant to be, if any is near enough.
std::optional<std::string_view> findNearName(std::string_view typed, std::span<const std::string_view> names);

} // namespace passlens
