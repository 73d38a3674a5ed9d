#include "app/library_host/built_in_limits.h"

#include <glslang/Public/ResourceLimits.h>

namespace passlens::host {
namespace {

TBuiltInResource makeLimits()
{
    TBuiltInResource r = *GetDefaultResources();
    r.maxVaryingVectors = r.maxVertexOutputVectors = r.maxFragmentInputVectors = 32;
    r.maxVaryingFloats = r.maxVaryingComponents = r.maxVertexOutputComponents = r.maxGeometryInputComponents =
        r.maxGeometryVaryingComponents = 128;
    r.maxVertexAttribs = 16;
    r.maxDrawBuffers = r.maxLights = r.maxClipPlanes = r.maxTextureUnits = r.maxTextureCoords = 8;
    r.maxVertexUniformVectors = r.maxFragmentUniformVectors = 1024;
    r.maxTessControlUniformComponents = r.maxTessEvaluationUniformComponents = r.maxGeometryUniformComponents =
        r.maxComputeUniformComponents = 4096;
    r.maxTessControlTextureImageUnits = r.maxTessEvaluationTextureImageUnits = r.maxGeometryTextureImageUnits =
        r.maxComputeTextureImageUnits = 32;
    r.maxCombinedTextureImageUnits = 192;
    r.maxVertexImageUniforms = r.maxTessControlImageUniforms = r.maxTessEvaluationImageUniforms =
        r.maxGeometryImageUniforms = r.maxFragmentImageUniforms = r.maxComputeImageUniforms = 16;
    r.maxImageUnits = r.maxCombinedImageUniforms = r.maxCombinedImageUnitsAndFragmentOutputs =
        r.maxCombinedShaderOutputResources = 96;
    r.maxVertexAtomicCounters = r.maxTessControlAtomicCounters = r.maxTessEvaluationAtomicCounters =
        r.maxGeometryAtomicCounters = r.maxFragmentAtomicCounters = r.maxComputeAtomicCounters =
            r.maxCombinedAtomicCounters = 4096;
    r.maxVertexAtomicCounterBuffers = r.maxTessControlAtomicCounterBuffers = r.maxTessEvaluationAtomicCounterBuffers =
        r.maxGeometryAtomicCounterBuffers = r.maxFragmentAtomicCounterBuffers = r.maxComputeAtomicCounterBuffers = 16;
    r.maxAtomicCounterBindings = r.maxCombinedAtomicCounterBuffers = 48;
    r.maxComputeWorkGroupSizeZ = 1024;
    return r;
}

} // namespace

const TBuiltInResource &builtInLimits()
{
    static const TBuiltInResource made = makeLimits();
    return made;
}

} // namespace passlens::host
