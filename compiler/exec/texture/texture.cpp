#include "compiler/exec/texture/texture.h"

#include <algorithm>
#include <bit>

namespace passlens::exec {
namespace {

/// How many of the dimensions shrink from level to level. The others count layers.
unsigned shrinkingDimensions(Dim dim)
{
    return dim == Dim::Cube ? 2 : coordinateCount(dim);
}

size_t indexOf(const Texture &texture, Int3 at, int32_t level, int32_t sample)
{
    const std::array<uint32_t, 3> &size = texture.levels[size_t(level)].size;
    const size_t texel = (size_t(at[2]) * size[1] + size_t(at[1])) * size[0] + size_t(at[0]);
    return texel * texture.samples + size_t(sample);
}

/// The mean of the texels of the level before that one texel covers. Integers have no mean, so they take the first.
Words4 averageBefore(const Texture &texture, Int3 at, int32_t level)
{
    const std::array<uint32_t, 3> &from = texture.levels[size_t(level) - 1].size;
    const std::array<uint32_t, 3> &to = texture.levels[size_t(level)].size;
    Int3 first{};
    Int3 end{};
    for (size_t axis = 0; axis < 3; ++axis) {
        first[axis] = int32_t(uint64_t(at[axis]) * from[axis] / to[axis]);
        end[axis] = int32_t(uint64_t(at[axis] + 1) * from[axis] / to[axis]);
    }
    if (baseTypeOf(texture.format) != BaseType::Float)
        return texture.load(first, level - 1);

    const auto count = float((end[0] - first[0]) * (end[1] - first[1]) * (end[2] - first[2]));
    Float4 mean{};
    for (int32_t z = first[2]; z < end[2]; ++z) {
        for (int32_t y = first[1]; y < end[1]; ++y) {
            for (int32_t x = first[0]; x < end[0]; ++x) {
                const auto texel = std::bit_cast<Float4>(texture.load({x, y, z}, level - 1));
                for (size_t channel = 0; channel < 4; ++channel)
                    mean[channel] += texel[channel] / count;
            }
        }
    }
    return std::bit_cast<Words4>(mean);
}

} // namespace

Texture Texture::make(Dim dim, bool arrayed, ImageFormat format, std::array<uint32_t, 3> size, uint32_t levels,
                      uint32_t samples)
{
    Texture texture{.dim = dim, .arrayed = arrayed, .format = format, .samples = std::max(samples, 1u)};
    const unsigned shrinking = shrinkingDimensions(dim);
    for (unsigned axis = 0; axis < 3; ++axis)
        size[axis] = axis < shrinking + arrayed ? std::max(size[axis], 1u) : 1;
    if (dim == Dim::Cube)
        size = {size[0], size[0], (size[2] + 5) / 6 * 6};

    const bool hasLevels = dim != Dim::Rect && dim != Dim::Buffer && dim != Dim::Multisample;
    const uint32_t largest = *std::max_element(size.begin(), size.begin() + shrinking);
    levels = std::clamp(levels, 1u, hasLevels ? uint32_t(std::bit_width(largest)) : 1u);
    const Words4 zero = unpackTexel(format, {});
    for (uint32_t level = 0; level < levels; ++level) {
        texture.levels.push_back({size, std::vector(size_t(size[0]) * size[1] * size[2] * texture.samples, zero)});
        for (unsigned axis = 0; axis < shrinking; ++axis)
            size[axis] = std::max(size[axis] / 2, 1u);
    }
    return texture;
}

bool Texture::contains(Int3 at, int32_t level, int32_t sample) const
{
    if (uint32_t(level) >= levels.size() || uint32_t(sample) >= samples)
        return false;
    const std::array<uint32_t, 3> &size = levels[size_t(level)].size;
    return uint32_t(at[0]) < size[0] && uint32_t(at[1]) < size[1] && uint32_t(at[2]) < size[2];
}

Words4 Texture::load(Int3 at, int32_t level, int32_t sample) const
{
    return contains(at, level, sample) ? levels[size_t(level)].texels[indexOf(*this, at, level, sample)] : Words4{};
}

void Texture::store(Int3 at, const Words4 &value, int32_t level, int32_t sample)
{
    if (contains(at, level, sample))
        levels[size_t(level)].texels[indexOf(*this, at, level, sample)] = roundTexel(format, value);
}

void Texture::fill(const Words4 &value, uint32_t level)
{
    std::ranges::fill(levels[level].texels, roundTexel(format, value));
}

void Texture::generateLevels()
{
    for (int32_t level = 1; level < int32_t(levels.size()); ++level) {
        const std::array<uint32_t, 3> size = levels[size_t(level)].size;
        for (int32_t z = 0; z < int32_t(size[2]); ++z) {
            for (int32_t y = 0; y < int32_t(size[1]); ++y) {
                for (int32_t x = 0; x < int32_t(size[0]); ++x)
                    store({x, y, z}, averageBefore(*this, {x, y, z}, level), level);
            }
        }
    }
}

std::array<uint32_t, 3> Texture::reportedSize(int32_t level) const
{
    std::array<uint32_t, 3> size{};
    if (uint32_t(level) >= levels.size())
        return size;
    std::copy_n(levels[size_t(level)].size.begin(), std::min(shrinkingDimensions(dim) + arrayed, 3u), size.begin());
    if (dim == Dim::Cube)
        size[2] /= 6;
    return size;
}

} // namespace passlens::exec
