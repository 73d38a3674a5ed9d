#pragma once

#include "compiler/input/input.h"

// A reader for each kind of input. It fills in the module's words and locations, and adds any further source paths.
// The module is not validated yet.
namespace passlens {

/// The words are empty if a diagnostic is an error.
std::vector<Diagnostic> readGlsl(const SourceFile &file, const InputOptions &options, SpirvModule &module);
std::optional<Diagnostic> readAssembly(const SourceFile &file, SpirvModule &module);
std::optional<Diagnostic> readBinary(const SourceFile &file, SpirvModule &module);

/// Whether the bytes start with SPIR-V's magic number, in either byte order.
bool hasSpirvMagic(std::string_view bytes);

} // namespace passlens
