#pragma once

#include "compiler/input/common/spirv_module.h"

namespace passlens {

/// OpenGL if the module uses what only OpenGL has, and otherwise Vulkan. The module need not be valid.
Api apiOfModule(const SpirvModule &module);
/// The first use of what OpenGL's SPIR-V lacks.
std::optional<Diagnostic> findVulkanFeature(const SpirvModule &module);

} // namespace passlens
