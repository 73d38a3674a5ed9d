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
        } else {
            m_program.spillHeader = m_b.newRegisters(1, RegType::Ud, RegisterRole::Spilling);
            m_b.emitScratchHeader(m_program.spillHeader);
        }
        for (uint32_t unit = 0; unit < registerCount; ++unit) {
            if (m_places[unit] != nowhere)
                transfer(SendKind::Spill, general(unit), {unit, unit + 1});
        }
        for (; position < code.size(); ++position)
            rewrite(code[position], position);
    }

private:
    static constexpr unsigned offsetDword = 2;
    static constexpr unsigned largestBlock = 4;

    bool writesHeader(const Inst &inst) const
    {
        return inst.destination.isVirtual() && inst.destination.number == m_program.spillHeader.number;
    }

    bool isSpilled(Units units) const { return units.size() != 0 && m_places[units.first] != nowhere; }

    void rewrite(Inst inst, uint32_t position)
    {
        m_depth += (inst.op == Op::If || inst.op == Op::Do) - (inst.op == Op::EndIf || inst.op == Op::While);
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
        const Operand result = standIn(written);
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

    static void redirect(Operand &operand, const Operand &to)
    {
        operand.file = to.file;
        operand.number = to.number;
        operand.offset %= registerBytes;
    }

    void transfer(SendKind kind, const Operand &registers, Units units)
    {
        const Operand header = m_program.spillHeader;
        for (unsigned done = 0; done < units.size();) {
            const auto count = uint8_t(std::bit_floor(std::min(units.size() - done, largestBlock)));
            const uint32_t place = m_places[units.first + done];
            const Operand part = registers.plusBytes(done * registerBytes);
            const bool fills = kind == SendKind::Fill;
            m_b.emitUnmasked(1, Op::Mov, header.element(offsetDword), immediate(place / 16));
            m_b.emitUnmasked(8, Op::Send, fills ? part : nullRegister(), header, fills ? Operand{} : part).send = {
                .kind = kind,
                .replyLength = fills ? count : uint8_t(0),
                .parameter = place,
                .lengths = {1, fills ? uint8_t(0) : count},
                .binding = scratchSurface};
            done += count;
        }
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
