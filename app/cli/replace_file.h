#pragma once

#include <filesystem>

namespace passlens {

/// What QSaveFile does for the window, which this program cannot link.
/// Replaces a file as a whole, with its permissions, or leaves it as it was and reports why. Gives the exit status.
int replaceFile(const std::filesystem::path &path, std::string_view bytes);

} // namespace passlens
