#include "compiler/exec/draw/clipper.h"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace passlens::exec {
namespace {

/// Finite, so that it can be interpolated. NaN is outside.
double distanceOf(const Varyings &vertex, Slot first, unsigned index)
{
    const auto value = std::bit_cast<float>(vertex.word(first * 4 + index));
    return value > -FLT_MAX ? std::min(value, FLT_MAX) : -FLT_MAX;
}

template <size_t size>
std::array<double, size> blend(std::array<double, size> from, const std::array<double, size> &to, double t)
{
    for (size_t i = 0; i < size; ++i)
        from[i] += (to[i] - from[i]) * t;
    return from;
}

} // namespace

ClipPosition positionOf(const Varyings &vertex)
{
    const auto position = std::bit_cast<Float4>(vertex.locations[SlotPosition]);
    return {position[0], position[1], position[2], position[3]};
}

Clipper::Clipper(const Program &program, uint32_t enabledDistances)
    : m_openGl(program.openGl), m_cullDistances(std::min(program.cullDistances, maxDistances))
{
    const uint32_t declared = (1u << std::min(program.clipDistances, maxDistances)) - 1;
    m_planes = ((1u << viewPlanes) - 1) | (declared & enabledDistances) << viewPlanes;
}

double Clipper::distance(const Corner &corner, unsigned plane, double sides) const
{
    const auto &[x, y, z, w] = corner.position;
    switch (plane) {
    case 0: return sides * w + x;
    case 1: return sides * w - x;
    case 2: return sides * w + y;
    case 3: return sides * w - y;
    case 4: return m_openGl ? w + z : z;
    case 5: return w - z;
    default: return corner.distances[plane - viewPlanes];
    }
}

uint32_t Clipper::planesOutside(const Corner &corner, double sides) const
{
    uint32_t outside = 0;
    for (unsigned plane = 0; m_planes >> plane; ++plane)
        outside |= uint32_t(distance(corner, plane, sides) < 0) << plane;
    return outside & m_planes;
}

bool Clipper::isCulled(std::span<const Varyings *const> corners) const
{
    for (unsigned i = 0; i < m_cullDistances; ++i) {
        if (std::ranges::all_of(corners, [&](const Varyings *v) { return distanceOf(*v, SlotCullDistance0, i) < 0; }))
            return true;
    }
    return false;
}

void Clipper::cut(unsigned plane, bool isLine)
{
    m_kept.clear();
    for (size_t i = 0; i < m_corners.size(); ++i) {
        const Corner *inside = &m_corners[i], *outside = &m_corners[(i + 1) % m_corners.size()];
        double above = distance(*inside, plane, guardBand), below = distance(*outside, plane, guardBand);
        if (above >= 0)
            m_kept.push_back(*inside);
        if ((above >= 0) == (below >= 0) || (isLine && i == 1))
            continue;
        // Always from the inside, so that two triangles cut their shared edge at the same place.
        if (above < 0) {
            std::swap(inside, outside);
            std::swap(above, below);
        }
        const double t = above / (above - below);
        m_kept.push_back(
            {blend(inside->position, outside->position, t), blend(inside->distances, outside->distances, t)});
    }
    m_corners.swap(m_kept);
}

Clipper::Outcome Clipper::clip(std::span<const Varyings *const> corners)
{
    uint32_t allOutside = m_planes, anyOutside = 0;
    m_corners.clear();
    for (const Varyings *vertex : corners) {
        Corner &corner = m_corners.emplace_back(Corner{positionOf(*vertex), {}});
        if (!std::isfinite(corner.position[0] + corner.position[1] + corner.position[2] + corner.position[3]))
            return Outcome::Hidden;
        for (unsigned i = 0; m_planes >> (viewPlanes + i); ++i)
            corner.distances[i] = distanceOf(*vertex, SlotClipDistance0, i);
        const uint32_t outside = planesOutside(corner, 1);
        allOutside &= outside;
        if (outside)
            anyOutside |= planesOutside(corner, guardBand);
    }
    if (allOutside || isCulled(corners))
        return Outcome::Hidden;

    for (uint32_t planes = anyOutside; planes; planes &= planes - 1)
        cut(unsigned(std::countr_zero(planes)), corners.size() == 2);
    m_outline.clear();
    for (const Corner &corner : m_corners) {
        // Only what passes through the eye is left with such a corner, and it is seen edge on.
        if (corner.position[3] <= 0)
            return Outcome::Hidden;
        m_outline.push_back(corner.position);
    }
    return m_outline.size() < corners.size() ? Outcome::Hidden : anyOutside ? Outcome::Cut : Outcome::Whole;
}

} // namespace passlens::exec
