#pragma once

#include "compiler/exec/ir/code.h"

// What the operations do. The decoder picks one of these for each.
namespace passlens::exec::ir {

// Arithmetic, on one component.
Handler aluHandler(Opcode opcode, bool wide);
void copy(Thread &, const Op &);
void copyActive(Thread &, const Op &);
void readFirstActive(Thread &, const Op &);
/// `detail` is the opcode.
void derivative(Thread &, const Op &);

// Control flow. `detail` is a mask: a loop has two, for its breaks and its continues.
void beginIf(Thread &, const Op &);
void beginElse(Thread &, const Op &);
/// Takes back the lanes that were parked in the mask, and jumps if there are still none.
void rejoin(Thread &, const Op &);
void clearMask(Thread &, const Op &);
void park(Thread &, const Op &);
void repeatLoop(Thread &, const Op &);
/// `detail` is 1 for demote.
void discard(Thread &, const Op &);
void waitAtBarrier(Thread &, const Op &);
void endThread(Thread &, const Op &);
void traceValue(Thread &, const Op &);

// Memory, inputs and outputs. `detail` is an Access.
Handler loadHandler(Space space);
Handler storeHandler(Space space);
Handler atomicHandler(Space space);
uint32_t combine(std::optional<AtomicOp> combination, uint32_t old, uint32_t first, uint32_t second);
void storageBufferSize(Thread &, const Op &);
void interpolate(Thread &, const Op &);
/// `detail` is 1 with perspective.
void weightsAtOffset(Thread &, const Op &);
// The first source, if there is one, counts the vertices so far.
void emitVertex(Thread &, const Op &);
void endPrimitive(Thread &, const Op &);
void setVertexCount(Thread &, const Op &);

// `detail` is a TexelAccess.
Handler textureHandler(Opcode opcode);
void accessImage(Thread &, const Op &);

} // namespace passlens::exec::ir
