#pragma once

#include "compiler/intel/machine/program.h"

namespace passlens::intel {

/// How the program reads and writes one unit.
struct Accesses
{
    uint32_t reads = 0;
    uint32_t writes = 0;
    uint32_t lastRead = 0; ///< A position in the code.
    uint32_t lastWrite = 0;
    bool isPayload = false; ///< A send reads it.
};

/// By unit.
inline std::vector<Accesses> countAccesses(const Program &program)
{
    std::vector<Accesses> accesses(program.unitCount);
    for (uint32_t position = 0; position < program.code.size(); ++position) {
        const Inst &inst = program.code[position];
        program.forEachUnitRead(inst, [&](uint32_t unit) {
            ++accesses[unit].reads;
            accesses[unit].lastRead = position;
            accesses[unit].isPayload |= inst.op == Op::Send;
        });
        program.forEachUnitWritten(inst, [&](uint32_t unit) {
            ++accesses[unit].writes;
            accesses[unit].lastWrite = position;
        });
    }
    return accesses;
}

} // namespace passlens::intel
