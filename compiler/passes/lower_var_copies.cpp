#include "compiler/passes/common/derefs.h"

namespace passlens {
namespace {

bool run(Shader &shader, PassContext &context)
{
    const auto isVector = [](const Type *type) { return type->isVector(); };
    return expandCopies(shader, context, isVector, true,
                        [](Builder &b, Value *target, Value *source) { b.storeDeref(target, b.loadDeref(source)); });
}

} // namespace

extern const Pass lowerVarCopies = {
    "lower_var_copies", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Turns each copy into a load and a store for every vector that it moves.")};

} // namespace passlens
