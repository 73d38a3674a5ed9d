#pragma once

#include "compiler/intel/machine/program.h"
#include "compiler/listing/register_usage.h"

namespace passlens::intel {

/// Adds the lives and the pressure to a usage that has its accesses. Before allocation the lives are the allocator's
/// own ranges. After it they are found from the code, by the same rules.
void addRegisterLives(RegisterUsage &usage, const Program &program, const Listing &listing, std::span<const int> lines);

} // namespace passlens::intel
