#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/pass_options.h"

namespace passlens {
namespace {

bool run(Shader &shader, PassContext &context)
{
    static const RuleSet rules(lateAlgebraicRules());
    const RuleSet *chosen = context.settings ? context.settings->ruleSetOf("opt_algebraic_late") : nullptr;
    return (chosen ? *chosen : rules).apply(shader, context.profile);
}

} // namespace

extern const Pass optAlgebraicLate = {
    "opt_algebraic_late", run, ControlFlowAnalyses,
    TR_NOOP(
        "Pass",
        "Fuses multiplications with additions. It runs late because a fused instruction hides both from other rules.")};

} // namespace passlens
