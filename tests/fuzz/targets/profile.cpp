#include "compiler/profile/keep_comments.h"
#include "compiler/profile/profile_file.h"
#include "compiler/profile/profile_spec.h"
#include "compiler/support/bundle.h"
#include "tests/fuzz/targets/common.h"

namespace passlens::fuzz {
namespace {

/// In a bundle, a profile can extend no file on disk.
Result<Profile> load(std::string_view text, std::string_view restOfSpec = {})
{
    mountBundle({"/fuzz", {{"/fuzz/lab.toml", std::string(text)}}});
    return loadProfile(fmt::format("/fuzz/lab.toml{}", restOfSpec));
}

void requireSame(const Profile &profile, const Result<Profile> &again, std::string_view text)
{
    require(bool(again), "what is written of a profile loads", again ? "" : outcomeOf(again.error()) + '\n' += text);
    require(changesBetween(profile, *again).empty(), "what is written of a profile gives its keys", text);
}

} // namespace

/// A profile's file, and what follows its name in a SPEC.
std::string fuzzProfile(std::string_view input)
{
    const std::string_view text = takePart(input);
    if (input.find('/') != input.npos)
        return "a SPEC of another file";
    const Result<Profile> profile = load(text, input);
    if (!profile)
        return outcomeOf(profile.error());
    if (profile->backend == Backend::Mesa)
        return "Mesa on " + profile->platform;

    const std::string spec = specOf(*profile, *readProfile(profile->name));
    requireSame(*profile, loadProfile(spec), spec);

    // As when the editor saves over the file.
    const Result<std::string> written = profileFileText(*profile, "/fuzz-saved/lab.toml");
    if (!written)
        return outcomeOf(written.error());
    const std::string saved = withCommentsOf(text, *written, [](std::string_view) { return false; });
    requireSame(*profile, load(saved), saved);
    static const Profile usual = *readProfile(defaultProfileName);
    return specOf(*profile, usual);
}

} // namespace passlens::fuzz
