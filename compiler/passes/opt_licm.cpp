#include "compiler/analysis/loops.h"
#include "compiler/ir/derivatives.h"
#include "compiler/passes/common/code_motion.h"
#include "compiler/passes/common/remove_jumps.h"
#include "compiler/passes/common/values.h"

#include <algorithm>

namespace passlens {
namespace {

/// Whether computing it in the loop costs no more than using a result from outside: it becomes an operand or a
/// modifier, or sets the flags that its users need anyway.
bool isCheap(const Instruction *instruction)
{
    return registerWords(instruction) == 0 || isComparison(instruction) || instruction->opcode() == Opcode::Fsat;
}

class LoopHoister
{
public:
    LoopHoister(Shader &shader, const Function &function)
        : m_shader(shader), m_graph(function.analysis<BlockIndex>()), m_dominance(function.analysis<Dominance>()),
          m_chosenUses(shader.idLimits().instructions), m_isChosen(m_chosenUses.size())
    {}

    /// What can leave the loop, in the order of the text.
    std::vector<Instruction *> findInvariants(const Loop *loop)
    {
        const auto isInvariant = [&](const Use &source) {
            return m_isChosen[source.value->id()] ||
                   m_graph.indexOf(source.value->block()) < m_graph.indexOf(loop->header());
        };
        std::vector<Instruction *> invariants;
        for (const Block *block : loop->body().blocks()) {
            if (block->enclosingLoop() != loop || !m_dominance.isReachable(block))
                continue;
            // The start of a loop runs whenever the block before it does, and for the same invocations.
            bool isSureToRun = block == loop->header();
            for (Instruction *instruction : block->instructions()) {
                isSureToRun &= !hasEffect(instruction);
                const bool canMove = canSpeculate(instruction) || (isSureToRun && instruction->info().pure &&
                                                                   !takesDerivative(instruction->opcode()));
                if (canMove && std::ranges::all_of(instruction->sources(), isInvariant)) {
                    setChosen(instruction, true);
                    invariants.push_back(instruction);
                }
            }
        }
        return invariants;
    }

    /// Moves as many as fit in the spare registers, and says how many words then stay live in the loop.
    int hoist(const Loop *loop, const std::vector<Instruction *> &invariants, int spare)
    {
        int words = 0;
        for (const Instruction *invariant : invariants)
            words += wordsLiveInLoop(invariant);
        for (size_t i = invariants.size(); i-- > 0;) {
            const Instruction *invariant = invariants[i];
            if (m_chosenUses[invariant->id()] == 0 && (words > spare || isCheap(invariant)))
                words += leaveInLoop(invariant);
        }
        for (Instruction *invariant : invariants) {
            if (!m_isChosen[invariant->id()])
                continue;
            setChosen(invariant, false);
            m_shader.insert(invariant, Cursor::atEnd(loop->blockBefore()));
            m_progress = true;
        }
        return words;
    }

    bool progress() const { return m_progress; }

private:
    void setChosen(const Instruction *instruction, bool chosen)
    {
        m_isChosen[instruction->id()] = chosen;
        for (const Use &source : instruction->sources())
            m_chosenUses[source.value->id()] += chosen ? 1 : -1;
    }

    int wordsLiveInLoop(const Value *value) const
    {
        if (!m_isChosen[value->id()] || registerWords(value) == 0)
            return 0;
        for (const Use *use : value->uses()) {
            // A view such as a negation keeps its source alive.
            if (!m_isChosen[use->user->id()] || registerWords(use->user) == 0)
                return registerWords(value);
        }
        return 0;
    }

    /// Gives the change in the words that are live in the loop: its sources may take its place.
    int leaveInLoop(const Instruction *instruction)
    {
        const auto wordsOfSources = [&] {
            int words = 0;
            for (const Use &source : instruction->sources()) {
                const bool isRepeated = source.index() > 0 && source.value == instruction->source(0);
                words += isRepeated ? 0 : wordsLiveInLoop(source.value);
            }
            return words;
        };
        const int before = wordsLiveInLoop(instruction) + wordsOfSources();
        setChosen(instruction, false);
        return wordsOfSources() - before;
    }

    Shader &m_shader;
    const BlockIndex &m_graph;
    const Dominance &m_dominance;
    std::vector<int> m_chosenUses; ///< By id: how many sources of chosen instructions read it.
    std::vector<bool> m_isChosen;
    bool m_progress = false;
};

bool hoistInvariants(Shader &shader, const Function &function, int budget)
{
    const std::vector<Loop *> loops = findLoops(function);
    if (loops.empty())
        return false;
    const Pressure pressure(function);
    LoopHoister hoister(shader, function);
    // By id: the most that hoisting has added to any loop within.
    std::vector<int> addedWithin(shader.idLimits().loops);
    for (const Loop *loop : loops) {
        int added = addedWithin[loop->id()];
        const int spare = std::max(0, budget - pressure.peakIn(loop->body()) - added);
        if (!runsOnce(loop))
            added += hoister.hoist(loop, hoister.findInvariants(loop), spare);
        if (const Loop *outer = loop->enclosingLoop())
            addedWithin[outer->id()] = std::max(addedWithin[outer->id()], added);
    }
    return hoister.progress();
}

bool run(Shader &shader, PassContext &context)
{
    bool progress = false;
    for (const Function *function : shader.functions())
        progress |= hoistInvariants(shader, *function, registerBudget(context.profile, shader.stage()));
    return progress;
}

} // namespace

extern const Pass optLicm = {
    "opt_licm", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Moves what is the same in every iteration out of its loop, while registers last.")};

} // namespace passlens
