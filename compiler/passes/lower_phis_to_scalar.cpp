#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/scalarise.h"

namespace passlens {
namespace {

bool run(Shader &shader, PassContext &)
{
    return scalarisePhis(shader, [](const Instruction *) { return true; });
}

} // namespace

extern const Pass lowerPhisToScalar = {"lower_phis_to_scalar", run, ControlFlowAnalyses,
                                       TR_NOOP("Pass", "Splits a vector phi into one for each component, so that each "
                                                       "can be optimised and given a register by itself.")};

} // namespace passlens
