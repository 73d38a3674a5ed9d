#pragma once

#include "compiler/profile/profile.h"

#include <span>
#include <variant>

namespace passlens {

struct SpirvFeature;

constexpr std::string_view glVersionKey = "gl_version";
/// The first Profile::glVersion that takes a SPIR-V module.
constexpr int spirvGlVersion = 33;

struct ProfileKey
{
    enum class Part : uint8_t { Accepts, Hardware };
    enum class Kind : uint8_t { Switch, Number, Choice };
    struct GlVersion
    {
    };

    std::string_view name;
    std::variant<bool Profile::*, int Profile::*, Encoding Profile::*, const SpirvFeature *, GlVersion> field;
    Text help;
    std::optional<Backend> backend{}; ///< The only one that reads it.
    int minimum = 0;
    int maximum = 1;
    Part part = Part::Hardware;

    Kind kind() const;
    /// Empty unless it is a choice.
    std::span<const std::string_view> choices() const;
    /// Null unless it is a feature, which alone has a value for each API.
    const SpirvFeature *feature() const;
};

/// What the driver accepts, and then what the hardware has.
std::span<const ProfileKey> profileKeys();
const ProfileKey *findProfileKey(std::string_view name);
bool appliesTo(const ProfileKey &key, Backend backend);
constexpr Text mesaHasNoKeys = TR_NOOP(
    "Profile", "a Mesa profile has no keys, since the driver decides what it accepts and what the hardware has");

// Each suggests the nearest right name.
Message unknownKey(std::string_view name);
Message wrongChoice(std::string_view key, std::string_view value, std::span<const std::string_view> choices);

/// The key's value as a SPEC writes it, such as on, off or a number. Only what a driver accepts depends on the API.
std::string valueText(const Profile &profile, const ProfileKey &key, Api api);
/// Sets the key under one API or, given none, under both. Returns what is wrong with the value.
std::optional<Message> setKey(Profile &profile, const ProfileKey &key, std::string_view value,
                              std::optional<Api> api = {});
/// The other position of a switch, the other choices of a choice, or the ends of a range. For gl_version it is the
/// nearest on the other side of 3.3, and none under Vulkan. findConflict() may refuse any of them.
std::vector<std::string> valuesToTry(const Profile &profile, const ProfileKey &key, Api api);

/// Why no code can be made for this combination of keys. loadProfile() refuses such a profile in the same words.
std::optional<Message> findConflict(const Profile &profile);
/// The switches that findConflict() wants in their other position.
std::vector<const ProfileKey *> findConflictingKeys(const Profile &profile);

} // namespace passlens
