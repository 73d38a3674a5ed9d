#include "compiler/exec/texture/sampling.h"

#include "compiler/exec/texture/cube.h"

#include <algorithm>
#include <bit>
#include <cmath>

// OpenGL 4.6, sections 8.14 and 8.23.
namespace passlens::exec {
namespace {

/// A place along one axis: a texel, and how far the place is towards the next.
struct Split
{
    int32_t whole;
    float fraction;
};

inline Split split(float place)
{
    // So far out a float has no fraction left, and a power of two keeps repeating textures at their first texel.
    constexpr float farthest = 0x1p30f;
    if (!(std::abs(place) < farthest)) [[unlikely]]
        return {std::isnan(place) ? 0 : int32_t(std::copysign(farthest, place)), 0};
    const auto truncated = int32_t(place);
    const int32_t whole = truncated - (float(truncated) > place);
    return {whole, place - float(whole)};
}

int32_t modulo(int32_t index, int32_t size)
{
    if ((size & (size - 1)) == 0)
        return index & (size - 1);
    const int32_t remainder = index % size;
    return remainder < 0 ? remainder + size : remainder;
}

/// The border is at -1.
inline int32_t wrap(int32_t index, int32_t size, Wrap mode)
{
    if (uint32_t(index) < uint32_t(size))
        return index;
    switch (mode) {
    case Wrap::Repeat: return modulo(index, size);
    case Wrap::MirroredRepeat: {
        const int32_t place = modulo(index, 2 * size);
        return std::min(place, 2 * size - 1 - place);
    }
    case Wrap::ClampToEdge: return index < 0 ? 0 : size - 1;
    case Wrap::ClampToBorder: break;
    }
    return -1;
}

/// It is exact where both agree.
inline Words4 blend(const Words4 &first, const Words4 &second, float weight)
{
    const auto a = std::bit_cast<Float4>(first);
    const auto b = std::bit_cast<Float4>(second);
    Float4 result;
    for (size_t channel = 0; channel < 4; ++channel)
        result[channel] = a[channel] + weight * (b[channel] - a[channel]);
    return std::bit_cast<Words4>(result);
}

bool passes(Comparison comparison, float reference, float texel)
{
    switch (comparison) {
    case Comparison::Never: return false;
    case Comparison::Less: return reference < texel;
    case Comparison::Equal: return reference == texel;
    case Comparison::LessEqual: return reference <= texel;
    case Comparison::Greater: return reference > texel;
    case Comparison::NotEqual: return reference != texel;
    case Comparison::GreaterEqual: return reference >= texel;
    case Comparison::Always: break;
    }
    return true;
}

Float3 directionOf(const Float4 &coordinate)
{
    return {coordinate[0], coordinate[1], coordinate[2]};
}

/// One lookup in one level of any kind of texture.
class LevelReader
{
public:
    LevelReader(const Texture &texture, const Sampler &sampler, const Lookup &lookup, size_t level)
        : m_texture(texture), m_sampler(sampler), m_lookup(lookup), m_level(texture.levels[level]),
          m_axes(texture.dim == Dim::Cube ? 2 : coordinateCount(texture.dim))
    {
        if (texture.dim == Dim::Cube) {
            const Float3 direction = directionOf(lookup.coordinate);
            m_face = cubeFaceOf(direction);
            const Float3 onFace = toFaceAxes(m_face, direction);
            for (size_t axis = 0; axis < 2; ++axis) {
                const float place = std::clamp(0.5f * (onFace[axis] / onFace[2] + 1), 0.0f, 1.0f);
                m_place[axis] = place * float(m_level.size[axis]);
            }
            m_layer = 6 * layerAt(lookup.coordinate[3], m_level.size[2] / 6);
            return;
        }
        for (size_t axis = 0; axis < m_axes; ++axis)
            m_place[axis] = lookup.coordinate[axis] * (texture.dim == Dim::Rect ? 1 : float(m_level.size[axis]));
        if (m_axes < 3)
            m_layer = layerAt(lookup.coordinate[m_axes], m_level.size[m_axes]);
    }

    Words4 nearest() const
    {
        Int3 at{};
        for (size_t axis = 0; axis < m_axes; ++axis) {
            at[axis] = split(m_place[axis]).whole;
            if (m_texture.dim == Dim::Cube)
                at[axis] = std::min(at[axis], int32_t(m_level.size[axis]) - 1);
        }
        return texel(at);
    }

    Words4 linear() const
    {
        const auto [x, y, z] = corner();
        const auto row = [&, x = x](int32_t j, int32_t k) {
            return blend(texel({x.whole, j, k}), texel({x.whole + 1, j, k}), x.fraction);
        };
        const auto slice = [&, y = y](int32_t k) { return blend(row(y.whole, k), row(y.whole + 1, k), y.fraction); };
        return m_axes == 1 ? row(0, 0) : m_axes == 2 ? slice(0) : blend(slice(z.whole), slice(z.whole + 1), z.fraction);
    }

    Words4 gather(unsigned channel) const
    {
        const std::array<Split, 3> first = corner();
        const auto at = [&](int32_t right, int32_t up) {
            return texel({first[0].whole + right, first[1].whole + up, first[2].whole})[channel];
        };
        return {at(0, 1), at(1, 1), at(1, 0), at(0, 0)};
    }

private:
    static int32_t layerAt(float place, uint32_t layers)
    {
        return std::clamp(split(place + 0.5f).whole, 0, int32_t(layers) - 1);
    }

    /// The first of the texels around the place.
    std::array<Split, 3> corner() const
    {
        std::array<Split, 3> result{};
        for (size_t axis = 0; axis < m_axes; ++axis)
            result[axis] = split(m_place[axis] - 0.5f);
        return result;
    }

    Words4 stored(Int3 at) const
    {
        const size_t index = (size_t(at[2]) * m_level.size[1] + size_t(at[1])) * m_level.size[0] + size_t(at[0]);
        return m_level.texels[index * m_texture.samples];
    }

    Words4 compared(const Words4 &value) const
    {
        if (!m_lookup.reference)
            return value;
        const float reference =
            isUnorm(m_texture.format) ? std::clamp(*m_lookup.reference, 0.0f, 1.0f) : *m_lookup.reference;
        const float result = passes(m_sampler.comparison, reference, std::bit_cast<float>(value[0])) ? 1 : 0;
        return std::bit_cast<Words4>(Float4{result, result, result, result});
    }

    /// Before the offset and the wrapping.
    Words4 texel(Int3 at) const
    {
        if (m_texture.dim == Dim::Cube)
            return cubeTexel(at[0], at[1]);
        for (size_t axis = 0; axis < m_axes; ++axis) {
            const auto moved = int32_t(uint32_t(at[axis]) + uint32_t(m_lookup.offset[axis]));
            at[axis] = wrap(moved, int32_t(m_level.size[axis]), m_sampler.wrap[axis]);
            if (at[axis] < 0)
                return compared(m_sampler.border);
        }
        if (m_axes < 3)
            at[m_axes] = m_layer;
        return compared(stored(at));
    }

    Words4 cubeTexel(int32_t x, int32_t y) const
    {
        const auto size = int32_t(m_level.size[0]);
        if (const std::optional<Int3> at = foldOverEdge({x, y, m_face}, size))
            return compared(stored({(*at)[0], (*at)[1], (*at)[2] + m_layer}));
        // Only three texels meet at a corner, and their mean stands in for the fourth.
        const int32_t innerX = std::clamp(x, 0, size - 1);
        const int32_t innerY = std::clamp(y, 0, size - 1);
        const Words4 inner = cubeTexel(innerX, innerY);
        if (baseTypeOf(m_texture.format) != BaseType::Float)
            return inner;
        return blend(blend(cubeTexel(x, innerY), cubeTexel(innerX, y), 0.5f), inner, 1.0f / 3);
    }

    const Texture &m_texture;
    const Sampler &m_sampler;
    const Lookup &m_lookup;
    const Texture::Level &m_level;
    size_t m_axes;    ///< Those that are filtered.
    Float3 m_place{}; ///< In texels.
    int32_t m_face = 0;
    int32_t m_layer = 0;
};

/// What LevelReader gives for nearly all that shaders do, in a fraction of its time.
inline Words4 readPlain2d(const Texture::Level &level, const Sampler &sampler, const Lookup &lookup, Filter filter)
{
    const auto width = int32_t(level.size[0]);
    const auto height = int32_t(level.size[1]);
    const float centre = filter == Filter::Linear ? 0.5f : 0;
    const Split x = split(lookup.coordinate[0] * float(width) - centre);
    const Split y = split(lookup.coordinate[1] * float(height) - centre);
    const int32_t left = wrap(x.whole, width, sampler.wrap[0]);
    const Words4 *lower = level.texels.data() + ptrdiff_t(wrap(y.whole, height, sampler.wrap[1])) * width;
    if (filter == Filter::Nearest)
        return lower[left];
    const int32_t right = wrap(x.whole + 1, width, sampler.wrap[0]);
    const Words4 *upper = level.texels.data() + ptrdiff_t(wrap(y.whole + 1, height, sampler.wrap[1])) * width;
    return blend(blend(lower[left], lower[right], x.fraction), blend(upper[left], upper[right], x.fraction),
                 y.fraction);
}

Words4 readLevel(const Texture &texture, const Sampler &sampler, const Lookup &lookup, size_t level, Filter filter)
{
    if (texture.dim == Dim::D2 && !texture.arrayed && !lookup.reference && !(lookup.offset[0] | lookup.offset[1]) &&
        sampler.wrap[0] != Wrap::ClampToBorder && sampler.wrap[1] != Wrap::ClampToBorder)
        return readPlain2d(texture.levels[level], sampler, lookup, filter);
    const LevelReader reader(texture, sampler, lookup, level);
    return filter == Filter::Linear ? reader.linear() : reader.nearest();
}

} // namespace

float levelOfDetail(const Texture &texture, const Float4 &coordinate, const Float3 &alongX, const Float3 &alongY)
{
    const std::array<uint32_t, 3> &size = texture.levels.front().size;
    const auto squaredTexels = [&](const Float3 &change) {
        float sum = 0;
        if (texture.dim == Dim::Cube) {
            const int32_t face = cubeFaceOf(directionOf(coordinate));
            const Float3 at = toFaceAxes(face, directionOf(coordinate));
            const Float3 by = toFaceAxes(face, change);
            for (size_t axis = 0; axis < 2; ++axis) {
                // The quotient rule.
                const float texels = 0.5f * float(size[0]) * (by[axis] - at[axis] / at[2] * by[2]) / at[2];
                sum += texels * texels;
            }
            return sum;
        }
        for (size_t axis = 0, axes = coordinateCount(texture.dim); axis < axes; ++axis) {
            const float texels = change[axis] * (texture.dim == Dim::Rect ? 1 : float(size[axis]));
            sum += texels * texels;
        }
        return sum;
    };
    // Where nothing changes the logarithm has no value, and a finite one can still be biased.
    const float squared = std::max(squaredTexels(alongX), squaredTexels(alongY));
    return 0.5f * std::log2(squared > 0x1p-126f ? std::min(squared, 0x1p126f) : 0x1p-126f);
}

float levelInQuad(const Texture &texture, const Float4 &coordinate, std::array<Float4, 3> quad)
{
    Float4 own = coordinate;
    if (texture.dim == Dim::Cube) {
        // Differences are not derivatives: they would depend on the lengths, which a compiler is free to change.
        for (Float4 *direction : {&own, &quad[0], &quad[1], &quad[2]}) {
            Float4 &at = *direction;
            const float scale = 1 / std::max({std::abs(at[0]), std::abs(at[1]), std::abs(at[2])});
            at = {at[0] * scale, at[1] * scale, at[2] * scale, at[3]};
        }
    }
    const auto changeTo = [&](const Float4 &there) {
        return Float3{there[0] - quad[0][0], there[1] - quad[0][1], there[2] - quad[0][2]};
    };
    return levelOfDetail(texture, own, changeTo(quad[1]), changeTo(quad[2]));
}

float levelRead(const Texture &texture, const Sampler &sampler, float lod)
{
    if (!sampler.betweenLevels || !(lod > 0))
        return 0;
    const float level = std::min(lod, float(texture.levels.size() - 1));
    // Half way between two levels it is the larger picture.
    return *sampler.betweenLevels == Filter::Linear ? level : float(-split(0.5f - level).whole);
}

Words4 sample(const Texture &texture, const Sampler &sampler, const Lookup &lookup, float lod)
{
    Filter filter = lod > 0 ? sampler.minify : sampler.magnify;
    Split level = split(levelRead(texture, sampler, lod));
    if (baseTypeOf(texture.format) != BaseType::Float) {
        filter = Filter::Nearest;
        level = {level.whole + (level.fraction > 0.5f), 0};
    }
    const Words4 larger = readLevel(texture, sampler, lookup, size_t(level.whole), filter);
    if (level.fraction == 0)
        return larger;
    return blend(larger, readLevel(texture, sampler, lookup, size_t(level.whole) + 1, filter), level.fraction);
}

Words4 gather(const Texture &texture, const Sampler &sampler, const Lookup &lookup, unsigned channel)
{
    return LevelReader(texture, sampler, lookup, 0).gather(channel % 4);
}

} // namespace passlens::exec
