#pragma once

#include "compiler/exec/draw/program.h"

#include <functional>

// The fixed functions around the shaders. What goes wrong is told to the monitor.
namespace passlens::exec {

constexpr uint32_t maxTargetSize = 16384;
/// Of the vertex shader in one draw, or of the compute shader in one dispatch.
constexpr uint32_t maxInvocations = 1 << 26;

enum class Topology : uint8_t {
    Points,
    Lines,
    LineStrip,
    LineLoop,
    Triangles,
    TriangleStrip,
    TriangleFan,
    LinesAdjacency,
    LineStripAdjacency,
    TrianglesAdjacency,
    TriangleStripAdjacency,
    Patches,
};

struct Draw
{
    Topology topology = Topology::Triangles;
    /// The attributes of each vertex. Without a vertex shader these are the inputs of the first stage that there is.
    std::vector<Varyings> vertices{};
    uint32_t instances = 1;
    DrawConstants constants{};
    uint32_t patchVertices = 3;
    /// What a patch has once where no control shader makes it: the default levels.
    Varyings patchDefaults{};
    uint32_t clipPlanes = ~0u; ///< A bit for each clip distance that is enabled.
    /// Sees each vertex that a stage has made, before it is linked to the next, and may change it. `ordinal` counts
    /// those of one geometry invocation. A patch's shared part comes as one more vertex of its first invocation.
    std::function<void(const Invocation &, uint32_t ordinal, Varyings &)> onVertex{};
};

/// What the stages before the rasteriser make of a draw.
struct Geometry
{
    struct Item
    {
        std::array<uint32_t, 3> vertices{};
        uint32_t provoking = 0; ///< One of `vertices`.
        uint32_t id = 0;        ///< What a fragment shader reads as the primitive's id.
        uint32_t number = 0;    ///< Its position in the draw.
    };

    unsigned corners = 3;             ///< 1, 2 or 3.
    std::vector<Varyings> vertices{}; ///< Linked to the fragment shader's inputs.
    std::vector<Item> primitives{};   ///< Without those that have an abandoned vertex.
};

/// Hands over the geometry in pieces, in order, so that a large draw needs little memory.
void processGeometry(const Program &program, const Draw &draw, Monitor &monitor,
                     const std::function<void(Geometry &)> &onGeometry);

using OnFragments = std::function<void(const FragmentBatch &, const FragmentResults &)>;

/// Culls, clips and rasterises over a whole target, and runs the fragment shader, which the program must have.
void shadeFragments(const Program &program, const Draw &draw, const Geometry &geometry, uint32_t width, uint32_t height,
                    Monitor &monitor, const OnFragments &onFragments);

/// Colour n goes to target n, unless that is null. The targets have one size, and there is no depth test or blending.
void drawTo(std::span<Texture *const> targets, const Program &program, const Draw &draw, Monitor &monitor);

void dispatch(const Program &program, WorkgroupId count, Monitor &monitor);

} // namespace passlens::exec
