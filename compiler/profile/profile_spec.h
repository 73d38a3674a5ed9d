#pragma once

#include "compiler/profile/profile.h"

namespace passlens {

struct ProfileKey;

/// The parts of NAME[:API][,KEY=VALUE...]. A NAME that ends in .toml may hold commas and colons.
struct SpecParts
{
    std::string_view name;
    std::string_view api;     ///< Without the colon.
    std::string_view changes; ///< From the first comma on, so that NAME and this are the SPEC without its API.
};

SpecParts splitSpec(std::string_view spec);
Result<Api> parseApi(std::string_view word);
std::string specWithApi(std::string_view spec, Api api);

/// One KEY=VALUE.
struct KeyChange
{
    const ProfileKey *key = nullptr;
    std::string value;
    std::optional<Api> api{}; ///< Only for a feature that changes under one API alone, or differently under each.
};

/// What turns one profile's keys into another's, in the order of profileKeys().
std::vector<KeyChange> changesBetween(const Profile &from, const Profile &to);
/// As a SPEC writes it, such as gl.float64=off.
std::string toString(const KeyChange &change);
/// The shortest SPEC, without an API, that gives `edited` from the name of `base`.
std::string specOf(const Profile &edited, const Profile &base);

} // namespace passlens
