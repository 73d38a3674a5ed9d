#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/pass_options.h"
#include "compiler/passes/common/user_rules.h"

namespace passlens {
namespace {

bool run(Shader &shader, PassContext &context)
{
    if (context.userRules)
        return context.userRules->apply(shader, context);
    static const RuleSet rules(algebraicRules());
    const RuleSet *chosen = context.settings ? context.settings->ruleSetOf("opt_algebraic") : nullptr;
    return (chosen ? *chosen : rules).apply(shader, context.profile);
}

} // namespace

extern const Pass optAlgebraic = {
    "opt_algebraic", run, ControlFlowAnalyses,
    TR_NOOP("Pass",
            "Rewrites arithmetic by named rules: it simplifies, and lowers the opcodes that the target lacks.")};

} // namespace passlens
