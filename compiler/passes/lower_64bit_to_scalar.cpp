#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/scalarise.h"

namespace passlens {
namespace {

bool touches64Bits(const Instruction *instruction)
{
    return instruction->bitSize() == 64 || (instruction->is(Category::Alu) && instruction->source(0)->bitSize() == 64);
}

bool run(Shader &shader, PassContext &)
{
    bool progress = scalariseAlu(shader, touches64Bits);
    progress |= scalarisePhis(shader, touches64Bits);
    progress |= scalariseConstants(shader, touches64Bits);
    return progress;
}

} // namespace

extern const Pass lower64bitToScalar = {
    "lower_64bit_to_scalar", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Splits vectors of 64-bit numbers into scalars, because even a vector target's register of four "
                    "words cannot hold them all.")};

} // namespace passlens
