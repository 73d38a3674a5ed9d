#pragma once

#include "compiler/input/glsl/shader_source.h"

// A reader for each kind of input without a folder. It fills in the module's words and locations, and its source
// paths if there are several. The module is not validated yet.
namespace passlens {

// The words are empty if a diagnostic is an error.
std::vector<Diagnostic> readVulkanGlsl(const ShaderSource &source, const InputOptions &options, SpirvModule &module);

// These also set the API that the content shows.
std::optional<Diagnostic> readAssembly(const SourceFile &file, SpirvModule &module);
std::optional<Diagnostic> readBinary(const SourceFile &file, SpirvModule &module);

/// Whether GLSL has, outside any #if, a word that only Vulkan's has.
bool usesVulkanWords(std::string_view text);
/// Whether the bytes start with SPIR-V's magic number, in either byte order.
bool hasSpirvMagic(std::string_view bytes);

} // namespace passlens
