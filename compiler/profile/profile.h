#pragma once

#include "compiler/support/api.h"
#include "compiler/support/result.h"

#include <span>
#include <variant>

namespace passlens {

enum class Backend : uint8_t { Intel, Tgsi };

/// What a target has. Passes ask these fields; none tests a generation. profileKeys() explains each.
struct Profile
{
    std::string name;
    std::string description;
    Backend backend = Backend::Intel;
    std::optional<Api> api; ///< Only if the SPEC named one.

    bool scalar = false;
    bool ffma = false;
    bool flrp = false;
    bool fdiv = false;
    bool fpow = false;
    bool packHalf = false;
    bool loopContinue = false;
    bool scratchMemory = false;
    bool indirectIo = false;
    bool ioArrays = false;
    bool typedRegisters = false;
    bool baseInstanceValue = false;
    bool localIdFromLane = false;
    bool textureProjection = false;
    bool cubeGradients = false;
    bool indirectUrbIo = false;
    bool vertexCounter = false;
    bool fragCoordConventions = false;
    bool demote = false;
    bool readFirstInvocation = false;
    bool globalMemory = false;
    bool nativeFloat64 = false;
    bool nativeInt64 = false;
    bool doubleMath = false;
    bool int64Multiply = false;
    int runtimeArrayDescriptors = 16;
    int maxUnrollIterations = 0;
    int maxSelectArray = 0;
    int registers = 128;
};

struct ProfileKey
{
    std::string_view name;
    std::variant<bool Profile::*, int Profile::*> field;
    Text help;
    int minimum = 0;
    int maximum = 1;
};

std::span<const ProfileKey> profileKeys();
const ProfileKey *findProfileKey(std::string_view name);
/// The key's value as a SPEC writes it: on, off or a number.
std::string valueText(const Profile &profile, const ProfileKey &key);

constexpr std::string_view defaultProfileName = "gen9";
std::vector<std::string> builtInProfileNames();

/// SPEC is NAME[:gl|:vulkan][,KEY=VALUE...], where NAME is built in or the path of a TOML file.
Result<Profile> loadProfile(std::string_view spec);

} // namespace passlens
