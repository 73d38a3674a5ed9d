#pragma once

#include "compiler/intel/machine/program.h"

#include <span>

namespace passlens::intel {

struct Phase
{
    std::string_view name;
    void (*run)(Program &);
    Text help;
    std::string_view profileKey{};
};

/// What follows instruction selection, in order.
std::span<const Phase> phases();

void lowerSends(Program &program);
void propagateCopies(Program &program);
void removeDeadCode(Program &program);
void foldSaturate(Program &program);
void coalesceCopies(Program &program);
void predicateJumps(Program &program);
void legaliseImmediates(Program &program);
void spillRegisters(Program &program);
/// Leaves the virtual registers in place if no amount of spilling makes them fit.
void allocateRegisters(Program &program);
void lowerBroadcasts(Program &program);
void legaliseRegions(Program &program);
void padHazards(Program &program);
void resolveBranches(Program &program);

} // namespace passlens::intel
