#pragma once

#include "compiler/input/common/spirv_module.h"

namespace passlens {

class Shader;

/// The back ends learn from its loads that a shader runs for each sample. This adds one to lowered IR that has none
/// left, if the entry point asks for it, and says whether it did.
bool restoreSampleShading(const SpirvModule &module, const EntryPoint &entryPoint, Shader &shader);

} // namespace passlens
