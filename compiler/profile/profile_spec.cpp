#include "compiler/profile/profile_spec.h"

#include "compiler/profile/profile_keys.h"
#include "compiler/profile/profile_source.h"
#include "compiler/profile/spirv_features.h"
#include "compiler/support/near_name.h"
#include "compiler/support/take_text.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens {
namespace {

constexpr std::string_view fileSuffix = ".toml";

/// `text` is [API.]KEY=VALUE.
std::optional<Message> applyChange(Profile &profile, std::string_view text)
{
    if (profile.backend == Backend::Mesa)
        return mesaHasNoKeys;
    std::string_view name = takeUntil(text, "=");
    std::optional<Api> api;
    if (name.find('.') != name.npos) {
        const Result<Api> named = parseApi(takeUntil(name, "."));
        if (!named)
            return named.error().message;
        api = *named;
    }
    const ProfileKey *key = findProfileKey(name);
    if (const size_t colon = text.find(':'); colon != text.npos && parseApi(text.substr(colon + 1)))
        return Message(TR_NOOP("Profile", "the API comes before the keys, as in {0}{1},{2}={3}"), profile.name,
                       text.substr(colon), name, text.substr(0, colon));
    if (!key && parseApi(name))
        return Message(TR_NOOP("Profile", "the API follows the profile's name after a colon, as in {0}:{1}"),
                       profile.name, name);
    if (!key)
        return unknownKey(name);
    if (!appliesTo(*key, profile.backend))
        return Message(TR_NOOP("Profile", "'{0}' is a key of the other back end, and would change nothing in {1}"),
                       name, profile.name);
    if (api && !key->feature() && !(name == glVersionKey && api == Api::OpenGl))
        return Message(TR_NOOP("Profile", "'{0}' has no value for each API; leave out '{1}.'"), name, apiWord(*api));
    return setKey(profile, *key, text, api);
}

/// At the line that turns on what cannot be, or else at the one that chooses the encoding.
Diagnostic placeConflict(const ProfileWithSources &read, const Message &conflict)
{
    std::vector<const ProfileKey *> keys = findConflictingKeys(read.profile);
    keys.push_back(findProfileKey("encoding"));
    const auto set =
        std::ranges::find_if(keys, [&](const ProfileKey *key) { return read.placeOfKey.contains(key->name); });
    Diagnostic error({}, {TR_NOOP("Profile", "{0} (a file says true and false for on and off)"), conflict});
    error.path = set == keys.end() ? read.profile.name : read.placeOfKey.at((*set)->name).path;
    if (set != keys.end())
        error.location = read.placeOfKey.at((*set)->name).location;
    return error;
}

} // namespace

SpecParts splitSpec(std::string_view spec)
{
    // No key or value holds the suffix, so the last one is within the name.
    const size_t suffix = spec.rfind(fileSuffix);
    const size_t nameEnd = std::min(spec.find_first_of(":,", suffix == spec.npos ? 0 : suffix), spec.size());
    const size_t apiEnd = std::min(spec.find(',', nameEnd), spec.size());
    const size_t apiStart = std::min(nameEnd + 1, apiEnd);
    return {spec.substr(0, nameEnd), spec.substr(apiStart, apiEnd - apiStart), spec.substr(apiEnd)};
}

std::string specWithApi(std::string_view spec, Api api)
{
    const SpecParts parts = splitSpec(spec);
    return fmt::format("{}:{}{}", parts.name, apiWord(api), parts.changes);
}

Result<Api> parseApi(std::string_view word)
{
    for (const Api api : bothApis) {
        if (word == apiWord(api))
            return api;
    }
    constexpr std::string_view spellings[] = {"gl", "opengl", "vulkan", "vk"};
    if (const std::optional<std::string_view> near = findNearName(word, spellings)) {
        return Diagnostic({}, {TR_NOOP("Profile", "the API is gl or vulkan, not '{0}'; did you mean '{1}'?"), word,
                               apiWord(near->ends_with("gl") ? Api::OpenGl : Api::Vulkan)});
    }
    return Diagnostic({}, {TR_NOOP("Profile", "the API is gl or vulkan, not '{0}'"), word});
}

Result<Profile> loadProfile(std::string_view spec)
{
    const SpecParts parts = splitSpec(spec);
    Result<ProfileWithSources> read = readProfileWithSources(parts.name);
    if (!read)
        return read.error();
    Profile *profile = &read->profile;
    profile->spec = spec;
    if (!parts.api.empty()) {
        const Result<Api> api = parseApi(parts.api);
        if (!api)
            return api.error();
        profile->api = *api;
    }
    const std::optional<Message> conflictInFile = findConflict(*profile);
    for (std::string_view rest = parts.changes; !rest.empty();) {
        const std::string_view change = takeUntil(rest, ",");
        if (std::optional<Message> problem = change.empty() ? std::nullopt : applyChange(*profile, change))
            return Diagnostic({}, *problem);
    }
    if (const std::optional<Message> conflict = findConflict(*profile))
        return conflict == conflictInFile ? placeConflict(*read, *conflict) : Diagnostic({}, *conflict);
    return std::move(*profile);
}

std::vector<KeyChange> changesBetween(const Profile &from, const Profile &to)
{
    std::vector<KeyChange> changes;
    for (const ProfileKey &key : profileKeys()) {
        std::vector<KeyChange> each;
        for (const Api api : bothApis) {
            if (const std::string value = valueText(to, key, api); value != valueText(from, key, api))
                each.push_back({&key, value, api});
        }
        if (each.size() == 2 && each[0].value == each[1].value)
            changes.push_back({&key, each[0].value});
        else
            changes.insert(changes.end(), each.begin(), each.end());
    }
    return changes;
}

std::string toString(const KeyChange &change)
{
    const std::string prefix = change.api ? std::string(apiWord(*change.api)) + '.' : "";
    return fmt::format("{}{}={}", prefix, change.key->name, change.value);
}

std::string specOf(const Profile &edited, const Profile &base)
{
    std::string spec = base.name;
    for (const KeyChange &change : changesBetween(base, edited))
        spec += ',' + toString(change);
    return spec;
}

} // namespace passlens
