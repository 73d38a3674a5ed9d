#include "compiler/exec/texture/cube.h"

#include <algorithm>
#include <cmath>

namespace passlens::exec {
namespace {

struct Axis
{
    uint8_t index;
    float sign;
};

// OpenGL 4.6, table 8.19.
constexpr Axis faceAxes[6][3] = {
    {{2, -1}, {1, -1}, {0, 1}}, {{2, 1}, {1, -1}, {0, -1}}, {{0, 1}, {2, 1}, {1, 1}},
    {{0, 1}, {2, -1}, {1, -1}}, {{0, 1}, {1, -1}, {2, 1}},  {{0, -1}, {1, -1}, {2, -1}},
};

} // namespace

int32_t cubeFaceOf(const Float3 &direction)
{
    const float x = std::abs(direction[0]);
    const float y = std::abs(direction[1]);
    const float z = std::abs(direction[2]);
    const int32_t axis = z >= x && z >= y ? 2 : y >= x ? 1 : 0;
    return axis * 2 + (direction[size_t(axis)] < 0);
}

Float3 toFaceAxes(int32_t face, const Float3 &vector)
{
    const Axis(&axes)[3] = faceAxes[face];
    return {vector[axes[0].index] * axes[0].sign, vector[axes[1].index] * axes[1].sign,
            vector[axes[2].index] * axes[2].sign};
}

std::optional<Int3> foldOverEdge(Int3 texel, int32_t size)
{
    const int edgesPassed = (texel[0] < 0 || texel[0] >= size) + (texel[1] < 0 || texel[1] >= size);
    if (edgesPassed != 1)
        return edgesPassed == 0 ? std::optional(texel) : std::nullopt;

    // In half texels from the centre of the cube, all of these are whole numbers.
    const Float3 onFace{float(2 * texel[0] + 1 - size), float(2 * texel[1] + 1 - size), float(size)};
    Float3 direction{};
    for (size_t i = 0; i < 3; ++i)
        direction[faceAxes[texel[2]][i].index] = onFace[i] * faceAxes[texel[2]][i].sign;
    const int32_t face = cubeFaceOf(direction);
    const Float3 folded = toFaceAxes(face, direction);
    const auto texelAt = [&](float halves) { return std::clamp((int32_t(halves) + size) / 2, 0, size - 1); };
    return Int3{texelAt(folded[0]), texelAt(folded[1]), face};
}

} // namespace passlens::exec
