#pragma once

#include "compiler/support/api.h"
#include "compiler/support/result.h"

#include <array>
#include <bitset>

namespace passlens {

enum class Backend : uint8_t {
    Intel,
    Tgsi,
    Mesa, ///< The installed driver compiles, in place of PassLens's own compiler.
};

/// Whose instruction syntax, thread payloads and message formats the Intel back end writes.
enum class Encoding : uint8_t { Gen7, Gen75, Gen8, Gen9, Gen11, Gen12 };

/// What a driver takes under one API: a bit for each row of spirvFeatures().
using AcceptedFeatures = std::bitset<128>;

/// What a target has. Passes ask these fields; none tests a generation. profileKeys() explains each.
struct Profile
{
    std::string name;
    std::string spec; ///< The whole SPEC that it was loaded from.
    std::string description;
    Backend backend = Backend::Intel;
    std::optional<Api> api; ///< Only if the SPEC named one.
    std::string platform;   ///< Backend::Mesa: the GPU that the mock device claims to be, such as skl.

    std::array<AcceptedFeatures, 2> accepted{}; ///< By Api.
    int glVersion = 0;                          ///< 33 is OpenGL 3.3.

    Encoding encoding = Encoding::Gen9;
    bool pln = false;
    bool dwordMultiply = false;
    bool splitSends = false;
    bool levelZeroSampling = false;
    bool ternaryImmediates = false;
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

constexpr std::string_view defaultProfileName = "gen9";
/// Intel's from the oldest to the newest, and then TGSI's.
std::vector<std::string> builtInProfileNames();

/// Whether the hardware switch with this name is on.
bool isOn(const Profile &profile, std::string_view key);

/// SPEC is NAME[:gl|:vulkan][,KEY=VALUE...], where NAME is built in or the path of a TOML file.
Result<Profile> loadProfile(std::string_view spec);

} // namespace passlens
