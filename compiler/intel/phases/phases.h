#pragma once

#include "compiler/intel/machine/program.h"

namespace passlens::intel {

struct Phase
{
    std::string_view name;
    void (*run)(Program &);
    Text help;
    std::string_view profileKey{};
    bool (*isNeeded)(const Program &) = nullptr; ///< Without one, every target and width has the phase.
};

/// What follows instruction selection, in order.
std::vector<Phase> phasesFor(const Program &selected);

void scalariseUniforms(Program &program);
void splitMessages(Program &program);
void lowerSends(Program &program);
void propagateCopies(Program &program);
void removeDeadCode(Program &program);
void foldSaturate(Program &program);
void propagateConditions(Program &program);
void coalesceCopies(Program &program);
void predicateJumps(Program &program);
void lowerInterpolation(Program &program);
void lowerMultiplies(Program &program);
void predicateBranches(Program &program);
void joinPayloads(Program &program);
void legaliseMath(Program &program);
void shortenImmediates(Program &program);
void legaliseImmediates(Program &program);
void combineConstants(Program &program);
void scheduleForPressure(Program &program);
void packScalars(Program &program);
void scheduleForLatency(Program &program);
void spillRegisters(Program &program);
/// Leaves the virtual registers in place if no amount of spilling makes them fit.
void allocateRegisters(Program &program);
void removeEmptyArms(Program &program);
void lowerSimdWidth(Program &program);
void scheduleAfterAllocation(Program &program);
void lowerBroadcasts(Program &program);
void loadExtendedDescriptors(Program &program);
void legaliseRegions(Program &program);
void padHazards(Program &program);
void resolveBranches(Program &program);
void annotateDependencies(Program &program);

} // namespace passlens::intel
