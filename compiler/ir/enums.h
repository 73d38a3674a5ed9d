#pragma once

#include <cstdint>
#include <span>
#include <string_view>

// The small enumerations of the IR. Each has its names for the text form in enums.cpp, in the same order.
namespace passlens {

enum class BaseType : uint8_t { Float, Int, Uint, Bool, Double, Int64, Uint64 };

constexpr unsigned bitSizeOf(BaseType base)
{
    return base == BaseType::Bool ? 1 : base > BaseType::Bool ? 64 : 32;
}

constexpr bool isFloating(BaseType base)
{
    return base == BaseType::Float || base == BaseType::Double;
}

/// Where a variable lives.
enum class Mode : uint8_t {
    FunctionTemp,
    ShaderTemp,
    ShaderIn,
    ShaderOut,
    SystemValue,
    Uniform, ///< Textures, samplers, and OpenGL's uniforms outside blocks. A struct may hold all three.
    Image,
    Ubo,
    PushConst,
    Ssbo,
    Shared,
    AtomicCounter,
    Global, ///< What a buffer device address points at. No variable has this mode.
};

/// A set of modes.
using Modes = uint32_t;

template <typename... Each>
constexpr Modes modesOf(Each... modes)
{
    return ((Modes(1) << unsigned(modes)) | ... | 0);
}

enum class Interpolation : uint8_t { Smooth, Flat, NoPerspective };
enum class Sampling : uint8_t { Pixel, Centroid, Sample };
enum class Scope : uint8_t { None, Workgroup, Device };
enum class AtomicOp : uint8_t { Iadd, Imin, Umin, Imax, Umax, Iand, Ior, Ixor, Xchg };
enum class Dim : uint8_t { D1, D2, D3, Cube, Rect, Buffer, Multisample };
enum class Primitive : uint8_t {
    Unspecified,
    Points,
    Lines,
    LinesAdjacency,
    Triangles,
    TrianglesAdjacency,
    LineStrip,
    TriangleStrip,
    Quads,
    Isolines,
};
enum class Spacing : uint8_t { Unspecified, Equal, FractionalEven, FractionalOdd };
enum class Winding : uint8_t { Unspecified, Clockwise, Anticlockwise };

/// Bits of the `access` attribute.
enum AccessFlag : uint32_t {
    AccessCoherent = 1,
    AccessVolatile = 2,
    AccessRestrict = 4,
    AccessReadOnly = 8,
    AccessWriteOnly = 16,
    AccessNonUniform = 32, ///< The invocations may index different descriptors.
};

/// Numbered as SPIR-V's ImageFormat.
// clang-format off
enum class ImageFormat : uint8_t {
    Unknown, Rgba32f, Rgba16f, R32f, Rgba8, Rgba8Snorm, Rg32f, Rg16f, R11fG11fB10f, R16f, Rgba16, Rgb10A2, Rg16, Rg8,
    R16, R8, Rgba16Snorm, Rg16Snorm, Rg8Snorm, R16Snorm, R8Snorm, Rgba32i, Rgba16i, Rgba8i, R32i, Rg32i, Rg16i, Rg8i,
    R16i, R8i, Rgba32ui, Rgba16ui, Rgba8ui, R32ui, Rgb10A2ui, Rg32ui, Rg16ui, Rg8ui, R16ui, R8ui,
};
// clang-format on

/// What a source of a texture instruction is for.
enum class TexSource : uint8_t {
    TextureDeref,
    SamplerDeref, ///< Only where a sampler is used. For a combined one it equals TextureDeref.
    Coord,        ///< The layer, if there is one, is its last component.
    Projector,
    Comparator,
    Offset,
    Bias,
    Lod,
    MsIndex,
    Ddx,
    Ddy,
    TextureOffset, ///< Added to the `texture` attribute; below `range`.
    SamplerOffset, ///< Added to the `sampler` attribute.
    MinLod,
};

/// Locations of inputs and outputs. Those below SlotPosition are the shader's own; each holds four components.
enum Slot : uint32_t {
    SlotPosition = 64,
    SlotPointSize,
    SlotClipDistance0, ///< An array of distances packs four floats into a slot.
    SlotClipDistance1,
    SlotCullDistance0,
    SlotCullDistance1,
    SlotLayer,
    SlotViewport,
    SlotPrimitiveId,
    SlotPointCoord,
    SlotFragDepth,
    SlotSampleMask,
    SlotDualSource,     ///< The colour at location 0, index 1.
    SlotTessLevelOuter, ///< The levels pack into one slot each, as distances do.
    SlotTessLevelInner,
    SlotPatch0, ///< The shader's own locations again, for what a whole patch has once.
    SlotCount = SlotPatch0 + SlotPosition,
    NoSlot = 255,
};

constexpr bool isCompactSlot(uint32_t location)
{
    return (location >= SlotClipDistance0 && location <= SlotCullDistance1) || location == SlotTessLevelOuter ||
           location == SlotTessLevelInner;
}

constexpr bool isBuiltInSlot(uint32_t location)
{
    return location >= SlotPosition && location < SlotPatch0;
}

/// The tessellation levels are among these.
constexpr bool isPatchSlot(uint32_t location)
{
    return location >= SlotTessLevelOuter && location < SlotCount;
}

/// The components of a coordinate, without the layer.
unsigned coordinateCount(Dim dim);
/// The vertices of a geometry shader's input primitive.
unsigned vertexCount(Primitive primitive);

using Names = std::span<const std::string_view>;
extern const Names baseTypeNames, modeNames, interpolationNames, samplingNames, scopeNames, atomicOpNames, dimNames,
    accessNames, imageFormatNames, texSourceNames, builtInSlotNames, primitiveNames, spacingNames, windingNames;

} // namespace passlens
