#pragma once

#include "compiler/spirv/module_index.h"

namespace passlens {
class Shader;
}

namespace passlens::spirv {

/// Declares the sample's number in a fragment shader whose interface asks to run for each sample.
void declareSampleShading(const ModuleIndex &module, const EntryPoint &entryPoint, Shader &shader);

} // namespace passlens::spirv
