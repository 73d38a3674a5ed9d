#include "compiler/intel/machine/timing.h"

#include <cmath>
#include <limits>

namespace passlens::intel {

namespace {

constexpr unsigned cyclesForRegister = 2;
constexpr unsigned arithmeticLatency = 14;
constexpr unsigned mathLatency = 22;
constexpr double roundsOfLoop = 10;

unsigned latencyOf(const SendInfo &send)
{
    switch (send.kind) {
    case SendKind::Sample:
    case SendKind::UrbRead:
    case SendKind::Interpolate:
    case SendKind::ConstantRead: return 200;
    case SendKind::UntypedAtomic:
    case SendKind::TypedAtomic:
    case SendKind::GlobalAtomic: return 600;
    default: return 300;
    }
}

} // namespace

Timing timingOf(const Inst &inst)
{
    if (inst.op == Op::Send)
        return {cyclesForRegister, latencyOf(inst.send)};
    if (!inst.isArithmetic())
        return {inst.op == Op::Do ? 0 : cyclesForRegister, arithmeticLatency};
    const unsigned passes = cyclesForRegister * inst.channels().registersFor(inst.destination.type);
    if (!inst.isMath())
        return {passes, arithmeticLatency};
    const bool divides = inst.op == Op::Quotient || inst.op == Op::Remainder;
    const unsigned issue = passes * (divides ? 8 : inst.op == Op::Pow ? 4 : 2);
    return {issue, std::max(mathLatency, arithmeticLatency + issue)};
}

int estimateCycles(const Program &program)
{
    std::array<uint64_t, registerCount> written{}; // When each register has its value.
    std::array<uint64_t, 2> flagWritten{};
    uint64_t clock = 0;
    double total = 0;
    double weight = 1;
    int loops = 0;
    for (const Inst &inst : program.code) {
        uint64_t start = inst.predicate == Predicate::None ? clock : std::max(clock, flagWritten[inst.flag]);
        program.forEachUnitRead(inst, [&](uint32_t unit) { start = std::max(start, written[unit]); });
        const Timing timing = timingOf(inst);
        // A quick result must not be overwritten by an earlier, slower one.
        program.forEachUnitWritten(inst, [&](uint32_t unit) {
            if (written[unit] > start + timing.latency)
                start = written[unit];
        });
        program.forEachUnitWritten(inst, [&](uint32_t unit) { written[unit] = start + timing.latency; });
        if (inst.writesFlag())
            flagWritten[inst.flag] = start + timing.latency;
        total += weight * double(start + timing.issue - clock);
        clock = start + timing.issue;
        if (inst.op == Op::Do || inst.op == Op::While) {
            loops += inst.nesting();
            weight = std::pow(roundsOfLoop, std::min(loops, std::numeric_limits<int>::digits10));
        }
    }
    return int(std::min<double>(total, std::numeric_limits<int>::max()));
}

} // namespace passlens::intel
