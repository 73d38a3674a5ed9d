#include "compiler/analysis/loops.h"

#include "compiler/analysis/jumps.h"
#include "compiler/ir/evaluate.h"

#include <algorithm>

namespace passlens {
namespace {

/// Counters take a few instructions to step and to test. The search gives up on anything larger.
constexpr int maxExpressionSize = 48;

bool isBooleanConnective(const Value *value)
{
    return value->bitSize() == 1 && value->components() == 1 &&
           (value->opcode() == Opcode::Iand || value->opcode() == Opcode::Ior);
}

/// The values that one iteration computes from constants and induction variables.
class Iteration
{
public:
    /// The first iteration.
    Iteration(const Loop *loop, const std::vector<Value *> &variables) : m_loop(loop), m_variables(variables)
    {
        for (const Value *variable : variables)
            m_values.emplace_back(variable->phiSource(loop->blockBefore())->constant());
    }

    std::optional<Constant> valueOf(const Value *value)
    {
        m_budget = maxExpressionSize;
        return evaluate(value);
    }

    /// What a phi of the header will be in the next iteration, if every back edge agrees.
    std::optional<Constant> nextValueOf(const Value *phi)
    {
        m_budget = maxExpressionSize;
        return commonSource(phi, m_loop->blockBefore()->id());
    }

    void advance()
    {
        m_nextValues.clear();
        for (const Value *variable : m_variables)
            m_nextValues.push_back(nextValueOf(variable));
        m_values.swap(m_nextValues);
    }

private:
    std::optional<Constant> evaluate(const Value *value)
    {
        if (value->isConstant())
            return value->constant();
        if (--m_budget < 0)
            return std::nullopt;
        if (value->is(Category::Alu))
            return evaluateArithmetic(value);
        if (!value->isPhi())
            return std::nullopt;
        if (const auto found = std::ranges::find(m_variables, value); found != m_variables.end())
            return m_values[size_t(found - m_variables.begin())];
        const CfNode *before = value->block()->previous();
        return before && before->asIf() ? commonSource(value, 0) : std::nullopt;
    }

    std::optional<Constant> evaluateArithmetic(const Value *alu)
    {
        std::array<Constant, 4> sources{};
        bool allKnown = true;
        for (unsigned i = 0; i < alu->sourceCount(); ++i) {
            const std::optional<Constant> source = evaluate(alu->source(i));
            if (!source && !isBooleanConnective(alu))
                return std::nullopt;
            if (!source) {
                allKnown = false;
                continue;
            }
            // One false settles an 'and', and one true an 'or'.
            const uint64_t first = (*source)[alu->use(i).swizzle[0]];
            if (isBooleanConnective(alu) && (first != 0) == (alu->opcode() == Opcode::Ior))
                return Constant{first};
            sources[i] = *source;
        }
        return allKnown ? std::optional(evaluateAlu(*alu, sources)) : std::nullopt;
    }

    std::optional<Constant> commonSource(const Value *phi, Id ignoredPredecessor)
    {
        std::optional<Constant> common;
        for (const Use &source : phi->sources()) {
            if (source.tag == ignoredPredecessor)
                continue;
            const std::optional<Constant> value = evaluate(source.value);
            if (!value || (common && common != value))
                return std::nullopt;
            common = value;
        }
        return common;
    }

    const Loop *m_loop;
    const std::vector<Value *> &m_variables;
    std::vector<std::optional<Constant>> m_values;
    std::vector<std::optional<Constant>> m_nextValues;
    int m_budget = 0;
};

void collectLoops(const CfList &list, std::vector<Loop *> &found)
{
    for (const CfNode *node : list.nodes()) {
        if (const If *branch = node->asIf()) {
            collectLoops(branch->thenList(), found);
            collectLoops(branch->elseList(), found);
        } else if (Loop *loop = node->asLoop()) {
            collectLoops(loop->body(), found);
            found.push_back(loop);
        }
    }
}

} // namespace

LoopInfo::LoopInfo(Loop *loop) : m_loop(loop)
{
    findExits();
    findInductionVariables();
}

void LoopInfo::findExits()
{
    for (const CfNode *node : m_loop->body().nodes()) {
        If *branch = node->asIf();
        if (!branch)
            continue;
        if (containsJump(branch, Opcode::Continue))
            return;
        for (const bool side : {true, false}) {
            if (endsWith(branch->branch(side).lastBlock(), Opcode::Break) && fallsThrough(branch->branch(!side)))
                m_exits.push_back({branch, side});
        }
    }
}

void LoopInfo::findInductionVariables()
{
    for (Value *phi : m_loop->header()->phis()) {
        if (phi->phiSource(m_loop->blockBefore())->isConstant())
            m_inductionVariables.push_back(phi);
    }
    // A candidate that drops out takes with it those that it steps.
    for (size_t before = 0; before != m_inductionVariables.size();) {
        before = m_inductionVariables.size();
        const std::vector<Value *> candidates = m_inductionVariables;
        Iteration first(m_loop, candidates);
        std::erase_if(m_inductionVariables, [&](const Value *phi) { return !first.nextValueOf(phi); });
    }
}

bool LoopInfo::isCounted(const Value *value) const
{
    return Iteration(m_loop, m_inductionVariables).valueOf(value).has_value();
}

TripCount LoopInfo::tripCount(unsigned limit) const
{
    std::vector<bool> alwaysDecided(m_exits.size(), true);
    Iteration iteration(m_loop, m_inductionVariables);
    for (unsigned count = 0; count <= limit; ++count) {
        for (size_t i = 0; i < m_exits.size(); ++i) {
            const std::optional<Constant> condition = iteration.valueOf(m_exits[i].branch->condition());
            if (!condition)
                alwaysDecided[i] = false;
            else if (((*condition)[0] != 0) == m_exits[i].whenTrue)
                return {TripCount::Kind::Known, count, m_exits[i], alwaysDecided[i]};
        }
        const bool mayBecomeDecided = std::ranges::any_of(m_exits, [&](const LoopExit &exit) {
            const Value *condition = exit.branch->condition();
            return isBooleanConnective(condition->opcode() == Opcode::Inot ? condition->source(0) : condition);
        });
        if (!mayBecomeDecided && std::ranges::count(alwaysDecided, true) == 0)
            break;
        iteration.advance();
    }
    return {std::ranges::count(alwaysDecided, true) != 0 ? TripCount::Kind::OverLimit : TripCount::Kind::Unknown};
}

std::vector<Loop *> findLoops(const Function &function)
{
    std::vector<Loop *> found;
    collectLoops(function.body(), found);
    return found;
}

Loops::Loops(const Function &function)
{
    for (Loop *loop : findLoops(function))
        m_loops.emplace_back(loop);
}

} // namespace passlens
