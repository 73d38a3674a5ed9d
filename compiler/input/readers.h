#pragma once

#include "compiler/input/hlsl/semantics.h"
#include "compiler/input/shader_source.h"

// A reader for each kind of input, besides OpenGlReader. It fills in the module's words and locations, and its source
// paths if there are several. The module is not validated yet.
namespace passlens {

// The words are empty if a diagnostic is an error.
std::vector<Diagnostic> readVulkanGlsl(const ShaderSource &source, const InputOptions &options, SpirvModule &module);
std::vector<Diagnostic> readHlsl(const ShaderSource &source, const InputOptions &options, HlslProgram program,
                                 SpirvModule &module);
/// It leaves the module without words, and with its text, entry point and API unless there are errors.
std::vector<Diagnostic> readIrText(const SourceFile &file, SpirvModule &module);

// These also set the API that the content shows.
std::optional<Diagnostic> readAssembly(const SourceFile &file, SpirvModule &module);
std::optional<Diagnostic> readBinary(const SourceFile &file, SpirvModule &module);

/// Whether GLSL has, outside any #if, a word that only Vulkan's has.
bool usesVulkanWords(std::string_view text);
/// Whether the bytes start with SPIR-V's magic number, in either byte order.
bool hasSpirvMagic(std::string_view bytes);

} // namespace passlens
