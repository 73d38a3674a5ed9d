#pragma once

#include "compiler/input/common/spirv_module.h"

namespace passlens {

class GlslTokens;

/// What the other files of a program mean for a shader's semantics.
struct HlslProgram
{
    bool isAllHlsl = true;        ///< Otherwise its neighbours have no semantics, and locations link.
    bool hasMiddleStages = false; ///< Then a vertex shader's POSITION is an ordinary output.
};

/// Records the semantics of the varyings in glslang's module, and gives those of Direct3D 9 their meanings.
/// `source` is the text without macros.
std::optional<Diagnostic> applySemantics(SpirvModule &module, Stage stage, const GlslTokens &source,
                                         HlslProgram program);

} // namespace passlens
