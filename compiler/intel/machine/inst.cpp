#include "compiler/intel/machine/inst.h"

#include <algorithm>

namespace passlens::intel {

const OpInfo &infoOf(Op op)
{
    // clang-format off
    static constexpr OpInfo table[] = {
        {"mov", 1, false, true}, {"sel", 2, false, true}, {"not", 1}, {"and", 2, true}, {"or", 2, true},
        {"xor", 2, true}, {"shr", 2}, {"shl", 2}, {"asr", 2}, {"cmp", 2}, {"add", 2, true, true},
        {"mul", 2, true, true}, {"mach", 2}, {"mad", 3, false, true}, {"lrp", 3, false, true}, {"pln", 2, false, true},
        {"frc", 1}, {"rndd", 1, false, true}, {"rndu", 1, false, true}, {"rnde", 1, false, true},
        {"rndz", 1, false, true}, {"lzd", 1}, {"fbl", 1}, {"cbit", 1}, {"bfrev", 1}, {"bfe", 3}, {"bfi1", 2},
        {"bfi2", 3}, {"f32to16", 1}, {"f16to32", 1},
        {"math.inv", 1, false, true}, {"math.log", 1, false, true}, {"math.exp", 1, false, true},
        {"math.sqt", 1, false, true}, {"math.rsqt", 1, false, true}, {"math.sin", 1, false, true},
        {"math.cos", 1, false, true}, {"math.pow", 2, false, true}, {"math.iqot", 2}, {"math.irem", 2},
        {"send", 2}, {"wait", 1}, {"nop"}, {"sync.nop"}, {"sync.bar"}, {"sync.allrd"}, {"sync.allwr"},
        {"message", 2}, {"broadcast", 2},
        {"if"}, {"else"}, {"endif"}, {"do"}, {"break"}, {"cont"}, {"while"}, {"halt"}, {"halt"},
    };
    // clang-format on
    static_assert(std::size(table) == size_t(Op::Resume) + 1);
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
