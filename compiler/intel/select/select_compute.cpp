#include "compiler/intel/select/stage_code.h"

namespace passlens::intel {

namespace {

class ComputeCode : public StageCode
{
public:
    explicit ComputeCode(Selector &selector) : m_s(selector) {}

    void begin() override
    {
        // From bits 27:24 of r0.0 to bits 11:8 of sr0.1.
        if (m_s.target().copiesSharedIndex && m_s.shader.info().sharedSize != 0)
            m_s.emitUnmasked(1, Op::Mov, special(File::State, RegType::Uw).element(2),
                             general(0, RegType::Uw).element(1));
    }

    bool select(const Instruction &load) override
    {
        constexpr unsigned workgroupIdDwords[] = {1, 6, 7};
        const Operand constants = general(m_s.layout.systemValues);
        switch (load.opcode()) {
        case Opcode::LoadWorkgroupId:
            for (unsigned axis = 0; axis < 3; ++axis)
                m_s.define({&load, axis}, general(0).element(workgroupIdDwords[axis]));
            return true;
        case Opcode::LoadNumWorkgroups:
            for (unsigned axis = 0; axis < 3; ++axis)
                m_s.define({&load, axis}, constants.element(axis));
            return true;
        case Opcode::LoadSubgroupId: m_s.define({&load}, constants.element(3)); return true;
        case Opcode::LoadSubgroupSize: m_s.define({&load}, immediate(m_s.program().width)); return true;
        case Opcode::LoadSubgroupInvocation: m_s.define({&load}, m_s.channelNumber()); return true;
        default: return false;
        }
    }

    void end() override { m_s.sendForThread({.kind = SendKind::EndThread}); }

private:
    Selector &m_s;
};

} // namespace

std::unique_ptr<StageCode> computeCode(Selector &s)
{
    return std::make_unique<ComputeCode>(s);
}

} // namespace passlens::intel
