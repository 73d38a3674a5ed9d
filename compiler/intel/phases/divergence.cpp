#include "compiler/intel/phases/divergence.h"

#include "compiler/intel/machine/variable_liveness.h"

#include <optional>

namespace passlens::intel {

namespace {

/// Whether it can give one answer for the whole thread, and do no harm if no channel wants that.
bool isUniformRead(const Inst &message)
{
    const SendInfo &send = message.send;
    return (send.kind == SendKind::UntypedRead || (send.kind == SendKind::Sample && send.function == QuerySize)) &&
           message.sources[0].isImmediate();
}

bool hasScalarForm(const Program &program, const Inst &inst)
{
    if (inst.channels() != Channels{uint8_t(program.width)} ||
        (inst.predicate != Predicate::None && inst.op != Op::Sel))
        return false;
    if (inst.op == Op::Message)
        return isUniformRead(inst);
    const auto isOdd = [](const Operand &source) { return source.isWide() || source.type == RegType::Hf; };
    return inst.op != Op::Mach && inst.op != Op::Pln && inst.op != Op::HalfToFloat &&
           inst.destination.isPlainVector() && !inst.destination.isWide() &&
           program.registers[inst.destination.number].size == program.registersPerValue() &&
           std::ranges::none_of(inst.sources, isOdd);
}

/// Starts from what is known to differ between channels, and follows it through registers, the flag and branches.
class Divergence
{
public:
    explicit Divergence(const Program &program)
        : m_program(program), m_structure(program.code), m_uniform(program.registers.size(), true),
          m_diverges(program.code.size()), m_lastReader(program.registers.size(), nowhere),
          m_leftApart(m_structure.constructs.size()), m_firstContinue(m_structure.constructs.size(), nowhere)
    {}

    std::vector<bool> run()
    {
        for (uint32_t position = 0; position < m_program.code.size(); ++position)
            noteSources(position);
        for (const Inst &inst : m_program.code) {
            if (inst.destination.isVirtual() && !hasScalarForm(m_program, inst))
                markRegister(inst.destination.number);
            // A message would need a copy of a scalar.
            for (const Operand &argument : m_program.argumentsOf(inst)) {
                if (m_program.isVariable(argument))
                    markRegister(argument.number);
            }
        }
        while (!m_work.empty()) {
            const uint32_t position = m_work.back();
            m_work.pop_back();
            follow(position);
        }
        return std::move(m_uniform);
    }

private:
    /// A link in the list of a register's readers, from the last to the first.
    struct Reader
    {
        uint32_t position;
        uint32_t earlier;
    };

    void noteSources(uint32_t position)
    {
        const Inst &inst = m_program.code[position];
        m_program.forEachSource(inst, [&](const Operand &source) {
            if (source.isVirtual() && !source.isUniform()) {
                m_readers.push_back({position, m_lastReader[source.number]});
                m_lastReader[source.number] = uint32_t(m_readers.size() - 1);
            } else if (!source.isUniform() || source.type == RegType::V) {
                markInstruction(position);
            }
        });
        // An unmasked instruction also runs when only the other thread of a fused pair has taken the branch.
        if (inst.readsFlag(LivePixelFlag) || (inst.isControlFlow() && m_program.target.fusedThreads))
            markInstruction(position);
    }

    void markInstruction(uint32_t position)
    {
        if (!m_diverges[position])
            m_work.push_back(position);
        m_diverges[position] = true;
    }

    void markRegister(uint32_t number)
    {
        if (!m_uniform[number])
            return;
        m_uniform[number] = false;
        for (uint32_t link = m_lastReader[number]; link != nowhere; link = m_readers[link].earlier)
            markInstruction(m_readers[link].position);
    }

    void follow(uint32_t position)
    {
        const Inst &inst = m_program.code[position];
        if (inst.destination.isVirtual())
            markRegister(inst.destination.number);
        if (inst.writesFlag(ConditionFlag))
            markFlagReaders(position);
        if (inst.op == Op::If)
            partAtIf(m_structure.constructs[inst.construct]);
        else if (inst.op == Op::Break)
            partAtBreak(m_structure.loopAt[position]);
        else if (inst.op == Op::Continue)
            partAtContinue(position);
    }

    void markFlagReaders(uint32_t writer)
    {
        for (uint32_t position = writer + 1; position < m_program.code.size(); ++position) {
            const Inst &inst = m_program.code[position];
            if (inst.readsFlag(ConditionFlag))
                markInstruction(position);
            if (inst.isControlFlow() || inst.writesFlag(ConditionFlag))
                return;
        }
    }

    /// The channels that wait at a place keep old values, which a write for the whole thread would destroy.
    void protectWaiting(uint32_t first, uint32_t end, uint32_t waitingAt)
    {
        for (uint32_t position = first; position < end; ++position) {
            const Operand &written = m_program.code[position].destination;
            if (m_program.isVariable(written) && m_uniform[written.number] &&
                liveness().isLiveAt(written.number, waitingAt))
                markRegister(written.number);
        }
    }

    /// Only some channels come to these jumps, whatever their own conditions.
    void markJumps(uint32_t first, uint32_t end)
    {
        for (uint32_t position = first; position < end; ++position) {
            if (m_program.code[position].isJump() && m_structure.loopAt[position] == m_structure.loopAt[first])
                markInstruction(position);
        }
    }

    void partAtIf(const Construct &branch)
    {
        protectWaiting(branch.open, branch.close, branch.close);
        if (branch.otherwise != nowhere)
            protectWaiting(branch.open, branch.otherwise, branch.otherwise + 1);
        markJumps(branch.open, branch.close);
    }

    void partAtBreak(uint32_t number)
    {
        if (m_leftApart[number])
            return;
        m_leftApart[number] = true;
        const Construct &loop = m_structure.constructs[number];
        protectWaiting(loop.open, loop.close, loop.close + 1);
        for (uint32_t position = loop.open; position < loop.close; ++position) {
            const Operand &written = m_program.code[position].destination;
            if (!written.isVirtual() || m_program.isVariable(written))
                continue;
            if (const uint32_t last = m_lastReader[written.number];
                last != nowhere && m_readers[last].position > loop.close)
                markRegister(written.number);
        }
    }

    /// The channels are apart for the rest of the round.
    void partAtContinue(uint32_t position)
    {
        const uint32_t number = m_structure.loopAt[position];
        const uint32_t close = m_structure.constructs[number].close;
        const uint32_t end = std::min(m_firstContinue[number], close);
        m_firstContinue[number] = std::min(position, end);
        protectWaiting(position, end, close);
        markJumps(position, end);
    }

    const VariableLiveness &liveness()
    {
        if (!m_liveness)
            m_liveness.emplace(m_program, m_structure);
        return *m_liveness;
    }

    const Program &m_program;
    const Structure m_structure;
    std::optional<VariableLiveness> m_liveness;
    std::vector<bool> m_uniform;
    std::vector<bool> m_diverges; ///< By position.
    std::vector<Reader> m_readers;
    std::vector<uint32_t> m_lastReader;    ///< By virtual register: an index into m_readers.
    std::vector<bool> m_leftApart;         ///< By loop.
    std::vector<uint32_t> m_firstContinue; ///< By loop: the first that only some channels take.
    std::vector<uint32_t> m_work;
};

} // namespace

std::vector<bool> findUniformRegisters(const Program &program)
{
    return Divergence(program).run();
}

} // namespace passlens::intel
