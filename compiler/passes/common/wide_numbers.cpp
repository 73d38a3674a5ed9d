#include "compiler/passes/common/wide_numbers.h"

#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/scalarise.h"
#include "compiler/passes/common/values.h"

namespace passlens {
namespace {

bool onlyMovesBits(Opcode opcode)
{
    return opcode == Opcode::Mov || isVectorOpcode(opcode) || opcode == Opcode::Bcsel || opcode == Opcode::B32csel ||
           opcode == Opcode::Pack64Split || opcode == Opcode::Unpack64SplitX || opcode == Opcode::Unpack64SplitY;
}

bool computesWith(const Instruction *alu, WideNumber kind)
{
    const auto isOfKind = [&](const Value *value, AluType type) {
        return value->bitSize() == 64 &&
               (type == AluType::Float || type == AluType::Float64) == (kind == WideNumber::Double);
    };
    // Where any source has 64 bits, the result or the first source has.
    return alu->is(Category::Alu) && !onlyMovesBits(alu->opcode()) &&
           (isOfKind(alu, alu->info().resultType) || isOfKind(alu->source(0), alu->info().sourceTypes[0]));
}

template <WideNumber kind>
bool isArithmetic(const Instruction *instruction)
{
    return computesWith(instruction, kind);
}

Diagnostic pastTheLimit(const Instruction *alu, WideNumber kind)
{
    const std::string_view key = kind == WideNumber::Double ? "native_float64" : "native_int64";
    Diagnostic refusal(
        alu->origin().source,
        {TR_NOOP("Pass", "building this '{0}' from 32-bit operations, for {1}=off, takes the shader past "
                         "the limit of {2} instructions"),
         alu->info().name, key, maxShaderInstructions});
    refusal.profileKey = key;
    return refusal;
}

} // namespace

const Instruction *findArithmetic(const Shader &shader, WideNumber kind)
{
    for (const Function *function : shader.functions()) {
        for (const Block *block : function->blocks()) {
            for (const Instruction *instruction : block->instructions()) {
                if (computesWith(instruction, kind))
                    return instruction;
            }
        }
    }
    return nullptr;
}

bool lowerToWords(Shader &shader, PassContext &context, WideNumber kind, WordFormula formula)
{
    const bool isDouble = kind == WideNumber::Double;
    const bool scalarised =
        scalariseAlu(shader, isDouble ? isArithmetic<WideNumber::Double> : isArithmetic<WideNumber::Integer>);
    const bool lowered = rewriteInstructions(shader, [&](Builder &b, Instruction *alu) -> Instruction * {
        if (context.refusal || !computesWith(alu, kind))
            return nullptr;
        std::vector<words::Words> sources;
        for (unsigned i = 0; i < alu->sourceCount(); ++i)
            sources.push_back(words::wordsOf(alu->aluSource(i)));
        const words::Words result = formula(alu->opcode(), sources);
        if (result.empty())
            return nullptr;
        shader.setReason(std::string(isDouble ? "soft_" : "lower_int64_").append(alu->info().name));
        shader.replace(alu, words::materialise(b, result));
        for (const Use &source : alu->sources())
            removeIfUnused(shader, source.value);
        if (shader.instructionCount() > maxShaderInstructions)
            context.refusal = pastTheLimit(alu, kind);
        return alu;
    });
    return scalarised || lowered;
}

} // namespace passlens
