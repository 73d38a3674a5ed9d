#pragma once

#include "compiler/exec/texture/texture.h"

#include <optional>

// The faces of a cube are +X, -X, +Y, -Y, +Z and -Z, in this order.
namespace passlens::exec {

/// The face that a direction points at.
int32_t cubeFaceOf(const Float3 &direction);
/// A vector in a face's own axes: across, up, and away from the centre.
Float3 toFaceAxes(int32_t face, const Float3 &vector);
/// The texel (x, y, face) itself, or the one of the next face if it lies just past an edge. Past a corner is none.
std::optional<Int3> foldOverEdge(Int3 texel, int32_t size);

} // namespace passlens::exec
