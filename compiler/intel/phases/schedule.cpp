#include "compiler/intel/phases/phases.h"
#include "compiler/intel/schedule/orders.h"

namespace passlens::intel {

void scheduleForPressure(Program &program)
{
    if (!mayRunShort(program))
        return;
    const std::vector<LiveRange> ranges = findLiveRanges(program);
    const std::vector<int> pressure = findPressure(program, ranges);
    const auto isShort = [&](int live) { return live > int(program.comfortableRegisters()); };
    if (std::ranges::none_of(pressure, isShort))
        return;
    const Dependences graph(program);
    UnitLives lives(program, ranges);
    for (const Stretch stretch : graph.stretches()) {
        if (std::ranges::any_of(std::span(pressure).subspan(stretch.first, stretch.size()), isShort))
            reorder(program, stretch, orderForPressure(graph, stretch, lives));
    }
}

void scheduleForLatency(Program &program)
{
    const std::vector<LiveRange> ranges = findLiveRanges(program);
    const Dependences graph(program);
    RegisterBudget budget{UnitLives(program, ranges), findPressure(program, ranges),
                          int(program.comfortableRegisters())};
    for (const Stretch stretch : graph.stretches())
        reorder(program, stretch, orderForLatency(graph, stretch, &budget));
}

void scheduleAfterAllocation(Program &program)
{
    const Dependences graph(program);
    for (const Stretch stretch : graph.stretches())
        reorder(program, stretch, orderForLatency(graph, stretch, nullptr));
}

} // namespace passlens::intel
