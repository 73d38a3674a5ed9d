#include "compiler/exec/verify/trial.h"

#include <algorithm>
#include <cmath>

namespace passlens::exec {
namespace {

using enum Series::State;
using Kind = SeriesKey::Kind;

constexpr double floatTolerance = 0x1p-18;
constexpr double doubleTolerance = 0x1p-44;
/// Hardware may flush what is smaller than the least normal float.
constexpr double tiny = 0x1p-120;
constexpr uint32_t maxNoiseRuns = 60;
constexpr double spreadFactor = 4;
constexpr double unbounded = std::numeric_limits<double>::infinity();
/// Passes change how many iterations count, so code that is compared gets more than the first IR had.
constexpr uint32_t budgetFactor = 4;
constexpr uint32_t smallLoopBudget = 256;

double numberOf(BaseType type, uint64_t bits)
{
    return type == BaseType::Double ? std::bit_cast<double>(bits) : std::bit_cast<float>(uint32_t(bits));
}

struct Result
{
    uint64_t bits = 0;
    Series::State state = Absent;
};

Result resultAt(const Series *series, size_t index)
{
    return series && index < series->values.size() ? Result{series->values[index], series->states[index]} : Result();
}

const Series *find(const Observation &observation, const SeriesKey &key)
{
    const auto found = observation.series.find(key);
    return found == observation.series.end() ? nullptr : &found->second;
}

/// Whether an invocation that ran out of budget may have changed results beyond its own.
bool isDisturbed(const SeriesKey &key, const Observation &a, const Observation &b)
{
    if (key.kind >= Kind::Target || a.isCutShort || b.isCutShort)
        return a.abandoned + b.abandoned > 0;
    // Only a geometry invocation leaves a gap of unknown size in its own stage.
    const auto isBefore = [&](const auto &gap) {
        return key.kind != Kind::Vertex || gap.first < Stage(key.owner) || gap.first == Stage::Geometry;
    };
    return a.gaps != b.gaps && (std::ranges::any_of(a.gaps, isBefore) || std::ranges::any_of(b.gaps, isBefore));
}

/// Calls `visit` with the key, the index and the distance of each result that differs, until it returns false. The
/// distance is NaN where a budget has made the result unknown.
void forEachDifference(const Observation &expected, const Observation &observed, const auto &visit)
{
    constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
    std::map<SeriesKey, const Series *> all;
    for (const Observation *side : {&expected, &observed}) {
        for (const auto &[key, series] : side->series)
            all.emplace(key, &series);
    }
    for (const auto &[key, any] : all) {
        const Series *ours = find(expected, key);
        const Series *theirs = find(observed, key);
        const bool isUnknown = isDisturbed(key, expected, observed);
        if (!isUnknown && ours && theirs && ours->values == theirs->values && ours->states == theirs->states)
            continue;
        // An output that the first IR never wrote may hold anything.
        const bool absenceCounts = key.part == SeriesKey::existence || key.kind == Kind::Global;
        const size_t size = std::max(ours ? ours->values.size() : 0, theirs ? theirs->values.size() : 0);
        for (size_t i = 0; i < size; ++i) {
            const Result a = resultAt(ours, i);
            const Result b = resultAt(theirs, i);
            double distance = unbounded;
            if (isUnknown || a.state == Abandoned || b.state == Abandoned)
                distance = unknown;
            else if (a.bits == b.bits || (a.state == Absent && !absenceCounts))
                continue;
            else if (const double gap = std::abs(numberOf(any->type, a.bits) - numberOf(any->type, b.bits));
                     isFloating(any->type) && b.state != Absent && !std::isnan(gap))
                distance = gap;
            if (!visit(key, i, distance))
                return;
        }
    }
}

} // namespace

bool areClose(BaseType type, uint64_t a, uint64_t b)
{
    if (a == b || !isFloating(type))
        return a == b;
    const double x = numberOf(type, a);
    const double y = numberOf(type, b);
    const double tolerance = type == BaseType::Double ? doubleTolerance : floatTolerance;
    return (std::isnan(x) && std::isnan(y)) ||
           std::abs(x - y) <= tolerance * std::min(std::abs(x), std::abs(y)) + (type == BaseType::Double ? 0 : tiny);
}

Trial::Trial(const Observer &observer, const Snapshot &first, Scene scene, RunSettings settings)
    : m_observer(observer), m_first(first), m_scene(std::move(scene)), m_settings(std::move(settings)),
      m_expected(observer.observe(m_scene, first, m_settings))
{
    // Every step would spend the whole budget again. If a small one ends the same invocations, it will do.
    if (m_expected.abandoned > 0 && !m_settings.haltsAtBudget) {
        RunSettings thrifty = m_settings;
        thrifty.loopBudget = smallLoopBudget;
        if (Observation sooner = observer.observe(m_scene, first, thrifty); sooner.abandoned == m_expected.abandoned) {
            m_expected = std::move(sooner);
            m_settings = thrifty;
        }
    }
    for (const auto &[key, series] : m_expected.series) {
        std::vector<bool> &isLeftOut = m_slack[key].isLeftOut;
        isLeftOut.resize(series.values.size(), isDisturbed(key, m_expected, m_expected));
        for (size_t i = 0; isFloating(series.type) && i < series.values.size(); ++i)
            isLeftOut[i] = isLeftOut[i] || std::isnan(numberOf(series.type, series.values[i]));
    }
}

void Trial::widenSpread(const SeriesKey &key, size_t index, double distance)
{
    std::vector<double> &spread = m_slack[key].spread;
    spread.resize(std::max(spread.size(), index + 1));
    spread[index] = std::isnan(distance) ? unbounded : std::max(spread[index], distance);
}

void Trial::addNoiseRun()
{
    RunSettings noisy = m_settings;
    noisy.noiseSeed = ++m_noiseRuns;
    // Another order of invocations shows up races.
    noisy.lanesTogether = 8u << m_noiseRuns % 4;
    forEachDifference(m_expected, m_observer.observe(m_scene, m_first, noisy),
                      [&](const SeriesKey &key, size_t index, double distance) {
                          widenSpread(key, index, distance);
                          return true;
                      });
}

bool Trial::isExplained(const SeriesKey &key, size_t index, double distance, double expected)
{
    // A result that last bits move this far is a hash, of which a few runs cannot find the range.
    const double chaotic = std::max(std::abs(expected) / 16, 0x1p-10);
    for (;; addNoiseRun()) {
        const std::vector<double> &spread = m_slack[key].spread;
        if (index < spread.size() && (distance <= spreadFactor * spread[index] || spread[index] > chaotic))
            return true;
        if (m_noiseRuns == maxNoiseRuns || m_settings.stop.stop_requested())
            return false;
    }
}

std::optional<Trial::Difference> Trial::compare(const Snapshot &snapshot)
{
    RunSettings settings = m_settings;
    settings.loopBudget *= m_expected.abandoned ? 1 : budgetFactor;
    const Observation observed = m_observer.observe(m_scene, snapshot, settings);
    if (observed.fault)
        return Difference{describe(*observed.fault)};
    m_hasRunaway = observed.abandoned > 0 && m_expected.abandoned == 0;
    std::optional<Difference> found;
    forEachDifference(m_expected, observed, [&](const SeriesKey &key, size_t index, double distance) {
        const Series *ours = find(m_expected, key);
        const Series *theirs = find(observed, key);
        const Series &any = ours ? *ours : *theirs;
        const Result a = resultAt(ours, index);
        const Result b = resultAt(theirs, index);
        if (!std::isnan(distance) && (areClose(any.type, a.bits, b.bits) || distance <= 1.5 * any.quantum))
            return true;
        // It stays left out, or else the step that removes an endless loop would be blamed for it.
        if (std::isnan(distance))
            widenSpread(key, index, distance);
        if (std::isnan(distance) || isExplained(key, index, distance, numberOf(any.type, a.bits))) {
            // A small result of large terms has fewer good bits, but still agrees.
            const bool agrees = distance <= 0x1p-10 * std::max(1.0, std::abs(numberOf(any.type, a.bits)));
            if (std::vector<bool> &isLeftOut = m_slack[key].isLeftOut; index < isLeftOut.size() && !agrees)
                isLeftOut[index] = true;
            return true;
        }
        const Observation &side = a.state == Absent ? observed : m_expected;
        const Message name = m_observer.nameOf(side, key, index);
        found = {
            b.state == Absent && any.type != BaseType::Bool
                ? Message(TR_NOOP("Check", "{0} is not written, and should be {1}"), name, numberText(any.type, a.bits))
                : Message(TR_NOOP("Check", "{0} is {1}, and should be {2}"), name, numberText(any.type, b.bits),
                          numberText(any.type, a.bits)),
            Observer::makerOf(side, key, index)};
        return false;
    });
    return found;
}

std::pair<uint64_t, uint64_t> Trial::count() const
{
    std::pair<uint64_t, uint64_t> counts;
    for (const auto &[key, series] : m_expected.series) {
        const std::vector<bool> &isLeftOut = m_slack.at(key).isLeftOut;
        for (size_t i = 0; i < series.states.size() && key.part != SeriesKey::existence; ++i) {
            if (series.states[i] == Written || series.states[i] == Abandoned)
                ++(series.states[i] == Written && !isLeftOut[i] ? counts.first : counts.second);
        }
    }
    return counts;
}

} // namespace passlens::exec
