#include "compiler/ir/deref.h"
#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"
#include "compiler/passes/common/linkage.h"
#include "compiler/passes/common/pass.h"

#include <set>

namespace passlens {
namespace {

/// OpenGL's GL_PATCH_VERTICES starts as this.
constexpr uint32_t usualPatchSize = 3;

bool readsPatchSize(const Shader &shader, const Instruction *load)
{
    Value *deref = accessedDeref(load, modesOf(Mode::SystemValue));
    const Variable *variable = deref && load->hasValue() ? derefVariable(shader, deref) : nullptr;
    return (variable ? variable->systemValue : load->opcode()) == Opcode::LoadPatchVerticesIn;
}

/// The SPIR-V instructions that read the size. A constant with such an origin is the work of lower_patch_vertices.
std::set<Id> findOriginalReads(const Shader *firstIr)
{
    std::set<Id> reads;
    if (firstIr) {
        forEachInstruction(*firstIr, [&](const Instruction *load) {
            if (readsPatchSize(*firstIr, load))
                reads.insert(load->origin().spirv);
        });
    }
    return reads;
}

bool findNothing(PassContext &context, Message why)
{
    context.remarks.push_back(std::move(why));
    return false;
}

bool run(Shader &shader, PassContext &context)
{
    if (shader.stage() != Stage::TessEval)
        return findNothing(context, TR_NOOP("Pass", "There is nothing to break: only the evaluation stage can mistake "
                                                    "one patch size for the other."));
    const Shader *control = context.linkage ? context.linkage->previous : nullptr;
    if (control && control->stage() != Stage::TessControl)
        return findNothing(context, TR_NOOP("Pass", "There is nothing to break: without a control stage, this stage "
                                                    "does read the patch that was drawn."));
    const uint32_t stated = control ? control->info().outputVertices : 0;
    const uint32_t written = stated ? stated : shader.info().outputVertices;
    const uint32_t drawn = context.patchVertices.value_or(usualPatchSize + (written == usualPatchSize));
    if (drawn == written)
        return findNothing(context, {TR_NOOP("Pass", "There is nothing to break: both patches have {0} vertices, which "
                                                     "is how this bug gets past tests."),
                                     drawn});

    const std::set<Id> originalReads = findOriginalReads(context.firstIr);
    const bool progress = rewriteInstructions(shader, [&](Builder &b, const Instruction *size) -> Value * {
        const bool isLowered = size->constantUint() == written && size->bitSize() == 32 && size->components() == 1 &&
                               originalReads.contains(size->origin().spirv);
        return isLowered || readsPatchSize(shader, size) ? b.constInt(drawn) : nullptr;
    });
    if (!progress)
        return findNothing(context, originalReads.empty()
                                        ? TR_NOOP("Pass", "There is nothing to break: the shader does not read "
                                                          "gl_PatchVerticesIn.")
                                        : TR_NOOP("Pass", "There is nothing to break: gl_PatchVerticesIn has been "
                                                          "folded into other values by now."));
    removeLowered(shader);
    context.remarks.emplace_back(
        context.patchVertices
            ? TR_NOOP("Pass", "gl_PatchVerticesIn becomes {0}, the size of the patches that are drawn.")
            : TR_NOOP("Pass", "gl_PatchVerticesIn becomes {0}, which is taken for the size of the patches that are "
                              "drawn. Give another with --patch-vertices, or in the window's options."),
        drawn);
    return true;
}

} // namespace

extern const Pass faultPatchVertices = {
    "fault_patch_vertices", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Faulty on purpose: gives the evaluation stage the size of the patch that was drawn, not of the "
                    "one that the control stage wrote. A driver with one piece of state for both stages does this, "
                    "and passes every test in which the sizes are equal.")};

} // namespace passlens
