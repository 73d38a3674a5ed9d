#include "compiler/intel/machine/emitter.h"
#include "compiler/intel/phases/phases.h"

#include <algorithm>

namespace passlens::intel {

namespace {

bool takesImmediate(Op op, unsigned source)
{
    const unsigned count = infoOf(op).sourceCount;
    const bool isMath = op >= Op::Inv && op <= Op::Remainder;
    return count == 2 ? source == 1 : count == 1 && !isMath;
}

/// Moves an immediate from the first source to the second, where that keeps the meaning.
void tryExchange(Inst &inst)
{
    Operand &a = inst.sources[0];
    Operand &b = inst.sources[1];
    if (!a.isImmediate() || !b.inRegisters() || sizeOf(a.type) != sizeOf(b.type))
        return;
    if (inst.op == Op::Cmp)
        inst.condition = mirrored(inst.condition);
    else if (inst.op == Op::Sel)
        inst.invertPredicate = inst.predicate != Predicate::None && !inst.invertPredicate;
    else if (!infoOf(inst.op).commutative)
        return;
    std::swap(a, b);
}

/// Packs the constants of a block eight to a register, and remembers the latest.
class ConstantPool
{
public:
    explicit ConstantPool(Emitter &emitter) : m_b(emitter) {}

    void forget() { m_entries.clear(); }

    Operand load(const Operand &constant)
    {
        const auto found = std::ranges::find(m_entries, constant.number, &Entry::bits);
        if (found != m_entries.end())
            return found->place.as(constant.type);
        if (m_entries.size() == capacity)
            m_entries.erase(m_entries.begin(), m_entries.begin() + perRegister);
        const Operand place =
            m_entries.size() % perRegister == 0 ? m_b.newRegisters(1).element(0) : m_entries.back().place.element(1);
        m_entries.push_back({constant.number, place});
        m_b.emitUnmasked(1, Op::Mov, place.as(constant.type), constant);
        return place.as(constant.type);
    }

private:
    static constexpr size_t perRegister = registerBytes / 4;
    static constexpr size_t capacity = 4 * perRegister;

    struct Entry
    {
        uint32_t bits;
        Operand place;
    };

    Emitter &m_b;
    std::vector<Entry> m_entries;
};

} // namespace

/// The encoding has room for one immediate, in the place of the last source of an instruction with one or two.
void legaliseImmediates(Program &program)
{
    Emitter emitter(program);
    ConstantPool pool(emitter);
    for (Inst inst : emitter.takeCode()) {
        if (inst.isControlFlow())
            pool.forget(); // The thread may jump over the load.
        emitter.workFor(inst);
        tryExchange(inst);
        for (unsigned source = 0; source < inst.sources.size(); ++source) {
            if (inst.sources[source].isImmediate() && !takesImmediate(inst.op, source))
                inst.sources[source] = pool.load(inst.sources[source]);
        }
        emitter.keep(inst);
    }
}

} // namespace passlens::intel
