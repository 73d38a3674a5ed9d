#include "compiler/profile/profile_keys.h"
#include "compiler/support/source_file.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

namespace passlens {
namespace {

struct BuiltInProfile
{
    std::string_view name;
    std::string_view toml;
};

constexpr BuiltInProfile builtInProfiles[] = {
#include "built_in_profiles.inc"
};

constexpr int64_t formatVersion = 1;

const BuiltInProfile *findBuiltIn(std::string_view name)
{
    const auto *found = std::ranges::find(builtInProfiles, name, &BuiltInProfile::name);
    return found == std::end(builtInProfiles) ? nullptr : found;
}

Message unknownProfile(std::string_view name)
{
    return {TR_NOOP("Profile", "there is no profile '{0}'; the built-in ones are {1}"), name,
            fmt::to_string(fmt::join(builtInProfileNames(), ", "))};
}

std::optional<Message> setNamedKey(Profile &profile, std::string_view name, std::string_view value)
{
    const ProfileKey *key = findProfileKey(name);
    if (!key)
        return Message(TR_NOOP("Profile", "there is no profile key '{0}'"), name);
    return setKey(profile, *key, value);
}

std::string specText(const toml::node &node)
{
    if (node.is_boolean())
        return node.value_or(false) ? "on" : "off";
    return node.is_integer() ? std::to_string(node.value_or(int64_t(0))) : node.value_or(std::string("?"));
}

Diagnostic errorAt(std::string_view path, const toml::source_region &region, Message message)
{
    Diagnostic diagnostic({region.begin.line, uint16_t(region.begin.column)}, std::move(message));
    diagnostic.path = path;
    return diagnostic;
}

std::optional<Message> applyEntry(Profile &profile, std::string_view name, const toml::node &node)
{
    const std::string value = specText(node);
    if (name == "description")
        profile.description = value;
    else if (name == "backend" && (value == "intel" || value == "tgsi"))
        profile.backend = value == "intel" ? Backend::Intel : Backend::Tgsi;
    else if (name == "backend")
        return Message(TR_NOOP("Profile", "the back end is intel or tgsi, not '{0}'"), value);
    else if (name != "version" && name != "extends" && !(name == "hardware" && node.is_table()))
        return Message(TR_NOOP("Profile", "'{0}' does not belong at the top of a profile"), name);
    return std::nullopt;
}

Result<Profile> parseProfile(std::string_view path, std::string_view text)
{
    toml::table file;
    try {
        file = toml::parse(text);
    } catch (const toml::parse_error &error) {
        return errorAt(path, error.source(), {TR_NOOP("Profile", "this is not TOML: {0}"), error.description()});
    }
    if (file["version"].value<int64_t>() != formatVersion)
        return errorAt(path, {}, {TR_NOOP("Profile", "a profile needs 'version = {0}'"), formatVersion});

    Profile profile;
    if (const toml::node *extends = file.get("extends")) {
        const BuiltInProfile *base = findBuiltIn(specText(*extends));
        if (!base)
            return errorAt(path, extends->source(), unknownProfile(specText(*extends)));
        profile = *parseProfile(base->name, base->toml);
    }
    profile.name = path;
    for (const auto &[name, node] : file) {
        if (std::optional<Message> problem = applyEntry(profile, name, node))
            return errorAt(path, name.source(), *problem);
    }
    if (const toml::table *hardware = file["hardware"].as_table()) {
        for (const auto &[name, node] : *hardware) {
            if (std::optional<Message> problem = setNamedKey(profile, name, specText(node)))
                return errorAt(path, name.source(), *problem);
        }
    }
    return profile;
}

Result<Profile> loadNamed(std::string_view name)
{
    if (const BuiltInProfile *builtIn = findBuiltIn(name))
        return parseProfile(name, builtIn->toml);
    if (name.find('/') == name.npos && !name.ends_with(".toml"))
        return Diagnostic({}, unknownProfile(name));
    const Result<SourceFile> file = readSourceFile(std::string(name));
    return file ? parseProfile(name, file->bytes) : file.error();
}

/// A switch that a back end can generate code for in one position only.
struct Requirement
{
    Backend backend;
    std::string_view key;
    std::string_view value;
};

constexpr Requirement requirements[] = {
    {Backend::Intel, "scalar", "on"},
    {Backend::Intel, "local_id_from_lane", "on"},
    {Backend::Intel, "indirect_io", "off"},
    {Backend::Intel, "texture_projection", "off"},
    {Backend::Intel, "cube_gradients", "off"},
    {Backend::Tgsi, "scratch_memory", "off"},
    {Backend::Tgsi, "local_id_from_lane", "off"},
};

/// Removes the text up to and including the separator, and returns what stood before it.
std::string_view takeUntil(std::string_view &text, char separator)
{
    const std::string_view head = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(head.size() + 1, text.size()));
    return head;
}

} // namespace

std::vector<std::string> builtInProfileNames()
{
    std::vector<std::string> names;
    for (const BuiltInProfile &profile : builtInProfiles)
        names.emplace_back(profile.name);
    std::ranges::sort(names);
    return names;
}

std::optional<Message> findConflict(const Profile &profile)
{
    for (const Requirement &needed : requirements) {
        if (needed.backend == profile.backend && valueText(profile, *findProfileKey(needed.key), {}) != needed.value)
            return Message(TR_NOOP("Profile", "this back end needs {0}={1}"), needed.key, needed.value);
    }
    return std::nullopt;
}

Result<Profile> loadProfile(std::string_view spec)
{
    const std::string whole(spec);
    std::string_view api = takeUntil(spec, ',');
    Result<Profile> profile = loadNamed(takeUntil(api, ':'));
    if (!profile)
        return profile;
    profile->spec = whole;
    if (api == "gl" || api == "vulkan")
        profile->api = api == "gl" ? Api::OpenGl : Api::Vulkan;
    else if (!api.empty())
        return Diagnostic({}, {TR_NOOP("Profile", "the API is gl or vulkan, not '{0}'"), api});

    while (!spec.empty()) {
        std::string_view value = takeUntil(spec, ',');
        const std::string_view key = takeUntil(value, '=');
        if (std::optional<Message> problem = setNamedKey(*profile, key, value))
            return Diagnostic({}, *problem);
    }
    if (std::optional<Message> conflict = findConflict(*profile))
        return Diagnostic({}, *conflict);
    return profile;
}

} // namespace passlens
