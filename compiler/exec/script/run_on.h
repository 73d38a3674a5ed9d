#pragma once

#include <cstdint>

namespace passlens::exec {

/// The code that a test is run on.
enum class RunOn : uint8_t { FirstIr, LastIr, EveryStep, Assembly };

} // namespace passlens::exec
