#pragma once

#include "compiler/intel/machine/live_ranges.h"

namespace passlens::intel {

/// Picks the values to keep in memory so that, as far as possible, at most `limit` units are in use at any time.
std::vector<Units> chooseSpills(const Program &program, const std::vector<LiveRange> &ranges, int limit);

/// Gives each victim a place in scratch memory, with a spill after each write and a fill before each read.
void insertSpillCode(Program &program, const std::vector<LiveRange> &ranges, const std::vector<Units> &victims);

} // namespace passlens::intel
