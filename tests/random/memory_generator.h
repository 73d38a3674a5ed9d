#pragma once

#include "compiler/ir/shader.h"

namespace passlens {

/// A compute shader that loads, stores and updates a few words of each kind of memory, among branches and loops.
/// Addresses and buffers that are written differently are often the same when it runs.
std::unique_ptr<Shader> generateMemoryTraffic(uint32_t seed);

} // namespace passlens
