#include "compiler/passes/common/user_rules.h"
#include "compiler/passes/pass.h"

namespace passlens {
namespace {

bool run(Shader &shader, PassContext &context)
{
    static const RuleSet rules(algebraicRules());
    return context.userRules ? context.userRules->apply(shader, context) : rules.apply(shader, context.profile);
}

} // namespace

extern const Pass optAlgebraic = {
    "opt_algebraic", run, ControlFlowAnalyses,
    TR_NOOP("Pass",
            "Rewrites arithmetic by named rules: it simplifies, and lowers the opcodes that the target lacks.")};

} // namespace passlens
