#include "compiler/analysis/jumps.h"
#include "compiler/ir/clone.h"
#include "compiler/ir/edit_control_flow.h"
#include "compiler/passes/common/branches.h"
#include "compiler/passes/common/code_motion.h"
#include "compiler/passes/common/pass_options.h"

#include <algorithm>

namespace passlens {
namespace {

struct MaxCosts
{
    int copied;
    int hoisted;
};

bool bothBranchesFallThrough(const If *branch)
{
    return fallsThrough(branch->thenList()) && fallsThrough(branch->elseList());
}

/// Joins two ifs on one condition that follow each other.
class Merger
{
public:
    Merger(Shader &shader, If *first, If *second)
        : m_shader(shader), m_first(first), m_second(second), m_between(first->blockAfter())
    {}

    /// Sorts the code between the ifs into what needs the first's results and what does not.
    bool isWorthwhile(MaxCosts most)
    {
        const auto needsFirst = [&](const Use &source) {
            return source.value->block() == m_between &&
                   (source.value->isPhi() || std::ranges::count(m_copied, source.value) != 0);
        };
        // Possible where the other branch never ends.
        const auto isFromBranch = [&](const Use &source) { return m_first->contains(source.value->block()); };
        int copiedCost = 0;
        int hoistedCost = 0;
        for (Instruction *instruction = m_between->firstAfterPhis(); instruction; instruction = instruction->next()) {
            if (!canSpeculate(instruction) || std::ranges::any_of(instruction->sources(), isFromBranch))
                return false;
            const bool isCopied = std::ranges::any_of(instruction->sources(), needsFirst);
            (isCopied ? m_copied : m_hoisted).push_back(instruction);
            (isCopied ? copiedCost : hoistedCost) += registerWords(instruction);
            if (copiedCost > most.copied || hoistedCost > most.hoisted)
                return false;
        }
        return true;
    }

    void merge()
    {
        for (Instruction *instruction : m_hoisted)
            m_shader.insert(instruction, Cursor::atEnd(m_first->blockBefore()));
        const std::array copies{prepareSide(false), prepareSide(true)};
        std::vector<Join> joins;
        for (size_t i = 0; i < m_copied.size(); ++i)
            joins.push_back({m_copied[i], copies[1][i], copies[0][i]});
        for (Value *phi : m_second->blockAfter()->phis()) {
            joins.push_back({phi, phi->phiSource(m_second->thenList().lastBlock()),
                             phi->phiSource(m_second->elseList().lastBlock())});
        }
        for (const bool side : {true, false}) {
            const CfList &moved = m_second->branch(side);
            moveRange(m_shader, Cursor::atStart(moved.firstBlock()), Cursor::atEnd(moved.lastBlock()),
                      Cursor::atEnd(m_first->branch(side).lastBlock()));
        }
        Builder b(m_shader);
        for (size_t i = joins.size(); i-- > 0;) {
            const Join &join = joins[i];
            b.deriveFrom(join.old);
            if (join.old->hasUses())
                m_shader.replace(join.old, b.ifPhi(m_first, join.thenValue, join.elseValue));
            else
                m_shader.remove(join.old);
        }
        removeNode(m_shader, m_second);
    }

private:
    /// A value that becomes a phi after the merged if.
    struct Join
    {
        Value *old;
        Value *thenValue;
        Value *elseValue;
    };

    /// Copies the code between the ifs to the end of the first's branch, and makes the second's branch read that.
    std::vector<Value *> prepareSide(bool side)
    {
        Block *end = m_first->branch(side).lastBlock();
        Builder b(m_shader, Cursor::atEnd(end));
        Cloner cloner(b);
        const auto redirect = [&](Use &source) {
            if (source.value->block() == m_between)
                m_shader.setSource(source,
                                   source.value->isPhi() ? source.value->phiSource(end) : cloner.copyOf(source.value));
        };
        std::vector<Value *> copies;
        for (const Instruction *original : m_copied)
            std::ranges::for_each(copies.emplace_back(cloner.clone(original))->sources(), redirect);
        for (const Block *block : m_second->branch(side).blocks()) {
            for (const Instruction *instruction : block->instructions())
                std::ranges::for_each(instruction->sources(), redirect);
            if (const If *inner = block->followingIf()) {
                redirect(inner->test()->use(0));
            } else if (const Block *successor = block->successors()[0]) {
                for (const Instruction *phi : successor->phis())
                    redirect(*phi->findSource(block->id()));
            }
        }
        return copies;
    }

    Shader &m_shader;
    If *m_first;
    If *m_second;
    Block *m_between;
    std::vector<Instruction *> m_copied;
    std::vector<Instruction *> m_hoisted;
};

bool mergeWithFollowing(Shader &shader, If *first, MaxCosts most)
{
    bool progress = false;
    while (If *second = first->blockAfter()->followingIf()) {
        // The code after a loop may read what stands between the ifs, and a break would pass by its new phi.
        if (second->condition() != first->condition() || containsJump(second, Opcode::Break) ||
            !bothBranchesFallThrough(second) || (!progress && !bothBranchesFallThrough(first)))
            break;
        Merger merger(shader, first, second);
        if (!merger.isWorthwhile(most))
            break;
        merger.merge();
        progress = true;
    }
    return progress;
}

bool mergeIfs(Shader &shader, const CfList &list, MaxCosts most)
{
    bool progress = false;
    for (const Block *block = list.firstBlock(); block->next(); block = block->next()->blockAfter()) {
        If *branch = block->followingIf();
        if (!branch) {
            progress |= mergeIfs(shader, block->next()->asLoop()->body(), most);
            continue;
        }
        progress |= mergeWithFollowing(shader, branch, most);
        progress |= mergeIfs(shader, branch->thenList(), most);
        progress |= mergeIfs(shader, branch->elseList(), most);
    }
    return progress;
}

bool run(Shader &shader, PassContext &context)
{
    const MaxCosts most{limitOf(context, Limit::MergeCopiedCost), limitOf(context, Limit::MergeHoistedCost)};
    bool progress = false;
    for (const Function *function : shader.functions())
        progress |= mergeIfs(shader, function->body(), most);
    return progress;
}

} // namespace

extern const Pass optMergeIfs = {
    "opt_merge_ifs", run, NoAnalyses,
    TR_NOOP("Pass", "Joins ifs that follow each other and test the same condition, as unrolling often leaves them.")};

} // namespace passlens
