#include "compiler/intel/phases/phases.h"
#include "compiler/intel/phases/spilling.h"

#include <algorithm>
#include <queue>

namespace passlens::intel {

namespace {

/// By unit: its accesses, of which those in loops count for more.
std::vector<float> accessCosts(const Program &program)
{
    constexpr float loopWeight = 8;
    constexpr int deepestCounted = 6;
    std::vector<float> costs(program.unitCount);
    float weight = 1;
    int depth = 0;
    for (const Inst &inst : program.code) {
        if (inst.op == Op::Do && ++depth <= deepestCounted)
            weight *= loopWeight;
        else if (inst.op == Op::While && depth-- <= deepestCounted)
            weight /= loopWeight;
        const auto add = [&](uint32_t unit) { costs[unit] += weight; };
        program.forEachUnitRead(inst, add);
        program.forEachUnitWritten(inst, add);
    }
    return costs;
}

struct Candidate
{
    Units units;
    LiveRange range{};
    float benefit = 0; ///< The time that spilling it frees, for each access that it makes slow.

    friend bool operator<(const Candidate &a, const Candidate &b) { return a.benefit < b.benefit; }
};

/// In the order in which they come alive.
std::vector<Candidate> findCandidates(const Program &program, const std::vector<LiveRange> &ranges)
{
    const std::vector<float> costs = accessCosts(program);
    std::vector<Candidate> candidates;
    const auto consider = [&](Units units) {
        Candidate candidate{units};
        float time = 0;
        float cost = 0;
        for (uint32_t unit = units.first; unit < units.end; ++unit) {
            if (ranges[unit].empty())
                continue;
            candidate.range.include(ranges[unit].start);
            candidate.range.include(ranges[unit].end);
            time += float(ranges[unit].end - ranges[unit].start);
            cost += costs[unit];
        }
        // A value that the next instruction consumes would only move to a register of the spill code.
        if (!candidate.range.empty() && candidate.range.end - candidate.range.start > 2) {
            candidate.benefit = time / cost;
            candidates.push_back(candidate);
        }
    };
    for (uint32_t unit = program.fixedRegisters; unit < program.payloadRegisters; ++unit)
        consider({unit, unit + 1});
    for (const VirtualRegister &held : program.registers) {
        if (held.role != RegisterRole::Spilling)
            consider({held.firstUnit, held.firstUnit + held.size});
    }
    std::ranges::stable_sort(candidates, {}, [](const Candidate &candidate) { return candidate.range.start; });
    return candidates;
}

/// Walks through time, and wherever too much is live takes out the live value that is the best bargain.
class PressureSweep
{
public:
    PressureSweep(const Program &program, const std::vector<LiveRange> &ranges)
        : m_program(program), m_ranges(ranges), m_changes(pressureChanges(program, ranges)),
          m_spilled(program.unitCount)
    {}

    int peak() const
    {
        int pressure = 0;
        int highest = 0;
        for (const int change : m_changes)
            highest = std::max(highest, pressure += change);
        return highest;
    }

    std::vector<Units> reduceTo(int limit)
    {
        const std::vector<Candidate> candidates = findCandidates(m_program, m_ranges);
        auto next = candidates.begin();
        std::priority_queue<Candidate> live;
        std::vector<Units> victims;
        m_pressure = m_changes[0];
        for (uint32_t time = 1; time + 1 < m_changes.size(); ++time) {
            m_pressure += m_changes[time];
            for (; next != candidates.end() && next->range.start <= time; ++next)
                live.push(*next);
            for (; !live.empty() && m_pressure + unitsOfSpillCode(time) > limit; live.pop()) {
                if (live.top().range.end < time)
                    continue;
                victims.push_back(live.top().units);
                takeOut(victims.back(), time);
            }
        }
        return victims;
    }

private:
    int unitsOfSpillCode(uint32_t time) const
    {
        const Inst &inst = m_program.code[positionAt(time)];
        int count = 0;
        const auto add = [&](uint32_t unit) { count += m_spilled[unit]; };
        m_program.forEachUnitRead(inst, add);
        m_program.forEachUnitWritten(inst, add);
        return count;
    }

    void takeOut(Units units, uint32_t now)
    {
        for (uint32_t unit = units.first; unit < units.end; ++unit) {
            m_spilled[unit] = true;
            const LiveRange &range = m_ranges[unit];
            if (range.empty() || range.end < now)
                continue;
            --(range.start <= now ? m_pressure : m_changes[range.start]);
            ++m_changes[range.end + 1];
        }
    }

    const Program &m_program;
    const std::vector<LiveRange> &m_ranges;
    std::vector<int> m_changes;
    std::vector<bool> m_spilled;
    int m_pressure = 0;
};

} // namespace

std::vector<Units> chooseSpills(const Program &program, const std::vector<LiveRange> &ranges, int limit)
{
    PressureSweep sweep(program, ranges);
    if (sweep.peak() <= limit)
        return {};
    return sweep.reduceTo(program.spillHeader ? limit : limit - 1);
}

/// Moves values to scratch memory until no more are live at once than there are registers.
void spillRegisters(Program &program)
{
    if (!program.maySpill || !mayRunShort(program))
        return;
    const std::vector<LiveRange> ranges = findLiveRanges(program);
    insertSpillCode(program, ranges, chooseSpills(program, ranges, int(program.registerLimit)));
}

} // namespace passlens::intel
