#pragma once

#include "compiler/intel/machine/program.h"
#include "compiler/listing/step.h"

namespace passlens::intel {

/// Those that take room in the code, which the head of a loop does not.
int countInstructions(const Program &program);
/// For code with real registers.
std::vector<Statistic> statisticsOf(const Program &program);

} // namespace passlens::intel
