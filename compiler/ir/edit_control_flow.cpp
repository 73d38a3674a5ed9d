#include "compiler/ir/edit_control_flow.h"

#include "compiler/ir/builder.h"
#include "compiler/ir/dominance.h"

#include <algorithm>
#include <utility>

namespace passlens {
namespace {

/// The phi sources that come from a block. They are collected before an edit, and handed over after it.
class OutgoingEdges
{
public:
    explicit OutgoingEdges(const Block *block)
    {
        const Block *successor =
            block->successors()[0]; // Only the branches of an if are second, and they have no phis.
        if (!successor)
            return;
        for (const Instruction *phi : successor->phis()) {
            if (Use *source = phi->findSource(block->id()))
                m_sources.push_back(source);
        }
    }

    void handTo(Shader &shader, const Block *block) const
    {
        for (Use *source : m_sources)
            shader.setTag(*source, block->id());
    }

private:
    std::vector<Use *> m_sources;
};

void moveInstructions(Shader &shader, Instruction *first, const Instruction *end, Cursor target)
{
    while (first != end)
        shader.insert(std::exchange(first, first->next()), target);
}

void removeInstructions(Shader &shader, Instruction *first, const Instruction *end)
{
    while (first != end)
        shader.remove(std::exchange(first, first->next()));
}

Value *undefinedLike(Shader &shader, Function *function, const Value *value)
{
    Builder b(shader, Cursor::atStart(function->entryBlock()));
    b.setOrigin(value->origin());
    return b.undef(value->bitSize(), value->components());
}

void matchPredecessors(Shader &shader, Function *function, Instruction *phi, std::span<Block *const> predecessors)
{
    for (unsigned i = phi->sourceCount(); i-- > 0;) {
        if (std::ranges::find(predecessors, phi->use(i).tag, &Block::id) == predecessors.end())
            shader.removeSource(phi, i);
    }
    for (const Block *predecessor : predecessors) {
        if (!phi->phiSource(predecessor))
            shader.addSource(phi, undefinedLike(shader, function, phi), predecessor->id());
    }
}

} // namespace

void insertNode(Shader &shader, CfNode *node, Cursor cursor)
{
    Block *head = cursor.next ? cursor.next->block() : cursor.block;
    const OutgoingEdges edges(head);
    shader.link(node, *head->list(), head);
    if (const If *branch = node->asIf()) {
        shader.link(shader.createBlock(), branch->thenList());
        shader.link(shader.createBlock(), branch->elseList());
    } else {
        shader.link(shader.createBlock(), node->asLoop()->body());
    }
    Block *tail = shader.createBlock();
    shader.link(tail, *head->list(), node);
    moveInstructions(shader, cursor.next, nullptr, Cursor::atEnd(tail));
    edges.handTo(shader, tail);
}

void removeNode(Shader &shader, CfNode *node)
{
    assert(!node->blockAfter()->hasPhis());
    removeRange(shader, Cursor::atEnd(node->blockBefore()), Cursor::atStart(node->blockAfter()));
}

void removeRange(Shader &shader, Cursor begin, Cursor end)
{
    if (begin.block == end.block) {
        removeInstructions(shader, begin.next, end.next);
        return;
    }
    const bool losesJump = end.block->jump() && !end.next;
    if (!losesJump)
        OutgoingEdges(end.block).handTo(shader, begin.block);
    removeInstructions(shader, begin.next, nullptr);
    moveInstructions(shader, end.next, nullptr, Cursor::atEnd(begin.block));
    while (begin.block->next() != end.block)
        shader.erase(begin.block->next());
    shader.erase(end.block);
}

void moveRange(Shader &shader, Cursor begin, Cursor end, Cursor target)
{
    const bool takesJump = end.block->jump() && !end.next && begin.next != end.next;
    const OutgoingEdges fromBegin(begin.block);
    if (begin.block == end.block) {
        moveInstructions(shader, begin.next, end.next, target);
        if (takesJump)
            fromBegin.handTo(shader, target.block);
        return;
    }

    // The range's last block travels with it and takes over the target's tail. Its own tail stays behind.
    const OutgoingEdges fromEnd(end.block);
    const OutgoingEdges fromTarget(target.block);
    const bool endKeepsJump = end.block->jump() && !end.next;
    moveInstructions(shader, begin.next, nullptr, target);
    moveInstructions(shader, end.next, nullptr, Cursor::atEnd(begin.block));
    moveInstructions(shader, target.next, nullptr, Cursor::atEnd(end.block));
    for (CfNode *previous = target.block; previous != end.block;) {
        CfNode *node = begin.block->next();
        shader.link(node, *target.block->list(), previous);
        previous = node;
    }
    fromBegin.handTo(shader, target.block);
    if (!endKeepsJump) {
        fromEnd.handTo(shader, begin.block);
        fromTarget.handTo(shader, end.block);
    }
}

void repairEdges(Shader &shader, Function *function)
{
    function->keepAnalyses(NoAnalyses);
    const BlockIndex graph(*function);
    const auto replaceRemovedSources = [&](const Instruction *user) {
        for (Use &source : user->sources()) {
            if (source.value->isRemoved())
                shader.setSource(source, undefinedLike(shader, function, source.value));
        }
    };
    for (const Block *block : graph.blocks()) {
        for (Instruction *instruction : block->instructions()) {
            if (instruction->isPhi())
                matchPredecessors(shader, function, instruction, graph.predecessors(block));
            replaceRemovedSources(instruction);
        }
        if (const If *branch = block->followingIf())
            replaceRemovedSources(branch->test());
    }
}

} // namespace passlens
