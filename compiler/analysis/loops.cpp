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

bool followsIf(const Value *phi)
{
    const CfNode *before = phi->block()->previous();
    return before && before->asIf();
}

/// Follows a value back through arithmetic and around the loop, in search of anything but constants.
class DependenceSearch
{
public:
    explicit DependenceSearch(const Loop *loop) : m_loop(loop) {}

    bool findsOnlyConstants(Value *value)
    {
        if (value->isConstant() || std::ranges::count(m_headerPhis, value) != 0)
            return true;
        if (--m_budget < 0)
            return false;
        if (value->isPhi() && value->block() == m_loop->header()) {
            if (!value->phiSource(m_loop->blockBefore())->isConstant())
                return false;
            m_headerPhis.insert(std::ranges::upper_bound(m_headerPhis, value->id(), {}, &Value::id), value);
        } else if (!value->is(Category::Alu) && !(value->isPhi() && followsIf(value))) {
            return false;
        }
        return std::ranges::all_of(value->sources(), [&](const Use &use) { return findsOnlyConstants(use.value); });
    }

    /// Those that the search has passed, in order of id.
    const std::vector<Value *> &headerPhis() const { return m_headerPhis; }

private:
    const Loop *m_loop;
    std::vector<Value *> m_headerPhis;
    int m_budget = maxExpressionSize;
};

/// The values that one iteration computes from constants and induction variables.
class Iteration
{
public:
    /// The first iteration. The variables are in order of id.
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
        const auto found = std::ranges::lower_bound(m_variables, value->id(), {}, &Value::id);
        if (found != m_variables.end() && *found == value)
            return m_values[size_t(found - m_variables.begin())];
        return followsIf(value) ? commonSource(value, 0) : std::nullopt;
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
        DependenceSearch search(m_loop);
        if (search.findsOnlyConstants(phi) && Iteration(m_loop, search.headerPhis()).nextValueOf(phi))
            m_inductionVariables.push_back(phi);
    }
    std::ranges::sort(m_inductionVariables, {}, &Value::id);
}

bool LoopInfo::isCounted(Value *value) const
{
    return DependenceSearch(m_loop).findsOnlyConstants(value);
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
