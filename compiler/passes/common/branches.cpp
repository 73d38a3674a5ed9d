#include "compiler/passes/common/branches.h"

#include "compiler/analysis/jumps.h"
#include "compiler/analysis/pressure.h"
#include "compiler/ir/clone.h"
#include "compiler/ir/dominance.h"
#include "compiler/ir/edit_control_flow.h"

#include <algorithm>

namespace passlens {
namespace {

/// The block whose phis have a source for this one, if any can: the branches of an if have no phis.
const Block *joinAfter(const Block *block)
{
    return block->followingIf() ? nullptr : block->successors()[0];
}

std::vector<Use *> usesOutside(const Shader &shader, const Value *value, const Loop *loop)
{
    std::vector<Use *> found;
    for (Use *use : value->uses()) {
        const Block *block = blockOfUse(shader, *use);
        if (block != value->block() && !loop->contains(block))
            found.push_back(use);
    }
    return found;
}

/// On 64-bit numbers these are slow even where the hardware has them, and otherwise long sequences or loops.
bool isSlowWhenWide(Opcode opcode)
{
    using enum Opcode;
    constexpr Opcode slow[] = {Fdiv, Frcp, Frsq, Fsqrt, Fmod, Frem, Idiv, Udiv, Irem, Imod, Umod};
    return std::ranges::count(slow, opcode) != 0;
}

} // namespace

bool isEmpty(const CfList &list)
{
    return list.isOneBlock() && list.firstBlock()->isEmpty();
}

bool hasCodeAfter(const CfNode *node)
{
    const Block *after = node->blockAfter();
    return after->next() || (after->last() && !after->last()->isPhi());
}

void dropEdge(Shader &shader, const Block *block)
{
    const Block *join = joinAfter(block);
    if (!join)
        return;
    for (Instruction *phi : join->phis()) {
        if (const Use *source = phi->findSource(block->id()))
            shader.removeSource(phi, source->index());
    }
}

void addUndefinedEdge(Shader &shader, Block *block)
{
    const Block *join = joinAfter(block);
    if (!join)
        return;
    Builder b(shader);
    for (Instruction *phi : join->phis()) {
        b.setOrigin(phi->origin());
        b.setCursor(Cursor::atStart(block->function()->entryBlock()));
        shader.addSource(phi, b.undef(phi->bitSize(), phi->components()), block->id());
    }
}

void resolvePhis(Shader &shader, const Block *block, const Block *predecessor)
{
    for (Instruction *phi : block->phis())
        shader.replace(phi, phi->phiSource(predecessor));
}

void eraseFrom(Shader &shader, Block *first)
{
    Block *last = first->list()->lastBlock();
    std::vector<Value *> erased;
    for (const Block *block : BlockRange(first, last)) {
        if (block->jump() || block == last)
            dropEdge(shader, block);
        for (Instruction *instruction : block->instructions())
            erased.push_back(instruction);
    }
    removeRange(shader, Cursor::atStart(first), Cursor::atEnd(last));

    // Code further on that is unreachable too may still read them.
    Builder b(shader);
    for (Value *value : erased) {
        if (!value->hasUses())
            continue;
        b.setOrigin(value->origin());
        b.setCursor(Cursor::atStart(first->function()->entryBlock()));
        shader.replaceUses(value, b.undef(value->bitSize(), value->components()));
    }
}

void inlineBranch(Shader &shader, If *branch, bool taken)
{
    const CfList &kept = branch->branch(taken);
    if (kept.lastBlock()->jump())
        eraseFrom(shader, branch->blockAfter());
    else
        resolvePhis(shader, branch->blockAfter(), kept.lastBlock());
    eraseFrom(shader, branch->branch(!taken).firstBlock());
    moveRange(shader, Cursor::atStart(kept.firstBlock()), Cursor::atEnd(kept.lastBlock()),
              Cursor::atEnd(branch->blockBefore()));
    removeNode(shader, branch);
}

void closeLoop(Shader &shader, Loop *loop)
{
    const std::vector<Block *> breaks = findJumps(loop->body(), Opcode::Break);
    std::vector<Value *> values;
    for (const Block *block : loop->body().blocks()) {
        for (Instruction *instruction : block->instructions())
            values.push_back(instruction);
    }

    // Backwards, because a pointer that is built again outside brings new uses of its parent and its index.
    Builder b(shader);
    for (size_t i = values.size(); i-- > 0;) {
        Value *value = values[i];
        const std::vector<Use *> uses = usesOutside(shader, value, loop);
        if (uses.empty())
            continue;
        Value *outside = nullptr;
        if (value->is(Category::Deref) || value->isConstant() || value->isUndef()) {
            b.setCursor(Cursor::afterPhis(loop->blockAfter()));
            outside = Cloner(b).clone(value);
        } else {
            std::vector<TaggedSource> sources;
            for (const Block *block : breaks)
                sources.emplace_back(block, value);
            b.deriveFrom(value);
            outside = b.phi(loop->blockAfter(), value->bitSize(), value->components(), sources);
        }
        for (Use *use : uses)
            shader.setSource(*use, outside);
    }
}

Value *negate(Builder &b, Value *condition)
{
    return condition->opcode() == Opcode::Inot ? b.materialise(condition->aluSource(0))
                                               : b.alu(Opcode::Inot, {condition});
}

std::optional<int> speculationCost(const Instruction *instruction)
{
    if (instruction->bitSize() == 64 && isSlowWhenWide(instruction->opcode()))
        return std::nullopt;
    if (isViewOfSources(instruction))
        return 0;
    switch (instruction->opcode()) {
    case Opcode::LoadConst:
    case Opcode::Undef:
    case Opcode::Fsat:
    case Opcode::LoadBarycentricPixel:
    case Opcode::LoadBarycentricCentroid: return 0; // These become operands, or modifiers on them.
    case Opcode::Idiv:
    case Opcode::Udiv:
    case Opcode::Irem:
    case Opcode::Imod:
    case Opcode::Umod:
    case Opcode::Fpow: return 4;
    case Opcode::LoadInput:
    case Opcode::LoadInterpolatedInput:
    case Opcode::LoadPushConstant:
        // The condition may be all that keeps a variable offset within bounds.
        return instruction->sources().back().value->isConstant() ? std::optional(1) : std::nullopt;
    default: return instruction->is(Category::Alu) || instruction->info().systemValue ? std::optional(1) : std::nullopt;
    }
}

std::optional<int> speculationCost(const Block *block, const Instruction *end)
{
    int total = 0;
    for (const Instruction *instruction = block->first(); instruction != end; instruction = instruction->next()) {
        const std::optional<int> cost = speculationCost(instruction);
        if (!cost)
            return std::nullopt;
        total += *cost;
    }
    return total;
}

} // namespace passlens
