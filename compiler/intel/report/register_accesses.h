#pragma once

#include "compiler/intel/machine/history.h"
#include "compiler/listing/register_usage.h"

namespace passlens::intel {

/// Fills in the registers, accesses and blocks. A register's index is its unit in the program, and the architecture
/// registers follow those. `lines` has the listing's line for each position in the code.
RegisterUsage findRegisterAccesses(const RestoredProgram &program, const Listing &listing, std::span<const int> lines);

} // namespace passlens::intel
