#include "compiler/exec/draw/clipper.h"
#include "compiler/exec/draw/coverage.h"
#include "compiler/exec/draw/draw.h"

#include <algorithm>
#include <cmath>

namespace passlens::exec {
namespace {

constexpr float maxPointSize = 256;

/// In pixels. A corner behind the eye has such a place too, where the line through it and the eye meets the window.
struct WindowPlace
{
    double x = 0;
    double y = 0;
};

/// Keeps a corner off the plane of the eye, where it would have no place in the window.
ClipPosition projectable(ClipPosition position)
{
    const double least = 0x1p-40 * std::max({std::abs(position[0]), std::abs(position[1]), std::abs(position[2])});
    if (std::abs(position[3]) < least)
        position[3] = least;
    return position;
}

/// Sets the weights of every lane, as RasterPrimitive::weightsAt would give them.
void interpolate(const RasterPrimitive &primitive, FragmentBatch &batch)
{
    const auto [originX, originY] = primitive.origin;
    const auto [toSecond, toThird] = primitive.weights;
    const Float3 inverses = primitive.inverseW, depths = primitive.depth;
    const Plane inverseW{inverses[1] - inverses[0], inverses[2] - inverses[0], inverses[0]};
    const Plane depth{depths[1] - depths[0], depths[2] - depths[0], depths[0]};
    // A fixed count of lanes lets the inner loop vectorise.
    constexpr size_t group = 8;
    for (size_t first = 0; first < batch.lanes; first += group) {
        for (size_t i = 0; i < group; ++i) {
            const size_t lane = first + i;
            const float x = batch.x[lane] + 0.5f - originX, y = batch.y[lane] + 0.5f - originY;
            const float u = toSecond.at(x, y), v = toThird.at(x, y);
            const float inverse = inverseW.at(u, v), w = 1 / inverse;
            batch.linear[0][lane] = u;
            batch.linear[1][lane] = v;
            batch.perspective[0][lane] = u * inverses[1] * w;
            batch.perspective[1][lane] = v * inverses[2] * w;
            batch.inverseW[lane] = inverse;
            batch.depth[lane] = depth.at(u, v);
        }
    }
}

class Rasteriser
{
public:
    Rasteriser(const Program &program, const Draw &draw, uint32_t width, uint32_t height, Monitor &monitor,
               const OnFragments &onFragments)
        : m_program(program), m_stage(*program.find(Stage::Fragment)), m_constants(draw.constants), m_width(width),
          m_height(height), m_monitor(monitor), m_onFragments(onFragments), m_clipper(program, draw.clipPlanes),
          m_coverage(width, height, [this](FragmentBatch &batch) { shade(batch); })
    {
        m_constants.framebufferHeight = height;
    }

    void draw(const Geometry &geometry, const Geometry::Item &item)
    {
        Corners corners{};
        for (unsigned i = 0; i < geometry.corners; ++i)
            corners[i] = &geometry.vertices[item.vertices[i]];
        const Clipper::Outcome outcome = m_clipper.clip({corners.data(), geometry.corners});
        if (outcome == Clipper::Outcome::Hidden)
            return;

        m_primitive = {.provoking = &geometry.vertices[item.provoking], .number = item.number};
        m_id = item.id;
        if (geometry.corners == 1)
            drawPoint(*corners[0]);
        else if (geometry.corners == 2)
            drawLine(corners[0], corners[1]);
        else if (outcome == Clipper::Outcome::Whole)
            drawWholeTriangle(corners);
        else
            drawCutTriangle(corners);
        m_coverage.flush();
    }

private:
    using Corners = std::array<const Varyings *, 3>;

    WindowPlace project(const ClipPosition &position) const
    {
        return {(position[0] / position[3] + 1) * m_width / 2, (position[1] / position[3] + 1) * m_height / 2};
    }

    WindowPlace project(const Varyings *vertex) const { return project(projectable(positionOf(*vertex))); }

    static Subpixel snap(WindowPlace place)
    {
        // Clipping keeps places well within this, unless rounding has spoilt a cut that is next to the eye.
        constexpr double limit = maxTargetSize * Clipper::guardBand;
        const auto snapped = [&](double pixels) { return std::llrint(std::clamp(pixels, -limit, limit) * subpixels); };
        return {snapped(place.x), snapped(place.y)};
    }

    static WindowPlace inPixels(Subpixel place) { return {double(place.x) / subpixels, double(place.y) / subpixels}; }

    void setCorners(const Corners &corners)
    {
        m_primitive.corners = corners;
        for (size_t i = 0; i < corners.size(); ++i) {
            const auto [x, y, z, w] = projectable(positionOf(*corners[i]));
            m_primitive.inverseW[i] = float(1 / w);
            m_primitive.depth[i] = float(m_program.openGl ? (z / w + 1) / 2 : z / w);
        }
    }

    /// The weights are 0 at `first`, and grow by these slopes.
    void setWeights(WindowPlace first, WindowPlace toSecond, WindowPlace toThird)
    {
        // Floats would lose the distance from a corner that is far outside.
        m_primitive.origin = {float(std::clamp(first.x, 0.0, m_width)), float(std::clamp(first.y, 0.0, m_height))};
        const auto planeOf = [&](WindowPlace slope) {
            const double atOrigin =
                slope.x * (m_primitive.origin[0] - first.x) + slope.y * (m_primitive.origin[1] - first.y);
            return Plane{float(slope.x), float(slope.y), float(atOrigin)};
        };
        m_primitive.weights = {planeOf(toSecond), planeOf(toThird)};
    }

    /// Returns twice the signed area. If that is 0, nothing is set.
    double setTriangleWeights(WindowPlace a, WindowPlace b, WindowPlace c)
    {
        const WindowPlace ab{b.x - a.x, b.y - a.y}, ac{c.x - a.x, c.y - a.y};
        const double area = ab.x * ac.y - ab.y * ac.x;
        if (area != 0)
            setWeights(a, {ac.y / area, -ac.x / area}, {-ab.y / area, ab.x / area});
        return area;
    }

    /// Vulkan shows the first row at the top, so it sees every winding the other way round.
    void setFacing(bool hasPositiveArea) { m_primitive.frontFacing = hasPositiveArea == m_program.openGl; }

    void drawWholeTriangle(const Corners &corners)
    {
        const std::span<const ClipPosition> outline = m_clipper.outline();
        const Subpixel a = snap(project(outline[0])), b = snap(project(outline[1])), c = snap(project(outline[2]));
        const double area = setTriangleWeights(inPixels(a), inPixels(b), inPixels(c));
        if (area == 0)
            return;
        setCorners(corners);
        setFacing(area > 0);
        m_coverage.addTriangle(a, b, c);
    }

    void drawCutTriangle(Corners corners)
    {
        // The first corner's weight is what the others leave, which is precise only if its w is not tiny.
        const auto wOf = [](const Varyings *vertex) { return projectable(positionOf(*vertex))[3]; };
        std::rotate(corners.begin(), std::ranges::max_element(corners, {}, wOf), corners.end());
        const double area = setTriangleWeights(project(corners[0]), project(corners[1]), project(corners[2]));
        if (area == 0 || !std::isfinite(area))
            return;
        setCorners(corners);
        // Each corner behind the eye turns the projection over.
        const bool isPositive = (area > 0) == (wOf(corners[1]) * wOf(corners[2]) > 0);
        setFacing(isPositive);

        const std::span<const ClipPosition> outline = m_clipper.outline();
        const Subpixel hub = snap(project(outline[0]));
        for (size_t i = 2; i < outline.size(); ++i) {
            const Subpixel b = snap(project(outline[i - 1])), c = snap(project(outline[i]));
            if ((signedArea(hub, b, c) > 0) == isPositive)
                m_coverage.addTriangle(hub, b, c);
        }
    }

    void drawLine(const Varyings *first, const Varyings *second)
    {
        if (positionOf(*second)[3] > positionOf(*first)[3])
            std::swap(first, second);
        const WindowPlace a = project(first), b = project(second), along{b.x - a.x, b.y - a.y};
        const double squaredLength = along.x * along.x + along.y * along.y;
        if (squaredLength == 0 || !std::isfinite(squaredLength))
            return;
        setCorners({first, second, first});
        setWeights(a, {along.x / squaredLength, along.y / squaredLength}, {});
        m_coverage.addLine(snap(project(m_clipper.outline()[0])), snap(project(m_clipper.outline()[1])));
    }

    void drawPoint(const Varyings &vertex)
    {
        const float stated = m_program.writesPointSize ? std::bit_cast<float>(vertex.locations[SlotPointSize][0]) : 1;
        const int64_t radius = std::llrint((stated > 1 ? std::min(stated, maxPointSize) : 1) * subpixels / 2);
        const Subpixel centre = snap(project(&vertex));
        const Subpixel low{centre.x - radius, centre.y - radius}, high{centre.x + radius, centre.y + radius};

        // Three corners of the square. The point coordinate starts at the one that the API shows at the upper left.
        m_pointCorners.assign(3, vertex);
        m_pointCorners[0].locations[SlotPointCoord] = std::bit_cast<Words4>(Float4{0, 0, 0, 1});
        m_pointCorners[1].locations[SlotPointCoord] = std::bit_cast<Words4>(Float4{1, 0, 0, 1});
        m_pointCorners[2].locations[SlotPointCoord] = std::bit_cast<Words4>(Float4{0, 1, 0, 1});
        m_pointCorners[0].locations[SlotPrimitiveId][0] = m_id;
        m_primitive.provoking = &m_pointCorners[0];
        setCorners({&m_pointCorners[0], &m_pointCorners[1], &m_pointCorners[2]});
        const int64_t top = m_program.openGl ? high.y : low.y, bottom = m_program.openGl ? low.y : high.y;
        setTriangleWeights(inPixels({low.x, top}), inPixels({high.x, top}), inPixels({low.x, bottom}));
        m_coverage.addRectangle(low, high);
    }

    void shade(FragmentBatch &batch)
    {
        if (m_monitor.halted())
            return;
        // Primitives with different ids share vertices. The copy waits until here because many cover no pixel.
        if (m_primitive.provoking->locations[SlotPrimitiveId][0] != m_id) {
            m_primitive.provoking = &m_flatInputs.emplace(*m_primitive.provoking);
            m_flatInputs->locations[SlotPrimitiveId][0] = m_id;
        }
        batch.primitive = &m_primitive;
        interpolate(m_primitive, batch);
        m_monitor.enter(batch);
        m_stage.executor->runFragments(batch, m_results, {m_stage.bindings, m_constants, m_monitor});
        if (!m_monitor.halted())
            m_onFragments(batch, m_results);
    }

    const Program &m_program;
    const ProgramStage &m_stage;
    DrawConstants m_constants;
    double m_width;
    double m_height;
    Monitor &m_monitor;
    const OnFragments &m_onFragments;
    Clipper m_clipper;
    Coverage m_coverage;
    RasterPrimitive m_primitive;
    uint32_t m_id = 0;
    std::optional<Varyings> m_flatInputs;
    std::vector<Varyings> m_pointCorners;
    FragmentResults m_results;
};

} // namespace

void shadeFragments(const Program &program, const Draw &draw, const Geometry &geometry, uint32_t width, uint32_t height,
                    Monitor &monitor, const OnFragments &onFragments)
{
    if (width > maxTargetSize || height > maxTargetSize) {
        monitor.fail({}, {TR_NOOP("Run", "the target has {0} by {1} pixels, and the limit is {2} each way"), width,
                          height, maxTargetSize});
        return;
    }
    Rasteriser rasteriser(program, draw, width, height, monitor, onFragments);
    for (size_t i = 0; i < geometry.primitives.size() && !monitor.halted(); ++i)
        rasteriser.draw(geometry, geometry.primitives[i]);
}

} // namespace passlens::exec
