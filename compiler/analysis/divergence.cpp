#include "compiler/analysis/divergence.h"

#include "compiler/analysis/divergence_sources.h"
#include "compiler/ir/deref.h"
#include "compiler/support/bit_set.h"

#include <algorithm>
#include <unordered_map>

namespace passlens {
namespace {

using Kind = DivergenceCause::Kind;

/// What is known at one point of the code. A place is a private variable, a register or the scratch memory.
struct State
{
    BitSet divergent; ///< Places.
    BitSet written;   ///< Places, since the start of the innermost arm or loop.
    bool reached = true;
    // Each is the test because of which some invocations are elsewhere, or 0.
    Id parted = 0;        ///< For any reason.
    Id partedInRound = 0; ///< They are still in this iteration of the innermost loop.
};

/// What lasts from one walk to the next. Each id is that of a test, or 0.
struct LoopFacts
{
    BitSet atHead, atExit, written;
    Id breaksApart = 0;
    Id continuesApart = 0;
    Id returnsApart = 0;
    bool isLeft = false;
};

/// Walks the tree with everything taken to be uniform at first, until a walk finds nothing more that is divergent.
class Analyser
{
public:
    explicit Analyser(const Shader &shader)
        : m_shader(shader), m_isFixed(shader.idLimits().instructions), m_calledApart(shader.idLimits().functions),
          m_placeCount(shader.idLimits().variables)
    {
        m_result.causes.resize(shader.idLimits().instructions);
        m_result.partedBy.resize(shader.idLimits().blocks);
        for (const Function *function : shader.functions()) {
            for (const Block *block : function->blocks()) {
                for (const Value *value : block->instructions())
                    note(value);
            }
        }
        m_globals = m_nothing = BitSet(m_placeCount);
        m_globals.insert(scratch);
        for (const Variable *variable : shader.variables(~modesOf(Mode::FunctionTemp)))
            m_globals.insert(variable->id);
        m_loops.resize(shader.idLimits().loops, {m_nothing, m_nothing, m_nothing});
    }

    Divergence run()
    {
        do {
            m_changed = false;
            for (const Function *function : m_shader.functions()) {
                State state{m_nothing, m_nothing, true, m_calledApart[function->id()]};
                m_returnedApart = 0;
                walk(function->body(), state);
            }
        } while (m_changed);
        return std::move(m_result);
    }

private:
    static constexpr size_t scratch = 0; ///< No variable has this id.

    void note(const Value *value)
    {
        if (value->opcode() == Opcode::DeclReg)
            m_registers.emplace(value->id(), m_placeCount++);
        m_isFixed[value->id()] = value->info().pure && std::ranges::all_of(value->sources(), [this](const Use &use) {
                                     return m_isFixed[use.value->id()];
                                 });
    }

    template <typename Fact>
    void learn(Fact &fact, Fact found)
    {
        if (!fact && found) {
            fact = found;
            m_changed = true;
        }
    }

    void walk(const CfList &list, State &state)
    {
        Id joined = 0;
        for (const CfNode *node : list.nodes()) {
            if (const If *branch = node->asIf())
                joined = walkIf(*branch, state);
            else if (const Loop *loop = node->asLoop())
                joined = walkLoop(*loop, state);
            else
                walkBlock(*node->asBlock(), joined, state);
        }
    }

    /// Gives the test whose invocations come together again after it, or 0. So does walkLoop().
    Id walkIf(const If &branch, State &state)
    {
        const Id test = branch.id();
        learn(m_result.causes[test], causeInSources(*branch.test()));
        const bool parts = bool(m_result.causes[test]);
        State arms[2] = {state, state};
        for (const bool taken : {false, true}) {
            State &arm = arms[taken];
            arm.written = m_nothing;
            if (parts)
                arm.parted = arm.partedInRound = test;
            walk(branch.branch(taken), arm);
        }
        const bool mixes = parts && arms[0].reached && arms[1].reached;
        state.divergent = m_nothing;
        state.reached = arms[0].reached || arms[1].reached;
        for (const State &arm : arms) {
            if (arm.reached)
                state.divergent.unite(arm.divergent);
            if (mixes)
                state.divergent.unite(arm.written);
            state.written.unite(arm.written);
        }
        state.partedInRound = state.partedInRound ? state.partedInRound : m_continuedApart;
        for (const Id other : {m_continuedApart, m_returnedApart})
            state.parted = state.parted ? state.parted : other;
        return mixes ? test : 0;
    }

    Id walkLoop(const Loop &loop, State &state)
    {
        LoopFacts &facts = m_loops[loop.id()];
        State body{state.divergent, m_nothing, state.reached, state.parted};
        body.divergent.unite(facts.atHead);
        if (facts.continuesApart)
            body.divergent.unite(facts.written);
        if (facts.breaksApart || facts.returnsApart)
            body.parted = facts.breaksApart ? facts.breaksApart : facts.returnsApart;

        const Id outerContinue = std::exchange(m_continuedApart, 0);
        walk(loop.body(), body);
        m_continuedApart = outerContinue;
        if (body.reached)
            m_changed |= facts.atHead.unite(body.divergent);
        m_changed |= facts.written.unite(body.written);

        state.divergent = facts.atExit;
        if (facts.breaksApart)
            state.divergent.unite(facts.written);
        state.written.unite(facts.written);
        state.reached = facts.isLeft;
        state.parted = state.parted ? state.parted : m_returnedApart;
        return facts.breaksApart;
    }

    void walkBlock(const Block &block, Id joined, State &state)
    {
        if (state.reached)
            learn(m_result.partedBy[block.id()], state.parted);
        for (const Instruction *instruction : block.instructions()) {
            DivergenceCause &cause = m_result.causes[instruction->id()];
            if (instruction->is(Category::Jump))
                jump(*instruction, state);
            else if (instruction->isPhi())
                learn(cause, causeOfPhi(*instruction, joined));
            else if (instruction->hasValue())
                learn(cause, causeOf(*instruction, state));
            else
                store(*instruction, state);
        }
    }

    void jump(const Instruction &instruction, State &state)
    {
        if (!std::exchange(state.reached, false))
            return;
        const Loop *loop = instruction.block()->enclosingLoop();
        if (instruction.opcode() == Opcode::Return) {
            const bool byCaller = state.parted == m_calledApart[instruction.block()->function()->id()];
            m_returnedApart = m_returnedApart || byCaller ? m_returnedApart : state.parted;
            for (; loop; loop = loop->enclosingLoop())
                learn(m_loops[loop->id()].returnsApart, isWithin(state.parted, *loop) ? state.parted : 0);
            return;
        }
        LoopFacts &facts = m_loops[loop->id()];
        if (instruction.opcode() == Opcode::Break) {
            learn(facts.isLeft, true);
            learn(facts.breaksApart, state.partedInRound);
            facts.atExit.unite(state.divergent);
        } else {
            learn(facts.continuesApart, state.partedInRound);
            m_continuedApart = m_continuedApart ? m_continuedApart : state.partedInRound;
            m_changed |= facts.atHead.unite(state.divergent);
        }
    }

    bool isWithin(Id test, const Loop &loop) const
    {
        return test && loop.contains(m_shader.instruction(test)->block());
    }

    DivergenceCause causeInUse(const Use &use) const
    {
        const Id id = use.value->id();
        if (m_result.causes[id])
            return {Kind::Operand, id};
        for (const Loop *loop = m_isFixed[id] ? nullptr : use.value->block()->enclosingLoop();
             loop && !loop->contains(use.user->block()); loop = loop->enclosingLoop()) {
            if (m_loops[loop->id()].breaksApart && use.value->opcode() != Opcode::DeclReg)
                return {Kind::LeftLoop, id};
        }
        return {};
    }

    DivergenceCause causeInSources(const Instruction &instruction) const
    {
        for (const Use &use : instruction.sources()) {
            if (const DivergenceCause cause = causeInUse(use))
                return cause;
        }
        return {};
    }

    DivergenceCause causeOfPhi(const Instruction &phi, Id joined) const
    {
        // All invocations enter a loop together, so at its head only the back edges can mix them.
        const Loop *headed = phi.block()->previous() ? nullptr : phi.block()->parent()->asLoop();
        const Id test = headed ? m_loops[headed->id()].continuesApart : joined;
        const Value *only = nullptr;
        for (const Use &use : phi.sources()) {
            if (!test || (headed && use.tag == headed->blockBefore()->id()))
                continue;
            if (only && only != use.value)
                return {Kind::Join, test};
            only = use.value;
        }
        return causeInSources(phi);
    }

    /// Why what a pointer points at may differ, even if the pointer does not.
    Kind causeBehind(Value *deref, const State &state) const
    {
        if (!isPrivate(deref->mode(), m_shader.stage()))
            return isDivergentMemory(m_shader, deref) ? Kind::Source : Kind::None;
        const Variable *variable = derefVariable(m_shader, deref);
        if (!variable || (m_globals.contains(variable->id) && !isInEntryPoint(*deref)))
            return Kind::Call;
        return state.divergent.contains(variable->id) ? Kind::Stored : Kind::None;
    }

    static bool isInEntryPoint(const Instruction &instruction)
    {
        return instruction.block()->function()->signature().isEntryPoint;
    }

    DivergenceCause causeOf(const Instruction &value, const State &state) const
    {
        const auto stored = [&](size_t place) { return state.divergent.contains(place) ? Kind::Stored : Kind::None; };
        Kind kind = isDivergentSource(value.opcode(), m_shader.stage()) ? Kind::Source : Kind::None;
        switch (value.opcode()) {
        case Opcode::ReadFirstInvocation: return {};
        case Opcode::LoadParam: kind = Kind::Call; break;
        case Opcode::DerefParam: kind = isPrivate(value.mode(), m_shader.stage()) ? kind : Kind::Call; break;
        case Opcode::LoadDeref: kind = causeBehind(value.source(0), state); break;
        case Opcode::LoadScratch: kind = isInEntryPoint(value) ? stored(scratch) : Kind::Call; break;
        case Opcode::LoadReg:
        case Opcode::LoadRegIndirect: kind = stored(m_registers.at(value.source(0)->id())); break;
        default: break;
        }
        return kind != Kind::None ? DivergenceCause{kind} : causeInSources(value);
    }

    static void write(size_t place, bool differs, bool replaces, State &state)
    {
        state.written.insert(place);
        if (differs)
            state.divergent.insert(place);
        else if (replaces)
            state.divergent.erase(place);
    }

    void writeThrough(Value *deref, bool differs, bool fills, State &state) const
    {
        if (const Variable *variable = derefVariable(m_shader, deref))
            write(variable->id, differs, fills && deref->opcode() == Opcode::DerefVar, state);
    }

    void store(const Instruction &instruction, State &state)
    {
        const bool differs = bool(causeInSources(instruction));
        const auto fills = [&](const Value *value) {
            return instruction.attribute(Attribute::WriteMask) == lowBits(value->components());
        };
        switch (instruction.opcode()) {
        case Opcode::StoreDeref:
            return writeThrough(instruction.source(0), differs, fills(instruction.source(1)), state);
        case Opcode::CopyDeref:
            return writeThrough(instruction.source(0),
                                differs || causeBehind(instruction.source(1), state) != Kind::None, true, state);
        case Opcode::StoreScratch: return write(scratch, differs, false, state);
        case Opcode::StoreReg:
        case Opcode::StoreRegIndirect: {
            const Value *reg = instruction.source(1);
            return write(m_registers.at(reg->id()), differs,
                         reg->attribute(Attribute::NumArrayElems) == 0 && fills(reg), state);
        }
        case Opcode::Call: return call(instruction, state);
        default: return;
        }
    }

    void call(const Instruction &instruction, State &state)
    {
        learn(m_calledApart[instruction.attribute(Attribute::Callee)], state.parted ? instruction.id() : 0);
        state.divergent.unite(m_globals);
        for (const Use &argument : instruction.sources()) {
            if (argument.value->is(Category::Deref))
                writeThrough(argument.value, true, false, state);
        }
    }

    const Shader &m_shader;
    Divergence m_result;
    std::vector<bool> m_isFixed;   ///< By instruction: it is the same in every iteration of any loop.
    std::vector<Id> m_calledApart; ///< By function: a call that only some invocations make.
    std::vector<LoopFacts> m_loops;
    std::unordered_map<Id, size_t> m_registers; ///< Their places follow those of the variables.
    size_t m_placeCount;
    BitSet m_nothing, m_globals;
    // Tests earlier in the text, because of which some invocations have left the iteration or the function.
    Id m_continuedApart = 0;
    Id m_returnedApart = 0;
    bool m_changed = false;
};

} // namespace

Divergence findDivergence(const Shader &shader)
{
    return Analyser(shader).run();
}

} // namespace passlens
