#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"

namespace passlens {
namespace {

/// The value that two conversions between a pointer and a number started from, or null.
Value *beforeRoundTrip(const Shader &shader, const Instruction *outer)
{
    const bool isCast = outer->opcode() == Opcode::DerefCast;
    if (!isCast && outer->opcode() != Opcode::DerefAddress)
        return nullptr;
    const Value *inner = outer->source(0);
    if (inner->opcode() != (isCast ? Opcode::DerefAddress : Opcode::DerefCast))
        return nullptr;
    Value *original = inner->source(0);
    const bool differs =
        isCast && (original->mode() != outer->mode() || shader.typeOf(original) != shader.typeOf(outer));
    return differs ? nullptr : original;
}

bool run(Shader &shader, PassContext &)
{
    bool progress = false;
    forEachInstruction(shader, [&](Instruction *instruction) {
        if (Value *original = beforeRoundTrip(shader, instruction)) {
            shader.setReason(original->is(Category::Deref) ? "cast_of_address" : "address_of_cast");
            shader.replace(instruction, original);
            progress = true;
        }
    });
    shader.setReason({});
    return progress;
}

} // namespace

extern const Pass optDeref = {
    "opt_deref", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Where a pointer becomes a number and that number a pointer again, uses the first pointer, so that "
                    "its variable is known.")};

} // namespace passlens
