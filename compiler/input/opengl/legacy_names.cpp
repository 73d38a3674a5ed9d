#include "compiler/input/opengl/legacy_names.h"

#include "compiler/input/common/source_text.h"

#include <fmt/core.h>

#include <span>

namespace passlens {
namespace {

enum class Where : uint8_t { Everywhere, Desktop, VertexStage };

struct Declaration
{
    Where where;
    std::string_view names;
    std::string_view pattern; ///< @ stands for the name.
};

using enum Where;

constexpr Declaration declarations[] = {
    {VertexStage, "gl_Vertex", "layout(location = 0) in vec4 @;"},
    {VertexStage, "gl_Normal", "in vec3 @;"},
    {VertexStage, "gl_FogCoord", "in float @;"},
    {VertexStage,
     "gl_Color gl_SecondaryColor gl_MultiTexCoord0 gl_MultiTexCoord1 gl_MultiTexCoord2 gl_MultiTexCoord3 "
     "gl_MultiTexCoord4 gl_MultiTexCoord5 gl_MultiTexCoord6 gl_MultiTexCoord7",
     "in vec4 @;"},

    {Desktop, "gl_MaxLights gl_MaxClipPlanes gl_MaxTextureUnits gl_MaxTextureCoords", "const int @ = 8;"},
    {Desktop, "gl_MaxVaryingFloats", "const int @ = 128;"},
    {Everywhere, "gl_MaxVertexOutputVectors gl_MaxFragmentInputVectors", "const int @ = 32;"},
    {Everywhere, "gl_MaxDualSourceDrawBuffersEXT", "const int @ = 1;"},

    {Everywhere, "gl_DepthRangeParameters", "struct @ { float near, far, diff; };"},
    {Everywhere, "gl_DepthRange", "uniform gl_DepthRangeParameters @;"},
    {Everywhere, "gl_NumSamples", "uniform int @;"},
    {Desktop,
     "gl_ModelViewMatrix gl_ModelViewMatrixInverse gl_ModelViewMatrixTranspose gl_ModelViewMatrixInverseTranspose "
     "gl_ProjectionMatrix gl_ProjectionMatrixInverse gl_ProjectionMatrixTranspose gl_ProjectionMatrixInverseTranspose "
     "gl_ModelViewProjectionMatrix gl_ModelViewProjectionMatrixInverse gl_ModelViewProjectionMatrixTranspose "
     "gl_ModelViewProjectionMatrixInverseTranspose",
     "uniform mat4 @;"},
    {Desktop, "gl_TextureMatrix gl_TextureMatrixInverse gl_TextureMatrixTranspose gl_TextureMatrixInverseTranspose",
     "uniform mat4 @[8];"},
    {Desktop, "gl_NormalMatrix", "uniform mat3 @;"},
    {Desktop, "gl_NormalScale", "uniform float @;"},
    {Desktop,
     "gl_ClipPlane gl_TextureEnvColor gl_EyePlaneS gl_EyePlaneT gl_EyePlaneR gl_EyePlaneQ gl_ObjectPlaneS "
     "gl_ObjectPlaneT gl_ObjectPlaneR gl_ObjectPlaneQ",
     "uniform vec4 @[8];"},
    {Desktop, "gl_PointParameters",
     "struct @ { float size, sizeMin, sizeMax, fadeThresholdSize, distanceConstantAttenuation, "
     "distanceLinearAttenuation, distanceQuadraticAttenuation; };"},
    {Desktop, "gl_Point", "uniform gl_PointParameters @;"},
    {Desktop, "gl_MaterialParameters", "struct @ { vec4 emission, ambient, diffuse, specular; float shininess; };"},
    {Desktop, "gl_FrontMaterial gl_BackMaterial", "uniform gl_MaterialParameters @;"},
    {Desktop, "gl_LightSourceParameters",
     "struct @ { vec4 ambient, diffuse, specular, position, halfVector; vec3 spotDirection; float spotExponent, "
     "spotCutoff, spotCosCutoff, constantAttenuation, linearAttenuation, quadraticAttenuation; };"},
    {Desktop, "gl_LightSource", "uniform gl_LightSourceParameters @[8];"},
    {Desktop, "gl_LightModelParameters", "struct @ { vec4 ambient; };"},
    {Desktop, "gl_LightModel", "uniform gl_LightModelParameters @;"},
    {Desktop, "gl_LightModelProducts", "struct @ { vec4 sceneColor; };"},
    {Desktop, "gl_FrontLightModelProduct gl_BackLightModelProduct", "uniform gl_LightModelProducts @;"},
    {Desktop, "gl_LightProducts", "struct @ { vec4 ambient, diffuse, specular; };"},
    {Desktop, "gl_FrontLightProduct gl_BackLightProduct", "uniform gl_LightProducts @[8];"},
    {Desktop, "gl_FogParameters", "struct @ { vec4 color; float density, start, end, scale; };"},
    {Desktop, "gl_Fog", "uniform gl_FogParameters @;"},
};

constexpr std::pair<std::string_view, std::string_view> newNames[] = {
    {"gl_FragDepthEXT", "gl_FragDepth"}, {"gl_InstanceIDARB", "gl_InstanceID"},  {"gl_InstanceIDEXT", "gl_InstanceID"},
    {"samplerExternalOES", "sampler2D"}, {"textureQueryLOD", "textureQueryLod"}, {"truncate", "trunc"},
};

/// An old sampling function's name is a verb, a shape, a variant and perhaps a vendor: texture 2D ProjLod EXT.
struct SamplingName
{
    std::string_view variant;
    std::string_view vendor;
};

std::optional<SamplingName> splitSamplingName(std::string_view name, std::string_view verb)
{
    if (!name.starts_with(verb))
        return std::nullopt;
    name.remove_prefix(verb.size());
    const std::string_view end = name.substr(name.size() - std::min<size_t>(name.size(), 3));
    const std::string_view vendor = isOneOf(end, "ARB EXT OES") ? end : "";
    name.remove_suffix(vendor.size());
    for (const std::string_view shape : {"1DArray", "2DArray", "2DRect", "1D", "2D", "3D", "Cube", "Buffer"}) {
        if (!name.starts_with(shape))
            continue;
        name.remove_prefix(shape.size());
        if (name.empty() || isOneOf(name, "Proj Lod ProjLod Grad ProjGrad Offset ProjOffset LodOffset ProjLodOffset "
                                          "GradOffset ProjGradOffset"))
            return SamplingName{name, vendor};
    }
    return std::nullopt;
}

constexpr int never = 999;

struct Arrival
{
    int desktop;
    int es;
    std::string_view words;
};

constexpr Arrival keywords[] = {
    {120, 100, "invariant"},
    {120, 300, "centroid mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4"},
    {130, 100, "lowp mediump highp precision superp flat"},
    {130, 300,
     "uint uvec2 uvec3 uvec4 smooth noperspective case common partition active filter sampler1DArray sampler2DArray "
     "samplerCubeShadow samplerBuffer image1D image2D image3D imageCube imageBuffer image1DArray image2DArray"},
    {130, 300,
     "sampler1DArrayShadow sampler2DArrayShadow isampler1D isampler2D isampler3D isamplerCube isampler1DArray "
     "isampler2DArray usampler1D usampler2D usampler3D usamplerCube usampler1DArray usampler2DArray iimage1D iimage2D "
     "iimage3D iimageCube iimageBuffer iimage1DArray iimage2DArray uimage1D uimage2D uimage3D uimageCube uimageBuffer "
     "uimage1DArray uimage2DArray"},
    {140, 300, "layout isampler2DRect usampler2DRect isamplerBuffer usamplerBuffer"},
    {150, 300, "sampler2DMS isampler2DMS usampler2DMS sampler2DMSArray isampler2DMSArray usampler2DMSArray"},
    {400, 310, "samplerCubeArray samplerCubeArrayShadow isamplerCubeArray usamplerCubeArray"},
    {400, 310, "dmat2x2 dmat2x3 dmat2x4 dmat3x2 dmat3x3 dmat3x4 dmat4x2 dmat4x3 dmat4x4"},
    {420, 310,
     "image2DRect iimage2DRect uimage2DRect imageCubeArray iimageCubeArray uimageCubeArray image2DMS iimage2DMS "
     "uimage2DMS image2DMSArray iimage2DMSArray uimage2DMSArray"},
    {400, 300, "patch sample subroutine dmat2 dmat3 dmat4"},
    {400, 310, "precise"},
    {420, 300, "coherent restrict readonly writeonly atomic_uint resource"},
    {430, 310, "buffer shared"},
    {never, never, "nonprivate devicecoherent workgroupcoherent subgroupcoherent"},
};

constexpr Arrival functions[] = {
    {120, 300, "outerProduct transpose"},
    {130, 300,
     "sinh cosh tanh asinh acosh atanh trunc round roundEven modf isnan isinf texture textureProj textureLod "
     "textureOffset textureProjOffset textureLodOffset textureProjLod textureProjLodOffset textureGrad "
     "textureGradOffset textureProjGrad textureProjGradOffset textureSize texelFetch texelFetchOffset"},
    {140, 300, "inverse"},
    {150, 300, "determinant"},
    {330, 300, "floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat"},
    {400, 300, "packUnorm2x16 unpackUnorm2x16"},
    {400, 310,
     "frexp ldexp packUnorm4x8 packSnorm4x8 unpackUnorm4x8 unpackSnorm4x8 uaddCarry usubBorrow umulExtended "
     "imulExtended bitfieldExtract bitfieldInsert bitfieldReverse bitCount findLSB findMSB textureGather "
     "textureGatherOffset barrier"},
    {400, 320, "fma textureGatherOffsets interpolateAtCentroid interpolateAtSample interpolateAtOffset"},
    {400, never, "packDouble2x32 unpackDouble2x32 textureQueryLod"},
    {420, 300, "packSnorm2x16 unpackSnorm2x16 packHalf2x16 unpackHalf2x16"},
    {420, 310, "imageLoad imageStore memoryBarrier atomicCounter"},
    {430, 310, "imageSize atomicAdd atomicMin atomicMax atomicAnd atomicOr atomicXor atomicExchange atomicCompSwap"},
    {430, never, "textureQueryLevels"},
    {450, never, "dFdxFine dFdyFine dFdxCoarse dFdyCoarse fwidthFine fwidthCoarse textureSamples imageSamples"},
    {460, never, "anyInvocation allInvocations allInvocationsEqual"},
    // glslang knows these, from extensions, in every shader of 4.60.
    {never, never,
     "min3 max3 mid3 average averageRounded addSaturate subtractSaturate absoluteDifference "
     "countLeadingZeros countTrailingZeros pack16 pack32 pack64 unpack8 unpack16 unpack32"},
};

bool arrivesLater(std::span<const Arrival> arrivals, std::string_view word, GlslVersion version)
{
    for (const Arrival &arrival : arrivals) {
        if (version.before(arrival.desktop, arrival.es) && isOneOf(word, arrival.words))
            return true;
    }
    return false;
}

} // namespace

std::string legacyDeclaration(std::string_view name, Stage stage, bool es)
{
    for (const Declaration &entry : declarations) {
        const bool applies = entry.where == Everywhere || (!es && (entry.where == Desktop || stage == Stage::Vertex));
        if (applies && isOneOf(name, entry.names))
            return std::string(entry.pattern).replace(entry.pattern.find('@'), 1, name);
    }
    return {};
}

bool isLegacyVarying(std::string_view name, Stage stage)
{
    return stage != Stage::Compute &&
           isOneOf(name, stage == Stage::Fragment ? "gl_Color gl_SecondaryColor gl_TexCoord gl_FogFragCoord"
                                                  : "gl_FrontColor gl_BackColor gl_FrontSecondaryColor "
                                                    "gl_BackSecondaryColor gl_TexCoord gl_FogFragCoord gl_ClipVertex");
}

std::string modernName(std::string_view name)
{
    for (const auto &[old, modern] : newNames) {
        if (name == old)
            return std::string(modern);
    }
    if (name.starts_with("atomicCounter") && name.ends_with("ARB"))
        return std::string(name.substr(0, name.size() - 3));
    for (const std::string_view verb : {"textureSize", "texelFetch", "texture"}) {
        if (const std::optional<SamplingName> parts = splitSamplingName(name, verb))
            return fmt::format("{}{}", verb, parts->variant);
    }
    // Those of ES return a float.
    const std::optional<SamplingName> shadow = splitSamplingName(name, "shadow");
    return shadow && shadow->vendor == "EXT" ? fmt::format("texture{}", shadow->variant) : "";
}

std::optional<ShadowFunction> findShadowFunction(std::string_view name)
{
    const std::optional<SamplingName> parts = splitSamplingName(name, "shadow");
    if (!parts || parts->vendor == "EXT")
        return std::nullopt;
    const auto has = [&](std::string_view part) { return int(parts->variant.find(part) != name.npos); };
    return ShadowFunction{fmt::format("texture{}", parts->variant), 2 + has("Lod") + 2 * has("Grad") + has("Offset")};
}

bool isLaterKeyword(std::string_view word, GlslVersion version)
{
    return arrivesLater(keywords, word, version);
}

bool isLaterFunction(std::string_view word, GlslVersion version)
{
    return arrivesLater(functions, word, version);
}

bool isFunctionOf110(std::string_view word)
{
    return isOneOf(
        word, "radians degrees sin cos tan asin acos atan pow exp log exp2 log2 sqrt inversesqrt abs sign "
              "floor ceil fract mod min max clamp mix step smoothstep length distance dot cross normalize "
              "faceforward reflect refract matrixCompMult lessThan lessThanEqual greaterThan greaterThanEqual equal "
              "notEqual any all not dFdx dFdy fwidth");
}

} // namespace passlens
