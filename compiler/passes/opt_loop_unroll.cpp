#include "compiler/analysis/jumps.h"
#include "compiler/analysis/loops.h"
#include "compiler/ir/clone.h"
#include "compiler/ir/edit_control_flow.h"
#include "compiler/passes/common/branches.h"
#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/pass_options.h"
#include "compiler/passes/common/remove_jumps.h"

namespace passlens {
namespace {

struct BodySize
{
    int64_t instructions = 0;
    int64_t cost = 0; ///< Without what never becomes a machine instruction.
    bool indexesArray = false;
};

/// The index with which an instruction picks from a local array, or picks a vertex. Null if it does neither.
Value *arrayIndexOf(const Shader &shader, const Instruction *instruction)
{
    switch (instruction->opcode()) {
    case Opcode::DerefArray: {
        const Value *array = instruction->source(0);
        const bool picksVertex =
            array->opcode() == Opcode::DerefVar && shader.variable(array->attribute(Attribute::Variable))->perVertex;
        return picksVertex || instruction->mode() == Mode::FunctionTemp ? instruction->source(1) : nullptr;
    }
    case Opcode::LoadPerVertexInput:
    case Opcode::LoadPerVertexOutput: return instruction->source(0);
    default: return nullptr;
    }
}

BodySize measure(const Shader &shader, const LoopInfo &info)
{
    BodySize size;
    for (const Block *block : info.loop()->body().blocks()) {
        size.instructions += block->followingIf() ? 1 : 0;
        for (const Instruction *instruction : block->instructions()) {
            ++size.instructions;
            const bool isFree = instruction->isConstant() || instruction->isUndef() || instruction->isPhi() ||
                                instruction->is(Category::Deref) || instruction->opcode() == Opcode::Mov ||
                                isVectorOpcode(instruction->opcode());
            size.cost += isFree ? 0 : 1;
            if (Value *index = arrayIndexOf(shader, instruction); index && !index->isConstant() && !size.indexesArray)
                size.indexesArray = info.isCounted(index);
        }
    }
    return size;
}

/// Writes the iterations into a new loop that runs once, so that any other break still has somewhere to go.
class Unroller
{
public:
    Unroller(Shader &shader, Loop *loop, const TripCount &count)
        : m_shader(shader), m_builder(shader), m_loop(loop), m_count(count), m_exit(count.exit.branch)
    {}

    void unroll()
    {
        removeContinues(m_shader, m_loop);
        closeLoop(m_shader, m_loop);
        for (Value *phi : m_loop->header()->phis())
            m_carried.push_back({phi, phi->phiSource(m_loop->blockBefore())});

        m_builder.setOrigin(m_loop->origin());
        m_builder.setCursor(Cursor::atEnd(m_loop->blockBefore()));
        Loop *wrapper = m_builder.pushLoop();
        for (Value *phi : m_loop->blockAfter()->phis()) {
            m_builder.deriveFrom(phi);
            m_results.push_back({phi, m_builder.phi(wrapper->blockAfter(), phi->bitSize(), phi->components())});
        }
        for (unsigned i = 0; i < m_count.iterations; ++i)
            copyWholeIteration();
        copyLastIteration();

        for (const Pair &result : m_results)
            m_shader.replace(result.phi, result.value);
        removeNode(m_shader, m_loop);
        if (runsOnce(wrapper) && findJumps(wrapper->body(), Opcode::Break).size() == 1)
            dissolveLoop(m_shader, wrapper);
    }

private:
    struct Pair
    {
        Value *phi;
        Value *value;
    };

    Cloner startIteration()
    {
        Cloner cloner(m_builder);
        for (const Pair &carried : m_carried)
            cloner.map(carried.phi, carried.value);
        return cloner;
    }

    void copyWholeIteration()
    {
        Cloner cloner = startIteration();
        Block *last = m_loop->body().lastBlock();
        if (m_count.neverTakenEarlier) {
            const CfList &staying = m_exit->branch(!m_count.exit.whenTrue);
            copy(cloner, m_loop->header(), m_exit->blockBefore());
            copy(cloner, staying.firstBlock(), staying.lastBlock());
            for (const Value *phi : m_exit->blockAfter()->phis())
                cloner.map(phi, cloner.copyOf(phi->phiSource(staying.lastBlock())));
            copy(cloner, m_exit->blockAfter(), last);
        } else {
            copy(cloner, m_loop->header(), last);
        }
        for (Pair &carried : m_carried)
            carried.value = cloner.copyOf(carried.phi->phiSource(last));
    }

    void copyLastIteration()
    {
        Cloner cloner = startIteration();
        const CfList &leaving = m_exit->branch(m_count.exit.whenTrue);
        copy(cloner, m_loop->header(), m_exit->blockBefore());
        copy(cloner, leaving.firstBlock(), leaving.lastBlock());
    }

    /// Copies a range, and connects the copies of its breaks to the phis after the new loop.
    void copy(Cloner &cloner, Block *first, const Block *last)
    {
        cloner.clone(first, last);
        for (const Block *block : BlockRange(first, last)) {
            if (!endsWith(block, Opcode::Break) || block->enclosingLoop() != m_loop)
                continue;
            for (const Pair &result : m_results)
                m_shader.addSource(result.value, cloner.copyOf(result.phi->phiSource(block)), cloner.copyOf(block));
        }
    }

    Shader &m_shader;
    Builder m_builder;
    Loop *m_loop;
    TripCount m_count;
    const If *m_exit;
    std::vector<Pair> m_carried; ///< The header's phis, with their values in the next copy.
    std::vector<Pair> m_results; ///< The phis after the loop, with those that replace them.
};

/// Nothing if the loop can be unrolled.
std::optional<Message> reasonToStay(const Shader &shader, const LoopInfo &info, const TripCount &count,
                                    const PassContext &context)
{
    const int limit = limitOf(context, Limit::UnrollIterations);
    const uint32_t line = info.loop()->origin().source.line;
    if (count.kind == TripCount::Kind::Unknown)
        return Message(TR_NOOP("Pass", "The loop at line {0} stays: constants do not decide when it ends."), line);
    if (count.kind == TripCount::Kind::OverLimit) {
        return Message(isSet(context, Limit::UnrollIterations)
                           ? TR_NOOP("Pass", "The loop at line {0} stays: it counts to more than {1} iterations, the "
                                             "option max_iterations.")
                           : TR_NOOP("Pass", "The loop at line {0} stays: it counts to more than {1} iterations, the "
                                             "profile's max_unroll_iterations."),
                       line, limit);
    }
    const BodySize size = measure(shader, info);
    const int64_t budget = int64_t(limit) * limitOf(context, Limit::UnrollCostPerIteration) *
                           (size.indexesArray ? limitOf(context, Limit::UnrollArrayFactor) : 1);
    if (count.iterations > 1 && size.cost * count.iterations > budget) {
        return Message(TR_NOOP("Pass", "The loop at line {0} stays: {1} copies of its {2} instructions would pass the "
                                       "budget of {3}."),
                       line, count.iterations, size.cost, budget);
    }
    if (shader.instructionCount() + size.instructions * count.iterations > maxShaderInstructions) {
        return Message(TR_NOOP("Pass", "The loop at line {0} stays: the shader would grow past {1} instructions."),
                       line, maxShaderInstructions);
    }
    return std::nullopt;
}

bool unrollLoops(Shader &shader, const Function &function, PassContext &context)
{
    const int limit = limitOf(context, Limit::UnrollIterations);
    // A loop around one that has changed waits for the next run, when its body has been tidied and its size is known.
    std::vector<bool> hasChanged(shader.idLimits().loops);
    bool progress = false;
    for (const LoopInfo &info : function.analysis<Loops>().all()) {
        Loop *loop = info.loop();
        if (hasChanged[loop->id()] || (!fallsThrough(loop->body()) && !containsJump(loop->body(), Opcode::Continue)))
            continue;
        const TripCount count = info.tripCount(unsigned(limit));
        if (std::optional<Message> reason = reasonToStay(shader, info, count, context)) {
            context.remarks.push_back(std::move(*reason));
            continue;
        }
        for (const Loop *outer = loop->enclosingLoop(); outer; outer = outer->enclosingLoop())
            hasChanged[outer->id()] = true;
        Unroller(shader, loop, count).unroll();
        progress = true;
    }
    return progress;
}

bool run(Shader &shader, PassContext &context)
{
    bool progress = false;
    for (const Function *function : shader.functions())
        progress |= unrollLoops(shader, *function, context);
    return progress;
}

} // namespace

extern const Pass optLoopUnroll = {"opt_loop_unroll", run, NoAnalyses,
                                   TR_NOOP("Pass", "Replaces a short loop whose trip count is known with copies of its "
                                                   "body, in which the counter is a constant.")};

} // namespace passlens
