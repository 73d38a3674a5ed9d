#include "compiler/intel/machine/emitter.h"
#include "compiler/intel/phases/phases.h"
#include "compiler/intel/phases/scoreboard.h"

#include <unordered_map>
#include <utility>

namespace passlens::intel {

namespace {

using Use = Annotation::Use;

/// Two threads share one instruction stream, so a thread may pass through a block with no channel enabled. It then
/// skips the masked instructions, waits and all, but runs the unmasked ones. So those are kept apart.
struct InFlight
{
    Scoreboard masked;
    Scoreboard unmasked;

    bool unite(const InFlight &other)
    {
        const bool grew = masked.unite(other.masked);
        return unmasked.unite(other.unmasked) || grew;
    }
};

/// How an instruction waits.
struct Plan
{
    Annotation own;
    Waits before; ///< What its annotation cannot say.
};

uint8_t firstOf(Tokens tokens)
{
    return uint8_t(std::countr_zero(tokens));
}

/// An annotation has a distance and one token. An out-of-order instruction needs the token's place for its own, and a
/// wait for sources cannot go with a distance. `apart` is what the instruction must leave to a sync anyway.
Plan share(const Inst &inst, Waits needed, Waits apart)
{
    Plan plan{.own = {}, .before = needed};
    if (apart.distance == 0)
        plan.own.distance = std::exchange(plan.before.distance, 0);
    if (inst.isOutOfOrder())
        return plan;
    const auto take = [&](Tokens &tokens, Use use) {
        if (plan.own.use == Use::None && std::has_single_bit(tokens) && !(tokens & (apart.results | apart.sources)))
            plan.own = {plan.own.distance, use, firstOf(std::exchange(tokens, 0))};
    };
    take(plan.before.results, Use::Result);
    if (plan.own.distance == 0)
        take(plan.before.sources, Use::Source);
    return plan;
}

class Annotator
{
public:
    explicit Annotator(Program &program) : m_program(program), m_b(program), m_plans(program.code.size())
    {
        for (const Inst &inst : program.code) {
            for (const Operand &source : inst.sources) {
                if (source.file == File::Label)
                    m_arrivals.try_emplace(source.number);
            }
        }
    }

    void run()
    {
        // What arrives at a label only grows, so this ends, and the last walk has planned for every path.
        while (walk()) {
        }
        rewrite();
    }

private:
    /// Follows the thread, which may take any branch or fall through it. True if a loop brought back something new.
    bool walk()
    {
        InFlight state;
        bool again = false;
        bool halted = false;
        int depth = 0;
        m_nextToken = 0;
        for (uint32_t position = 0; position < m_program.code.size(); ++position) {
            const Inst &inst = m_program.code[position];
            if (const auto label = m_arrivals.find(inst.id); label != m_arrivals.end()) {
                label->second.unite(state);
                state = label->second;
            }
            if (!inst.isControlFlow()) {
                m_plans[position] = issue(inst, !inst.noMask && (depth > 0 || halted), state);
                continue;
            }
            for (const Operand &source : inst.sources) {
                if (source.file == File::Label && m_arrivals[source.number].unite(state))
                    again |= inst.op == Op::While;
            }
            depth += inst.nesting();
            halted = inst.op == Op::Halt || (halted && inst.op != Op::Resume);
        }
        return again;
    }

    Plan issue(const Inst &inst, bool mayBeSkipped, InFlight &state)
    {
        if (inst.op == Op::SyncBarrier)
            return {};
        const Footprint footprint(m_program, inst);
        Waits needed;
        state.unmasked.findHazards(inst, footprint, needed);
        const Waits apart = mayBeSkipped ? needed : Waits();
        state.masked.findHazards(inst, footprint, needed);

        Plan plan = share(inst, needed, apart);
        if (inst.send.endsThread) {
            plan.own.distance = 1; // The hardware wants the pipeline empty.
        } else if (inst.isOutOfOrder()) {
            // Taking a token waits for its last holder, and in turn that is the oldest.
            plan.own.use = Use::Set;
            plan.own.token = uint8_t(m_nextToken++ % tokenCount);
            needed.results |= Tokens(1 << plan.own.token);
        }
        state.masked.wait(needed);
        state.unmasked.wait(mayBeSkipped ? plan.before : needed);

        if (inst.isOutOfOrder()) {
            (inst.noMask ? state.unmasked : state.masked).hold(plan.own.token, footprint);
        } else {
            state.masked.advance(inst.noMask ? Footprint() : footprint);
            state.unmasked.advance(inst.noMask ? footprint : Footprint());
        }
        return plan;
    }

    void rewrite()
    {
        const std::vector<Inst> code = m_b.takeCode();
        std::vector<Id> starts(m_program.provenance.size()); // By id: the first of its syncs, or itself.
        for (uint32_t position = 0; position < code.size(); ++position) {
            Inst inst = code[position];
            const size_t start = m_program.code.size();
            m_b.workFor(inst);
            emitSyncs(m_plans[position].before);
            inst.annotation = m_plans[position].own;
            m_b.keep(inst);
            starts[inst.id] = m_program.code[start].id;
        }
        for (Inst &inst : m_program.code) {
            for (Operand &source : inst.sources) {
                if (source.file == File::Label)
                    source.number = starts[source.number];
            }
        }
    }

    void emitSyncs(Waits waits)
    {
        const auto sync = [&](Tokens tokens, Use use, Op forSeveral) {
            const uint8_t distance = std::exchange(waits.distance, 0);
            if (std::has_single_bit(tokens) && (use == Use::Result || distance == 0))
                m_b.emitUnmasked(1, Op::SyncNop, {}).annotation = {distance, use, firstOf(tokens)};
            else
                m_b.emitUnmasked(1, forSeveral, {}, immediate(tokens)).annotation.distance = distance;
        };
        if (waits.results != 0)
            sync(waits.results, Use::Result, Op::SyncResults);
        if (waits.sources != 0)
            sync(waits.sources, Use::Source, Op::SyncSources);
        if (waits.distance != 0)
            m_b.emitUnmasked(1, Op::SyncNop, {}).annotation.distance = waits.distance;
    }

    Program &m_program;
    Emitter m_b;
    std::vector<Plan> m_plans;                   ///< By position.
    std::unordered_map<Id, InFlight> m_arrivals; ///< By the instruction that a label stands before.
    unsigned m_nextToken = 0;
};

} // namespace

/// Makes each instruction wait for those whose registers it needs, which the hardware no longer does by itself.
/// Branches do not count in a distance: one that is too short only waits for a later instruction.
void annotateDependencies(Program &program)
{
    Annotator(program).run();
}

} // namespace passlens::intel
