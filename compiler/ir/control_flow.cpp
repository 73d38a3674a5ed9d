#include "compiler/ir/control_flow.h"

#include "compiler/support/allowance.h"

namespace passlens {

Loop *CfNode::enclosingLoop() const
{
    for (const CfNode *node = parent(); node; node = node->parent()) {
        if (Loop *loop = node->asLoop())
            return loop;
    }
    return nullptr;
}

bool CfNode::contains(const CfNode *node) const
{
    while (node && node != this)
        node = node->parent();
    return node == this;
}

BlockRange::BlockRange(Block *first, const Block *last) : m_first(first), m_end(last->nextBlock()) {}

BlockRange::Iterator &BlockRange::Iterator::operator++()
{
    checkAllowance();
    m_block = m_block->nextBlock();
    return *this;
}

std::array<Block *, 2> Block::successors() const
{
    if (const Instruction *last = jump()) {
        const Loop *loop = enclosingLoop();
        if (last->opcode() == Opcode::Return || !loop)
            return {};
        return {last->opcode() == Opcode::Break ? loop->blockAfter() : loop->header()};
    }
    if (const If *branch = followingIf())
        return {branch->thenList().firstBlock(), branch->elseList().firstBlock()};
    if (next())
        return {next()->asLoop()->header()};
    if (const Loop *loop = parent()->asLoop())
        return {loop->header()};
    return {parent()->asIf() ? parent()->blockAfter() : nullptr};
}

Block *Block::nextBlock() const
{
    if (next())
        return next()->asIf() ? next()->asIf()->thenList().firstBlock() : next()->asLoop()->header();
    if (const If *branch = parent()->asIf(); branch && list() == &branch->thenList())
        return branch->elseList().firstBlock();
    return parent()->kind() == Kind::Function ? nullptr : parent()->blockAfter();
}

Block *Block::previousBlock() const
{
    if (previous())
        return (previous()->asIf() ? previous()->asIf()->elseList() : previous()->asLoop()->body()).lastBlock();
    if (const If *branch = parent()->asIf(); branch && list() == &branch->elseList())
        return branch->thenList().lastBlock();
    return parent()->kind() == Kind::Function ? nullptr : parent()->blockBefore();
}

void Function::keepAnalyses(unsigned kept) const
{
    for (size_t i = 0; i < m_analyses.size(); ++i) {
        if (!(kept >> i & 1))
            m_analyses[i].reset();
    }
}

} // namespace passlens
