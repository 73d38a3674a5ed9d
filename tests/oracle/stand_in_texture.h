#pragma once

#include "tests/oracle/memory.h"

#include <functional>

namespace passlens {

/// The size of each side of every texture and image that the interpreter sees.
/// What stands for a derivative along x or y. It is no multiple of the value, or the gradient of a direction would
/// point along it and not move on a cube at all.
inline float standInDerivative(float value, bool alongY)
{
    return value * (alongY ? -0.5f : 0.25f) + value * value / 8;
}

constexpr uint32_t standInSize = 16;

/// What a texture instruction gives in the interpreter: no real filtering, but a smooth function of everything that
/// should matter, so that a lowering that mixes up a binding or a source changes the result.
Constant sampleStandIn(const Instruction &instruction, Stage stage, const Address &texture, const Address &sampler,
                       const std::function<const Constant *(TexSource)> &sourceOf);

} // namespace passlens
