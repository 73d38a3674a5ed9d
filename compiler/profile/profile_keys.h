#pragma once

#include "compiler/profile/profile.h"

#include <span>
#include <variant>

namespace passlens {

struct ProfileKey
{
    enum class Part : uint8_t { Accepts, Hardware };

    std::string_view name;
    std::variant<bool Profile::*, int Profile::*, Encoding Profile::*> field;
    Text help;
    int minimum = 0;
    int maximum = 1;
    Part part = Part::Hardware;
};

std::span<const ProfileKey> profileKeys();
const ProfileKey *findProfileKey(std::string_view name);

/// The key's value as a SPEC writes it, such as on, off or a number. Only what a driver accepts depends on the API.
std::string valueText(const Profile &profile, const ProfileKey &key, Api api);
/// Sets the key under one API or, given none, under both. Returns what is wrong with the value.
std::optional<Message> setKey(Profile &profile, const ProfileKey &key, std::string_view value,
                              std::optional<Api> api = {});
/// Why no code can be made for this combination of keys. loadProfile() refuses such a profile in the same words.
std::optional<Message> findConflict(const Profile &profile);

} // namespace passlens
