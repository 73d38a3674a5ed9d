#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/values.h"

#include <utility>

namespace passlens {
namespace {

/// Everything is dead until an effect needs it, so phis that only feed each other around a loop go too.
class Marker
{
public:
    explicit Marker(const Shader &shader) : m_states(shader.idLimits().instructions, State::Unseen) {}

    /// Walking backwards meets a value after its uses, except for those across a back edge.
    void walk(const Function &function)
    {
        for (const Block *block = function.body().lastBlock(); block; block = block->previousBlock()) {
            if (const If *branch = block->followingIf())
                markSources(branch->test());
            for (Instruction *instruction : block->instructionsBackwards())
                visit(instruction);
        }
    }

    bool removeDead(Shader &shader) const
    {
        bool progress = false;
        for (Instruction *instruction : m_passedOver) {
            if (m_states[instruction->id()] != State::Live) {
                shader.remove(instruction);
                progress = true;
            }
        }
        return progress;
    }

private:
    enum class State : uint8_t { Unseen, PassedOver, Live };

    void visit(Instruction *instruction)
    {
        State &state = m_states[instruction->id()];
        if (state != State::Live && !hasEffect(instruction)) {
            state = State::PassedOver;
            m_passedOver.push_back(instruction);
            return;
        }
        markSources(instruction);
        while (!m_revived.empty()) {
            const Instruction *revived = m_revived.back();
            m_revived.pop_back();
            markSources(revived);
        }
    }

    void markSources(const Instruction *user)
    {
        for (const Use &source : user->sources()) {
            if (std::exchange(m_states[source.value->id()], State::Live) == State::PassedOver)
                m_revived.push_back(source.value);
        }
    }

    std::vector<State> m_states;
    std::vector<Instruction *> m_passedOver;
    std::vector<const Instruction *> m_revived;
};

bool run(Shader &shader, PassContext &)
{
    Marker marker(shader);
    for (const Function *function : shader.functions())
        marker.walk(*function);
    return marker.removeDead(shader);
}

} // namespace

extern const Pass optDce = {
    "opt_dce", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Removes instructions whose results never reach an effect, such as a store or a branch.")};

} // namespace passlens
