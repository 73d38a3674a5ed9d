#include "compiler/intel/report/register_lives.h"

#include "compiler/intel/machine/live_ranges.h"
#include "compiler/listing/register_spans.h"

#include <algorithm>

namespace passlens::intel {

namespace {

RegisterSpans spansBeforeAllocation(const Program &program, std::span<const int> lines)
{
    // The allocator never meets an abstract message, so a mov before it reads each of its values.
    Program spelledOut = program;
    spelledOut.code.clear();
    std::vector<int> lineAt;
    for (size_t position = 0; position < program.code.size(); ++position) {
        const Inst &inst = program.code[position];
        if (inst.op == Op::Message) {
            for (const Operand &argument : program.argumentsOf(inst))
                spelledOut.code.push_back({.executionSize = inst.executionSize, .sources = {argument}});
        }
        spelledOut.code.push_back(inst);
        lineAt.resize(spelledOut.code.size(), lines[position]);
    }
    const auto momentAt = [&](uint32_t time) {
        const uint32_t position = positionAt(time);
        return time == 0                    ? 0
               : time == readTime(position) ? readMoment(lineAt[position])
                                            : writeMoment(lineAt[position]);
    };
    const std::vector<LiveRange> ranges = findLiveRanges(spelledOut);
    RegisterSpans spans(ranges.size());
    for (size_t unit = 0; unit < ranges.size(); ++unit) {
        if (!ranges[unit].empty())
            spans[unit].push_back({momentAt(ranges[unit].start), momentAt(ranges[unit].end)});
    }
    return spans;
}

RegisterSpans spansAfterAllocation(const RegisterUsage &usage, const Program &program, std::span<const int> lines)
{
    std::vector<bool> writesEarly(size_t(lines.back()) + 1);
    for (size_t position = 0; position < program.code.size(); ++position)
        writesEarly[lines[position]] = program.code[position].writesEarly();

    RegisterSpans spans = findValueSpans(usage, registerCount);
    for (unsigned reg = 0; reg < registerCount; ++reg) {
        for (int previousEnd = -1; LifeSpan & span : spans[reg]) {
            if (span.start % 2 == 1 && writesEarly[span.start / 2] && previousEnd < span.start - 1)
                --span.start;
            previousEnd = span.end;
        }
    }
    // As in the allocator: the hardware may look at the thread's own header when the thread ends.
    for (unsigned reg = 0; reg < std::min(program.fixedRegisters, 2u); ++reg)
        spans[reg] = {{0, readMoment(lines.back())}};
    return spans;
}

} // namespace

void addRegisterLives(RegisterUsage &usage, const Program &program, const Listing &listing, std::span<const int> lines)
{
    const RegisterSpans spans =
        usage.allocated ? spansAfterAllocation(usage, program, lines) : spansBeforeAllocation(program, lines);
    addLivesAndPressure(usage, spans, listing);
}

} // namespace passlens::intel
