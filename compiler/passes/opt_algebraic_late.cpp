#include "compiler/passes/common/rule_set.h"
#include "compiler/passes/pass.h"

namespace passlens {
namespace {

bool run(Shader &shader, PassContext &context)
{
    static const RuleSet rules(lateAlgebraicRules());
    return rules.apply(shader, context.profile);
}

} // namespace

extern const Pass optAlgebraicLate = {
    "opt_algebraic_late", run, ControlFlowAnalyses,
    TR_NOOP(
        "Pass",
        "Fuses multiplications with additions. It runs late because a fused instruction hides both from other rules.")};

} // namespace passlens
