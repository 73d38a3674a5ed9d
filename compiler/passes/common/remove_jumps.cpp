#include "compiler/passes/common/remove_jumps.h"

#include "compiler/analysis/jumps.h"
#include "compiler/ir/edit_control_flow.h"
#include "compiler/passes/common/branches.h"

#include <algorithm>

namespace passlens {
namespace {

/// The values that a path brings to the end of a list; null is undefined. First come those for the phis of the jumps'
/// target. Where a guard follows, the flag is next, and then the values for the phis before the guard.
using Row = std::vector<Value *>;

bool needsFlag(const CfList &list, Opcode jump, bool isTail)
{
    const Block *last = list.lastBlock();
    const bool endsAtJump = endsWith(last, jump);
    isTail = isTail || endsAtJump;
    for (const CfNode *node : list.nodes()) {
        const If *branch = node->asIf();
        if (!branch || !containsJump(branch, jump))
            continue;
        const Instruction *following = Cursor::afterPhis(branch->blockAfter()).next;
        const bool nothingFollows =
            isTail && branch->blockAfter() == last && (!following || following->opcode() == jump);
        const bool thenFalls = fallsThrough(branch->thenList());
        const bool elseFalls = fallsThrough(branch->elseList());
        if ((thenFalls && elseFalls && !nothingFollows) ||
            needsFlag(branch->thenList(), jump, nothingFollows || !thenFalls) ||
            needsFlag(branch->elseList(), jump, nothingFollows || !elseFalls))
            return true;
    }
    return false;
}

class JumpRemover
{
public:
    JumpRemover(Shader &shader, Opcode jump, const Block *target) : m_shader(shader), m_builder(shader), m_jump(jump)
    {
        for (Value *phi : target->phis())
            m_phis.push_back(phi);
    }

    /// The sources that the target's phis have for a block.
    Row sourcesFrom(const Block *block) const
    {
        Row row;
        for (const Value *phi : m_phis)
            row.push_back(phi->phiSource(block));
        return row;
    }

    /// Removes the jumps from a list, given the row of the path that runs off its end. The result joins that path with
    /// those that jumped. There is none if the list ends with another kind of jump and held none of ours.
    std::optional<Row> flatten(CfList &list, Row row)
    {
        if (endsWith(list.lastBlock(), m_jump))
            row = takeJump(list.lastBlock(), row.size());
        If *branch = firstJumpingIf(list);
        if (!branch)
            return list.lastBlock()->jump() ? std::nullopt : std::optional(row);

        const bool thenFalls = fallsThrough(branch->thenList());
        const bool elseFalls = fallsThrough(branch->elseList());
        if (thenFalls && elseFalls)
            return hasCodeAfter(branch) ? guardRest(branch, row) : flattenLast(branch, row);

        const Row undefined(row.size());
        if (thenFalls || elseFalls) {
            const CfList &open = branch->branch(thenFalls);
            row = through(row, branch->blockAfter(), open.lastBlock());
            resolvePhis(m_shader, branch->blockAfter(), open.lastBlock());
            moveRestInto(branch, open);
        } else {
            eraseFrom(m_shader, branch->blockAfter());
        }
        return flattenBranches(branch, thenFalls ? row : undefined, elseFalls ? row : undefined);
    }

    /// A row's value for one of the target's phis.
    Value *valueFor(const Row &row, size_t index, Block *block)
    {
        return orUndefined(row[index], m_phis[index], block);
    }

    const std::vector<Value *> &phis() const { return m_phis; }

private:
    If *firstJumpingIf(const CfList &list) const
    {
        for (const CfNode *node : list.nodes()) {
            if (node->asIf() && containsJump(node->asIf(), m_jump))
                return node->asIf();
        }
        return nullptr;
    }

    Row takeJump(Block *block, size_t width)
    {
        const Row carried = sourcesFrom(block);
        m_builder.deriveFrom(block->jump());
        dropEdge(m_shader, block);
        m_shader.remove(block->jump());
        return jumpedRow(carried, width, block);
    }

    Row jumpedRow(Row row, size_t width, Block *block)
    {
        row.resize(m_phis.size());
        if (width > row.size())
            row.push_back(flag(true, block));
        row.resize(width);
        return row;
    }

    Value *flag(bool jumped, Block *block)
    {
        m_builder.setCursor(Cursor::beforeJump(block));
        return m_builder.constBool(jumped);
    }

    Value *orUndefined(Value *value, const Value *model, const Block *block)
    {
        if (value)
            return value;
        m_builder.setCursor(Cursor::atStart(block->function()->entryBlock()));
        return m_builder.undef(model->bitSize(), model->components());
    }

    /// The row as it is in one predecessor of a block with phis.
    static Row through(Row row, const Block *join, const Block *predecessor)
    {
        for (Value *&value : row) {
            if (value && value->isPhi() && value->block() == join)
                value = value->phiSource(predecessor);
        }
        return row;
    }

    void moveRestInto(const If *branch, const CfList &target)
    {
        Block *last = branch->list()->lastBlock();
        moveRange(m_shader, Cursor::afterPhis(branch->blockAfter()), Cursor::atEnd(last),
                  Cursor::atEnd(target.lastBlock()));
    }

    /// For an if with only phis after it, which only the row reads.
    Row flattenLast(If *branch, const Row &row)
    {
        const Block *after = branch->blockAfter();
        const Row thenRow = through(row, after, branch->thenList().lastBlock());
        const Row elseRow = through(row, after, branch->elseList().lastBlock());
        for (Value *phi : after->phis())
            m_shader.remove(phi);
        return flattenBranches(branch, thenRow, elseRow);
    }

    Row flattenBranches(If *branch, const Row &thenRow, const Row &elseRow)
    {
        const std::optional<Row> fromThen = flatten(branch->thenList(), thenRow);
        const std::optional<Row> fromElse = flatten(branch->elseList(), elseRow);
        if (!fromThen || !fromElse)
            return fromThen ? *fromThen : *fromElse;

        Row joined = *fromThen;
        for (size_t i = 0; i < joined.size(); ++i) {
            Value *a = (*fromThen)[i];
            Value *b = (*fromElse)[i];
            if (a == b)
                continue;
            const Value *model = a ? a : b;
            m_builder.deriveFrom(i < m_phis.size() ? m_phis[i] : model);
            a = orUndefined(a, model, branch->blockAfter());
            b = orUndefined(b, model, branch->blockAfter());
            joined[i] = m_builder.ifPhi(branch, a, b);
        }
        return joined;
    }

    /// For an if whose branches can both fall through to the code after it.
    Row guardRest(If *branch, Row row)
    {
        Block *after = branch->blockAfter();
        std::vector<Value *> oldPhis;
        for (Value *phi : after->phis())
            oldPhis.push_back(phi);
        const auto rowOf = [&](Block *end) {
            m_builder.deriveFrom(branch->test());
            Row fallen(m_phis.size());
            fallen.push_back(flag(false, end));
            for (const Value *phi : oldPhis)
                fallen.push_back(phi->phiSource(end));
            return fallen;
        };
        const Row thenRow = rowOf(branch->thenList().lastBlock());
        const Row elseRow = rowOf(branch->elseList().lastBlock());
        const Row joined = flattenBranches(branch, thenRow, elseRow);
        for (size_t i = 0; i < oldPhis.size(); ++i) {
            Value *replacement = orUndefined(joined[m_phis.size() + 1 + i], oldPhis[i], after);
            std::replace(row.begin(), row.end(), oldPhis[i], replacement);
            m_shader.replace(oldPhis[i], replacement);
        }

        m_builder.deriveFrom(branch->test());
        m_builder.setCursor(Cursor::afterPhis(after));
        If *guard = m_builder.pushIf(joined[m_phis.size()]);
        moveRestInto(guard, guard->elseList());
        return flattenBranches(guard, jumpedRow(joined, row.size(), guard->thenList().lastBlock()), row);
    }

    Shader &m_shader;
    Builder m_builder;
    Opcode m_jump;
    std::vector<Value *> m_phis;
};

} // namespace

bool needsFlag(const Loop *loop, Opcode jump)
{
    return needsFlag(loop->body(), jump, true);
}

bool removeContinues(Shader &shader, Loop *loop)
{
    if (!containsJump(loop->body(), Opcode::Continue))
        return false;
    // A guard may come between a value and a break that it dominated.
    closeLoop(shader, loop);

    JumpRemover remover(shader, Opcode::Continue, loop->header());
    const Row row = *remover.flatten(loop->body(), remover.sourcesFrom(loop->body().lastBlock()));
    Block *last = loop->body().lastBlock();
    for (size_t i = 0; i < row.size(); ++i) {
        Value *phi = remover.phis()[i];
        for (unsigned source = phi->sourceCount(); source-- > 0;) {
            if (phi->use(source).tag != loop->blockBefore()->id())
                shader.removeSource(phi, source);
        }
        shader.addSource(phi, remover.valueFor(row, i, last), last->id());
    }
    return true;
}

bool runsOnce(const Loop *loop)
{
    const CfList &body = loop->body();
    return !fallsThrough(body) && !containsJump(body, Opcode::Continue) && containsJump(body, Opcode::Break);
}

void dissolveLoop(Shader &shader, Loop *loop)
{
    resolvePhis(shader, loop->header(), loop->blockBefore());
    closeLoop(shader, loop);

    JumpRemover remover(shader, Opcode::Break, loop->blockAfter());
    const Row row = *remover.flatten(loop->body(), Row(remover.phis().size()));
    for (size_t i = 0; i < row.size(); ++i)
        shader.replace(remover.phis()[i], remover.valueFor(row, i, loop->header()));
    moveRange(shader, Cursor::atStart(loop->header()), Cursor::atEnd(loop->body().lastBlock()),
              Cursor::atEnd(loop->blockBefore()));
    removeNode(shader, loop);
}

} // namespace passlens
