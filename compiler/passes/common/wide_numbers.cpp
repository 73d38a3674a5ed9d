#include "compiler/passes/common/wide_numbers.h"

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

} // namespace passlens
