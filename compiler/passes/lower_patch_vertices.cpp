#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/linkage.h"
#include "compiler/passes/common/pass.h"

namespace passlens {
namespace {

struct PatchSize
{
    std::optional<uint32_t> vertices;
    Text reason; ///< {0} is the size.
};

PatchSize findPatchSize(const Shader &shader, const PassContext &context)
{
    const Shader *previous = context.linkage ? context.linkage->previous : nullptr;
    const bool followsControl = previous && previous->stage() == Stage::TessControl;
    if (shader.stage() == Stage::TessEval && (followsControl || !previous)) {
        // The evaluation stage reads the patch that the control stage wrote, not the one that was drawn. SPIR-V lets
        // either of them state its size.
        const uint32_t stated = followsControl ? previous->info().outputVertices : 0;
        if (const uint32_t written = stated ? stated : shader.info().outputVertices)
            return {written,
                    TR_NOOP("Pass",
                            "The control stage writes patches of {0} vertices, and those are what this stage reads.")};
        return {std::nullopt,
                TR_NOOP("Pass", "The load stays: the size is the control stage's output vertex count, and "
                                "no control stage in this pipeline gives one.")};
    }
    if (context.patchVertices)
        return {context.patchVertices, TR_NOOP("Pass", "The patches that are drawn were said to have {0} vertices.")};
    return {std::nullopt, TR_NOOP("Pass", "The load stays: the size of the patches is known only when they are drawn. "
                                          "Give it with --patch-vertices, or in the window's options.")};
}

bool run(Shader &shader, PassContext &context)
{
    const PatchSize size = findPatchSize(shader, context);
    bool isRead = false;
    const bool progress = rewriteInstructions(shader, [&](Builder &b, const Instruction *load) -> Value * {
        if (load->opcode() != Opcode::LoadPatchVerticesIn)
            return nullptr;
        isRead = true;
        return size.vertices ? b.constInt(*size.vertices) : nullptr;
    });
    if (isRead)
        context.remarks.emplace_back(size.reason, size.vertices.value_or(0));
    return progress;
}

} // namespace

extern const Pass lowerPatchVertices = {
    "lower_patch_vertices", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Makes the size of the patch a constant where it is known, so that loops over the patch get a trip "
                    "count and can unroll.")};

} // namespace passlens
