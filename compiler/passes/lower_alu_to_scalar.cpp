#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/scalarise.h"

namespace passlens {
namespace {

bool run(Shader &shader, PassContext &)
{
    return scalariseAlu(shader, [](const Instruction *) { return true; });
}

} // namespace

extern const Pass lowerAluToScalar = {
    "lower_alu_to_scalar", run, ControlFlowAnalyses,
    TR_NOOP(
        "Pass",
        "Splits vector arithmetic into one instruction for each component, for hardware whose lanes are invocations.")};

} // namespace passlens
