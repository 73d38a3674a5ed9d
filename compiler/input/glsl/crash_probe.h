#pragma once

#include <chrono>
#include <functional>
#include <shared_mutex>

namespace passlens {

/// Held while glslang runs, so that no thread has one of glslang's own locks when the process is copied.
std::shared_lock<std::shared_mutex> lockForGlslang();

enum class ProbeResult : uint8_t {
    Finished,
    Crashed,
    TimedOut,
    Unknown, ///< The copy could not be made, or was ended from outside. It says nothing about the work.
};

/// Tries the work in a copy of this process. glslang's HLSL parser crashes or loops on some half-typed text, and would
/// take the editor with it.
///
/// The copy has only the calling thread, so a lock that another thread held stays locked there. The work may therefore
/// take only glslang's locks and those that the C library resets, as malloc's. The deadline bounds the wait regardless.
ProbeResult probe(const std::function<void()> &work, std::chrono::milliseconds deadline);

} // namespace passlens
