#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/pass.h"

namespace passlens {
namespace {

uint32_t undefinedComponents(const Value *value)
{
    if (value->isUndef() || (value->opcode() == Opcode::Mov && value->source(0)->isUndef()))
        return uint32_t(lowBits(value->components()));
    uint32_t mask = 0;
    if (isVectorOpcode(value->opcode())) {
        for (unsigned i = 0; i < value->sourceCount(); ++i)
            mask |= uint32_t(value->source(i)->isUndef()) << i;
    }
    return mask;
}

Value *simplifyAlu(Builder &b, const Instruction *alu)
{
    if (alu->opcode() == Opcode::Bcsel || alu->opcode() == Opcode::B32csel) {
        if (alu->source(1)->isUndef())
            return b.materialise(alu->aluSource(2));
        return alu->source(2)->isUndef() ? b.materialise(alu->aluSource(1)) : nullptr;
    }
    const bool movesHalves = alu->opcode() >= Opcode::Pack64Split && alu->opcode() <= Opcode::Unpack64SplitY;
    if (movesHalves && alu->source(0)->isUndef() && alu->sources().back().value->isUndef())
        return b.undef(alu->bitSize(), alu->components());
    return undefinedComponents(alu) == lowBits(alu->components()) ? b.undef(alu->bitSize(), alu->components())
                                                                  : nullptr;
}

Instruction *narrowStore(Shader &shader, Instruction *store)
{
    const uint32_t mask = store->attribute(Attribute::WriteMask);
    const uint32_t defined = mask & ~undefinedComponents(store->source(store->opcode() == Opcode::StoreDeref ? 1 : 0));
    if (defined == mask)
        return nullptr;
    if (defined == 0)
        shader.remove(store);
    else
        shader.setAttribute(store, Attribute::WriteMask, defined);
    return store;
}

bool run(Shader &shader, PassContext &)
{
    return rewriteInstructions(shader, [&](Builder &b, Instruction *instruction) -> Instruction * {
        if (instruction->is(Category::Alu))
            return simplifyAlu(b, instruction);
        return instruction->info().has(Attribute::WriteMask) ? narrowStore(shader, instruction) : nullptr;
    });
}

} // namespace

extern const Pass optUndef = {"opt_undef", run, ControlFlowAnalyses,
                              TR_NOOP("Pass", "Chooses for an undefined value whatever saves work: a store of it goes, "
                                              "and a selection takes its other source.")};

} // namespace passlens
