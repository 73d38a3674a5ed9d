#pragma once

#include "compiler/compare/comparison.h"

namespace passlens {

/// For two requests of which only the second has edits: those that change the code at a row by themselves. If none
/// does, it takes several together, and the cause is all of them.
std::vector<Cause> findEditCauses(const Sides<const Request *> &requests, const StageComparison &stage, int row,
                                  const std::stop_token &stop);

} // namespace passlens
