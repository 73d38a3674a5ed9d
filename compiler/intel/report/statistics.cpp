#include "compiler/intel/report/statistics.h"

#include "compiler/intel/machine/timing.h"

#include <algorithm>
#include <bitset>

namespace passlens::intel {

int countInstructions(const Program &program)
{
    return int(std::ranges::count_if(program.code, [](const Inst &inst) { return inst.op != Op::Do; }));
}

std::vector<Statistic> statisticsOf(const Program &program)
{
    std::bitset<registerCount> used;
    int spills = 0;
    int fills = 0;
    int sends = 0;
    int loops = 0;
    for (const Inst &inst : program.code) {
        const auto use = [&](uint32_t unit) { used[unit] = true; };
        program.forEachUnitRead(inst, use);
        program.forEachUnitWritten(inst, use);
        loops += inst.op == Op::Do;
        const SendKind kind = inst.send.kind;
        if (inst.op == Op::Send)
            ++(kind == SendKind::Spill                                 ? spills
               : kind == SendKind::Fill || kind == SendKind::BlockFill ? fills
                                                                       : sends);
    }
    return {{"registers", TR_NOOP("Intel", "Registers"), int(used.count())},
            {"spills", TR_NOOP("Intel", "Spills"), spills},
            {"fills", TR_NOOP("Intel", "Fills"), fills},
            {"sends", TR_NOOP("Intel", "Sends"), sends},
            {"loops", TR_NOOP("Intel", "Loops"), loops},
            {"cycles", TR_NOOP("Intel", "Cycles"), estimateCycles(program), cycleMethod}};
}

} // namespace passlens::intel
