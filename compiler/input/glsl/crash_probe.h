#pragma once

#include <functional>
#include <shared_mutex>

namespace passlens {

/// Held while glslang runs, so that no thread has one of glslang's own locks when the process is copied.
std::shared_lock<std::shared_mutex> lockForGlslang();

/// Whether the work crashes, which is tried in a copy of this process. glslang's HLSL parser does so on some half-typed
/// text, and would take the editor with it.
bool crashes(const std::function<void()> &work);

} // namespace passlens
