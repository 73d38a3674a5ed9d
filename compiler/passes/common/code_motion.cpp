#include "compiler/passes/common/code_motion.h"

#include "compiler/passes/common/branches.h"

namespace passlens {

int registerBudget(const Profile &profile, Stage stage)
{
    // A quarter is left for the thread's payload and for messages. Sixteen lanes take two registers for each word.
    const int usable = profile.registers * 3 / 4;
    return stage == Stage::Fragment || stage == Stage::Compute ? usable / 2 : usable;
}

bool canSpeculate(const Instruction *instruction)
{
    const bool asksFixedSize =
        (instruction->opcode() == Opcode::GetSsboSize || instruction->opcode() == Opcode::ImageSize) &&
        instruction->source(0)->isConstant();
    return asksFixedSize || isFixedUniformLoad(instruction) || speculationCost(instruction).has_value();
}

bool isComparison(const Instruction *instruction)
{
    return instruction->opcode() >= Opcode::Flt && instruction->opcode() <= Opcode::Ine32;
}

Block *commonDominator(const BlockIndex &graph, Block *a, Block *b)
{
    if (graph.indexOf(b) < graph.indexOf(a))
        std::swap(a, b);
    const CfNode *node = a;
    while (graph.indexOf(node->list()->lastBlock()) < graph.indexOf(b))
        node = node->parent();
    return node == a ? a : node->blockBefore();
}

} // namespace passlens
