#include "compiler/intel/machine/flow_graph.h"
#include "compiler/intel/phases/phases.h"
#include "compiler/intel/phases/spilling.h"

#include <algorithm>
#include <bitset>

namespace passlens::intel {

namespace {

using RegisterSet = std::bitset<registerCount>;

/// The payload of the message that ends a thread lies here or above, because the registers below may already be
/// receiving the next thread's payload.
constexpr unsigned firstFinalRegister = 112;

/// Places virtual registers one by one, against a table of the general registers that are taken at each time. That
/// costs the sum of the ranges' lengths, which spilling has bounded by the code's length times the register count.
class Placement
{
public:
    Placement(const Program &program, const std::vector<LiveRange> &ranges)
        : m_program(program), m_ranges(ranges), m_taken(writeTime(uint32_t(program.code.size()))),
          m_places(program.registers.size(), nowhere), m_endsThread(program.registers.size()),
          m_lastCopy(program.registers.size(), nowhere)
    {
        for (uint32_t unit = 0; unit < registerCount; ++unit)
            take(unit, unit);
        for (const Operand &payload : program.code.back().sources) {
            if (payload.isVirtual())
                m_endsThread[payload.number] = true;
        }
        findCopies();
        for (const uint32_t number : order()) {
            if (!placeOverCopy(number) && !place(number))
                m_failures.push_back(number);
        }
    }

    const std::vector<uint32_t> &failures() const { return m_failures; }

    void apply(Operand &operand) const
    {
        if (!operand.isVirtual())
            return;
        operand.file = File::General;
        operand.number = m_places[operand.number] + operand.offset / registerBytes;
        operand.offset %= registerBytes;
    }

private:
    /// One end of a copy, and a link in the list of its register's.
    struct CopyEnd
    {
        uint32_t position;
        bool isDestination;
        uint32_t earlier;
    };

    void findCopies()
    {
        for (uint32_t position = 0; position < m_program.code.size(); ++position) {
            const Inst &inst = m_program.code[position];
            if (!inst.isPlainCopy())
                continue;
            for (const bool isDestination : {false, true}) {
                if (const Operand &end = isDestination ? inst.destination : inst.sources[0]; end.isVirtual()) {
                    m_copies.push_back({position, isDestination, m_lastCopy[end.number]});
                    m_lastCopy[end.number] = uint32_t(m_copies.size() - 1);
                }
            }
        }
    }

    /// Those with the least choice go first. Taking the rest as they come alive leaves the fewest gaps.
    std::vector<uint32_t> order() const
    {
        std::vector<std::pair<uint64_t, uint32_t>> keyed;
        for (uint32_t number = 0; number < m_program.registers.size(); ++number) {
            const VirtualRegister &held = m_program.registers[number];
            uint32_t start = nowhere;
            for (unsigned part = 0; part < held.size; ++part)
                start = std::min(start, m_ranges[held.firstUnit + part].start);
            const uint64_t rank = m_endsThread[number] ? 0 : registerCount - held.size;
            if (start != nowhere)
                keyed.emplace_back(rank << 32 | start, number);
        }
        std::ranges::sort(keyed);
        std::vector<uint32_t> numbers(keyed.size());
        std::ranges::transform(keyed, numbers.begin(), [](const auto &entry) { return entry.second; });
        return numbers;
    }

    unsigned lowestFor(uint32_t number) const { return m_endsThread[number] ? firstFinalRegister : 0; }
    unsigned endFor(uint32_t number) const { return m_endsThread[number] ? registerCount : m_program.registerLimit; }

    /// A copy whose two ends have the same registers does nothing, and is dropped.
    bool placeOverCopy(uint32_t number)
    {
        for (uint32_t link = m_lastCopy[number]; link != nowhere; link = m_copies[link].earlier) {
            const CopyEnd &end = m_copies[link];
            const Inst &copy = m_program.code[end.position];
            const Operand &own = end.isDestination ? copy.destination : copy.sources[0];
            Operand other = end.isDestination ? copy.sources[0] : copy.destination;
            if (other.isVirtual() && m_places[other.number] == nowhere)
                continue;
            apply(other);
            const unsigned part = own.offset / registerBytes;
            const unsigned target = m_program.unitOf(other);
            const Units shared{part, part + m_program.unitsWritten(copy).size()};
            if (target >= lowestFor(number) + part && fitsOverCopy(number, target - part, shared, end.position)) {
                settle(number, target - part);
                return true;
            }
        }
        return false;
    }

    /// The parts that the copy moves may meet their counterparts while it reads.
    bool fitsOverCopy(uint32_t number, unsigned first, Units shared, uint32_t position) const
    {
        const VirtualRegister &held = m_program.registers[number];
        if (first + held.size > endFor(number))
            return false;
        for (unsigned part = 0; part < held.size; ++part) {
            const LiveRange &range = m_ranges[held.firstUnit + part];
            for (uint32_t time = range.start; time <= range.end; ++time) {
                if (m_taken[time][first + part] && !(time == readTime(position) && shared.contains(part)))
                    return false;
            }
        }
        return true;
    }

    bool place(uint32_t number)
    {
        const VirtualRegister &held = m_program.registers[number];
        RegisterSet blocked;
        for (unsigned part = 0; part < held.size; ++part)
            blocked |= takenDuring(m_ranges[held.firstUnit + part]) >> part;

        for (unsigned first = lowestFor(number); first + held.size <= endFor(number); ++first) {
            if (!blocked[first]) {
                settle(number, first);
                return true;
            }
        }
        return false;
    }

    void settle(uint32_t number, unsigned first)
    {
        const VirtualRegister &held = m_program.registers[number];
        m_places[number] = first;
        for (unsigned part = 0; part < held.size; ++part)
            take(held.firstUnit + part, first + part);
    }

    RegisterSet takenDuring(const LiveRange &range) const
    {
        RegisterSet taken;
        for (uint32_t time = range.start; time <= range.end; ++time)
            taken |= m_taken[time];
        return taken;
    }

    void take(uint32_t unit, unsigned generalRegister)
    {
        for (uint32_t time = m_ranges[unit].start; time <= m_ranges[unit].end; ++time)
            m_taken[time][generalRegister] = true;
    }

    const Program &m_program;
    const std::vector<LiveRange> &m_ranges;
    std::vector<RegisterSet> m_taken; ///< By time.
    std::vector<uint32_t> m_places;
    std::vector<bool> m_endsThread;
    std::vector<CopyEnd> m_copies;
    std::vector<uint32_t> m_lastCopy; ///< By virtual register: an index into m_copies.
    std::vector<uint32_t> m_failures;
};

void rename(Program &program, const Placement &placement)
{
    for (Inst &inst : program.code) {
        placement.apply(inst.destination);
        for (Operand &source : inst.sources)
            placement.apply(source);
        if (inst.isPlainCopy() && inst.destination == inst.sources[0])
            inst.id = 0;
    }
    program.sweep();
}

std::vector<Units> spillableAmong(const Program &program, const std::vector<uint32_t> &numbers)
{
    std::vector<Units> victims;
    for (const uint32_t number : numbers) {
        const VirtualRegister &held = program.registers[number];
        if (held.role != RegisterRole::Spilling)
            victims.push_back({held.firstUnit, held.firstUnit + held.size});
    }
    return victims;
}

} // namespace

/// Gives each virtual register its general registers. Enough of them are free at every time, but not always the same
/// ones for long enough or side by side; then more is spilled.
void allocateRegisters(Program &program)
{
    const int limit = int(program.registerLimit);
    for (int slack = 1; slack < 2 * limit;) {
        const std::vector<LiveRange> ranges = findLiveRanges(program);
        const Placement placement(program, ranges);
        if (placement.failures().empty())
            return rename(program, placement);
        if (!program.maySpill)
            return;
        std::vector<Units> victims = spillableAmong(program, placement.failures());
        if (victims.size() < placement.failures().size()) {
            victims = chooseSpills(program, ranges, limit - slack);
            slack += (slack + 1) / 2;
        }
        insertSpillCode(program, ranges, victims);
    }
}

} // namespace passlens::intel
