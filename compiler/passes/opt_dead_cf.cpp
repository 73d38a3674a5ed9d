#include "compiler/ir/edit_control_flow.h"
#include "compiler/passes/common/branches.h"
#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/values.h"

namespace passlens {
namespace {

/// What running a list, an if or a loop can do.
struct Behaviour
{
    bool fallsThrough = true;
    bool breaks = false;
    bool continues = false;
    bool hasEffects = false;

    void include(const Behaviour &part)
    {
        breaks |= part.breaks;
        continues |= part.continues;
        hasEffects |= part.hasEffects;
    }

    bool isIdle() const { return fallsThrough && !breaks && !continues && !hasEffects; }
};

class Pruner
{
public:
    explicit Pruner(Shader &shader) : m_shader(shader) {}

    bool progress() const { return m_progress; }

    Behaviour prune(const CfList &list)
    {
        Behaviour behaviour;
        Block *block = list.firstBlock();
        while (CfNode *node = block->next()) {
            if (inlineIfDecided(node->asIf()))
                continue;
            const Behaviour part = node->asIf() ? pruneIf(node->asIf()) : pruneLoop(node->asLoop());
            if (part.isIdle() && !definesLiveValues(node)) {
                removeNode(m_shader, node);
                m_progress = true;
                continue;
            }
            behaviour.include(part);
            behaviour.include(behaviourOf(block, behaviour));
            block = node->blockAfter();
            if (!part.fallsThrough) {
                eraseUnreachable(block);
                behaviour.fallsThrough = false;
            }
        }
        behaviour.include(behaviourOf(block, behaviour));
        behaviour.fallsThrough &= !block->jump();
        return behaviour;
    }

private:
    bool inlineIfDecided(If *branch)
    {
        if (!branch || !(branch->condition()->isConstant() || branch->condition()->isUndef()))
            return false;
        std::vector<Instruction *> users;
        for (const Value *phi : branch->blockAfter()->phis())
            appendUsers(phi, users);
        inlineBranch(m_shader, branch, branch->condition()->constantUint().value_or(0) != 0);
        foldOnwards(m_shader, std::move(users));
        m_progress = true;
        return true;
    }

    Behaviour pruneIf(const If *branch)
    {
        Behaviour behaviour = prune(branch->thenList());
        const Behaviour other = prune(branch->elseList());
        behaviour.include(other);
        behaviour.fallsThrough |= other.fallsThrough;
        return behaviour;
    }

    Behaviour pruneLoop(const Loop *loop)
    {
        const Behaviour body = prune(loop->body());
        return {.fallsThrough = body.breaks, .hasEffects = body.hasEffects || !body.breaks};
    }

    static Behaviour behaviourOf(const Block *block, const Behaviour &soFar)
    {
        Behaviour behaviour;
        const Instruction *jump = block->jump();
        behaviour.breaks = jump && jump->opcode() == Opcode::Break;
        behaviour.continues = jump && jump->opcode() == Opcode::Continue;
        behaviour.hasEffects = soFar.hasEffects || (jump && jump->opcode() == Opcode::Return);
        for (const Instruction *next = block->first(); next != jump && !behaviour.hasEffects; next = next->next())
            behaviour.hasEffects = hasEffect(next);
        return behaviour;
    }

    bool definesLiveValues(const CfNode *node) const
    {
        if (node->blockAfter()->hasPhis())
            return true;
        // Neither branch of an idle if dominates what follows it, but the body of a loop does.
        if (!node->asLoop())
            return false;
        for (const Block *block : node->asLoop()->body().blocks()) {
            for (const Instruction *instruction : block->instructions()) {
                for (const Use *use : instruction->uses()) {
                    if (!node->contains(use->user->block()))
                        return true;
                }
            }
        }
        return false;
    }

    void eraseUnreachable(Block *block)
    {
        if (block->isEmpty() && !block->next())
            return;
        eraseFrom(m_shader, block);
        addUndefinedEdge(m_shader, block);
        m_progress = true;
    }

    Shader &m_shader;
    bool m_progress = false;
};

bool run(Shader &shader, PassContext &)
{
    Pruner pruner(shader);
    for (const Function *function : shader.functions())
        pruner.prune(function->body());
    return pruner.progress();
}

} // namespace

extern const Pass optDeadCf = {
    "opt_dead_cf", run, NoAnalyses,
    TR_NOOP("Pass",
            "Removes branches that are never taken, code that is never reached, and ifs and loops that do nothing.")};

} // namespace passlens
