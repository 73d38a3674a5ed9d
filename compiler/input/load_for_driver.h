#pragma once

#include "compiler/input/input.h"

namespace passlens {

/// As loadProgram(). If the program is for OpenGL and there is a `moduleRefusal`, all that is given as SPIR-V gets
/// that diagnostic and no other.
LoadedProgram loadForDriver(std::span<const SourceFile> files, const InputOptions &options,
                            const std::optional<Diagnostic> &moduleRefusal);

} // namespace passlens
