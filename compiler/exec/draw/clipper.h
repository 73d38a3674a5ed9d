#pragma once

#include "compiler/exec/draw/program.h"

namespace passlens::exec {

/// x, y, z and w.
using ClipPosition = std::array<double, 4>;

ClipPosition positionOf(const Varyings &vertex);

/// Cuts primitives to the view volume and the clip distances. It makes only outlines: inputs are still interpolated
/// over the whole primitive, which is right with and without perspective.
class Clipper
{
public:
    enum class Outcome { Hidden, Whole, Cut };

    /// The rasteriser leaves out what is beside the target, so the sides cut only this many times further out.
    static constexpr double guardBand = 32;

    Clipper(const Program &program, uint32_t enabledDistances);

    /// Of a point, a line or a triangle.
    Outcome clip(std::span<const Varyings *const> corners);
    /// Unless the last primitive is hidden: its ends, or its convex outline. Every w is positive.
    std::span<const ClipPosition> outline() const { return m_outline; }

private:
    static constexpr unsigned viewPlanes = 6;
    static constexpr unsigned maxDistances = 8;

    struct Corner
    {
        ClipPosition position;
        std::array<double, maxDistances> distances;
    };

    /// Negative outside. The sides come first, then near and far, then the clip distances.
    double distance(const Corner &corner, unsigned plane, double sides) const;
    uint32_t planesOutside(const Corner &corner, double sides) const;
    bool isCulled(std::span<const Varyings *const> corners) const;
    void cut(unsigned plane, bool isLine);

    bool m_openGl;
    uint32_t m_planes; ///< A bit for each that is enabled.
    uint32_t m_cullDistances;
    std::vector<Corner> m_corners;
    std::vector<Corner> m_kept;
    std::vector<ClipPosition> m_outline;
};

} // namespace passlens::exec
