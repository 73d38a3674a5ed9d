#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/pass.h"

namespace passlens {
namespace {

bool run(Shader &shader, PassContext &)
{
    const ShaderInfo info = shader.info();
    if (!info.fragCoordFlipped && !info.pixelCentreInteger)
        return false;
    rewriteInstructions(shader, [&](Builder &b, const Instruction *load) -> Value * {
        if (load->opcode() != Opcode::LoadFragCoord)
            return nullptr;
        const Src position = b.intrinsic(Opcode::LoadFragCoord);
        Src x = position.channel(0);
        Src y = position.channel(1);
        if (info.fragCoordFlipped)
            y = b.alu(Opcode::Fsub, {b.intrinsic(Opcode::LoadFramebufferHeight), y});
        if (info.pixelCentreInteger) {
            Value *half = b.constFloat(0.5f);
            x = b.alu(Opcode::Fsub, {x, half});
            y = b.alu(Opcode::Fsub, {y, half});
        }
        return b.vec({x, y, position.channel(2), position.channel(3)});
    });
    shader.editInfo().fragCoordFlipped = false;
    shader.editInfo().pixelCentreInteger = false;
    return true;
}

} // namespace

extern const Pass lowerFragCoord = {
    "lower_frag_coord", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Computes OpenGL's origin_upper_left and pixel_center_integer from the one form of gl_FragCoord "
                    "that the rasteriser gives.")};

} // namespace passlens
