#include "compiler/intel/machine/inst.h"

#include <algorithm>

namespace passlens::intel {

const OpInfo &infoOf(Op op)
{
    enum Trait : unsigned { None = 0, Commutative = 1, Saturates = 2 };
    static constexpr auto table = [] {
        std::array<OpInfo, size_t(Op::Resume) + 1> rows;
#define ROW(name, text, sources, traits, ...)                                                                          \
    rows[size_t(Op::name)] = {text, sources, ((traits)&Commutative) != 0, ((traits)&Saturates) != 0};
#include "compiler/intel/machine/op_table.inc"
#undef ROW
        return rows;
    }();
    static_assert(std::ranges::count(table, "", &OpInfo::name) == 0);
    return table[size_t(op)];
}

bool Inst::isCopy() const
{
    return op == Op::Mov && !saturate && condition == Condition::None && predicate == Predicate::None &&
           destination.type == sources[0].type && !sources[0].negate && !sources[0].absolute;
}

bool Inst::isPlainCopy() const
{
    return isCopy() && !noMask && destination.isPlainVector() && sources[0].isPlainVector();
}

bool Inst::writesWholeRegisters() const
{
    if (predicate != Predicate::None && op != Op::Sel)
        return false;
    return destination.region.horizontal == 1 && destination.offset % registerBytes == 0 &&
           bytesWritten() % registerBytes == 0;
}

bool Inst::writesEarly() const
{
    // The hardware runs an instruction with a 64-bit source or an operand of two registers as two halves.
    return op == Op::Send || executionSize > 8 || bytesWritten() > registerBytes || sources[0].isWide() ||
           (op == Op::Mov && bytesRead(0) > registerBytes);
}

bool Inst::readsFlag(FlagRegister which) const
{
    return (predicate != Predicate::None && flag == which) ||
           (sources[0].file == File::Flag && sources[0].number == which);
}

bool Inst::readsVirtual(uint32_t number) const
{
    return std::ranges::any_of(sources,
                               [&](const Operand &source) { return source.isVirtual() && source.number == number; });
}

Condition mirrored(Condition condition)
{
    switch (condition) {
    case Condition::Lt: return Condition::Gt;
    case Condition::Le: return Condition::Ge;
    case Condition::Gt: return Condition::Lt;
    case Condition::Ge: return Condition::Le;
    default: return condition;
    }
}

} // namespace passlens::intel
