#include "compiler/ir/edit_control_flow.h"
#include "compiler/ir/phi_builder.h"
#include "compiler/passes/common/branches.h"
#include "compiler/passes/common/pass.h"

#include <algorithm>

namespace passlens {
namespace {

enum class Returns : uint8_t { Never, Sometimes, Always };

class ReturnLowering
{
public:
    ReturnLowering(Shader &shader, Function *function) : m_shader(shader), m_function(function), m_b(shader) {}

    bool run()
    {
        if (lowerList(m_function->body(), false) == Returns::Never)
            return false;
        if (m_flagIsRead) {
            m_b.setCursor(Cursor::atStart(m_function->entryBlock()));
            m_b.setOrigin(m_function->signature().origin);
            storeFlag(false);
        } else {
            removeFlag();
        }
        repairEdges(m_shader, m_function);
        repairSsa(m_shader, m_function);
        return true;
    }

private:
    // Backwards, so that the code that moves into a branch is lowered already.
    Returns lowerList(CfList &list, bool inLoop)
    {
        Returns returns = lowerReturn(list.lastBlock(), inLoop);
        for (CfNode *node = list.lastBlock()->previous(); node; node = node->blockBefore()->previous()) {
            const Returns inNode = node->asIf() ? lowerIf(node->asIf(), inLoop) : lowerLoop(node->asLoop(), inLoop);
            returns = std::max(returns, inNode);
        }
        return returns;
    }

    Returns lowerReturn(Block *block, bool inLoop)
    {
        Instruction *jump = block->jump();
        if (!jump || jump->opcode() != Opcode::Return)
            return Returns::Never;
        m_b.startReplacing(jump);
        m_flagStores.push_back(storeFlag(true));
        if (inLoop)
            m_b.jump(Opcode::Break);
        m_shader.remove(jump);
        return Returns::Always;
    }

    Returns lowerIf(If *branch, bool inLoop)
    {
        const Returns inElse = lowerList(branch->elseList(), inLoop);
        const Returns inThen = lowerList(branch->thenList(), inLoop);
        const Returns most = std::max(inThen, inElse);
        const Returns least = std::min(inThen, inElse);
        if (most == Returns::Never)
            return most;
        // In a loop each return has become a break, which skips what follows by itself.
        if (!inLoop && most == Returns::Always && least == Returns::Never)
            moveRestInto(branch, branch->branch(inThen == Returns::Never));
        else if (!inLoop)
            guardRest(branch);
        return least == Returns::Always ? least : Returns::Sometimes;
    }

    Returns lowerLoop(Loop *loop, bool inLoop)
    {
        if (lowerList(loop->body(), true) == Returns::Never)
            return Returns::Never;
        if (inLoop) {
            pushIfReturned(loop);
            m_b.jump(Opcode::Break);
        } else {
            guardRest(loop);
        }
        return Returns::Sometimes;
    }

    void moveRestInto(const If *branch, const CfList &survivor)
    {
        resolvePhis(m_shader, branch->blockAfter(), survivor.lastBlock());
        moveRange(m_shader, Cursor::atStart(branch->blockAfter()), Cursor::atEnd(branch->list()->lastBlock()),
                  Cursor::atEnd(survivor.lastBlock()));
    }

    void guardRest(const CfNode *node)
    {
        if (hasCodeAfter(node)) {
            const If *guard = pushIfReturned(node);
            moveRestInto(guard, guard->elseList());
        }
    }

    If *pushIfReturned(const CfNode *after)
    {
        m_flagIsRead = true;
        m_b.setCursor(Cursor::afterPhis(after->blockAfter()));
        return m_b.pushIf(m_b.loadDeref(m_b.derefVar(m_flag)));
    }

    Instruction *storeFlag(bool value)
    {
        if (!m_flag)
            m_flag = m_b.addLocal("returned", m_shader.types().vector(BaseType::Bool));
        Value *flag = m_b.derefVar(m_flag);
        return m_b.storeDeref(flag, m_b.constBool(value));
    }

    void removeFlag()
    {
        for (Instruction *store : m_flagStores) {
            m_shader.remove(store);
            m_shader.remove(store->source(0));
            m_shader.remove(store->source(1));
        }
        m_shader.removeVariable(m_flag);
    }

    Shader &m_shader;
    Function *m_function;
    Builder m_b;
    const Variable *m_flag = nullptr;
    std::vector<Instruction *> m_flagStores;
    bool m_flagIsRead = false;
};

bool run(Shader &shader, PassContext &)
{
    bool progress = false;
    for (Function *function : shader.functions())
        progress |= ReturnLowering(shader, function).run();
    return progress;
}

} // namespace

extern const Pass lowerReturns = {
    "lower_returns", run, NoAnalyses,
    TR_NOOP("Pass", "Removes early returns, so that a function has one exit and can be inlined. The code after one "
                    "moves into the other branch, or is guarded by a flag.")};

} // namespace passlens
