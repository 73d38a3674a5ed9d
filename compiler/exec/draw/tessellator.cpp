#include "compiler/exec/draw/tessellator.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace passlens::exec {
namespace {

/// Rounds so that floats add and subtract coordinates exactly, and neighbouring patches meet without cracks.
double onGrid(double coordinate)
{
    constexpr double steps = 1 << 24;
    return std::round(coordinate * steps) / steps;
}

/// How a level cuts the range from 0 to 1. The cuts are symmetric.
class Division
{
public:
    Division(float level, Spacing spacing)
    {
        const float least = spacing == Spacing::FractionalEven ? 2 : 1;
        const float most = spacing == Spacing::FractionalOdd ? maxTessLevel - 1 : maxTessLevel;
        m_level = level > least ? std::min(level, most) : least;
        m_segments = int(std::ceil(m_level));
        if (spacing == Spacing::Equal)
            m_level = m_segments;
        else if ((m_segments % 2 == 1) != (spacing == Spacing::FractionalOdd))
            ++m_segments;
    }

    int segments() const { return m_segments; }

    /// The two shorter segments of a fractional level lie at the middle, or on both sides of the middle one.
    double at(int cut) const
    {
        if (2 * cut > m_segments)
            return 1 - at(m_segments - cut);
        if (cut < m_segments / 2)
            return onGrid(cut / m_level);
        return m_segments % 2 == 0 ? 0.5 : onGrid(0.5 - 0.5 / m_level);
    }

private:
    double m_level;
    int m_segments;
};

/// Vertices along one side of a ring, anticlockwise and with both corners.
using Side = std::vector<uint32_t>;

class Tessellator
{
public:
    Tessellator(const TessellationModes &modes, const Float4 &outer, const Float4 &inner)
        : m_modes(modes), m_outer(outer), m_inner(inner)
    {}

    Tessellation run()
    {
        const int edges = m_modes.domain == Primitive::Isolines ? 2 : m_modes.domain == Primitive::Quads ? 4 : 3;
        if (std::all_of(m_outer.begin(), m_outer.begin() + edges, [](float level) { return level > 0; })) {
            if (m_modes.domain == Primitive::Isolines)
                makeIsolines();
            else if (m_modes.domain == Primitive::Quads)
                makeQuads();
            else
                makeTriangles();
        }
        PrimitiveList &primitives = m_result.primitives;
        primitives.size = vertexCount(m_modes.made());
        if (m_modes.pointMode) {
            primitives.indices.resize(m_result.coordinates.size());
            std::iota(primitives.indices.begin(), primitives.indices.end(), 0);
        }
        return std::move(m_result);
    }

private:
    using Point = std::array<double, 2>;

    uint32_t addVertex(double u, double v)
    {
        const double w = m_modes.domain == Primitive::Triangles ? 1 - u - v : 0;
        m_result.coordinates.push_back({float(u), float(v), float(w)});
        return uint32_t(m_result.coordinates.size() - 1);
    }

    /// The corners come anticlockwise.
    void addTriangle(uint32_t a, uint32_t b, uint32_t c)
    {
        if (m_modes.clockwise)
            std::swap(b, c);
        m_result.primitives.indices.insert(m_result.primitives.indices.end(), {a, b, c});
    }

    /// An inner level of 1 counts as a little more, so that the outer edges have something to be joined to.
    Division innerDivision(int index) const
    {
        constexpr float littleMore = 1 + 0x1p-16f;
        return {m_inner[index] > littleMore ? m_inner[index] : littleMore, m_modes.spacing};
    }

    bool isUndivided(int outerLevels, int innerLevels) const
    {
        const auto isOne = [&](float level) { return Division(level, m_modes.spacing).segments() == 1; };
        return std::all_of(m_outer.begin(), m_outer.begin() + outerLevels, isOne) &&
               std::all_of(m_inner.begin(), m_inner.begin() + innerLevels, isOne);
    }

    /// Side i starts at corner i, and is cut by the outer level `levels[i]`.
    std::vector<Side> addBorder(const std::vector<Point> &corners, const std::vector<int> &levels)
    {
        std::vector<Side> sides(corners.size());
        for (size_t i = 0; i < corners.size(); ++i) {
            const Point &from = corners[i], &to = corners[(i + 1) % corners.size()];
            const Division division(m_outer[levels[i]], m_modes.spacing);
            for (int cut = 0; cut < division.segments(); ++cut) {
                const double t = division.at(cut);
                sides[i].push_back(addVertex(from[0] + (to[0] - from[0]) * t, from[1] + (to[1] - from[1]) * t));
            }
        }
        close(sides);
        return sides;
    }

    static void close(std::vector<Side> &ring)
    {
        for (size_t i = 0; i < ring.size(); ++i)
            ring[i].push_back(ring[(i + 1) % ring.size()].front());
    }

    /// Fills the band between two rings, taking whichever segment's middle comes next.
    void stitch(const std::vector<Side> &outerRing, const std::vector<Side> &innerRing)
    {
        for (size_t side = 0; side < outerRing.size(); ++side) {
            const Side &outer = outerRing[side], &inner = innerRing[side];
            const size_t outerSegments = outer.size() - 1, innerSegments = inner.size() - 1;
            for (size_t o = 0, i = 0; o < outerSegments || i < innerSegments;) {
                const bool outerIsNext = (2 * o + 1) * (innerSegments + 2) <= (2 * i + 3) * outerSegments;
                if (i == innerSegments || (o < outerSegments && outerIsNext)) {
                    addTriangle(outer[o], outer[o + 1], inner[i]);
                    ++o;
                } else {
                    addTriangle(outer[o], inner[i + 1], inner[i]);
                    ++i;
                }
            }
        }
    }

    /// The triangle `depth` cuts inside the border. Its vertices lie straight across from the border's cuts.
    std::vector<Side> addInnerTriangle(const Division &division, int depth)
    {
        if (2 * depth == division.segments())
            return {3, Side{addVertex(onGrid(1.0 / 3), onGrid(1.0 / 3))}};
        const double inset = division.at(depth) / 3;
        std::vector<Side> ring(3);
        for (int side = 0; side < 3; ++side) {
            for (int cut = depth; cut < division.segments() - depth; ++cut) {
                std::array<double, 3> weights;
                weights[side] = 1 - division.at(cut) - inset;
                weights[(side + 1) % 3] = division.at(cut) - inset;
                weights[(side + 2) % 3] = 2 * inset;
                ring[side].push_back(addVertex(onGrid(weights[0]), onGrid(weights[1])));
            }
        }
        close(ring);
        return ring;
    }

    void makeTriangles()
    {
        std::vector<Side> ring = addBorder({{1, 0}, {0, 1}, {0, 0}}, {2, 0, 1});
        if (!isUndivided(3, 1)) {
            const Division division = innerDivision(0);
            for (int depth = 1; 2 * depth <= division.segments(); ++depth) {
                std::vector<Side> next = addInnerTriangle(division, depth);
                stitch(ring, next);
                ring = std::move(next);
            }
        }
        if (ring[0].size() == 2)
            addTriangle(ring[0][0], ring[1][0], ring[2][0]);
    }

    void makeQuads()
    {
        const std::vector<Side> border = addBorder({{0, 0}, {1, 0}, {1, 1}, {0, 1}}, {1, 2, 3, 0});
        if (isUndivided(4, 2)) {
            addTriangle(border[0][0], border[1][0], border[3][0]);
            addTriangle(border[1][0], border[2][0], border[3][0]);
            return;
        }

        const Division across = innerDivision(0), up = innerDivision(1);
        const int columns = across.segments() - 1, rows = up.segments() - 1;
        const auto first = uint32_t(m_result.coordinates.size());
        const auto grid = [&](int column, int row) { return first + uint32_t(row * columns + column); };
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                addVertex(across.at(column + 1), up.at(row + 1));
                if (row > 0 && column > 0) {
                    addTriangle(grid(column - 1, row - 1), grid(column, row - 1), grid(column - 1, row));
                    addTriangle(grid(column, row - 1), grid(column, row), grid(column - 1, row));
                }
            }
        }

        std::vector<Side> rim(4);
        for (int column = 0; column < columns; ++column) {
            rim[0].push_back(grid(column, 0));
            rim[2].push_back(grid(columns - 1 - column, rows - 1));
        }
        for (int row = 0; row < rows; ++row) {
            rim[1].push_back(grid(columns - 1, row));
            rim[3].push_back(grid(0, rows - 1 - row));
        }
        stitch(border, rim);
    }

    void makeIsolines()
    {
        const Division lines(m_outer[0], Spacing::Equal), along(m_outer[1], m_modes.spacing);
        for (int line = 0; line < lines.segments(); ++line) {
            const auto first = uint32_t(m_result.coordinates.size());
            for (int cut = 0; cut <= along.segments(); ++cut)
                addVertex(along.at(cut), lines.at(line));
            assemble(Topology::LineStrip, first, uint32_t(along.segments() + 1), true, m_result.primitives);
        }
    }

    const TessellationModes &m_modes;
    const Float4 &m_outer;
    const Float4 &m_inner;
    Tessellation m_result;
};

template <typename Mode>
Mode firstStated(Mode evaluation, Mode control, Mode otherwise)
{
    return evaluation != Mode::Unspecified ? evaluation : control != Mode::Unspecified ? control : otherwise;
}

} // namespace

TessellationModes TessellationModes::of(const ShaderInfo *control, const ShaderInfo &evaluation, bool openGl)
{
    const ShaderInfo &other = control ? *control : evaluation;
    const Winding winding = firstStated(evaluation.tessWinding, other.tessWinding, Winding::Anticlockwise);
    return {.domain = firstStated(evaluation.tessPrimitive, other.tessPrimitive, Primitive::Triangles),
            .spacing = firstStated(evaluation.tessSpacing, other.tessSpacing, Spacing::Equal),
            // Vulkan's v points downwards, which turns every triangle over.
            .clockwise = (winding == Winding::Clockwise) == openGl,
            .pointMode = evaluation.tessPointMode || other.tessPointMode};
}

Primitive TessellationModes::made() const
{
    return pointMode ? Primitive::Points : domain == Primitive::Isolines ? Primitive::Lines : Primitive::Triangles;
}

Tessellation tessellate(const TessellationModes &modes, const Float4 &outer, const Float4 &inner)
{
    return Tessellator(modes, outer, inner).run();
}

} // namespace passlens::exec
