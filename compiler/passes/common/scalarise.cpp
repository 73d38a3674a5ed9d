#include "compiler/passes/common/scalarise.h"

#include "compiler/ir/rewrite.h"

namespace passlens {
namespace {

/// Sums from the first component to the last, as the opcode is defined.
Value *expandDot(Builder &b, const Instruction *dot)
{
    Value *sum = nullptr;
    for (unsigned i = 0; i < dot->aluSourceComponents(); ++i) {
        Value *product = b.alu(Opcode::Fmul, {dot->aluSource(0).channel(i), dot->aluSource(1).channel(i)});
        sum = sum ? b.alu(Opcode::Fadd, {sum, product}) : product;
    }
    return sum;
}

Value *splitComponents(Builder &b, const Instruction *alu)
{
    std::array<Src, maxComponents> results;
    for (unsigned component = 0; component < alu->components(); ++component) {
        std::array<Src, maxFixedSources> sources;
        for (unsigned i = 0; i < alu->sourceCount(); ++i)
            sources[i] = alu->aluSource(i).channel(component);
        results[component] = b.alu(alu->opcode(), std::span(sources.data(), alu->sourceCount()));
    }
    return b.vec(std::span(results.data(), alu->components()));
}

Value *componentOfConstant(Builder &b, const Value *vector, unsigned component)
{
    return vector->isUndef() ? b.undef(vector->bitSize(), 1)
                             : b.constant(vector->bitSize(), 1, {vector->constant()[component]});
}

Value *componentOf(Builder &b, const Use &source, unsigned component)
{
    Value *vector = source.value;
    b.setCursor(Cursor::beforeJump(b.shader().block(source.tag)));
    if (vector->isUndef() || vector->isConstant())
        return componentOfConstant(b, vector, component);
    return b.materialise(isVectorOpcode(vector->opcode()) ? vector->aluSource(component)
                                                          : Src(vector).channel(component));
}

void splitPhi(Builder &b, Value *phi)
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

} // namespace

bool scalariseAlu(Shader &shader, InstructionFilter isWanted)
{
    return rewriteInstructions(shader, [&](Builder &b, const Instruction *alu) -> Value * {
        if (!alu->is(Category::Alu) || alu->aluSourceComponents() == 1 || alu->opcode() == Opcode::Mov ||
            !isWanted(alu))
            return nullptr;
        return alu->info().sourceComponents != 0 ? expandDot(b, alu) : splitComponents(b, alu);
    });
}

bool scalarisePhis(Shader &shader, InstructionFilter isWanted)
{
    bool progress = false;
    Builder b(shader);
    for (const Function *function : shader.functions()) {
        for (const Block *block : function->blocks()) {
            for (Value *phi : block->phis()) {
                if (phi->components() > 1 && isWanted(phi)) {
                    splitPhi(b, phi);
                    progress = true;
                }
            }
        }
    }
    return progress;
}

bool scalariseConstants(Shader &shader, InstructionFilter isWanted)
{
    return rewriteInstructions(shader, [&](Builder &b, const Instruction *vector) -> Value * {
        if (!(vector->isConstant() || vector->isUndef()) || vector->components() == 1 || !isWanted(vector))
            return nullptr;
        std::array<Src, maxComponents> scalars;
        for (unsigned component = 0; component < vector->components(); ++component)
            scalars[component] = componentOfConstant(b, vector, component);
        return b.vec(std::span(scalars.data(), vector->components()));
    });
}

} // namespace passlens
