#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"
#include "compiler/passes/common/pass.h"

namespace passlens {
namespace {

/// How much like the index of the real bug a source is. 0 is not at all.
int likeness(const Use &source)
{
    const Instruction &user = *source.user;
    if (source.value->is(Category::Deref) || source.value->opcode() == Opcode::DeclReg || user.isPhi())
        return 0;
    const bool picksElement = user.opcode() == Opcode::DerefArray;
    if (picksElement ? hasMode(&user, modesOf(Mode::Uniform, Mode::Image))
                     : user.is(Category::Texture) && source.tag == uint32_t(TexSource::TextureOffset))
        return source.value->isConstant() ? 3 : 4;
    return picksElement ? 2 : 1;
}

bool run(Shader &shader, PassContext &context)
{
    Use *victim = nullptr;
    int best = 0;
    forEachInstruction(shader, [&](const Instruction *user) {
        for (Use &source : user->sources()) {
            if (likeness(source) > best) {
                best = likeness(source);
                victim = &source;
            }
        }
    });
    if (!victim) {
        context.remarks.emplace_back(TR_NOOP("Pass", "There is nothing to break: no instruction reads a value."));
        return false;
    }

    Value *old = victim->value;
    Builder b(shader);
    b.startReplacing(victim->user);
    Value *copy = b.alu(Opcode::Mov, {old});
    shader.edit(victim->user);
    victim->value = copy; // The fault: Shader::setSource would move the use to the copy's list.
    context.remarks.emplace_back(TR_NOOP("Pass", "%{0} now reads %{1}, but it is still on the use list of %{2}."),
                                 victim->user->id(), copy->id(), old->id());
    return true;
}

} // namespace

extern const Pass faultStaleUse = {
    "fault_stale_use", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Faulty on purpose: swaps an index for a new value, and leaves the old one's use list as it was. "
                    "In a driver, a lowering that assigns a source directly crashes some later pass that walks the "
                    "uses.")};

} // namespace passlens
