#include "compiler/profile/profile_keys.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace passlens {
namespace {

/// A switch that a back end can generate code for in one position only.
struct BackendRule
{
    Backend backend;
    std::string_view key;
    bool position;
};

constexpr BackendRule backendRules[] = {
    {Backend::Intel, "scalar", true},
    {Backend::Intel, "local_id_from_lane", true},
    {Backend::Intel, "indirect_io", false},
    {Backend::Intel, "texture_projection", false},
    {Backend::Intel, "cube_gradients", false},
    {Backend::Tgsi, "scratch_memory", false},
    {Backend::Tgsi, "local_id_from_lane", false},
    {Backend::Tgsi, "global_memory", false},
};

/// A switch that can be on only for a run of Intel's encodings. Off is always possible.
struct EncodingRule
{
    std::string_view key;
    Encoding first;
    Encoding last;
};

constexpr EncodingRule encodingRules[] = {
    {"pln", Encoding::Gen7, Encoding::Gen9},
    {"dword_multiply", Encoding::Gen8, Encoding::Gen9},
    {"split_sends", Encoding::Gen9, Encoding::Gen12},
    {"level_zero_sampling", Encoding::Gen9, Encoding::Gen12},
    {"ternary_immediates", Encoding::Gen11, Encoding::Gen12},
    {"flrp", Encoding::Gen7, Encoding::Gen9},
    {"fpow", Encoding::Gen7, Encoding::Gen11},
    {"global_memory", Encoding::Gen8, Encoding::Gen12},
    {"native_float64", Encoding::Gen7, Encoding::Gen9},
    {"native_int64", Encoding::Gen8, Encoding::Gen9},
};

std::vector<const BackendRule *> brokenBackendRules(const Profile &profile)
{
    std::vector<const BackendRule *> broken;
    for (const BackendRule &rule : backendRules) {
        if (rule.backend == profile.backend && isOn(profile, rule.key) != rule.position)
            broken.push_back(&rule);
    }
    return broken;
}

std::vector<const EncodingRule *> brokenEncodingRules(const Profile &profile)
{
    std::vector<const EncodingRule *> broken;
    for (const EncodingRule &rule : encodingRules) {
        const bool hasIt = profile.encoding >= rule.first && profile.encoding <= rule.last;
        if (profile.backend == Backend::Intel && !hasIt && isOn(profile, rule.key))
            broken.push_back(&rule);
    }
    return broken;
}

} // namespace

std::vector<const ProfileKey *> findConflictingKeys(const Profile &profile)
{
    std::vector<const ProfileKey *> keys;
    for (const BackendRule *rule : brokenBackendRules(profile))
        keys.push_back(findProfileKey(rule->key));
    for (const EncodingRule *rule : brokenEncodingRules(profile))
        keys.push_back(findProfileKey(rule->key));
    return keys;
}

std::optional<Message> findConflict(const Profile &profile)
{
    std::vector<std::string> needed;
    for (const BackendRule *rule : brokenBackendRules(profile))
        needed.push_back(fmt::format("{}={}", rule->key, rule->position ? "on" : "off"));
    if (!needed.empty()) {
        return Message(TR_NOOP("Profile", "the {0} back end needs {1}"),
                       profile.backend == Backend::Intel ? "Intel" : "TGSI", fmt::to_string(fmt::join(needed, ",")));
    }

    const std::vector<const EncodingRule *> broken = brokenEncodingRules(profile);
    if (broken.empty())
        return std::nullopt;
    const std::span<const std::string_view> names = findProfileKey("encoding")->choices();
    const std::string_view encoding = names[size_t(profile.encoding)];
    if (broken.size() == 1) {
        const EncodingRule &rule = *broken.front();
        return Message(
            TR_NOOP("Profile", "the encoding {0} lacks {1}; set {1}=off, or take an encoding from {2} to {3}"),
            encoding, rule.key, names[size_t(rule.first)], names[size_t(rule.last)]);
    }
    for (const EncodingRule *rule : broken)
        needed.push_back(fmt::format("{}=off", rule->key));
    return Message(TR_NOOP("Profile", "the encoding {0} needs {1}; set those too, or start from the profile {0}"),
                   encoding, fmt::to_string(fmt::join(needed, ",")));
}

} // namespace passlens
