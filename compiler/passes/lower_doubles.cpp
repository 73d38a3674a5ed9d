#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/rule_set.h"
#include "compiler/passes/common/wide_numbers.h"

namespace passlens {
namespace {

bool run(Shader &shader, PassContext &context)
{
    if (!findArithmetic(shader, WideNumber::Double))
        return false;
    static const RuleSet rules(doubleRules());
    return rules.apply(shader, context.profile, [&](const RuleSet::Entry &rule, const Value &, int) {
        if (rule.requirement.key)
            context.profileKey = rule.requirement.key == &Profile::doubleMath ? "double_math" : "fdiv";
        return true;
    });
}

} // namespace

extern const Pass lowerDoubles = {
    "lower_doubles", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Builds what the target lacks for doubles from what it has: division and roots refine a float's "
                    "result, and rounding works on the bits.")};

} // namespace passlens
