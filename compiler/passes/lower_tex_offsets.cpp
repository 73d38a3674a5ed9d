#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"
#include "compiler/passes/common/textures.h"

namespace passlens {
namespace {

bool run(Shader &shader, PassContext &context)
{
    return rewriteInstructions(shader, [&](Builder &b, Instruction *texture) -> Instruction * {
        if (!texture->is(Category::Texture))
            return nullptr;
        TextureEditor editor(b, texture);
        if (const Value *offset = editor.source(TexSource::Offset); offset && offset->isUndef()) {
            editor.take(TexSource::Offset);
        } else if (offset && !offset->isConstant() && texture->opcode() != Opcode::Tg4) {
            return refuse(context, texture,
                          TR_NOOP("Pass", "only a gather can have a texel offset that is not constant"));
        }
        for (const TexSource role : {TexSource::TextureOffset, TexSource::SamplerOffset}) {
            if (const Value *offset = editor.source(role); offset && offset->isConstant())
                editor.fixOffset(role, *offset->constantUint());
        }
        return editor.hasChanged() ? texture : nullptr;
    });
}

} // namespace

extern const Pass lowerTexOffsets = {
    "lower_tex_offsets", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Adds a texture's or sampler's offset to its base where optimisation has made it a constant, and "
                    "checks that each texel offset that the hardware needs as a constant has become one.")};

} // namespace passlens
