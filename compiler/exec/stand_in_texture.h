#pragma once

#include "compiler/exec/memory.h"

#include <functional>

namespace passlens {

/// The size of each side of every texture and image that the interpreter sees.
/// A derivative is its operand times one of these.
constexpr float standInDdx = 0.25f;
constexpr float standInDdy = -0.5f;
constexpr uint32_t standInSize = 16;

/// What a texture instruction gives in the interpreter: no real filtering, but a smooth function of everything that
/// should matter, so that a lowering that mixes up a binding or a source changes the result.
Constant sampleStandIn(const Instruction &instruction, Stage stage, const Address &texture, const Address &sampler,
                       const std::function<const Constant *(TexSource)> &sourceOf);

} // namespace passlens
