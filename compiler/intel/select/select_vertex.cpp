#include "compiler/intel/select/stage_code.h"
#include "compiler/intel/select/urb_messages.h"

#include <numeric>

namespace passlens::intel {

namespace {

class VertexCode : public StageCode
{
public:
    explicit VertexCode(Selector &selector) : m_s(selector) {}

    bool select(const Instruction &instruction) override
    {
        if (instruction.opcode() == Opcode::LoadInput)
            loadAttribute(instruction);
        else if (instruction.opcode() == Opcode::StoreOutput)
            holdFinalOutput(m_s, instruction);
        else if (const Operand value = systemValue(instruction.opcode()))
            m_s.define({&instruction}, value);
        else
            return false;
        return true;
    }

    void end() override { writeFinalVertex(m_s); }

private:
    /// Each component of an attribute has a register of its own.
    Operand attribute(unsigned firstRegister, unsigned component) const
    {
        return general(firstRegister + component * m_s.program().registersPerValue());
    }

    void loadAttribute(const Instruction &load)
    {
        const uint32_t location = slotOf(m_s, load);
        std::vector<unsigned> components(Selector::componentsRead(load));
        std::iota(components.begin(), components.end(), InterfaceAccess(load).component);
        if (const unsigned slot = m_s.layout.attributeSlots[location]; slot != 0)
            return readUrb(m_s, load, {general(m_s.layout.outputHandles), {}, slot}, components);
        for (unsigned index = 0; index < components.size(); ++index)
            m_s.define({&load, index}, attribute(m_s.layout.inputs[location], components[index]));
    }

    Operand systemValue(Opcode opcode)
    {
        const unsigned values = m_s.layout.systemValues;
        const Operand firstVertex = attribute(values, 0);
        switch (opcode) {
        case Opcode::LoadVertexId: // The hardware counts from zero.
            return m_s.compute(Op::Add, attribute(values, 2), firstVertex);
        case Opcode::LoadBaseVertex: // OpenGL's is zero in a draw without indices.
            return m_s.shader.info().openGl ? m_s.compute(Op::And, firstVertex, attribute(m_s.layout.drawValues, 1))
                                            : firstVertex;
        case Opcode::LoadBaseInstance: return attribute(values, 1);
        case Opcode::LoadInstanceId: return attribute(values, 3);
        case Opcode::LoadDrawId: return attribute(m_s.layout.drawValues, 0);
        default: return {};
        }
    }

    Selector &m_s;
};

} // namespace

std::unique_ptr<StageCode> vertexCode(Selector &s)
{
    return std::make_unique<VertexCode>(s);
}

} // namespace passlens::intel
