#include "compiler/ir/dominance.h"
#include "compiler/passes/common/values.h"
#include "compiler/passes/pass.h"

namespace passlens {
namespace {

bool canBeShared(const Instruction *instruction)
{
    constexpr Modes readOnly = modesOf(Mode::ShaderIn, Mode::SystemValue, Mode::Uniform, Mode::Ubo, Mode::PushConst);
    if (instruction->opcode() == Opcode::LoadDeref)
        return modesOf(instruction->source(0)->mode()) & readOnly && !hasEffect(instruction);
    return instruction->info().pure || instruction->isPhi();
}

bool readsNeighbours(const Instruction *instruction)
{
    switch (instruction->opcode()) {
    case Opcode::Tex:
    case Opcode::Txb:
    case Opcode::Lod:
    case Opcode::Ddx:
    case Opcode::Ddy:
    case Opcode::DdxFine:
    case Opcode::DdyFine: return true;
    default: return false;
    }
}

bool isAvailable(const Function &function, const Instruction *earlier, const Instruction *later)
{
    const Block *home = earlier->block();
    const Block *block = later->block();
    if (home == block)
        return true;
    if (later->isPhi())
        return false;
    // Within a loop or a branch a pixel's neighbours may be inactive, and they are back once it has ended.
    if (readsNeighbours(later) && !home->parent()->contains(block))
        return false;
    const Dominance &dominance = function.analysis<Dominance>();
    return dominance.isReachable(block) && dominance.dominates(home, block);
}

/// Holds the latest instruction of each computation, by open addressing.
class ComputationTable
{
public:
    explicit ComputationTable(int capacity) : m_slots(std::bit_ceil(size_t(capacity) * 3 / 2 + 1)) {}

    /// The place for this computation, which is null if it is new.
    Instruction *&find(const Instruction *instruction)
    {
        const uint32_t hash = hashComputation(instruction);
        for (size_t i = hash;; ++i) {
            Slot &slot = m_slots[i & (m_slots.size() - 1)];
            if (!slot.instruction || (slot.hash == hash && isSameComputation(slot.instruction, instruction))) {
                slot.hash = hash;
                return slot.instruction;
            }
        }
    }

private:
    struct Slot
    {
        Instruction *instruction = nullptr;
        uint32_t hash = 0;
    };

    std::vector<Slot> m_slots;
};

bool shareComputations(Shader &shader, const Function &function)
{
    ComputationTable table(shader.instructionCount());
    bool progress = false;
    for (const Block *block : function.blocks()) {
        for (Instruction *instruction : block->instructions()) {
            if (!canBeShared(instruction))
                continue;
            Instruction *&earlier = table.find(instruction);
            if (!earlier || !isAvailable(function, earlier, instruction)) {
                earlier = instruction;
                continue;
            }
            if (instruction->exact() && !earlier->exact())
                shader.edit(earlier).exact = true;
            shader.replace(instruction, earlier);
            progress = true;
        }
    }
    return progress;
}

bool run(Shader &shader, PassContext &)
{
    bool progress = false;
    for (const Function *function : shader.functions())
        progress |= shareComputations(shader, *function);
    return progress;
}

} // namespace

extern const Pass optCse = {
    "opt_cse", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Replaces an instruction with an equal one that has always run before it.")};

} // namespace passlens
