#pragma once

#include "compiler/analysis/pressure.h"
#include "compiler/passes/common/pass.h"

// What the passes that move instructions between blocks share.
namespace passlens {

/// How many words may be live before moving code costs a spill, or the use of a wider thread.
int registerBudget(const Profile &profile, Stage stage);

/// Whether it may run where the source did not ask for it: it has no effect, cannot fault, and does not care which
/// invocations are active.
bool canSpeculate(const Instruction *instruction);

bool isComparison(const Instruction *instruction);

/// The last block that is sure to have run before either, as far as the tree shows. It may be one of the two.
Block *commonDominator(const BlockIndex &graph, Block *a, Block *b);

} // namespace passlens
