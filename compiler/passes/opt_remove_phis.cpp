#include "compiler/ir/clone.h"
#include "compiler/ir/dominance.h"
#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/values.h"

namespace passlens {
namespace {

/// What all of a phi's sources that matter have in common.
struct Agreement
{
    Value *value = nullptr; ///< Null if no source matters.
    bool areCopies = false; ///< They are separate instructions with the same computation.
};

bool isCopyOf(const Value *a, const Value *b)
{
    const bool isWorthMoving = a->isConstant() || (a->is(Category::Alu) && a->singleUse() && b->singleUse());
    return isWorthMoving && a->exact() == b->exact() && isSameComputation(a, b);
}

std::optional<Agreement> findAgreement(const Shader &shader, const Value *phi, const Dominance &dominance)
{
    Agreement found;
    for (const Use &source : phi->sources()) {
        if (source.value == phi || source.value->isUndef() || !dominance.isReachable(shader.block(source.tag)))
            continue;
        if (!found.value)
            found.value = source.value;
        else if (source.value != found.value && !isCopyOf(source.value, found.value))
            return std::nullopt;
        else
            found.areCopies |= source.value != found.value;
    }
    return found;
}

Value *findReplacement(Shader &shader, Value *phi, const Dominance &dominance)
{
    const std::optional<Agreement> found = findAgreement(shader, phi, dominance);
    if (!found)
        return nullptr;
    const auto comesBefore = [&](const Value *value) {
        return value->block() != phi->block() && dominance.dominates(value->block(), phi->block());
    };
    Builder b(shader);
    b.startReplacing(phi);
    if (!found->value)
        return b.undef(phi->bitSize(), phi->components());
    if (comesBefore(found->value))
        return found->value;
    if (!found->areCopies && !found->value->isConstant())
        return nullptr;
    for (const Use &source : found->value->sources()) {
        if (!source.value->isConstant() && !comesBefore(source.value))
            return nullptr;
    }
    Cloner cloner(b);
    for (const Use &source : found->value->sources()) {
        if (!comesBefore(source.value))
            cloner.clone(source.value);
    }
    return cloner.clone(found->value);
}

bool removePhis(Shader &shader, const Function &function)
{
    std::vector<Value *> work;
    for (const Block *block : function.blocks()) {
        for (Value *phi : block->phis())
            work.push_back(phi);
    }
    bool progress = false;
    for (size_t i = 0; i < work.size(); ++i) {
        Value *phi = work[i];
        Value *replacement = phi->isRemoved() ? nullptr : findReplacement(shader, phi, function.analysis<Dominance>());
        if (!replacement)
            continue;
        for (const Use *use : phi->uses()) {
            if (use->user->isPhi())
                work.push_back(use->user);
        }
        shader.replace(phi, replacement);
        progress = true;
    }
    return progress;
}

bool run(Shader &shader, PassContext &)
{
    bool progress = false;
    for (const Function *function : shader.functions())
        progress |= removePhis(shader, *function);
    return progress;
}

} // namespace

extern const Pass optRemovePhis = {
    "opt_remove_phis", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Removes a phi that gives the same value whichever way control arrived.")};

} // namespace passlens
