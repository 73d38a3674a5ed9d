#pragma once

#include "compiler/exec/ir/code.h"

// A run with noise shows which results the API leaves open: those that depend on rounding or on what is undefined.
namespace passlens::exec::ir {

uint32_t scramble(uint32_t seed, uint32_t salt);
/// As a float it has either sign and a magnitude near 1, or now and then it is zero, huge or NaN.
uint32_t junk(uint32_t seed, uint32_t salt);

/// Follows an ALU operation, with the same result and sources and the opcode as its `detail`. Null if the opcode's
/// result is always exact and defined.
Handler noiseHandler(Opcode opcode, bool wide);
/// Disturbs a float that was interpolated or filtered.
void disturbFloat(Thread &, const Op &);
/// The source is true where an index is past its array. Lowered code may then reach any neighbour, so the invocation's
/// results are as open as those of an endless loop, and it is abandoned likewise.
void abandonWhere(Thread &, const Op &);
/// Makes junk of the result in each quad that has lost a lane.
void spoilBrokenQuads(Thread &, const Op &);

} // namespace passlens::exec::ir
