#pragma once

#include "compiler/exec/preview/scene.h"

namespace passlens::exec {

/// Random inputs, of a kind that depends on the seed. Wherever the shaders put their primitives, the first few are
/// moved to tiles of a small picture, so that fragments are shaded.
Scene seededScene(const Subject &subject, uint32_t seed);

} // namespace passlens::exec
