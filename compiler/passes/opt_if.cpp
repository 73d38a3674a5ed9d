#include "compiler/analysis/jumps.h"
#include "compiler/analysis/loops.h"
#include "compiler/ir/edit_control_flow.h"
#include "compiler/passes/common/branches.h"
#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/pass_options.h"
#include "compiler/passes/common/remove_jumps.h"

namespace passlens {
namespace {

/// Each jump that is removed nests the code after it one level deeper.
constexpr size_t maxRemovedJumps = 40;

bool simplifyJumps(Shader &shader, Loop *loop)
{
    const auto areCheapToRemove = [&](Opcode jump) {
        const size_t count = findJumps(loop->body(), jump).size();
        return count != 0 && count <= maxRemovedJumps && !needsFlag(loop, jump);
    };
    if (runsOnce(loop) && areCheapToRemove(Opcode::Break)) {
        shader.setReason("loop_runs_once");
        dissolveLoop(shader, loop);
        return true;
    }
    if (!areCheapToRemove(Opcode::Continue))
        return false;
    shader.setReason("remove_continue");
    return removeContinues(shader, loop);
}

void swapBranches(Shader &shader, If *branch)
{
    std::vector<CfNode *> elseNodes;
    for (CfNode *node : branch->elseList().nodes())
        elseNodes.push_back(node);
    for (CfNode *node : branch->thenList().nodes())
        shader.link(node, branch->elseList());
    for (CfNode *node : elseNodes)
        shader.link(node, branch->thenList());
}

/// Puts the code of an if with one branch into `then`, and takes an inot off the condition of any other.
bool invertCondition(Shader &shader, If *branch)
{
    if (isEmpty(branch->elseList()) || !(isEmpty(branch->thenList()) || branch->condition()->opcode() == Opcode::Inot))
        return false;
    shader.setReason("invert_condition");
    Builder b(shader);
    b.startReplacing(branch->test());
    shader.setSource(branch->test()->use(0), negate(b, branch->condition()));
    swapBranches(shader, branch);
    return true;
}

/// `if (c) break; else A` is `if (c) break; A`.
bool unnestAfterJump(Shader &shader, If *branch)
{
    for (const bool side : {true, false}) {
        const CfList &other = branch->branch(!side);
        if (!branch->branch(side).lastBlock()->jump() || isEmpty(other) || other.lastBlock()->jump())
            continue;
        shader.setReason("unnest_after_jump");
        resolvePhis(shader, branch->blockAfter(), other.lastBlock());
        moveRange(shader, Cursor::atStart(other.firstBlock()), Cursor::atEnd(other.lastBlock()),
                  Cursor::atStart(branch->blockAfter()));
        return true;
    }
    return false;
}

/// A phi that is true after one branch and false after the other is the condition.
bool replaceConditionPhis(Shader &shader, const If *branch)
{
    bool progress = false;
    for (Value *phi : branch->blockAfter()->phis()) {
        if (phi->bitSize() != 1 || branch->condition()->bitSize() != 1 || phi->components() != 1 ||
            phi->sourceCount() != 2)
            continue;
        const std::optional<uint32_t> ifTrue = phi->phiSource(branch->thenList().lastBlock())->constantUint();
        const std::optional<uint32_t> ifFalse = phi->phiSource(branch->elseList().lastBlock())->constantUint();
        if (!ifTrue || !ifFalse || ifTrue == ifFalse)
            continue;
        shader.setReason("phi_is_condition");
        Builder b(shader);
        b.startReplacing(phi);
        shader.replace(phi, *ifTrue != 0 ? branch->condition() : negate(b, branch->condition()));
        progress = true;
    }
    return progress;
}

/// `if (a) { if (b) A }` is `if (a && b) A`, where b is cheap and safe to compute.
bool mergeNestedIf(Shader &shader, If *outer, int maxCost)
{
    const Block *first = outer->thenList().firstBlock();
    const If *inner = first->followingIf();
    if (!inner || !isEmpty(outer->elseList()) || !isEmpty(inner->elseList()) || hasCodeAfter(inner) ||
        inner->blockAfter()->hasPhis() || outer->blockAfter()->hasPhis() ||
        inner->condition()->bitSize() != outer->condition()->bitSize())
        return false;
    const std::optional<int> cost = speculationCost(first);
    if (!cost || *cost > maxCost)
        return false;
    shader.setReason("merge_nested_ifs");
    Builder b(shader);
    b.startReplacing(inner->test());
    shader.setSource(inner->test()->use(0), b.alu(Opcode::Iand, {outer->condition(), inner->condition()}));
    inlineBranch(shader, outer, true);
    return true;
}

bool reshapeIfs(Shader &shader, const CfList &list, int maxCost)
{
    bool progress = false;
    for (const Block *block = list.firstBlock(); block->next(); block = block->next()->blockAfter()) {
        If *branch = block->followingIf();
        if (!branch) {
            progress |= reshapeIfs(shader, block->next()->asLoop()->body(), maxCost);
            continue;
        }
        progress |= unnestAfterJump(shader, branch);
        progress |= reshapeIfs(shader, branch->thenList(), maxCost);
        progress |= reshapeIfs(shader, branch->elseList(), maxCost);
        progress |= replaceConditionPhis(shader, branch);
        progress |= invertCondition(shader, branch);
        progress |= mergeNestedIf(shader, branch, maxCost);
    }
    return progress;
}

/// Replaces a condition with a constant wherever control has been through one branch of its if.
class KnownConditions
{
public:
    explicit KnownConditions(Shader &shader) : m_shader(shader), m_builder(shader) {}

    bool progress() const { return m_progress; }

    void walk(const CfList &list)
    {
        const size_t outerFacts = m_facts.size();
        for (const CfNode *node : list.nodes()) {
            if (Block *block = node->asBlock())
                substituteIn(block);
            else if (const If *branch = node->asIf())
                walkIf(branch);
            else
                walk(node->asLoop()->body());
        }
        forgetAllBut(outerFacts);
    }

private:
    void walkIf(const If *branch)
    {
        for (const bool side : {true, false}) {
            const size_t outerFacts = m_facts.size();
            learn(branch->condition(), side);
            walk(branch->branch(side));
            forgetAllBut(outerFacts);
        }
        if (branch->thenList().lastBlock()->jump())
            learn(branch->condition(), false);
        else if (branch->elseList().lastBlock()->jump())
            learn(branch->condition(), true);
    }

    void learn(const Value *condition, bool truth)
    {
        if (condition->isConstant() || condition->isUndef() || condition->bitSize() != 1 ||
            condition->components() != 1)
            return;
        if (condition->opcode() == Opcode::Inot)
            learn(condition->source(0), !truth);
        if (condition->singleUse() || truthOf(condition))
            return;
        m_truths.resize(m_shader.idLimits().instructions);
        m_truths[condition->id()] = truth;
        m_facts.push_back(condition->id());
    }

    void forgetAllBut(size_t count)
    {
        for (; m_facts.size() > count; m_facts.pop_back())
            m_truths[m_facts.back()].reset();
    }

    std::optional<bool> truthOf(const Value *value) const
    {
        return value->id() < m_truths.size() ? m_truths[value->id()] : std::nullopt;
    }

    void substituteIn(Block *block)
    {
        if (m_facts.empty())
            return;
        for (Instruction *instruction = Cursor::afterPhis(block).next; instruction; instruction = instruction->next()) {
            for (Use &source : instruction->sources())
                substitute(source, Cursor::before(instruction));
        }
        if (const If *branch = block->followingIf()) {
            substitute(branch->test()->use(0), Cursor::atEnd(block));
        } else if (const Block *successor = block->successors()[0]) {
            for (const Instruction *phi : successor->phis())
                substitute(*phi->findSource(block->id()), Cursor::beforeJump(block));
        }
    }

    void substitute(Use &source, Cursor cursor)
    {
        const std::optional<bool> truth = truthOf(source.value);
        if (!truth)
            return;
        m_shader.setReason("condition_is_known");
        m_builder.deriveFrom(source.value);
        m_builder.setCursor(cursor);
        m_shader.setSource(source, m_builder.constBool(*truth));
        m_progress = true;
    }

    Shader &m_shader;
    Builder m_builder;
    std::vector<std::optional<bool>> m_truths; ///< By id.
    std::vector<Id> m_facts;                   ///< The values with a truth, in the order of learning.
    bool m_progress = false;
};

bool run(Shader &shader, PassContext &context)
{
    bool progress = false;
    KnownConditions conditions(shader);
    for (const Function *function : shader.functions()) {
        for (Loop *loop : findLoops(*function))
            progress |= simplifyJumps(shader, loop);
        progress |= reshapeIfs(shader, function->body(), limitOf(context, Limit::MergedConditionCost));
        conditions.walk(function->body());
    }
    return progress || conditions.progress();
}

} // namespace

extern const Pass optIf = {
    "opt_if", run, NoAnalyses,
    TR_NOOP("Pass",
            "Simplifies ifs and the jumps in them, and uses what is known of a condition within its branches.")};

} // namespace passlens
