#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/values.h"

namespace passlens {
namespace {

/// A mov that still reads a vec picks components of several values, so it is a vec of them itself.
Value *gatherDirectly(Shader &shader, Value *mov)
{
    Builder b(shader);
    b.startReplacing(mov);
    std::array<Src, maxComponents> scalars;
    for (unsigned i = 0; i < mov->components(); ++i)
        scalars[i] = mov->source(0)->aluSource(mov->use(0).swizzle[i]);
    Value *gathered = b.alu(vectorOpcode(mov->components()), std::span(scalars.data(), mov->components()));
    shader.replace(mov, gathered);
    return gathered;
}

bool run(Shader &shader, PassContext &)
{
    bool progress = false;
    forEachInstruction(shader, [&](Instruction *copy) {
        if (copy->opcode() != Opcode::Mov && !isVectorOpcode(copy->opcode()))
            return;
        if (copy->opcode() == Opcode::Mov && isVectorOpcode(copy->source(0)->opcode())) {
            copy = gatherDirectly(shader, copy);
            progress = true;
        }
        progress |= propagateCopy(shader, copy);
    });
    return progress;
}

} // namespace

extern const Pass copyProp = {"copy_prop", run, ControlFlowAnalyses,
                              TR_NOOP("Pass", "Makes instructions read a value itself, through a swizzle if need be, "
                                              "rather than a mov or vec that copies it.")};

} // namespace passlens
