#include "compiler/profile/keep_comments.h"
#include "compiler/profile/profile_file.h"
#include "compiler/profile/profile_keys.h"
#include "compiler/profile/profile_source.h"
#include "compiler/profile/profile_spec.h"
#include "compiler/profile/spirv_features.h"
#include "compiler/support/bundle.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

namespace passlens {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view openingComment =
    "# A profile for PassLens. `passlens-cli profiles FILE` shows all its keys.";

std::string tomlString(std::string_view text)
{
    const toml::value<std::string> value{std::string(text)};
    std::ostringstream stream;
    stream << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
    return stream.str();
}

std::string comment(std::string_view sentence)
{
    constexpr size_t width = 100;
    std::string lines;
    while (!sentence.empty()) {
        const std::string_view line = sentence.substr(0, sentence.size() > width ? sentence.rfind(' ', width) : width);
        lines += fmt::format("# {}\n", line);
        sentence.remove_prefix(std::min(line.size() + 1, sentence.size()));
    }
    return lines;
}

bool isOurComment(std::string_view line)
{
    return line == openingComment || std::ranges::any_of(profileKeys(), [&](const ProfileKey &key) {
               return ('\n' + comment(key.help.english)).find(fmt::format("\n{}\n", line)) != std::string::npos;
           });
}

std::string tomlValue(const KeyChange &change)
{
    if (change.key->kind() == ProfileKey::Kind::Switch)
        return change.value == "on" ? "true" : "false";
    return change.key->kind() == ProfileKey::Kind::Number ? change.value : tomlString(change.value);
}

std::string sectionOf(const KeyChange &change)
{
    if (change.key->part == ProfileKey::Part::Hardware)
        return "hardware";
    const std::optional<Api> api = change.key->name == glVersionKey ? Api::OpenGl : change.api;
    return api ? fmt::format("accepts.{}", apiWord(*api)) : "accepts";
}

std::string sections(std::vector<KeyChange> changes)
{
    std::ranges::stable_sort(changes, {}, sectionOf);
    std::string text;
    std::string section;
    for (const KeyChange &change : changes) {
        if (std::exchange(section, sectionOf(change)) != sectionOf(change))
            text += fmt::format("\n[{}]\n", section);
        text += fmt::format("{}{} = {}\n", comment(change.key->help.english), change.key->name, tomlValue(change));
    }
    return text;
}

/// How the file `from` names a profile.
std::string referenceTo(const ProfileSource &base, const fs::path &from)
{
    if (base.file.empty())
        return base.name;
    const fs::path relative = base.file.lexically_proximate(from.parent_path());
    // Without either mark it could be taken for a built-in one.
    return (relative.has_parent_path() || relative.extension() == ".toml" ? relative : "." / relative).string();
}

std::string describeChanges(const ProfileSource &base, std::span<const KeyChange> changes)
{
    std::string text = base.file.empty() ? base.name : base.file.stem().string();
    for (const KeyChange &change : changes)
        text += (&change == changes.data() ? " with " : ", ") + toString(change);
    return text;
}

} // namespace

Result<std::string> profileFileText(const Profile &edited, const std::string &path)
{
    const Result<ProfileWithSources> named = readProfileWithSources(edited.name);
    if (!named)
        return named.error();
    const std::vector<ProfileSource> &sources = named->sources;
    const fs::path file = canonicalPath(path);
    const auto replaced = std::ranges::find(sources, file, &ProfileSource::file);
    // A profile in a session is gone when that is closed, so no file can extend it.
    const auto source = std::find_if(replaced == sources.end() ? sources.begin() : replaced + 1, sources.end(),
                                     [](const ProfileSource &one) { return !findBundle(one.name); });
    const bool extends = source != sources.end();
    const Result<Profile> base = extends ? readProfile(source->name) : Profile();
    if (!base)
        return base.error();
    const std::vector<KeyChange> changes = changesBetween(*base, edited);

    std::string text = fmt::format("{}\nversion = {}\n", openingComment, profileFormatVersion);
    if (extends)
        text += fmt::format("extends = {}\n", tomlString(referenceTo(*source, file)));
    // The user's own words stay. Ours would go out of date.
    const bool keepsDescription =
        !extends || (replaced == sources.begin() && edited.description != base->description &&
                     edited.description != describeChanges(*source, changesBetween(*base, named->profile)));
    text += fmt::format("description = {}\n",
                        tomlString(keepsDescription ? edited.description : describeChanges(*source, changes)));
    if (!extends || base->backend != edited.backend)
        text += fmt::format("backend = {}\n", tomlString(backendWord(edited.backend)));
    if (edited.backend == Backend::Mesa && (base->platform != edited.platform || base->backend != edited.backend))
        text += fmt::format("platform = {}\n", tomlString(edited.platform));
    text += edited.backend == Backend::Mesa ? "" : sections(changes);
    if (replaced == sources.end())
        return text;
    const Result<SourceFile> older = readSourceFile(path);
    if (!older)
        return older.error();
    return withCommentsOf(older->bytes, text, isOurComment);
}

} // namespace passlens
