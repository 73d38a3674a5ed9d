#include "compiler/ir/dominance.h"
#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/pass.h"

namespace passlens {
namespace {

bool run(Shader &shader, PassContext &context)
{
    Instruction *effect = nullptr;
    forEachInstruction(shader, [&](Instruction *instruction) {
        if (!instruction->hasValue() && !instruction->is(Category::Jump))
            effect = instruction;
    });
    if (!effect) {
        context.remarks.emplace_back(
            TR_NOOP("Pass", "There is nothing to break: the shader has no store or other effect to put in an if."));
        return false;
    }

    // A pass that places code asks for dominance, which caches it.
    effect->block()->function()->analysis<Dominance>();
    Builder b(shader);
    b.startReplacing(effect);
    b.pushIf(b.constBool(true));
    shader.insert(effect, b.cursor());
    context.remarks.emplace_back(
        TR_NOOP("Pass", "%{0} is now in an if, whose blocks the cached dominance tree does not have."), effect->id());
    return true;
}

} // namespace

// The fault: with new blocks, the pass preserves NoAnalyses.
extern const Pass faultStaleDominance = {
    "fault_stale_dominance", run, DominanceAnalysis,
    TR_NOOP("Pass", "Faulty on purpose: puts a store in an if, and claims to preserve dominance. In a driver, a pass "
                    "that gains a bounds check but keeps its old claim lets a later one move a value to where it is "
                    "not defined.")};

} // namespace passlens
