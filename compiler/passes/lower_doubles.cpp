#include "compiler/passes/common/rule_set.h"
#include "compiler/passes/common/wide_numbers.h"
#include "compiler/passes/pass.h"

namespace passlens {
namespace {

bool run(Shader &shader, PassContext &context)
{
    const Instruction *first = findArithmetic(shader, WideNumber::Double);
    if (!first)
        return false;
    if (!context.profile.nativeFloat64) {
        context.refusal =
            Diagnostic(first->origin().source,
                       Message(TR_NOOP("Pass", "'{0}' needs doubles, and the profile {1} has native_float64=off"),
                               first->info().name, context.profile.name));
        return false;
    }
    static const RuleSet rules(doubleRules());
    return rules.apply(shader, context.profile);
}

} // namespace

extern const Pass lowerDoubles = {
    "lower_doubles", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Builds what the target lacks for doubles from what it has: division and roots refine a float's "
                    "result, and rounding works on the bits.")};

} // namespace passlens
