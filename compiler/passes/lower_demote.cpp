#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"

#include <algorithm>

namespace passlens {
namespace {

bool writesMemory(const Instruction *instruction)
{
    constexpr Modes memory = modesOf(Mode::Ssbo, Mode::Image, Mode::AtomicCounter, Mode::Global);
    constexpr Opcode loweredWrites[] = {Opcode::StoreSsbo,   Opcode::SsboAtomic,   Opcode::SsboAtomicSwap,
                                        Opcode::StoreGlobal, Opcode::GlobalAtomic, Opcode::GlobalAtomicSwap,
                                        Opcode::ImageStore,  Opcode::ImageAtomic,  Opcode::ImageAtomicSwap};
    return (!instruction->info().removable && accessedDeref(instruction, memory)) ||
           std::ranges::count(loweredWrites, instruction->opcode()) != 0;
}

void skipIfDemoted(Builder &b, Instruction *write, const Variable *demoted)
{
    Shader &shader = b.shader();
    b.startReplacing(write);
    Value *nothing = write->hasValue() ? b.undef(write->bitSize(), write->components()) : nullptr;
    const If *branch = b.pushIf(b.alu(Opcode::Inot, {b.loadDeref(b.derefVar(demoted))}));
    shader.insert(write, b.cursor());
    b.pop(branch);
    if (nothing)
        shader.replaceUses(write, b.ifPhi(branch, write, nothing));
}

bool run(Shader &shader, PassContext &)
{
    std::vector<Instruction *> demotes;
    std::vector<Instruction *> writes;
    forEachInstruction(shader, [&](Instruction *instruction) {
        if (instruction->opcode() == Opcode::Demote)
            demotes.push_back(instruction);
        else if (writesMemory(instruction))
            writes.push_back(instruction);
    });
    if (demotes.empty())
        return false;

    const Function *main = shader.entryPoint();
    Builder b(shader, Cursor::atStart(main->entryBlock()));
    b.deriveFrom(demotes.front());
    const Variable *demoted = b.addLocal("demoted", shader.types().vector(BaseType::Bool));
    Value *flag = b.derefVar(demoted);
    b.storeDeref(flag, b.constBool(false));
    b.setCursor(Cursor::beforeJump(main->body().lastBlock()));
    b.intrinsic(Opcode::TerminateIf, {b.loadDeref(flag)});
    for (Instruction *demote : demotes) {
        b.startReplacing(demote);
        b.storeDeref(flag, b.constBool(true));
        shader.remove(demote);
    }
    for (auto write = writes.rbegin(); write != writes.rend(); ++write)
        skipIfDemoted(b, *write, demoted);
    return true;
}

} // namespace

extern const Pass lowerDemote = {
    "lower_demote", run, NoAnalyses,
    TR_NOOP("Pass", "Lets a demoted fragment run on for its neighbours' derivatives, without writing to memory, and "
                    "discards it at the end.")};

} // namespace passlens
