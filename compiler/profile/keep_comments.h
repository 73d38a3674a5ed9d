#pragma once

#include <functional>
#include <string>

namespace passlens {

/// Puts the comments of an older TOML text into a new one, each at the key or section that it stood above or beside.
/// Those whose key is gone come last, with that line as a comment. `isGenerated` picks those to leave behind.
std::string withCommentsOf(std::string_view older, std::string_view newer,
                           const std::function<bool(std::string_view)> &isGenerated);

} // namespace passlens
