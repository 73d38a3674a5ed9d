#pragma once

#include <filesystem>

namespace passlens {

/// As a whole, or not at all. It keeps its permissions.
std::error_code replaceFile(const std::filesystem::path &given, const std::string &bytes);

} // namespace passlens
