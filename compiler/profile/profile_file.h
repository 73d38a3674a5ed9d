#pragma once

#include "compiler/profile/profile.h"

#include <span>

namespace passlens {

/// The profile that a SPEC's NAME stands for. It is not checked for conflicts, which the SPEC's keys may yet resolve.
Result<Profile> readProfile(std::string_view name);

bool isBuiltInProfile(std::string_view name);
/// In the order of builtInProfileNames(). Mesa's come last, from the oldest GPU to the newest.
std::span<const Profile> builtInProfiles();
/// The built-in ones for which PassLens's own compiler makes the code.
std::vector<std::string> compilerProfileNames();

/// The commented TOML that makes `edited` the profile at `path`. It extends the profile that `edited` is named after,
/// and holds only the differences. Where that one is or extends the file at `path`, it extends what that file did,
/// and keeps its comments.
Result<std::string> profileFileText(const Profile &edited, const std::string &path);

} // namespace passlens
