#include "compiler/exec/verify/check.h"

#include "compiler/exec/verify/first_difference.h"
#include "compiler/exec/verify/seeded_scene.h"
#include "compiler/support/allowance.h"

#include <algorithm>

namespace passlens::exec {
namespace {

constexpr uint32_t fewestSeeds = 4;
constexpr uint32_t mostSeeds = 32;
/// Some 20 ms for each version of the code.
constexpr uint64_t workForAllSeeds = 1'000'000;
constexpr uint32_t seededLoopBudget = 4096;
constexpr uint32_t longLoopBudget = 1 << 17;
/// With this many lanes together, stores and atomic operations come in the order that Intel code gives them.
constexpr unsigned intelLanes = 8;

bool writesMemory(const Reflection &reflection)
{
    return std::ranges::count(reflection.textures, Type::Kind::Image, &TextureInfo::kind) > 0 ||
           std::ranges::any_of(reflection.buffers,
                               [](const BufferInfo &buffer) { return buffer.kind >= BufferInfo::Kind::Storage; });
}

class Checker
{
public:
    Checker(const Subject &subject, const CheckOptions &options, const Snapshot &first)
        : m_subject(subject), m_options(options), m_first(first), m_observer(subject, first), m_seeds(subject, first)
    {}

    CheckResult run()
    {
        withinLimits([&] { prepareTrials(); });
        m_result.moments = 1;
        Snapshot before = m_first;
        for (const Moment &moment : std::span(m_subject.moments).subspan(1)) {
            if (m_result.failure || m_result.wrong || m_options.stop.stop_requested())
                break;
            if (m_options.onProgress)
                m_options.onProgress(m_result.moments, int(m_subject.moments.size()));
            ++m_result.moments;
            Result<Snapshot> snapshot = Snapshot::load(*m_subject.compilation, moment, &before);
            if (!snapshot) {
                m_result.wrong = {*moment.cause, snapshot.error().message, {}};
                break;
            }
            withinLimits([&] { m_result.wrong = compare(before, *snapshot); });
            before = std::move(*snapshot);
        }
        if (m_options.stop.stop_requested())
            return {.cancelled = true};
        for (const StageResult &stage : m_subject.compilation->stages) {
            if (stage.invalidity && !m_result.wrong)
                m_result.wrong = {{stage.stage, int(stage.steps.size()) - 1}, *stage.invalidity, {}};
        }
        for (const auto &entry : m_trials) {
            const auto [agreed, leftOut] = entry.second.count();
            m_result.agreed += agreed;
            m_result.leftOut += leftOut;
        }
        return m_result;
    }

private:
    /// Each version of the code has an allowance of its own, since a large shader has many.
    void withinLimits(const std::function<void()> &work)
    {
        const Allowance allowance;
        if (const std::optional<Diagnostic> failure = attempt("check", work)) {
            m_result.failure = failure->message;
            m_result.isFault = failure->severity == Severity::Fault;
        }
    }

    void prepareTrials()
    {
        if (m_options.inputs) {
            // One endless loop in a whole picture would be repeated for every pixel.
            addTrial({}, Scene::of(m_subject, *m_options.inputs),
                     {.loopBudget = longLoopBudget, .stop = m_options.stop});
        }
        const RunSettings settings{.loopBudget = budgetForSeeds(),
                                   .haltsAtBudget = false,
                                   .lanesTogether = writesMemory(m_subject.reflection) ? intelLanes : batchLanes,
                                   .stop = m_options.stop};
        for (uint32_t seed = 0; seed < m_options.seeds.value_or(mostSeeds) && !m_options.stop.stop_requested();
             ++seed) {
            if (!m_options.seeds && seed >= fewestSeeds && m_seededWork > workForAllSeeds)
                break;
            addTrial(seed, m_seeds.sceneFor(seed), settings);
        }
    }

    /// The first seed has small numbers, so a loop that is long with it and still ends is long by nature.
    uint32_t budgetForSeeds() const
    {
        const Scene scene = m_seeds.sceneFor(0);
        for (const uint32_t budget : {seededLoopBudget, 4 * seededLoopBudget, longLoopBudget}) {
            if (m_observer.observe(scene, m_first, {.loopBudget = budget, .stop = m_options.stop}).abandoned == 0)
                return budget;
        }
        return seededLoopBudget;
    }

    void addTrial(std::optional<uint32_t> seed, Scene scene, const RunSettings &settings)
    {
        Trial trial(m_observer, m_first, std::move(scene), settings);
        const Observation &expected = trial.expected();
        m_result.abandoned += expected.abandoned;
        m_seededWork += seed ? expected.work : 0;
        const auto [useful, leftOut] = trial.count();
        if (expected.fault)
            m_result.failure = describe(*expected.fault);
        else if (expected.abandoned == 0 || (!settings.haltsAtBudget && useful > 0))
            m_trials.emplace_back(seed, std::move(trial));
        else
            m_result.leftOut += useful + leftOut;
    }

    std::optional<WrongStep> compare(const Snapshot &before, const Snapshot &after)
    {
        for (auto &[seed, trial] : m_trials) {
            if (const std::optional<Trial::Difference> difference = trial.compare(after)) {
                return WrongStep{*after.moment().cause, difference->what, seed,
                                 findFirstDifference(m_subject, m_observer, trial, before, after, difference->maker)};
            }
            if (trial.hasRunaway() && !m_result.runaway)
                m_result.runaway = after.moment().cause;
        }
        return std::nullopt;
    }

    const Subject &m_subject;
    const CheckOptions &m_options;
    const Snapshot &m_first;
    Observer m_observer;
    SeededScenes m_seeds;
    std::vector<std::pair<std::optional<uint32_t>, Trial>> m_trials;
    uint64_t m_seededWork = 0;
    CheckResult m_result;
};

} // namespace

CheckResult check(const Subject &subject, const CheckOptions &options)
{
    const Result<Snapshot> first = Snapshot::load(*subject.compilation, subject.moments.front());
    if (!first)
        return {.failure = first.error().message};
    return Checker(subject, options, *first).run();
}

} // namespace passlens::exec
