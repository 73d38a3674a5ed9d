#include "app/cli/common.h"
#include "compiler/profile/profile_keys.h"

#include <fmt/core.h>

namespace passlens {

int profilesCommand(const CommandLine &commandLine)
{
    if (commandLine.profileName.empty()) {
        for (const std::string &name : builtInProfileNames())
            fmt::print("{:<12} {}\n", name, loadProfile(name)->description);
        return ExitDone;
    }
    const Result<Profile> profile = loadProfile(commandLine.profileName);
    if (!profile)
        return report(profile.error(), ExitUsage);
    for (const ProfileKey &key : profileKeys())
        fmt::print("{:<28} {}\n", fmt::format("{}={}", key.name, valueText(*profile, key, {})), key.help.english);
    return ExitDone;
}

} // namespace passlens
