#include "compiler/intel/report/machine_report.h"

#include "compiler/intel/machine/flow_graph.h"
#include "compiler/intel/report/register_accesses.h"
#include "compiler/intel/report/register_lives.h"
#include "compiler/intel/report/send_fields.h"

#include <mutex>

namespace passlens::intel {

namespace {

MemoryTraffic trafficOfSend(SendKind kind)
{
    enum Space : Id { Vertices = 1, Buffers, Images, Scratch, Spills };
    switch (kind) {
    case SendKind::UrbRead:
    case SendKind::UrbWrite: return {Vertices, kind == SendKind::UrbRead, kind == SendKind::UrbWrite};
    case SendKind::UntypedRead:
    case SendKind::GlobalRead: return {Buffers, true, false};
    case SendKind::UntypedWrite:
    case SendKind::GlobalWrite: return {Buffers, false, true};
    case SendKind::UntypedAtomic:
    case SendKind::GlobalAtomic: return {Buffers, true, true};
    case SendKind::TypedRead:
    case SendKind::TypedWrite:
    case SendKind::TypedAtomic: return {Images, kind != SendKind::TypedWrite, kind != SendKind::TypedRead};
    case SendKind::ScratchRead:
    case SendKind::ScratchWrite: return {Scratch, kind == SendKind::ScratchRead, kind == SendKind::ScratchWrite};
    case SendKind::Fill:
    case SendKind::BlockFill:
    case SendKind::Spill: return {Spills, kind != SendKind::Spill, kind == SendKind::Spill};
    default: return {};
    }
}

class MachineReport : public MachineDetails
{
public:
    explicit MachineReport(RestoredProgram program)
        : m_program(std::move(program)), m_positions(m_program.provenance.size(), nowhere)
    {
        for (uint32_t position = 0; position < m_program.code.size(); ++position)
            m_positions[m_program.code[position].id] = position;
    }

    int simdWidth() const override { return int(m_program.width); }

    const RegisterUsage &registers(const Listing &listing) const override
    {
        std::call_once(m_analysed, [&] {
            const std::vector<int> lines = linesOfCode(listing);
            m_usage = findRegisterAccesses(m_program, listing, lines);
            addRegisterLives(m_usage, m_program, listing, lines);
        });
        return m_usage;
    }

    bool isSend(const Line &line) const override
    {
        return line.kind == LineKind::Instruction && m_program.code[m_positions[line.key.id]].op == Op::Send;
    }

    MemoryTraffic trafficOf(const Line &line) const override
    {
        if (line.kind != LineKind::Instruction)
            return {};
        const Inst &inst = m_program.code[m_positions[line.key.id]];
        return inst.op == Op::Send || inst.op == Op::Message ? trafficOfSend(inst.send.kind) : MemoryTraffic();
    }

    DecodedSend decodeSend(const Listing &listing, const Line &line) const override
    {
        return intel::decodeSend(m_program, m_positions[line.key.id], listing);
    }

private:
    /// By position. The head of a loop encodes nothing, and has its label's line.
    std::vector<int> linesOfCode(const Listing &listing) const
    {
        std::vector<int> lines(m_program.code.size());
        uint32_t position = 0;
        for (int line = 0; line < int(listing.lines.size()); ++line) {
            const LineKind kind = listing.lines[line].kind;
            if (kind == LineKind::Instruction || (kind == LineKind::Label && m_program.code[position].op == Op::Do))
                lines[position++] = line;
        }
        return lines;
    }

    RestoredProgram m_program;
    std::vector<uint32_t> m_positions; ///< By instruction id.
    mutable std::once_flag m_analysed;
    mutable RegisterUsage m_usage;
};

} // namespace

std::shared_ptr<const MachineDetails> reportOn(RestoredProgram program)
{
    return std::make_shared<const MachineReport>(std::move(program));
}

} // namespace passlens::intel
