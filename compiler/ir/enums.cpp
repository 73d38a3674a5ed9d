#include "compiler/ir/enums.h"

namespace passlens {
namespace {

// clang-format off
constexpr std::string_view baseTypes[] = {"float", "int", "uint", "bool", "double", "int64_t", "uint64_t"};
constexpr std::string_view modes[] = {
    "function_temp", "shader_temp", "shader_in", "shader_out", "system", "uniform", "image", "ubo", "push_const", "ssbo",
    "shared", "atomic_counter", "global"};
constexpr std::string_view interpolations[] = {"smooth", "flat", "noperspective"};
constexpr std::string_view samplings[] = {"pixel", "centroid", "sample"};
constexpr std::string_view scopes[] = {"none", "workgroup", "device"};
constexpr std::string_view atomicOps[] = {"iadd", "imin", "umin", "imax", "umax", "iand", "ior", "ixor", "xchg"};
constexpr std::string_view dims[] = {"1D", "2D", "3D", "Cube", "2DRect", "Buffer", "2DMS"};
constexpr std::string_view accesses[] = {"coherent", "volatile", "restrict", "readonly", "writeonly", "non_uniform"};
constexpr std::string_view imageFormats[] = {
    "unknown", "rgba32f", "rgba16f", "r32f", "rgba8", "rgba8_snorm", "rg32f", "rg16f", "r11f_g11f_b10f", "r16f",
    "rgba16", "rgb10_a2", "rg16", "rg8", "r16", "r8", "rgba16_snorm", "rg16_snorm", "rg8_snorm", "r16_snorm",
    "r8_snorm", "rgba32i", "rgba16i", "rgba8i", "r32i", "rg32i", "rg16i", "rg8i", "r16i", "r8i", "rgba32ui",
    "rgba16ui", "rgba8ui", "r32ui", "rgb10_a2ui", "rg32ui", "rg16ui", "rg8ui", "r16ui", "r8ui"};
constexpr std::string_view texSources[] = {
    "texture_deref", "sampler_deref", "coord", "projector", "comparator", "offset", "bias", "lod", "ms_index", "ddx",
    "ddy", "texture_offset", "sampler_offset", "min_lod"};
constexpr std::string_view builtInSlots[] = {
    "position", "point_size", "clip_distance0", "clip_distance1", "cull_distance0", "cull_distance1", "layer",
    "viewport", "primitive_id", "point_coord", "frag_depth", "sample_mask", "dual_source", "tess_level_outer",
    "tess_level_inner"};
constexpr std::string_view primitives[] = {
    "unspecified", "points", "lines", "lines_adjacency", "triangles", "triangles_adjacency", "line_strip",
    "triangle_strip", "quads", "isolines"};
constexpr std::string_view spacings[] = {"unspecified", "equal", "fractional_even", "fractional_odd"};
constexpr std::string_view windings[] = {"unspecified", "cw", "ccw"};
// clang-format on

static_assert(std::size(imageFormats) == size_t(ImageFormat::R8ui) + 1);
static_assert(std::size(builtInSlots) == SlotPatch0 - SlotPosition);

} // namespace

constinit const Names baseTypeNames = baseTypes, modeNames = modes, interpolationNames = interpolations,
                      samplingNames = samplings, scopeNames = scopes, atomicOpNames = atomicOps, dimNames = dims,
                      accessNames = accesses, imageFormatNames = imageFormats, texSourceNames = texSources,
                      builtInSlotNames = builtInSlots, primitiveNames = primitives, spacingNames = spacings,
                      windingNames = windings;

unsigned coordinateCount(Dim dim)
{
    switch (dim) {
    case Dim::D1:
    case Dim::Buffer: return 1;
    case Dim::D3:
    case Dim::Cube: return 3;
    default: return 2;
    }
}

unsigned vertexCount(Primitive primitive)
{
    switch (primitive) {
    case Primitive::Lines: return 2;
    case Primitive::Triangles: return 3;
    case Primitive::LinesAdjacency: return 4;
    case Primitive::TrianglesAdjacency: return 6;
    default: return 1;
    }
}

} // namespace passlens
