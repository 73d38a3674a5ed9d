#version 450
#extension GL_GOOGLE_include_directive : require
#include "results.glsl"
// also: -DFOLD
// Each texture is 2 by 2, and its texel (x, y) is (x, y, unit, 1).

layout(binding = 1) uniform sampler2D map;
layout(binding = 2) uniform texture2D image;
layout(binding = 3) uniform sampler near;
layout(binding = 4) uniform sampler far;

vec4 lookUp(sampler2D from, vec2 at) { return textureLod(from, at, 0.0); }

void main()
{
    vec2 low = F(vec2(0.25));
    put(lookUp(map, low + vec2(0.5, 0)).wzyx);                    // = 1.0, 0.0, 0.0, 1.0
    put(textureLodOffset(map, low, 0.0, ivec2(0, 1)).xy);         // = 0.0, 1.0
    put(textureLodOffset(map, 1.0 - low, 0.0, ivec2(-1, 0)).xy);  // = 0.0, 1.0
    put(textureProjLod(map, F(vec3(3, 1, 4)), 0.0).xy);           // = 1.0, 0.0
    put(textureGrad(map, 1.0 - low, vec2(0.1, 0), vec2(0, 0.1)).xy); // = 1.0, 1.0
    put(texelFetchOffset(map, I(ivec2(0, 1)), 0, ivec2(1, -1)).xy); // = 1.0, 0.0
    put(textureSize(map, I(0))); put(textureQueryLevels(map));    // = 2, 2, 1
    put(textureGather(map, 2.0 * low));                           // = 0.0, 1.0, 1.0, 0.0
    put(textureGather(map, 2.0 * low, 1));                        // = 1.0, 1.0, 0.0, 0.0
    put(textureGatherOffset(map, 2.0 * low, ivec2(1, 0)));        // = 1.0, 1.0, 1.0, 1.0
    put(textureGatherOffset(map, 2.0 * low, I(ivec2(0, -1)), 1)); // = 0.0, 0.0, 0.0, 0.0
    // A second sampler on one texture takes the unit after the last texture.
    put(textureLod(sampler2D(image, near), low, 0.0).z);          // = 1.0
    put(textureLod(sampler2D(image, far), low, 0.0).z);           // = 2.0
}
