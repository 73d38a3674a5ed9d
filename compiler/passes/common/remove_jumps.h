#pragma once

#include "compiler/ir/shader.h"

// A continue, and a break from a loop that never repeats, both skip to the end of the loop's body. They can go if the
// code that they skip moves into the other branch of their if. Where a branch jumps only sometimes, a flag records
// whether it did, and a new if guards the code after it.
namespace passlens {

/// Whether removing a loop's breaks, or its continues, would take a flag.
bool needsFlag(const Loop *loop, Opcode jump);

/// Says whether the loop had any.
bool removeContinues(Shader &shader, Loop *loop);

/// Whether a loop has a break, and no path back to its start.
bool runsOnce(const Loop *loop);
/// Replaces a loop that runs once with its body.
void dissolveLoop(Shader &shader, Loop *loop);

} // namespace passlens
