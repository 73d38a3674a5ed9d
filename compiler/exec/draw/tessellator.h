#pragma once

#include "compiler/exec/draw/assembly.h"

namespace passlens::exec {

constexpr int maxTessLevel = 64;

struct TessellationModes
{
    /// Takes each mode from the stage that states it. `control` may be null.
    static TessellationModes of(const ShaderInfo *control, const ShaderInfo &evaluation, bool openGl);

    /// Points, Lines or Triangles.
    Primitive made() const;

    Primitive domain = Primitive::Triangles;
    Spacing spacing = Spacing::Equal;
    bool clockwise = false; ///< With u to the right and v upwards.
    bool pointMode = false;
};

struct Tessellation
{
    std::vector<Float3> coordinates{}; ///< Each is such that 1 - x is exact.
    PrimitiveList primitives{};
};

/// Empty if the outer levels discard the patch.
Tessellation tessellate(const TessellationModes &modes, const Float4 &outer, const Float4 &inner);

} // namespace passlens::exec
