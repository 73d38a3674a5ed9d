#include "compiler/passes/common/nesting.h"

#include "compiler/ir/shader.h"

namespace passlens {
namespace {

const Block *findTooDeep(const CfList &list, unsigned depth)
{
    if (depth > maxNestingAfterPasses)
        return list.firstBlock();
    const Block *found = nullptr;
    for (const CfNode *node = list.firstBlock(); node && !found; node = node->next()) {
        if (const Loop *loop = node->asLoop()) {
            found = findTooDeep(loop->body(), depth + 1);
        } else if (const If *branch = node->asIf()) {
            found = findTooDeep(branch->thenList(), depth + 1);
            found = found ? found : findTooDeep(branch->elseList(), depth + 1);
        }
    }
    return found;
}

} // namespace

const Block *findBlockNestedTooDeep(const Shader &shader)
{
    for (const Function *function : shader.changes().functions) {
        const bool isAlive = shader.function(function->id()) != nullptr;
        if (const Block *block = isAlive ? findTooDeep(function->body(), 0) : nullptr)
            return block;
    }
    return nullptr;
}

} // namespace passlens
