#pragma once

#include "compiler/intel/schedule/unit_lives.h"

namespace passlens::intel {

/// What keeps a schedule within the registers.
struct RegisterBudget
{
    UnitLives lives;
    std::vector<int> pressure; ///< By position in the old order. It grows as instructions move up past that.
    int limit = 0;
};

/// Starts slow instructions early and fills the waits with other work. Empty if that saves no time.
Order orderForLatency(const Dependences &graph, Stretch stretch, RegisterBudget *budget);

/// Computes each value when it is needed, and finishes with values as soon as it can. Empty if that saves no register.
Order orderForPressure(const Dependences &graph, Stretch stretch, UnitLives &lives);

} // namespace passlens::intel
