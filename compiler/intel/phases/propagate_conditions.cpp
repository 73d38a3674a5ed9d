#include "compiler/intel/phases/phases.h"

namespace passlens::intel {

namespace {

/// How far back a test looks for an instruction to stand in for it.
constexpr uint32_t reach = 32;

bool isTest(const Inst &inst)
{
    return inst.destination.file == File::Null && inst.condition != Condition::None && inst.flag == ConditionFlag &&
           inst.predicate == Predicate::None;
}

bool isZero(const Operand &operand)
{
    return operand.isImmediate() && operand.immediateBits() == 0;
}

/// The hardware tests an integer result before it cuts that to 32 bits, so an overflow would show in a sum's sign.
bool canTestItsResult(const Inst &producer, Condition condition, RegType type)
{
    using enum Op;
    constexpr Op onFloats[] = {Add, Mul, Mad, Frc, Rndd, Rndu, Rnde, Rndz};
    constexpr Op onBits[] = {Not, And, Or, Xor, Shr, Asr};
    if (producer.saturate || producer.condition != Condition::None ||
        (producer.destination.type == RegType::F) != (type == RegType::F))
        return false;
    if (type == RegType::F)
        return std::ranges::count(onFloats, producer.op) != 0;
    return (condition == Condition::Eq || condition == Condition::Ne) && std::ranges::count(onBits, producer.op) != 0;
}

/// The condition with which `earlier` would set the flag as `test` does, or none.
Condition conditionInPlaceOf(const Inst &test, const Inst &earlier)
{
    if (earlier.channels() != test.channels() || earlier.predicate != Predicate::None ||
        earlier.flag != ConditionFlag || !earlier.destination.isVirtual())
        return Condition::None;
    if (earlier.op == test.op && earlier.sources == test.sources &&
        (earlier.condition == test.condition || earlier.condition == Condition::None))
        return test.condition;

    const Operand &value = test.sources[0];
    if (test.op != Op::Cmp || !isZero(test.sources[1]) || !value.isPlainVector() || value.isWide() ||
        earlier.destination.isWide() || earlier.destination.as(value.type) != value)
        return Condition::None;
    if (earlier.op == Op::Cmp)
        return test.condition == Condition::Ne && value.type != RegType::F ? earlier.condition : Condition::None;
    return canTestItsResult(earlier, test.condition, value.type) ? test.condition : Condition::None;
}

bool changesASource(const Inst &earlier, const Inst &test)
{
    return earlier.destination.isVirtual() && test.readsVirtual(earlier.destination.number);
}

void propagate(Program &program, uint32_t position)
{
    Inst &test = program.code[position];
    bool flagIsRead = false;
    for (uint32_t before = position; before-- > 0 && position - before <= reach;) {
        Inst &earlier = program.code[before];
        if (earlier.id == 0)
            continue;
        if (earlier.isControlFlow())
            return;
        // An instruction that overwrites its own source is not the test that it looks like.
        const bool isStale = earlier.sources == test.sources && changesASource(earlier, test);
        const Condition condition = isStale ? Condition::None : conditionInPlaceOf(test, earlier);
        if (condition != Condition::None && (!flagIsRead || earlier.condition == condition)) {
            earlier.condition = condition;
            test.id = 0;
            return;
        }
        if (earlier.writesFlag(ConditionFlag) || changesASource(earlier, test))
            return;
        flagIsRead |= earlier.readsFlag(ConditionFlag);
    }
}

} // namespace

/// Drops a test where the instruction that made its value can set the flag, or has set it already.
void propagateConditions(Program &program)
{
    for (uint32_t position = 0; position < program.code.size(); ++position) {
        if (isTest(program.code[position]))
            propagate(program, position);
    }
    if (program.sweep())
        removeDeadCode(program); // A value that only its test read now goes to null.
}

} // namespace passlens::intel
