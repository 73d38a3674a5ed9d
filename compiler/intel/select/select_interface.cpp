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

} // namespace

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
