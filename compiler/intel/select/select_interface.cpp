#include "compiler/intel/select/stage_code.h"

namespace passlens::intel {

namespace {

/// Whether a channel may use the value after leaving the loop that made it, perhaps through a mov that has no code.
bool mayLeaveLoop(const Value &value)
{
    const Loop *loop = value.block()->enclosingLoop();
    for (const Use *use : value.uses()) {
        const OpcodeInfo &user = use->user->info();
        const bool mayAlias = user.category == Category::Alu && user.resultType != AluType::Bool32;
        if (loop && (mayAlias || !loop->contains(use->user->block())))
            return true;
    }
    return false;
}

/// A scalar is the cheaper index, but the channels that have left a loop would lose it in the next round.
void readFirstInvocation(Selector &s, const Instruction &read)
{
    const Operand first = s.firstEnabledChannel(s.read(read, 0));
    s.define({&read}, mayLeaveLoop(read) ? s.convert(RegType::Ud, first) : first);
}

bool readDrawConstant(Selector &s, const Instruction &load, unsigned dword)
{
    s.define({&load}, general(s.layout.drawConstants).element(dword));
    return s.layout.drawConstants != 0;
}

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

bool selectInterface(Selector &s, const Instruction &instruction)
{
    switch (instruction.opcode()) {
    case Opcode::LoadViewIndex: return readDrawConstant(s, instruction, 0);
    case Opcode::LoadFramebufferHeight: return readDrawConstant(s, instruction, 1);
    case Opcode::LoadPatchVerticesIn: return readDrawConstant(s, instruction, 2);
    case Opcode::ReadFirstInvocation: readFirstInvocation(s, instruction); return true;
    default: return false;
    }
}

uint32_t slotOf(Selector &s, const Instruction &access)
{
    if (const InterfaceAccess parts(access); !parts.offset && parts.location < SlotCount)
        return parts.location;
    s.refuse(access,
             Message(TR_NOOP("Intel", "the Intel back end needs a constant location for each input and output")));
    return 0;
}

void holdOutput(Selector &s, const Instruction &store)
{
    const uint32_t slot = slotOf(s, store);
    if (isPatchSlot(slot))
        return s.refuse(store, Message(TR_NOOP("Intel", "only the control stage writes outputs of a patch")));
    const InterfaceAccess access(store);
    for (unsigned index = 0; index < maxComponents; ++index) {
        if (access.mask >> index & 1)
            s.outputs[slot][access.component + index] = {s.find({store.source(0), index}), s.provenance()};
    }
}

void holdFinalOutput(Selector &s, const Instruction &store)
{
    holdOutput(s, store);
    if (store.block() != s.shader.entryPoint()->body().lastBlock())
        s.refuse(store, Message(TR_NOOP("Intel", "the Intel back end writes outputs only at the shader's end")));
}

} // namespace passlens::intel
