#pragma once

#include "compiler/exec/verify/observation.h"

namespace passlens::exec {

/// Whether two scalars are equal but for the last few bits.
bool areClose(BaseType type, uint64_t a, uint64_t b);

/// One scene, with the results of the first IR for it.
class Trial
{
public:
    struct Difference
    {
        Message what{};
        std::optional<Invocation> maker{};
    };

    Trial(const Observer &observer, const Snapshot &first, Scene scene, RunSettings settings);

    const Scene &scene() const { return m_scene; }
    const RunSettings &settings() const { return m_settings; }
    const Observation &expected() const { return m_expected; }

    /// Runs other code, and finds its first result that neither rounding nor undefined behaviour explains.
    std::optional<Difference> compare(const Snapshot &snapshot);
    /// Whether the code that was last compared ran out of budget, though the first IR did not.
    bool hasRunaway() const { return m_hasRunaway; }
    /// The scalars that the first IR wrote: those that all code so far has matched, and the others.
    std::pair<uint64_t, uint64_t> count() const;

private:
    /// What is known of each result beyond its expected value.
    struct Slack
    {
        std::vector<double> spread{}; ///< How far noise has moved it.
        std::vector<bool> isLeftOut{};
    };

    void widenSpread(const SeriesKey &key, size_t index, double distance);
    void addNoiseRun();
    bool isExplained(const SeriesKey &key, size_t index, double distance, double expected);

    const Observer &m_observer;
    const Snapshot &m_first;
    Scene m_scene;
    RunSettings m_settings;
    Observation m_expected;
    std::map<SeriesKey, Slack> m_slack;
    uint32_t m_noiseRuns = 0;
    bool m_hasRunaway = false;
};

} // namespace passlens::exec
