#include "compiler/passes/common/rule_set.h"
#include "compiler/passes/pass.h"

namespace passlens {
namespace {

bool run(Shader &shader, PassContext &context)
{
    static const RuleSet rules(algebraicRules());
    return rules.apply(shader, context.profile);
}

} // namespace

extern const Pass optAlgebraic = {
    "opt_algebraic", run, ControlFlowAnalyses,
    TR_NOOP("Pass",
            "Rewrites arithmetic by named rules: it simplifies, and lowers the opcodes that the target lacks.")};

} // namespace passlens
