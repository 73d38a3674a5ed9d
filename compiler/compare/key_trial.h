#pragma once

#include "compiler/compare/step_alignment.h"
#include "compiler/profile/profile_keys.h"

namespace passlens {

/// The API under which the compilation read its files.
Api usedApi(const Request &request, const Compilation &compilation);

/// Compiles a request again with one key changed, and sees what that does.
class KeyTrials
{
public:
    struct Outcome
    {
        std::optional<KeyEffect> effect;
        std::map<Stage, size_t> firstChange; ///< The placeOf() the step, for each stage that changes.
    };

    /// `base` is the request's compilation. All four must outlive this.
    KeyTrials(const Request &request, const Compilation &base, StepFingerprints &fingerprints,
              const std::stop_token &stop);

    /// None if the profile cannot have this value.
    std::optional<Outcome> run(const ProfileKey &key, const std::string &value) const;

private:
    const Step *firstChange(const Sides<const StageResult *> &stages) const;

    const Request &m_request;
    const Compilation &m_base;
    StepFingerprints &m_fingerprints;
    const std::stop_token &m_stop;
};

} // namespace passlens
