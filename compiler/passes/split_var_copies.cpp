#include "compiler/passes/common/derefs.h"

namespace passlens {
namespace {

bool run(Shader &shader, PassContext &context)
{
    const auto holdsNoStruct = [](const Type *type) { return !type->withoutArrays()->isStruct(); };
    return expandCopies(shader, context, holdsNoStruct, false,
                        [](Builder &b, Value *target, Value *source) { b.copyDeref(target, source); });
}

} // namespace

extern const Pass splitVarCopies = {
    "split_var_copies", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Splits a copy of a struct into a copy for each member, so that the struct itself can be split.")};

} // namespace passlens
