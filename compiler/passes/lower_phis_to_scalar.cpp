#include "compiler/ir/rewrite.h"
#include "compiler/passes/pass.h"

namespace passlens {
namespace {

Value *componentOf(Builder &b, const Use &source, unsigned component)
{
    Value *vector = source.value;
    b.setCursor(Cursor::beforeJump(b.shader().block(source.tag)));
    if (vector->isUndef())
        return b.undef(vector->bitSize(), 1);
    if (vector->isConstant())
        return b.constant(vector->bitSize(), 1, {vector->constant()[component]});
    return b.materialise(isVectorOpcode(vector->opcode()) ? vector->aluSource(component)
                                                          : Src(vector).channel(component));
}

void split(Builder &b, Value *phi)
{
    b.deriveFrom(phi);
    std::array<Src, maxComponents> scalars;
    std::vector<TaggedSource> sources;
    for (unsigned component = 0; component < phi->components(); ++component) {
        sources.clear();
        for (const Use &source : phi->sources())
            sources.emplace_back(b.shader().block(source.tag), componentOf(b, source, component));
        scalars[component] = b.phi(phi->block(), phi->bitSize(), 1, sources);
    }
    b.setCursor(Cursor::afterPhis(phi->block()));
    b.shader().replace(phi, b.vec(std::span(scalars.data(), phi->components())));
}

bool run(Shader &shader, PassContext &)
{
    bool progress = false;
    Builder b(shader);
    for (const Function *function : shader.functions()) {
        for (const Block *block : function->blocks()) {
            for (Value *phi : block->phis()) {
                if (phi->components() > 1) {
                    split(b, phi);
                    progress = true;
                }
            }
        }
    }
    return progress;
}

} // namespace

extern const Pass lowerPhisToScalar = {"lower_phis_to_scalar", run, ControlFlowAnalyses,
                                       TR_NOOP("Pass", "Splits a vector phi into one for each component, so that each "
                                                       "can be optimised and given a register by itself.")};

} // namespace passlens
