#include "compiler/analysis/jumps.h"

namespace passlens {
namespace {

void collectJumps(const CfList &list, Opcode jump, std::vector<Block *> &found)
{
    for (const CfNode *node : list.nodes()) {
        if (const If *branch = node->asIf()) {
            collectJumps(branch->thenList(), jump, found);
            collectJumps(branch->elseList(), jump, found);
        }
    }
    if (endsWith(list.lastBlock(), jump))
        found.push_back(list.lastBlock());
}

} // namespace

bool endsWith(const Block *block, Opcode jump)
{
    return block->last() && block->last()->opcode() == jump;
}

std::vector<Block *> findJumps(const CfList &list, Opcode jump)
{
    std::vector<Block *> found;
    collectJumps(list, jump, found);
    return found;
}

bool containsJump(const CfList &list, Opcode jump)
{
    if (endsWith(list.lastBlock(), jump))
        return true;
    for (const CfNode *node : list.nodes()) {
        if (node->asIf() && containsJump(node->asIf(), jump))
            return true;
    }
    return false;
}

bool containsJump(const If *branch, Opcode jump)
{
    return containsJump(branch->thenList(), jump) || containsJump(branch->elseList(), jump);
}

bool fallsThrough(const CfList &list)
{
    if (list.lastBlock()->jump())
        return false;
    for (const CfNode *node : list.nodes()) {
        const If *branch = node->asIf();
        if (branch && !fallsThrough(branch->thenList()) && !fallsThrough(branch->elseList()))
            return false;
        if (node->asLoop() && !containsJump(node->asLoop()->body(), Opcode::Break))
            return false;
    }
    return true;
}

} // namespace passlens
