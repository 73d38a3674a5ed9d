#include "compiler/passes/common/code_motion.h"
#include "compiler/passes/common/computation_table.h"

#include <algorithm>

namespace passlens {
namespace {

class Hoister
{
public:
    Hoister(Shader &shader, const Function &function, int budget)
        : m_shader(shader), m_function(function), m_graph(function.analysis<BlockIndex>()), m_budget(budget),
          m_held(shader.idLimits().instructions)
    {}

    bool run()
    {
        ComputationTable table(m_shader.instructionCount());
        bool progress = false;
        for (const Block *block : m_graph.blocks()) {
            // What precedes the first branch dominates everything, so opt_cse has shared it.
            if (block == m_function.entryBlock())
                continue;
            for (Instruction *instruction : block->instructions()) {
                if (instruction->isConstant() || instruction->isUndef() || !canSpeculate(instruction))
                    continue;
                Instruction *&earlier = table.find(instruction);
                if (earlier && share(earlier, instruction))
                    progress = true;
                else
                    earlier = instruction;
            }
        }
        return progress;
    }

private:
    bool share(Instruction *earlier, Instruction *later)
    {
        const Dominance &dominance = m_function.analysis<Dominance>();
        if (!dominance.isReachable(earlier->block()) || !dominance.isReachable(later->block()))
            return false;
        if (!dominance.dominates(earlier->block(), later->block()) &&
            !hoist(earlier, commonDominator(m_graph, earlier->block(), later->block())))
            return false;
        shareResult(m_shader, earlier, later);
        releaseSources(earlier);
        return true;
    }

    bool hoist(Instruction *instruction, Block *target)
    {
        const auto isTooLate = [&](const Use &source) {
            return m_graph.indexOf(source.value->block()) > m_graph.indexOf(target);
        };
        const auto isMissing = [&](const Use &source) { return isTooLate(source) && !source.value->isConstant(); };
        if (std::ranges::any_of(instruction->sources(), isMissing) || !hold(instruction))
            return false;
        for (const Use &source : instruction->sources()) {
            if (isTooLate(source))
                m_shader.insert(source.value, Cursor::atEnd(target));
        }
        m_shader.insert(instruction, Cursor::atEnd(target));
        return true;
    }

    /// Sets registers aside for a value that now lives across branches, if there are enough.
    bool hold(const Value *value)
    {
        if (!m_spare)
            m_spare = std::max(0, m_budget - Pressure(m_function).peakIn(m_function.body()));
        const int words = m_held[value->id()] ? 0 : registerWords(value);
        if (words > *m_spare)
            return false;
        *m_spare -= words;
        m_held[value->id()] = true;
        return true;
    }

    /// A hoisted value that only one other hoisted value reads no longer lives across the branches.
    void releaseSources(const Instruction *user)
    {
        for (const Use &source : user->sources()) {
            if (m_held[user->id()] && m_held[source.value->id()] && source.value->singleUse()) {
                m_held[source.value->id()] = false;
                *m_spare += registerWords(source.value);
            }
        }
    }

    Shader &m_shader;
    const Function &m_function;
    const BlockIndex &m_graph;
    int m_budget;
    std::optional<int> m_spare; ///< Found on first need.
    std::vector<bool> m_held;   ///< By id.
};

bool run(Shader &shader, PassContext &context)
{
    bool progress = false;
    for (const Function *function : shader.functions()) {
        if (!function->body().isOneBlock())
            progress |= Hoister(shader, *function, registerBudget(context.profile, shader.stage())).run();
    }
    return progress;
}

} // namespace

extern const Pass optHoistCommon = {
    "opt_hoist_common", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Computes once, before the branches, what several of them compute alike, while registers last.")};

} // namespace passlens
