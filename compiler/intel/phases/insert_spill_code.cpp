#include "compiler/intel/machine/emitter.h"
#include "compiler/intel/machine/flow_graph.h"
#include "compiler/intel/phases/spilling.h"

namespace passlens::intel {

namespace {

class SpillWriter
{
public:
    SpillWriter(Program &program, const std::vector<LiveRange> &ranges, const std::vector<Units> &victims)
        : m_program(program), m_b(program), m_ranges(ranges), m_places(program.unitCount, nowhere)
    {
        for (const Units &victim : victims) {
            for (uint32_t unit = victim.first; unit < victim.end; ++unit) {
                m_places[unit] = program.scratchBytes;
                program.scratchBytes += registerBytes;
            }
        }
    }

    void run()
    {
        const std::vector<Inst> code = m_b.takeCode();
        uint32_t position = 0;
        if (m_program.spillHeader) {
            // An earlier round's header is set up by the instructions before the first that sets an offset in it.
            for (; code[position].destination.offset != offsetDword * 4 && writesHeader(code[position]); ++position)
                m_b.keep(code[position]);
        } else if (m_program.target.splitSends) {
            m_program.spillHeader = m_b.newRegisters(1, RegType::Ud, RegisterRole::Spilling);
            m_b.emitScratchHeader(m_program.spillHeader);
        }
        for (uint32_t unit = 0; unit < registerCount; ++unit) {
            if (m_places[unit] != nowhere)
                spillPayload(unit);
        }
        for (; position < code.size(); ++position)
            rewrite(code[position], position);
    }

private:
    static constexpr unsigned offsetDword = 2;
    static constexpr unsigned largestBlock = 4;
    static constexpr unsigned blockFillReach = 4096 * registerBytes;

    bool writesHeader(const Inst &inst) const
    {
        return inst.destination.isVirtual() && inst.destination.number == m_program.spillHeader.number;
    }

    bool isSpilled(Units units) const { return units.size() != 0 && m_places[units.first] != nowhere; }

    void rewrite(Inst inst, uint32_t position)
    {
        m_depth += inst.nesting();
        m_b.workFor(inst);
        std::array<Units, 3> read;
        std::array<Operand, 3> filled;
        for (unsigned source = 0; source < inst.sources.size(); ++source) {
            read[source] = m_program.unitsRead(inst, source);
            if (!isSpilled(read[source]))
                continue;
            for (unsigned earlier = 0; earlier < source; ++earlier) {
                if (read[earlier].first == read[source].first && read[earlier].end == read[source].end)
                    filled[source] = filled[earlier];
            }
            if (!filled[source]) {
                filled[source] = standIn(read[source]);
                transfer(SendKind::Fill, filled[source], read[source]);
            }
            redirect(inst.sources[source], filled[source]);
        }

        const Units written = m_program.unitsWritten(inst);
        if (!isSpilled(written))
            return m_b.keep(inst);
        const Operand result = standInToSpill(written);
        if (keepsOldBytes(inst, written, position))
            transfer(SendKind::Fill, result, written);
        redirect(inst.destination, result);
        m_b.keep(inst);
        transfer(SendKind::Spill, result, written);
    }

    /// A spill stores whole registers, so what the instruction leaves alone and someone still needs must be there.
    bool keepsOldBytes(const Inst &inst, Units written, uint32_t position) const
    {
        if (inst.writesWholeRegisters() && (inst.noMask || m_depth == 0))
            return false;
        for (uint32_t unit = written.first; unit < written.end; ++unit) {
            if (m_ranges[unit].start < readTime(position))
                return true;
        }
        return false;
    }

    Operand standIn(Units units) { return m_b.newRegisters(units.size(), RegType::Ud, RegisterRole::Spilling); }

    /// With one payload, a spill's header lies just before its data.
    Operand standInToSpill(Units units)
    {
        if (m_program.target.splitSends)
            return standIn(units);
        return m_b.newRegisters(1 + units.size(), RegType::Ud, RegisterRole::Spilling).plusBytes(registerBytes);
    }

    void spillPayload(uint32_t unit)
    {
        const Units units{unit, unit + 1};
        Operand data = general(unit);
        if (!m_program.target.splitSends)
            data = m_b.emitUnmasked(8, Op::Mov, standInToSpill(units), data).destination;
        transfer(SendKind::Spill, data, units);
    }

    static void redirect(Operand &operand, const Operand &to)
    {
        operand.file = to.file;
        operand.number = to.number;
        operand.offset = uint16_t(to.offset + operand.offset % registerBytes);
    }

    void transfer(SendKind kind, const Operand &registers, Units units)
    {
        for (unsigned done = 0; done < units.size();) {
            const auto count = uint8_t(std::bit_floor(std::min(units.size() - done, largestBlock)));
            const uint32_t place = m_places[units.first + done];
            const Operand part = registers.plusBytes(done * registerBytes);
            if (kind == SendKind::Fill)
                fill(part, count, place);
            else
                spill(part, count, place);
            done += count;
        }
    }

    /// The header that all transfers share, or else a new one in `spare`.
    Operand headerFor(uint32_t place, const Operand &spare)
    {
        const Operand header =
            spare ? m_b.emitUnmasked(8, Op::Mov, spare, general(0)).destination : m_program.spillHeader;
        m_b.emitUnmasked(1, Op::Mov, header.element(offsetDword), immediate(place / 16));
        return header;
    }

    void fill(const Operand &data, uint8_t count, uint32_t place)
    {
        const Target &target = m_program.target;
        SendInfo send{.kind = SendKind::BlockFill, .replyLength = count, .parameter = place, .lengths = {1, 0}};
        Operand header = general(0);
        if (target.blockFill == BlockFill::Unused || place >= blockFillReach) {
            send.kind = SendKind::Fill;
            send.binding = target.scratchSurface;
            header = headerFor(place, target.splitSends ? Operand{} : standIn({0, 1}));
        }
        m_b.emitUnmasked(8, Op::Send, data, header).send = send;
    }

    void spill(const Operand &data, uint8_t count, uint32_t place)
    {
        const bool split = m_program.target.splitSends;
        // For any block but a value's first, the register before the data has just been stored.
        Operand before = data;
        before.offset -= split ? 0 : registerBytes;
        const Operand header = headerFor(place, split ? Operand{} : before);
        m_b.emitUnmasked(8, Op::Send, nullRegister(), header, split ? data : Operand{}).send = {
            .kind = SendKind::Spill,
            .function = count,
            .parameter = place,
            .lengths = {uint8_t(split ? 1 : 1 + count), uint8_t(split ? count : 0)},
            .binding = m_program.target.scratchSurface};
    }

    Program &m_program;
    Emitter m_b;
    const std::vector<LiveRange> &m_ranges;
    std::vector<uint32_t> m_places; ///< By unit: its offset in scratch memory, or nowhere.
    int m_depth = 0;                ///< Of ifs and loops; outside them no channel is waiting.
};

} // namespace

void insertSpillCode(Program &program, const std::vector<LiveRange> &ranges, const std::vector<Units> &victims)
{
    if (!victims.empty())
        SpillWriter(program, ranges, victims).run();
}

} // namespace passlens::intel
