#include "compiler/exec/stage/fragments.h"

namespace passlens::exec {

Plane RasterPrimitive::planeOf(uint32_t word) const
{
    const uint32_t first = corners[0]->word(word);
    // An infinity that all corners have must not become NaN.
    const auto slopeTo = [&](uint32_t other) {
        return other == first ? 0 : std::bit_cast<float>(other) - std::bit_cast<float>(first);
    };
    return {slopeTo(corners[1]->word(word)), slopeTo(corners[2]->word(word)), std::bit_cast<float>(first)};
}

Weights RasterPrimitive::weightsAt(float x, float y, bool perspective) const
{
    const float u = weights[0].at(x - origin[0], y - origin[1]);
    const float v = weights[1].at(x - origin[0], y - origin[1]);
    if (!perspective)
        return {u, v};
    const float w = 1 / Plane{inverseW[1] - inverseW[0], inverseW[2] - inverseW[0], inverseW[0]}.at(u, v);
    return {u * inverseW[1] * w, v * inverseW[2] * w};
}

} // namespace passlens::exec
