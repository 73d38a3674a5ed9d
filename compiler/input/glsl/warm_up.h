#pragma once

namespace passlens {

/// Starts to set glslang up for Vulkan's GLSL 4.50, in another process, and returns at once. Without this, the first
/// shader waits for it.
void warmUpGlslang();

} // namespace passlens
