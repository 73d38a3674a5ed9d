#include "compiler/compare/key_effects.h"

#include "compiler/compare/key_trial.h"

#include <algorithm>
#include <set>

namespace passlens {
namespace {

/// Of the keys that say what a driver accepts, those that the pipeline asks for. It starts from a driver that accepts
/// nothing and grants what each refusal names, which takes a few imports instead of a compilation for each key.
std::set<std::string_view> findWantedKeys(Request request, const Compilation &base, const std::stop_token &stop)
{
    const Profile given = request.profile;
    const Api api = usedApi(request, base);
    request.validate = false;
    request.profile.accepted = {};
    request.profile.glVersion = 0;

    std::set<std::string_view> wanted;
    for (size_t known = size_t(-1); std::exchange(known, wanted.size()) != wanted.size();) {
        for (const Diagnostic &refusal : compile(request, stop).diagnostics) {
            const ProfileKey *key = findProfileKey(refusal.profileKey);
            if (!key || key->part != ProfileKey::Part::Accepts || !wanted.insert(key->name).second)
                continue;
            const bool isSwitch = !setKey(request.profile, *key, "on");
            if (!isSwitch)
                setKey(request.profile, *key, valueText(given, *key, api));
        }
    }
    return wanted;
}

} // namespace

void findDependencies(const Request &request, const std::function<void(const KeyEffect &)> &found,
                      const std::stop_token &stop)
{
    if (request.profile.backend == Backend::Mesa)
        return;
    const Compilation base = compile(request, stop);
    const std::set<std::string_view> wanted = findWantedKeys(request, base, stop);
    StepFingerprints fingerprints;
    const KeyTrials trials(request, base, fingerprints, stop);
    for (const ProfileKey &key : profileKeys()) {
        if (key.part == ProfileKey::Part::Accepts ? !wanted.contains(key.name)
                                                  : !appliesTo(key, request.profile.backend) || base.stages.empty())
            continue;
        for (const std::string &value : valuesToTry(request.profile, key, usedApi(request, base))) {
            if (stop.stop_requested())
                return;
            if (const auto outcome = trials.run(key, value); outcome && outcome->effect && !stop.stop_requested()) {
                found(*outcome->effect);
                break;
            }
        }
    }
}

} // namespace passlens
