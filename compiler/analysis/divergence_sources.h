#pragma once

#include "compiler/ir/shader.h"

// Where differences between invocations begin. As on Intel's hardware, a thread holds fragments of one primitive,
// evaluates one patch, or runs a part of one workgroup. In the other stages it may hold several primitives.
namespace passlens {

/// Whether its result may differ even though its sources do not.
bool isDivergentSource(Opcode opcode, Stage stage);
/// Whether a read through this pointer may differ even though the pointer does not. It must not be private.
bool isDivergentMemory(const Shader &shader, Value *deref);
/// Each invocation has its own copy, which only it writes.
bool isPrivate(Mode mode, Stage stage);

} // namespace passlens
