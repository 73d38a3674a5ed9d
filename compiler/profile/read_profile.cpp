#include "compiler/profile/mesa_platforms.h"
#include "compiler/profile/profile_file.h"
#include "compiler/profile/profile_keys.h"
#include "compiler/profile/profile_source.h"
#include "compiler/profile/profile_spec.h"
#include "compiler/profile/spirv_features.h"
#include "compiler/support/bundle.h"
#include "compiler/support/near_name.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>

namespace passlens {
namespace {

namespace fs = std::filesystem;
using Part = ProfileKey::Part;

struct BuiltInText
{
    std::string_view name;
    std::string_view toml;
};

constexpr BuiltInText builtInTexts[] = {
#include "built_in_profiles.inc"
};

constexpr size_t maxChainLength = 64;
constexpr std::string_view backendWords[] = {"intel", "tgsi", "mesa"};
constexpr std::string_view topLevelNames[] = {"version",  "extends", "description", "backend",
                                              "platform", "accepts", "hardware"};

const BuiltInText *findBuiltIn(std::string_view name)
{
    const auto *found = std::ranges::find(builtInTexts, name, &BuiltInText::name);
    return found == std::end(builtInTexts) ? nullptr : found;
}

Message unknownProfile(std::string_view name, const fs::path &folder)
{
    std::vector<std::string_view> names;
    for (const Profile &profile : builtInProfiles())
        names.push_back(profile.name);
    const std::string all = fmt::to_string(fmt::join(names, ", "));
    const std::string withSuffix = std::string(name) + ".toml";
    std::error_code ignored;
    const std::optional<std::string_view> near =
        fs::is_regular_file(folder / withSuffix, ignored) ? withSuffix : findNearName(name, names);
    if (near) {
        return {TR_NOOP("Profile", "there is no profile '{0}'; did you mean '{1}'? The built-in ones are {2}"), name,
                *near, all};
    }
    return {TR_NOOP("Profile", "there is no profile '{0}'; the built-in ones are {1}"), name, all};
}

/// A built-in profile comes before a file of the same name.
Result<ProfileSource> findSource(std::string_view name, const fs::path &folder)
{
    if (findBuiltIn(name))
        return ProfileSource{std::string(name)};
    const fs::path path = folder / name;
    std::error_code ignored;
    if (name.find('/') == name.npos && !name.ends_with(".toml") && !fs::is_regular_file(path, ignored))
        return Diagnostic({}, unknownProfile(name, folder));
    return ProfileSource{path.string(), canonicalPath(path)};
}

/// A value as a SPEC would write it.
std::string specText(const toml::node &node)
{
    if (node.is_boolean())
        return node.value_or(false) ? "on" : "off";
    if (node.is_integer())
        return std::to_string(node.value_or(int64_t(0)));
    if (node.is_floating_point())
        return fmt::format("{:#}", node.value_or(0.0));
    return node.value_or(std::string(node.is_array() ? "[...]" : "..."));
}

Message misplaced(const ProfileKey &key)
{
    const char *section = key.name == glVersionKey ? "accepts.gl" : key.part == Part::Accepts ? "accepts" : "hardware";
    return {TR_NOOP("Profile", "'{0}' belongs in the section [{1}]"), key.name, section};
}

Message unknownAtTop(std::string_view name, const toml::node &node)
{
    if (const ProfileKey *key = findProfileKey(name); key && !node.is_table())
        return misplaced(*key);
    if (!node.is_table()) {
        if (const std::optional<std::string_view> near = findNearName(name, topLevelNames))
            return {TR_NOOP("Profile", "'{0}' does not belong at the top of a profile; did you mean '{1}'?"), name,
                    *near};
        return {TR_NOOP("Profile", "'{0}' does not belong at the top of a profile"), name};
    }
    constexpr std::string_view sections[] = {"accepts", "accepts.gl", "accepts.vulkan", "hardware"};
    const Result<Api> api = parseApi(name);
    const std::string ofApi = api ? fmt::format("accepts.{}", apiWord(*api)) : "";
    if (const std::optional<std::string_view> near = api ? ofApi : findNearName(name, sections))
        return {TR_NOOP("Profile", "there is no section [{0}]; did you mean [{1}]?"), name, *near};
    return {TR_NOOP("Profile", "there is no section [{0}]; a profile has [{1}]"), name,
            fmt::to_string(fmt::join(sections, "], ["))};
}

/// Applies one file to the profile, after those that it extends.
class Reader
{
public:
    Reader(ProfileSource source, ProfileWithSources &result)
        : m_source(std::move(source)), m_profile(result.profile), m_result(result)
    {}

    std::optional<Diagnostic> read()
    {
        if (const BuiltInText *builtIn = m_source.file.empty() ? findBuiltIn(m_source.name) : nullptr)
            return parse(builtIn->toml);
        const Result<SourceFile> file = readBundledOrSourceFile(m_source.name);
        return file ? parse(file->bytes) : file.error();
    }

private:
    Diagnostic errorAt(const toml::source_region &region, Message message) const
    {
        Diagnostic diagnostic({region.begin.line, uint16_t(region.begin.column)}, std::move(message));
        diagnostic.path = m_source.name;
        return diagnostic;
    }

    std::optional<Diagnostic> parse(std::string_view text)
    {
        m_result.sources.push_back(m_source);
        toml::table file;
        try {
            file = toml::parse(text);
        } catch (const toml::parse_error &error) {
            return errorAt(error.source(), {TR_NOOP("Profile", "this is not TOML: {0}"), error.description()});
        }
        std::optional<Diagnostic> error = checkVersion(file.get("version"));
        if (const toml::node *extends = file.get("extends"); extends && !error)
            error = readBase(*extends);
        for (auto entry = file.begin(); entry != file.end() && !error; ++entry)
            error = readTopLevel(entry->first, entry->second);
        return error ? error : checkAgainstBackend(file);
    }

    std::optional<Diagnostic> checkAgainstBackend(const toml::table &file) const
    {
        const toml::node *backend = file.get("backend");
        if (m_profile.backend != Backend::Mesa) {
            if (const toml::node *platform = file.get("platform"))
                return errorAt(platform->source(), TR_NOOP("Profile", "only the back end mesa has a platform"));
            return std::nullopt;
        }
        for (const char *section : {"accepts", "hardware"}) {
            if (const toml::node *keys = file.get(section))
                return errorAt(keys->source(), mesaHasNoKeys);
        }
        if (backend && m_profile.platform.empty())
            return errorAt(backend->source(), TR_NOOP("Profile", "the back end mesa needs a platform, such as skl"));
        return std::nullopt;
    }

    std::optional<Diagnostic> readPlatform(const toml::node &node)
    {
        m_profile.platform = specText(node);
        if (findMesaPlatform(m_profile.platform))
            return std::nullopt;
        std::vector<std::string_view> names;
        for (const MesaPlatform &platform : mesaPlatforms)
            names.push_back(platform.name);
        return errorAt(node.source(), wrongChoice("platform", m_profile.platform, names));
    }

    std::optional<Diagnostic> checkVersion(const toml::node *node) const
    {
        const int64_t version = node ? node->value_exact<int64_t>().value_or(0) : 0;
        if (version > profileFormatVersion) {
            return errorAt(node->source(), {TR_NOOP("Profile", "this profile has format version {0}, which needs a "
                                                               "newer PassLens; this one reads version {1}"),
                                            version, profileFormatVersion});
        }
        if (version == profileFormatVersion)
            return std::nullopt;
        return errorAt(node ? node->source() : toml::source_region(),
                       {TR_NOOP("Profile", "a profile needs 'version = {0}' at its top"), profileFormatVersion});
    }

    std::optional<Diagnostic> readBase(const toml::node &node)
    {
        if (!node.is_string())
            return errorAt(node.source(), TR_NOOP("Profile", "'extends' is one profile's name or path, in quotes"));
        const std::string name = specText(node);
        if (!findBuiltIn(name) && findBundle(m_source.name))
            return errorAt(node.source(), TR_NOOP("Profile", "a profile in a session can extend only a built-in one"));
        const Result<ProfileSource> base = findSource(name, m_source.file.parent_path());
        if (!base)
            return errorAt(node.source(), base.error().message);
        const std::vector<ProfileSource> &sources = m_result.sources;
        if (!base->file.empty() && std::ranges::count(sources, base->file, &ProfileSource::file) != 0) {
            std::string chain;
            for (const ProfileSource &source : sources)
                chain += source.file.filename().string() + " -> ";
            return errorAt(node.source(), {TR_NOOP("Profile", "a profile cannot extend itself: {0}"),
                                           chain + base->file.filename().string()});
        }
        if (sources.size() == maxChainLength) {
            return errorAt(node.source(), {TR_NOOP("Profile", "more profiles extend one another than the limit of {0}"),
                                           maxChainLength});
        }
        const size_t known = sources.size();
        std::optional<Diagnostic> error = Reader(*base, m_result).read();
        // A file that cannot be read has no line to show, but the one that names it has.
        if (error && sources.size() == known)
            return errorAt(node.source(), {TR_NOOP("Profile", "cannot extend {0}: {1}"), base->name, error->message});
        return error;
    }

    std::optional<Diagnostic> readTopLevel(const toml::key &name, const toml::node &node)
    {
        if (name == "accepts" || name == "hardware") {
            if (!node.is_table())
                return errorAt(name.source(),
                               {TR_NOOP("Profile", "'{0}' is a section, which starts with [{0}]"), name.str()});
            return name == "accepts" ? readAccepts(*node.as_table()) : readKeys(*node.as_table(), Part::Hardware, {});
        }
        const std::string value = specText(node);
        if (name == "description") {
            m_profile.description = value;
        } else if (name == "backend") {
            const auto *found = std::ranges::find(backendWords, value);
            if (found == std::end(backendWords))
                return errorAt(node.source(), wrongChoice(name, value, backendWords));
            m_profile.backend = Backend(found - backendWords);
        } else if (name == "platform") {
            return readPlatform(node);
        } else if (name != "version" && name != "extends") {
            return errorAt(name.source(), unknownAtTop(name, node));
        }
        return std::nullopt;
    }

    /// What is said for one API overrides what is said for both.
    std::optional<Diagnostic> readAccepts(const toml::table &section)
    {
        for (const auto &[name, node] : section) {
            if (node.is_table())
                continue;
            if (std::optional<Diagnostic> error = readKey(name, node, Part::Accepts, {}))
                return error;
        }
        for (const auto &[name, node] : section) {
            if (!node.is_table())
                continue;
            const Result<Api> api = parseApi(name);
            if (!api)
                return errorAt(name.source(), api.error().message);
            if (std::optional<Diagnostic> error = readKeys(*node.as_table(), Part::Accepts, *api))
                return error;
        }
        return std::nullopt;
    }

    std::optional<Diagnostic> readKeys(const toml::table &section, Part part, std::optional<Api> api)
    {
        for (const auto &[name, node] : section) {
            if (std::optional<Diagnostic> error = readKey(name, node, part, api))
                return error;
        }
        return std::nullopt;
    }

    std::optional<Diagnostic> readKey(const toml::key &name, const toml::node &node, Part part, std::optional<Api> api)
    {
        const ProfileKey *key = findProfileKey(name);
        if (!key && std::ranges::count(topLevelNames, name.str()) != 0)
            return errorAt(name.source(), {TR_NOOP("Profile", "'{0}' belongs above the first section"), name.str()});
        if (!key)
            return errorAt(name.source(), unknownKey(name));
        if (key->part != part || (key->name == glVersionKey && api == Api::Vulkan))
            return errorAt(name.source(), misplaced(*key));
        if (!m_source.file.empty())
            m_result.placeOfKey.insert_or_assign(key->name, errorAt(name.source(), {}));
        const std::string value = specText(node);
        std::optional<Message> problem = setKey(m_profile, *key, value, api);
        if (problem && key->kind() == ProfileKey::Kind::Switch)
            problem = {TR_NOOP("Profile", "'{0}' is true or false, not '{1}'"), key->name, value};
        return problem ? std::optional(errorAt(node.source(), *problem)) : std::nullopt;
    }

    ProfileSource m_source;
    Profile &m_profile;
    ProfileWithSources &m_result;
};

} // namespace

fs::path canonicalPath(const fs::path &path)
{
    std::error_code error;
    const fs::path canonical = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? path : canonical;
}

std::string_view backendWord(Backend backend)
{
    return backendWords[size_t(backend)];
}

std::vector<std::string> builtInProfileNames()
{
    std::vector<std::string> names;
    for (const Profile &profile : builtInProfiles())
        names.push_back(profile.name);
    return names;
}

std::vector<std::string> compilerProfileNames()
{
    std::vector<std::string> names;
    for (const Profile &profile : builtInProfiles()) {
        if (profile.backend != Backend::Mesa)
            names.push_back(profile.name);
    }
    return names;
}

bool isBuiltInProfile(std::string_view name)
{
    return findBuiltIn(name) != nullptr;
}

std::span<const Profile> builtInProfiles()
{
    static const std::vector<Profile> profiles = [] {
        std::vector<Profile> all;
        for (const BuiltInText &text : builtInTexts)
            all.push_back(*readProfile(text.name));
        std::ranges::stable_sort(all, {}, [](const Profile &profile) {
            const MesaPlatform *platform = findMesaPlatform(profile.platform);
            return platform ? platform->generation : 0;
        });
        return all;
    }();
    return profiles;
}

Result<ProfileWithSources> readProfileWithSources(std::string_view name)
{
    const Result<ProfileSource> source = findSource(name, {});
    if (!source)
        return source.error();
    ProfileWithSources result;
    if (std::optional<Diagnostic> error = Reader(*source, result).read())
        return *error;
    result.profile.name = name;
    result.profile.spec = name;
    return result;
}

Result<Profile> readProfile(std::string_view name)
{
    Result<ProfileWithSources> result = readProfileWithSources(name);
    if (!result)
        return result.error();
    return std::move(result->profile);
}

} // namespace passlens
