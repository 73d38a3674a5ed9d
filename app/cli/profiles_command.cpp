#include "app/cli/common.h"
#include "compiler/driver/run_driver.h"
#include "compiler/profile/profile_file.h"
#include "compiler/profile/profile_keys.h"
#include "compiler/profile/profile_spec.h"
#include "compiler/profile/spirv_features.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace passlens {
namespace {

/// The SPEC's, or both.
std::span<const Api> apisOf(const Profile &profile)
{
    return profile.api ? std::span(&*profile.api, 1) : std::span(bothApis);
}

void printSetting(const KeyChange &setting)
{
    const SpirvFeature *feature = setting.key->feature();
    std::string covered;
    if (feature)
        covered = fmt::format(
            " ({})", fmt::join(feature->capabilities.empty() ? feature->extensions : feature->capabilities, ", "));
    fmt::print("{:<34} {}{}\n", toString(setting), setting.key->help.english, covered);
}

void printKeys(const Profile &profile, std::string_view heading, ProfileKey::Part part, bool apply)
{
    fmt::print("\n# {}\n", heading);
    const std::span<const Api> apis = apisOf(profile);
    for (const ProfileKey &key : profileKeys()) {
        if (key.part != part || appliesTo(key, profile.backend) != apply)
            continue;
        if (const std::string value = valueText(profile, key, apis.front());
            value == valueText(profile, key, apis.back())) {
            printSetting({&key, value});
            continue;
        }
        for (const Api api : apis)
            printSetting({&key, valueText(profile, key, api), api});
    }
}

void printExtensions(const Profile &profile)
{
    std::span<const Api> apis = apisOf(profile);
    const bool isShared =
        apis.size() > 1 && advertisedExtensions(profile, apis.front()) == advertisedExtensions(profile, apis.back());
    for (const Api api : isShared ? apis.first(1) : apis) {
        fmt::print("\n# SPIR-V extensions advertised under {}\n", isShared ? "both APIs" : apiTitle(api));
        const std::vector<std::string_view> extensions = advertisedExtensions(profile, api);
        fmt::print("{}\n", extensions.empty() ? "none" : fmt::to_string(fmt::join(extensions, "\n")));
    }
}

/// A Mesa profile has no keys, so this says which driver it would run.
int printDriver(const Profile &profile, const std::string &choice)
{
    const driver::DriverRun run = driver::tryDriver(choice, profile.platform);
    fmt::print("\n# It has no keys: the driver decides what it accepts and what the hardware has\n");
    fmt::print("{:<10} {}\n", "platform", profile.platform);
    if (run.failure)
        return report({{}, *run.failure, Severity::Warning}, ExitDone);
    fmt::print("{:<10} {}\n{:<10} {}\n", "driver", run.version, "library", run.library);
    return ExitDone;
}

} // namespace

int profilesCommand(const CommandLine &commandLine)
{
    if (commandLine.profileName.empty()) {
        for (const Profile &profile : builtInProfiles())
            fmt::print("{:<12} {}\n", profile.name, profile.description);
        return ExitDone;
    }
    const Result<Profile> profile = loadProfile(commandLine.profileName);
    if (!profile)
        return report(profile.error(), ExitUsage);
    fmt::print("# {}{}{}\n", profile->spec, profile->description.empty() ? "" : ": ", profile->description);
    if (profile->backend == Backend::Mesa)
        return printDriver(*profile, commandLine.shader.mesaDriver);
    printKeys(*profile, "What the driver accepts", ProfileKey::Part::Accepts, true);
    printExtensions(*profile);
    printKeys(*profile, "What the hardware has", ProfileKey::Part::Hardware, true);
    printKeys(*profile, "Keys that only the other back end reads", ProfileKey::Part::Hardware, false);
    return ExitDone;
}

} // namespace passlens
