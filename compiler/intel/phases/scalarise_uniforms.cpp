#include "compiler/intel/phases/divergence.h"
#include "compiler/intel/phases/phases.h"

#include <utility>

namespace passlens::intel {

namespace {

enum class Form : uint8_t {
    Vector,
    Repeated, ///< Written without the mask, so that it can serve both as a payload and as a scalar.
    Reply,    ///< Of a message for eight channels without the mask.
    Scalar,
};

/// Who reads a register.
struct Demand
{
    bool message = false;
    bool unmasked = false;
    bool arithmetic = false; ///< Anything but a message or a copy to a vector variable.

    void operator|=(Demand other)
    {
        message |= other.message;
        unmasked |= other.unmasked;
        arithmetic |= other.arithmetic;
    }
};

class Scalariser
{
public:
    explicit Scalariser(Program &program)
        : m_program(program), m_uniform(findUniformRegisters(program)), m_forms(program.registers.size())
    {}

    void run()
    {
        chooseForms();
        for (Inst &inst : m_program.code) {
            if (inst.op == Op::Message)
                rewriteMessage(inst);
            else
                rewrite(inst);
        }
    }

private:
    Form formOf(const Operand &operand) const { return operand.isVirtual() ? m_forms[operand.number] : Form::Vector; }

    /// A value that is only wanted as a vector stays one, because a scalar would need a further copy.
    static Form formFor(const Inst &writer, Demand demand)
    {
        if (writer.op == Op::Message)
            return demand.arithmetic || demand.unmasked ? Form::Reply : Form::Vector;
        if (demand.message)
            return demand.unmasked ? Form::Repeated : Form::Vector;
        return demand.arithmetic ? Form::Scalar : Form::Vector;
    }

    void chooseForms()
    {
        std::vector<Demand> demands(m_program.registers.size());
        bool flagIsReadUnmasked = false;
        for (size_t position = m_program.code.size(); position-- > 0;) {
            Inst &inst = m_program.code[position];
            const Operand &result = inst.destination;
            if (result.isVirtual() && m_uniform[result.number])
                m_forms[result.number] =
                    m_program.isVariable(result) ? Form::Scalar : formFor(inst, demands[result.number]);
            // A scalar sel reads the bit of channel 0, which may be disabled.
            if (inst.writesFlag(ConditionFlag))
                inst.noMask |= std::exchange(flagIsReadUnmasked, false);
            flagIsReadUnmasked |= inst.readsFlag(ConditionFlag) && formOf(result) != Form::Vector;
            const Demand made = demandOf(inst, demands);
            m_program.forEachSource(inst, [&](const Operand &source) {
                if (source.isVirtual())
                    demands[source.number] |= made;
            });
        }
    }

    Demand demandOf(const Inst &reader, const std::vector<Demand> &demands) const
    {
        const Operand &result = reader.destination;
        if (reader.op == Op::Mov && reader.saturate && m_uniform[result.number])
            return demands[result.number]; // With the same form, the two can become one instruction.
        const bool unmasked = formOf(result) != Form::Vector || reader.noMask;
        const bool fillsVector = reader.isPlainCopy() && m_program.isVariable(result) && !unmasked;
        return {reader.op == Op::Message, unmasked, reader.op != Op::Message && !fillsVector};
    }

    Operand asScalar(const Operand &source) const
    {
        const Form form = formOf(source);
        if (form == Form::Vector)
            return source;
        const unsigned value = form == Form::Reply ? source.offset / (4 * m_program.width) : 0;
        return source.firstChannelOnly().plusBytes(value * registerBytes);
    }

    void rewrite(Inst &inst)
    {
        for (Operand &source : inst.sources)
            source = asScalar(source);
        const Form form = formOf(inst.destination);
        inst.noMask |= form != Form::Vector;
        if (form == Form::Scalar) {
            inst.executionSize = 1;
            VirtualRegister &held = m_program.registers[inst.destination.number];
            held.size = 1;
            held.isScalar = true;
        } else if (inst.op == Op::Broadcast && inst.sources[0].isUniform()) {
            inst.op = Op::Mov;
            inst.executionSize = 1;
            inst.sources[1] = {};
        }
    }

    void rewriteMessage(Inst &inst)
    {
        SendInfo &send = inst.send;
        if (formOf(inst.destination) == Form::Reply) {
            inst.runOn({.noMask = true});
            send.replyLength = uint8_t(send.replyLength / m_program.registersPerValue());
            m_program.registers[inst.destination.number].size = send.replyLength;
        }
        // The other forms are still the vectors that they were.
        const auto hasMoved = [&](const Operand &argument) {
            return formOf(argument) == Form::Reply && m_program.width > 8;
        };
        if (std::ranges::none_of(m_program.argumentsOf(inst), hasMoved))
            return;
        const std::vector<Operand> old(m_program.argumentsOf(inst).begin(), m_program.argumentsOf(inst).end());
        send.firstArgument = uint32_t(m_program.arguments.size());
        for (const Operand &argument : old)
            m_program.arguments.push_back(hasMoved(argument) ? asScalar(argument) : argument);
    }

    Program &m_program;
    std::vector<bool> m_uniform;
    std::vector<Form> m_forms; ///< By virtual register.
};

} // namespace

/// Computes what is the same in all channels once, in one dword of a register.
void scalariseUniforms(Program &program)
{
    Scalariser(program).run();
}

} // namespace passlens::intel
