#include "compiler/ir/derivatives.h"
#include "compiler/passes/common/code_motion.h"
#include "compiler/passes/common/values.h"

namespace passlens {
namespace {

bool isPureLoad(const Instruction *instruction)
{
    switch (instruction->opcode()) {
    case Opcode::LoadInterpolatedInput:
    case Opcode::LoadPerVertexInput:
    case Opcode::LoadUbo:
    case Opcode::LoadPushConstant: return !isFixedUniformLoad(instruction);
    default: return false;
    }
}

/// Next to a user that branches or selects, a comparison leaves its result in the flags and needs no register.
bool onlySetsFlags(const Instruction *instruction)
{
    const Use *use = isComparison(instruction) ? instruction->singleUse() : nullptr;
    if (!use || use->index() != 0)
        return false;
    const Opcode user = use->user->opcode();
    return user == Opcode::If || user == Opcode::Bcsel || user == Opcode::B32csel || user == Opcode::TerminateIf;
}

/// Whether its sources take no more registers than it does.
bool shortensLiveRanges(const Instruction *instruction)
{
    unsigned sourceWords = 0;
    for (const Use &source : instruction->sources()) {
        const Value *value = source.value;
        const bool isAlwaysThere =
            value->isConstant() || isFixedUniformLoad(value) || value->opcode() == Opcode::LoadBarycentricPixel;
        const bool isRepeated = source.index() > 0 && value == instruction->source(0);
        if (!isAlwaysThere && !isRepeated)
            sourceWords += value->components() * value->bitSize() / 32;
    }
    return sourceWords <= instruction->components() * std::max(1u, instruction->bitSize() / 32);
}

class Sinker
{
public:
    Sinker(Shader &shader, const Function &function)
        : m_shader(shader), m_graph(function.analysis<BlockIndex>()), m_places(shader.idLimits().instructions),
          m_feedsDerivative(m_places.size())
    {
        uint32_t place = 0;
        for (const Block *block : m_graph.blocks()) {
            for (const Instruction *instruction : block->instructions())
                m_places[instruction->id()] = ++place;
        }
    }

    /// Backwards, so that a source can follow its users.
    bool run()
    {
        bool progress = false;
        for (size_t i = m_graph.blocks().size(); i-- > 0;) {
            for (Instruction *instruction : m_graph.blocks()[i]->instructionsBackwards()) {
                // Further on, a pixel's neighbours may be inactive, and would not compute their part of a derivative.
                if (m_feedsDerivative[instruction->id()] || takesDerivative(instruction->opcode())) {
                    for (const Use &source : instruction->sources())
                        m_feedsDerivative[source.value->id()] = true;
                } else {
                    progress |= sink(instruction);
                }
            }
        }
        return progress;
    }

private:
    bool sink(Instruction *instruction)
    {
        const bool isLoneComparison = onlySetsFlags(instruction);
        const bool movesInBlock = isLoneComparison || instruction->opcode() == Opcode::LoadInterpolatedInput;
        if (!movesInBlock && !instruction->block()->next())
            return false;
        if (!isLoneComparison &&
            !((instruction->is(Category::Alu) || isPureLoad(instruction)) && shortensLiveRanges(instruction)))
            return false;
        Block *target = blockFor(instruction);
        return (target != instruction->block() || movesInBlock) && moveBeforeFirstUse(instruction, target);
    }

    Block *blockFor(const Instruction *instruction) const
    {
        Block *home = instruction->block();
        Block *target = nullptr;
        for (const Use *use : instruction->uses()) {
            Block *block = blockOfUse(m_shader, *use);
            target = target ? commonDominator(m_graph, target, block) : block;
            if (m_graph.indexOf(target) <= m_graph.indexOf(home))
                return home;
        }
        if (!target || !isInOwnList(home, target))
            return home;
        const Loop *homeLoop = home->enclosingLoop();
        while (target->enclosingLoop() != homeLoop)
            target = target->enclosingLoop()->blockBefore();
        // An empty branch needs no jump of its own.
        if (target->isEmpty() && target->list()->isOneBlock())
            target = target->parent()->blockBefore();
        return target;
    }

    /// Whether a block lies, at any depth, in the same list as `home`.
    bool isInOwnList(const Block *home, const Block *block) const
    {
        return m_graph.indexOf(block) <= m_graph.indexOf(home->list()->lastBlock());
    }

    /// A moved instruction takes the place of the one that it now stands before, so several may share a place.
    bool moveBeforeFirstUse(Instruction *instruction, Block *target)
    {
        Instruction *next = nullptr;
        for (const Use *use : instruction->uses()) {
            Instruction *user = use->user;
            if (user->parent() == target && !user->isPhi() && (!next || placeOf(user) < placeOf(next)))
                next = user;
        }
        next = next ? next : target->jump();
        const uint32_t place = next ? placeOf(next) : UINT32_MAX;
        if (next && !instruction->singleUse()) {
            while (next->previous() && placeOf(next->previous()) == place)
                next = next->previous();
        }
        if (target == instruction->block() && (!instruction->hasUses() || isJustBefore(instruction, next)))
            return false;
        m_shader.insert(instruction, {target, next});
        m_places[instruction->id()] = place;
        return true;
    }

    /// Whether nothing that makes code stands between them. A null `next` is the block's end.
    static bool isJustBefore(const Instruction *instruction, const Instruction *next)
    {
        const Instruction *between = instruction->next();
        while (between != next && between->isConstant())
            between = between->next();
        return between == next;
    }

    uint32_t placeOf(const Instruction *instruction) const { return m_places[instruction->id()]; }

    Shader &m_shader;
    const BlockIndex &m_graph;
    std::vector<uint32_t> m_places; ///< By id. They ascend within each block.
    std::vector<bool> m_feedsDerivative;
};

bool run(Shader &shader, PassContext &)
{
    bool progress = false;
    for (const Function *function : shader.functions())
        progress |= Sinker(shader, *function).run();
    return progress;
}

} // namespace

extern const Pass optSink = {
    "opt_sink", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Moves a value into the one branch that needs it, and a comparison or an interpolation next to its "
                    "first use, so that fewer registers are live.")};

} // namespace passlens
