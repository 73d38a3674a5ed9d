#pragma once

#include "compiler/exec/preview/inputs.h"

#include <functional>

namespace passlens::exec {

/// The colour at a place from (0, 0) to (1, 1), in a layer, a face or a slice. Channels go from 0 to 1.
using Painter = std::function<Float4(float u, float v, uint32_t layer)>;

/// A texture of the kind that the shader wants, with all its levels. Where the shader names no format it has
/// `floatFormat`, or integers that are 255 times the colour.
Texture paintTexture(const TextureInfo &info, std::array<uint32_t, 2> size, ImageFormat floatFormat,
                     const Painter &paint);

/// A picture has its own size.
Texture makeTexture(const TextureInfo &info, const TextureChoice &choice, std::array<uint32_t, 2> size);
Sampler makeSampler(const TextureInfo &info, Filter filter, Wrap wrap);

} // namespace passlens::exec
