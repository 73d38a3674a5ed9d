#pragma once

#include "compiler/input/common/spirv_module.h"

namespace passlens {

class GlslTokens;

/// The function to compile where --entry names none: main, or else the one that is named after the stage, as PSMain,
/// vs_main and VertexShaderFunction are. `source` is the text without macros.
std::string defaultEntryPoint(const GlslTokens &source, Stage stage);
/// For a shader in which glslang has not found its entry point.
Diagnostic missingEntryPoint(const GlslTokens &source, const std::string &entry);

} // namespace passlens
