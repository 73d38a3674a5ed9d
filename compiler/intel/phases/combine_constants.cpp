#include "compiler/intel/machine/emitter.h"
#include "compiler/intel/machine/flow_graph.h"
#include "compiler/intel/phases/phases.h"

#include <map>

namespace passlens::intel {

namespace {

/// In instructions. Across a longer gap or loop, loading a constant again is cheaper than keeping its register.
constexpr uint32_t longestWait = 400;
/// A constant is loaded this much too early to share a register with others.
constexpr uint32_t longestLead = 100;

bool takesImmediate(const Target &target, const Inst &inst, unsigned source)
{
    if (inst.sources[source].isWide())
        return inst.op == Op::Mov && target.wideImmediates; // It fills the bits of both sources.
    const unsigned count = infoOf(inst.op).sourceCount;
    if (count == 3)
        return inst.sources[source].type == RegType::Hf;
    if (inst.isMath())
        return source == 1 && target.mathTakesImmediates;
    return source + 1 == count;
}

/// An arm of an if, the body of a loop, or the program. The thread may jump over it.
struct Scope
{
    uint32_t parent = nowhere;
    uint32_t construct = 0; ///< The position of the if or do.
    uint32_t end = nowhere;
    bool isLoop = false;
};

struct Constant
{
    Operand value;
    uint32_t load = 0; ///< The position that it is loaded before.
    uint32_t scope = 0;
    uint32_t lastUse = 0;
    Id firstUser = 0;
    Operand place{};
};

struct ConstantUse
{
    uint32_t position = 0;
    unsigned source = 0;
    uint32_t constant = 0;
};

class ConstantCombiner
{
public:
    explicit ConstantCombiner(Program &program) : m_program(program), m_b(program) {}

    void run()
    {
        findUses();
        if (m_uses.empty())
            return;
        std::vector<Constant *> order;
        for (Constant &constant : m_constants) {
            hoist(constant);
            order.push_back(&constant);
        }
        std::ranges::stable_sort(order, {}, &Constant::load);
        pack(order);
        for (const ConstantUse &use : m_uses) {
            Operand &source = m_program.code[use.position].sources[use.source];
            const Constant &constant = m_constants[use.constant];
            const Operand place = constant.place.as(source.type);
            source = source.number == constant.value.number ? place : place.negated();
        }
        insertLoads(order);
    }

private:
    void findUses()
    {
        uint32_t scope = 0;
        for (uint32_t position = 0; position < m_program.code.size(); ++position) {
            const Inst &inst = m_program.code[position];
            uint32_t construct = position;
            if (inst.op == Op::Else || inst.nesting() < 0) {
                m_scopes[scope].end = position;
                construct = m_scopes[scope].construct;
                scope = m_scopes[scope].parent;
            }
            if (inst.op == Op::Else || inst.nesting() > 0) {
                m_scopes.push_back({.parent = scope, .construct = construct, .isLoop = inst.op == Op::Do});
                scope = uint32_t(m_scopes.size() - 1);
            }
            for (unsigned source = 0; source < inst.sources.size(); ++source) {
                if (inst.sources[source].isImmediate() && !takesImmediate(m_program.target, inst, source))
                    m_uses.push_back({position, source, constantFor(inst, inst.sources[source], position, scope)});
            }
        }
    }

    /// A float can also be read from its negative.
    uint32_t constantFor(const Inst &user, const Operand &value, uint32_t position, uint32_t scope)
    {
        const bool canNegate = value.type == RegType::F && !user.isMath();
        for (const uint64_t sign : {0u, canNegate ? 0x80000000u : 0u}) {
            const auto found = m_latest.find({value.immediateBits() ^ sign, value.isWide()});
            if (found != m_latest.end() && position - m_constants[found->second].lastUse <= longestWait) {
                m_constants[found->second].lastUse = position;
                return found->second;
            }
        }
        m_constants.push_back({value, position, scope, position, user.id});
        return m_latest[{value.immediateBits(), value.isWide()}] = uint32_t(m_constants.size() - 1);
    }

    /// To a place that comes before all its uses on every path, and out of loops.
    void hoist(Constant &constant) const
    {
        for (uint32_t index = constant.scope; index != 0; index = m_scopes[index].parent) {
            const Scope &scope = m_scopes[index];
            if (constant.lastUse > scope.end || (scope.isLoop && scope.end - scope.construct <= longestWait)) {
                constant.load = scope.construct;
                constant.scope = scope.parent;
            }
        }
    }

    /// The constants of a register are loaded together, since the hardware makes its readers wait for every write.
    void pack(std::span<Constant *const> order)
    {
        const Constant *first = nullptr;
        unsigned used = 0;
        for (Constant *constant : order) {
            const unsigned size = constant->value.isWide() ? 8 : 4;
            used += used % size;
            if (first && used < registerBytes && constant->lastUse < m_scopes[first->scope].end &&
                constant->load - first->load <= longestLead) {
                constant->load = first->load;
                constant->place = first->place.plusBytes(used);
            } else {
                first = constant;
                used = 0;
                constant->place = m_b.newRegisters(1).element(0);
            }
            used += size;
        }
    }

    void insertLoads(std::span<Constant *const> order)
    {
        const std::vector<Inst> code = m_b.takeCode();
        auto next = order.begin();
        for (uint32_t position = 0; position < code.size(); ++position) {
            for (; next != order.end() && (*next)->load == position; ++next)
                emitLoad(**next);
            m_b.keep(code[position]);
        }
    }

    void emitLoad(const Constant &constant)
    {
        const Operand place = constant.place.as(constant.value.type);
        m_b.setProvenance(m_program.provenance[constant.firstUser]);
        if (constant.value.isWide() && !m_b.target().wideImmediates) {
            for (const unsigned which : {0, 1})
                m_b.emitUnmasked(1, Op::Mov, place.half(RegType::Ud, which), m_b.takeHalf(constant.value, which));
        } else {
            m_b.emitUnmasked(1, Op::Mov, place, constant.value);
        }
    }

    Program &m_program;
    Emitter m_b;
    std::vector<Scope> m_scopes{Scope{}};
    std::vector<Constant> m_constants;
    std::vector<ConstantUse> m_uses;
    std::map<std::pair<uint64_t, bool>, uint32_t> m_latest; ///< By bits, and whether there are 64.
};

} // namespace

/// The encoding has room for one immediate, in the place of the last source of an instruction with one or two. At most
/// a mov has room for one of 64 bits. The others are loaded once for all their uses, eight to a register.
void combineConstants(Program &program)
{
    ConstantCombiner(program).run();
}

} // namespace passlens::intel
