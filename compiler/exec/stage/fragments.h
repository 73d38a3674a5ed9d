#pragma once

#include "compiler/exec/stage/varyings.h"

#include <bit>

namespace passlens::exec {

constexpr unsigned batchLanes = 64;
constexpr unsigned maxColourTargets = 8;

template <typename T>
using Lanes = std::array<T, batchLanes>;
using LaneMask = uint64_t;

constexpr LaneMask firstLanes(unsigned count)
{
    return count >= batchLanes ? ~LaneMask(0) : (LaneMask(1) << count) - 1;
}

/// The value a * u + b * v + c.
struct Plane
{
    float at(float u, float v) const { return a * u + b * v + c; }
    /// For a shader's input. It rounds as two fused multiply-adds do, so that code with and without pln agrees to the
    /// bit, which matters to a hash.
    float inputAt(float u, float v) const { return float(double(a) * u + float(double(b) * v + c)); }

    float a = 0;
    float b = 0;
    float c = 0;
};

/// Of a primitive's second and third corner.
using Weights = std::array<float, 2>;

/// A triangle that is ready to be filled. A line or a point has three corners too, which span its values.
struct RasterPrimitive
{
    /// One word of an input as a function of the weights. It is exact where the corners agree.
    Plane planeOf(uint32_t word) const;
    /// At a place in the window, where a pixel's centre is at halves.
    Weights weightsAt(float x, float y, bool perspective) const;

    /// By the fragment shader's locations, with the point coordinate.
    std::array<const Varyings *, 3> corners{};
    /// For flat inputs, among which are the primitive's id, the layer and the viewport.
    const Varyings *provoking = nullptr;
    bool frontFacing = true;
    uint32_t number = 0; ///< Its position in the draw before clipping.

    std::array<float, 2> origin{};  ///< The first corner in the window.
    std::array<Plane, 2> weights{}; ///< Without perspective, as functions of the distance from `origin`.
    Float3 inverseW{};
    Float3 depth{};
};

/// Up to 16 quads of one primitive. A quad's four lanes are (x, y), (x + 1, y), (x, y + 1) and (x + 1, y + 1), with y
/// counted from the target's first row. Targets have one sample, at the pixel's centre.
struct FragmentBatch
{
    const RasterPrimitive *primitive = nullptr;
    unsigned lanes = 0;   ///< A multiple of four.
    LaneMask covered = 0; ///< The other lanes are helpers.
    Lanes<uint16_t> x{};
    Lanes<uint16_t> y{};
    std::array<Lanes<float>, 2> perspective{}; ///< Weights at the pixel's centre.
    std::array<Lanes<float>, 2> linear{};
    Lanes<float> depth{};
    Lanes<float> inverseW{};
};

/// An executor sets every mask, and the values that they call for.
struct FragmentResults
{
    /// The second colour of dual-source blending follows the targets.
    static constexpr unsigned dualSource = maxColourTargets;

    LaneMask live = 0;      ///< Covered, and neither discarded nor abandoned.
    LaneMask abandoned = 0; ///< Out of budget.
    std::array<std::array<Lanes<uint32_t>, 4>, maxColourTargets + 1> colours;
    /// For each target and channel, the lanes that stored it, as far as the executor can tell.
    std::array<std::array<LaneMask, 4>, maxColourTargets + 1> colourWritten{};
    Lanes<uint32_t> depth;
    LaneMask depthWritten = 0;
    Lanes<uint32_t> sampleMask;
    LaneMask sampleMaskWritten = 0;
};

} // namespace passlens::exec
