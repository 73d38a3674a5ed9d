#include "compiler/intel/machine/emitter.h"
#include "compiler/intel/phases/phases.h"

namespace passlens::intel {

namespace {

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

/// Packs the constants of a block into registers, and remembers the latest.
class ConstantPool
{
public:
    explicit ConstantPool(Emitter &emitter) : m_b(emitter) {}

    void forget() { m_entries.clear(); }

    Operand load(const Operand &constant)
    {
        for (const Entry &entry : m_entries) {
            if (entry.bits == constant.immediateBits() && entry.place.isWide() == constant.isWide())
                return entry.place.as(constant.type);
        }
        const Operand place = nextPlace(constant.isWide() ? 8 : 4).as(constant.type);
        m_entries.push_back({constant.immediateBits(), place});
        if (constant.isWide() && !m_b.target().wideImmediates) {
            for (const unsigned which : {0, 1})
                m_b.emitUnmasked(1, Op::Mov, place.half(RegType::Ud, which), m_b.takeHalf(constant, which));
        } else {
            m_b.emitUnmasked(1, Op::Mov, place, constant);
        }
        return place;
    }

private:
    static constexpr uint32_t registersKept = 4;

    struct Entry
    {
        uint64_t bits;
        Operand place;
    };

    Operand nextPlace(unsigned size)
    {
        if (!m_entries.empty()) {
            Operand place = m_entries.back().place;
            const unsigned used = place.offset + (place.isWide() ? 8u : 4u);
            place.offset = uint16_t((used + size - 1) / size * size);
            if (place.offset < registerBytes)
                return place;
        }
        // Nothing else makes registers meanwhile, so the pool's have consecutive numbers.
        const Operand fresh = m_b.newRegisters(1).element(0);
        std::erase_if(m_entries,
                      [&](const Entry &entry) { return entry.place.number + registersKept <= fresh.number; });
        return fresh;
    }

    Emitter &m_b;
    std::vector<Entry> m_entries;
};

} // namespace

/// The encoding has room for one immediate, in the place of the last source of an instruction with one or two.
/// At most a mov has room for one of 64 bits.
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
            if (inst.sources[source].isImmediate() && !takesImmediate(program.target, inst, source))
                inst.sources[source] = pool.load(inst.sources[source]);
        }
        emitter.keep(inst);
    }
}

} // namespace passlens::intel
