#include "views/code/keywords.h"

namespace passlens {
namespace {

using Words = std::initializer_list<const char *>;

const std::string sharedReserved = "break case centroid const continue default discard do else false for if in inout "
                                   "noperspective out precise return sample shared struct switch true uniform "
                                   "volatile while ";

const std::string sharedFunctions =
    "abs acos all any asin atan ceil clamp cos cosh cross degrees determinant distance dot exp exp2 faceforward floor "
    "fma frexp fwidth isinf isnan ldexp length log log2 max min modf normalize pow radians reflect refract round sign "
    "sin sinh smoothstep sqrt step tan tanh transpose trunc ";

/// Each stem with each ending.
std::string combine(Words stems, Words endings)
{
    std::string words;
    for (const char *stem : stems) {
        for (const char *ending : endings)
            words.append(stem).append(ending).append(" ");
    }
    return words;
}

} // namespace

const Keywords &glslKeywords()
{
    static const Keywords words{
        sharedReserved + "attribute buffer coherent flat highp invariant layout lowp mediump patch precision readonly "
                         "restrict smooth subroutine varying writeonly",
        "void bool int uint float double int64_t uint64_t atomic_uint sampler samplerShadow subpassInput " +
            combine({"vec", "ivec", "uvec", "bvec", "dvec", "i64vec", "u64vec", "mat", "dmat", "mat2x", "mat3x",
                     "mat4x", "dmat2x", "dmat3x", "dmat4x"},
                    {"2", "3", "4"}) +
            combine({"sampler", "isampler", "usampler", "image", "iimage", "uimage", "texture"},
                    {"1D", "2D", "3D", "Cube", "2DRect", "1DArray", "2DArray", "CubeArray", "2DMS", "Buffer"}) +
            combine({"sampler1D", "sampler2D", "samplerCube", "sampler1DArray", "sampler2DArray", "samplerCubeArray"},
                    {"Shadow"}),
        sharedFunctions +
            "barrier bitCount dFdx dFdy EmitVertex EndPrimitive equal findLSB findMSB floatBitsToInt floatBitsToUint "
            "fract ftransform greaterThan imageLoad imageSize imageStore intBitsToFloat inverse inversesqrt lessThan "
            "memoryBarrier memoryBarrierShared mix mod subpassLoad texelFetch uintBitsToFloat " +
            combine({"atomic"}, {"Add", "And", "CompSwap", "CounterIncrement", "Exchange", "Max", "Min", "Or", "Xor"}) +
            combine({"interpolateAt"}, {"Centroid", "Offset", "Sample"}) +
            combine({"texture"}, {"", "Gather", "Grad", "Lod", "Offset", "Proj", "Size"})};
    return words;
}

const Keywords &hlslKeywords()
{
    static const Keywords words{
        sharedReserved + "cbuffer column_major groupshared linear nointerpolation packoffset register row_major static "
                         "typedef",
        "void matrix vector SamplerState SamplerComparisonState ConstantBuffer InputPatch OutputPatch PointStream "
        "LineStream TriangleStream " +
            combine({"bool", "int", "uint", "half", "float", "double"},
                    {"", "2", "3", "4", "2x2", "2x3", "2x4", "3x2", "3x3", "3x4", "4x2", "4x3", "4x4"}) +
            combine({"", "RW"}, {"Buffer", "ByteAddressBuffer", "StructuredBuffer"}) +
            combine({"Texture", "RWTexture"}, {"1D", "2D", "3D", "Cube", "1DArray", "2DArray", "CubeArray", "2DMS"}),
        sharedFunctions +
            "asfloat asint asuint atan2 clip countbits ddx ddy fmod frac Gather GetDimensions "
            "GroupMemoryBarrierWithGroupSync lerp Load mad mul rcp rsqrt saturate sincos " +
            combine({"Interlocked"}, {"Add", "And", "CompareExchange", "Exchange", "Max", "Min", "Or", "Xor"}) +
            combine({"Sample"}, {"", "Bias", "Cmp", "Grad", "Level"})};
    return words;
}

} // namespace passlens
