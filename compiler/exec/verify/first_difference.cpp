#include "compiler/exec/verify/first_difference.h"

#include "compiler/exec/preview/line_finder.h"
#include "compiler/pipeline/history.h"

namespace passlens::exec {
namespace {

constexpr uint32_t maxInvocationsTraced = 64;

std::vector<Invocation> listSuspects(const Observation &expected, Stage stage, std::optional<Invocation> suspect)
{
    std::vector<Invocation> suspects;
    if (suspect && suspect->stage == stage)
        suspects.push_back(*suspect);
    if (stage != Stage::Fragment) {
        for (uint32_t i = 0; i < std::min(expected.invocations[size_t(stage)], maxInvocationsTraced); ++i)
            suspects.push_back({stage, i});
        return suspects;
    }
    const SeriesKey drawn{SeriesKey::Kind::Fragment, 0, SeriesKey::existence};
    const auto pixels = expected.series.find(drawn);
    for (size_t i = 0; pixels != expected.series.end() && i < pixels->second.states.size(); ++i) {
        if (pixels->second.states[i] != Series::State::Absent && suspects.size() < maxInvocationsTraced)
            suspects.push_back(*Observer::makerOf(expected, drawn, i));
    }
    return suspects;
}

/// Inexact rewrites in the same step must not be taken for the fault.
bool differsClearly(const TraceEntry &a, const TraceEntry &b)
{
    const bool isWide = bitSizeOf(a.type) == 64;
    if (a.componentMask != b.componentMask || isWide != (bitSizeOf(b.type) == 64))
        return false;
    const bool isInteger = a.isTypeKnown && !isFloating(a.type);
    for (size_t i = 0; i < a.bits.size(); ++i) {
        if (isInteger ? a.bits[i] != b.bits[i]
                      : !areClose(isWide ? BaseType::Double : BaseType::Float, a.bits[i], b.bits[i]))
            return true;
        // Untyped small integers would all pass for zero.
        if (!a.isTypeKnown && a.bits[i] != b.bits[i] && a.bits[i] >> 23 == 0 && b.bits[i] >> 23 == 0)
            return true;
    }
    return false;
}

} // namespace

std::optional<WrongStep::Value> findFirstDifference(const Subject &subject, const Observer &observer,
                                                    const Trial &trial, const Snapshot &before, const Snapshot &after,
                                                    std::optional<Invocation> suspect)
{
    const auto [which, step] = *after.moment().cause;
    const StageResult &stage = subject.stage(which);
    if (stage.steps[step].language != Language::Ir)
        return std::nullopt;
    // A new value stands for the one whose uses it took over.
    std::unordered_map<Id, Id> predecessors;
    for (const History::Descent &descent : stage.history->descentsAt(step)) {
        const auto earlier = predecessors.find(descent.from);
        if (descent.takesUses && !before.shader(which)->instruction(descent.to))
            predecessors.emplace(descent.to, earlier == predecessors.end() ? descent.from : earlier->second);
    }

    for (const Invocation &invocation : listSuspects(trial.expected(), which, suspect)) {
        RunSettings settings = trial.settings();
        settings.watch = invocation;
        std::unordered_map<Id, std::vector<TraceEntry>> expected;
        for (const TraceEntry &entry : observer.trace(trial.scene(), before, settings)) {
            if (entry.componentMask)
                expected[entry.place.key.id].push_back(entry);
        }
        std::unordered_map<Id, size_t> visits;
        for (const TraceEntry &entry : observer.trace(trial.scene(), after, settings)) {
            const Id id = entry.place.key.id;
            if (!entry.componentMask)
                continue;
            const std::vector<TraceEntry> &was = expected[predecessors.contains(id) ? predecessors[id] : id];
            if (const size_t visit = visits[id]++; visit < was.size() && differsClearly(was[visit], entry)) {
                const LineFinder finder(stage.listing(step));
                const int line = finder.lineOf(entry.place);
                return WrongStep::Value{invocation,       line, finder.textAt(line), valueText(was[visit]),
                                        valueText(entry), visit};
            }
        }
    }
    return std::nullopt;
}

} // namespace passlens::exec
