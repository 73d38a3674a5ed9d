#include "compiler/tgsi/translate/properties.h"

#include "compiler/ir/shader.h"

namespace passlens::tgsi {
namespace {

using Properties = std::vector<Property>;

Property number(std::string_view name, uint32_t value)
{
    return {name, std::to_string(value)};
}

const char *primitiveName(Primitive primitive)
{
    switch (primitive) {
    case Primitive::Lines: return "LINES";
    case Primitive::LinesAdjacency: return "LINES_ADJACENCY";
    case Primitive::Triangles: return "TRIANGLES";
    case Primitive::TrianglesAdjacency: return "TRIANGLES_ADJACENCY";
    case Primitive::LineStrip: return "LINE_STRIP";
    case Primitive::TriangleStrip: return "TRIANGLE_STRIP";
    default: return "POINTS";
    }
}

/// The numbers are Gallium's. What no stage states has GLSL's default, but the primitive has none.
Properties ofEvaluation(const ShaderInfo &info)
{
    enum : uint32_t { Lines = 1, Triangles = 4, Quads = 7, FractionalOdd = 0, FractionalEven = 1, Equal = 2 };
    const uint32_t primitive = info.tessPrimitive == Primitive::Isolines ? Lines
                               : info.tessPrimitive == Primitive::Quads  ? Quads
                                                                         : Triangles;
    const uint32_t spacing = info.tessSpacing == Spacing::FractionalOdd    ? FractionalOdd
                             : info.tessSpacing == Spacing::FractionalEven ? FractionalEven
                                                                           : Equal;
    Properties properties{number("TES_SPACING", spacing),
                          number("TES_VERTEX_ORDER_CW", info.tessWinding == Winding::Clockwise),
                          number("TES_POINT_MODE", info.tessPointMode)};
    if (info.tessPrimitive != Primitive::Unspecified)
        properties.insert(properties.begin(), number("TES_PRIM_MODE", primitive));
    return properties;
}

Properties ofFragment(const ShaderInfo &info)
{
    Properties properties;
    // To Gallium a target's first row is its top.
    if (info.fragCoordFlipped)
        properties.push_back({"FS_COORD_ORIGIN", "LOWER_LEFT"});
    if (info.pixelCentreInteger)
        properties.push_back({"FS_COORD_PIXEL_CENTER", "INTEGER"});
    if (info.colourBroadcast)
        properties.push_back(number("FS_COLOR0_WRITES_ALL_CBUFS", 1));
    if (info.earlyFragmentTests)
        properties.push_back(number("FS_EARLY_DEPTH_STENCIL", 1));
    return properties;
}

Properties ofStage(const ShaderInfo &info)
{
    switch (info.stage) {
    case Stage::TessControl: return {number("TCS_VERTICES_OUT", info.outputVertices)};
    case Stage::TessEval: return ofEvaluation(info);
    case Stage::Geometry:
        return {{"GS_INPUT_PRIMITIVE", primitiveName(info.inputPrimitive)},
                {"GS_OUTPUT_PRIMITIVE", primitiveName(info.outputPrimitive)},
                number("GS_MAX_OUTPUT_VERTICES", info.outputVertices),
                number("GS_INVOCATIONS", info.invocations)};
    case Stage::Fragment: return ofFragment(info);
    case Stage::Compute:
        return {number("CS_FIXED_BLOCK_WIDTH", info.workgroupSize[0]),
                number("CS_FIXED_BLOCK_HEIGHT", info.workgroupSize[1]),
                number("CS_FIXED_BLOCK_DEPTH", info.workgroupSize[2])};
    default: return {};
    }
}

} // namespace

void addProperties(Interface &interface, const ShaderInfo &info)
{
    const Properties properties = ofStage(info);
    interface.properties.insert(interface.properties.begin(), properties.begin(), properties.end());
}

} // namespace passlens::tgsi
