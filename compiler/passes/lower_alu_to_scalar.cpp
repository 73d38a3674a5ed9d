#include "compiler/ir/rewrite.h"
#include "compiler/passes/pass.h"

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

bool run(Shader &shader, PassContext &)
{
    return rewriteInstructions(shader, [](Builder &b, const Instruction *alu) -> Value * {
        if (!alu->is(Category::Alu) || alu->aluSourceComponents() == 1 || alu->opcode() == Opcode::Mov)
            return nullptr;
        return alu->info().sourceComponents != 0 ? expandDot(b, alu) : splitComponents(b, alu);
    });
}

} // namespace

extern const Pass lowerAluToScalar = {
    "lower_alu_to_scalar", run, ControlFlowAnalyses,
    TR_NOOP(
        "Pass",
        "Splits vector arithmetic into one instruction for each component, for hardware whose lanes are invocations.")};

} // namespace passlens
