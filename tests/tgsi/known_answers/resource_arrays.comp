#version 450
#extension GL_GOOGLE_include_directive : require
#include "results.glsl"
// also: -DFOLD
// const COMP 1: 1.0, 0.0, 0.0, 0.0
// const COMP 2: *(10.0 + i for i in range(8))
// const COMP 3: *(20.0 + i for i in range(8))
// buffer 1: 5, 6
// buffer 2: 7, 8

layout(binding = 1) uniform Single { float scale; };
layout(binding = 2) uniform Several { vec4 rows[2]; } uniforms[2];
layout(binding = 3) buffer Lists { int items[]; } lists[2];
layout(binding = 4) uniform sampler2D first;
layout(binding = 5) uniform sampler2D maps[3];

void main()
{
    put(uniforms[I(1)].rows[I(1)].yz * scale); put(uniforms[0].rows[0].w); // = 25.0, 26.0, 13.0
    put(lists[I(1)].items[1]); put(lists[0].items[I(0)]);                  // = 8, 5
    lists[I(1)].items[0] = 9;
    put(lists[1].items[0]);                                                // = 9
    // The blue of each test texture is the number of its unit.
    put(textureLod(first, vec2(0.75, 0.25), 0.0));                         // = 1.0, 0.0, 0.0, 1.0
    put(textureLod(maps[I(2)], vec2(0.25, 0.75), 0.0));                    // = 0.0, 1.0, 3.0, 1.0
    put(texelFetch(maps[I(0)], ivec2(1, 1), 0).xyz);                       // = 1.0, 1.0, 1.0
    put(texture(maps[1], vec2(0.25)).z);                                   // = 2.0
}
