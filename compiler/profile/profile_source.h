#pragma once

#include "compiler/profile/profile.h"

#include <filesystem>
#include <map>

namespace passlens {

constexpr int profileFormatVersion = 1;

/// Where a profile's text is: in the program or in a file.
struct ProfileSource
{
    std::string name;
    std::filesystem::path file{}; ///< Empty for a built-in one. Otherwise canonical, so that a file has only one.
};

struct ProfileWithSources
{
    Profile profile;
    std::vector<ProfileSource> sources;                  ///< Its own, that of the one that it extends, and so on.
    std::map<std::string_view, Diagnostic> placeOfKey{}; ///< Where a file last sets it. These have no message.
};

Result<ProfileWithSources> readProfileWithSources(std::string_view name);
std::filesystem::path canonicalPath(const std::filesystem::path &path);
std::string_view backendWord(Backend backend);

} // namespace passlens
