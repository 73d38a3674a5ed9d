#version 450
#extension GL_GOOGLE_include_directive : require
#include "results.glsl"
// also: -DFOLD
// Each word holds its own position, plus a number for its buffer.
// const COMP 0: *(100.0 + i for i in range(24))
// const COMP 1: *(float(i) for i in range(96)), 1, 0, -7, 0
// buffer 1: *(200.0 + i for i in range(43))

struct Light { vec3 direction; float power; vec2 size; };

layout(std140, binding = 1) uniform Uniforms {
    float scalar;                     // Word 0
    vec2 pair;                        // 2
    vec3 triple;                      // 4
    float afterTriple;                // 7
    float scalars[3];                 // 8
    mat3 columns;                     // 20
    layout(row_major) mat3x2 rows;    // 32
    Light lights[3];                  // 40
    layout(row_major) mat4 many[2];   // 64
    bool yes, no;                     // 96
    int count;
} u;

layout(std430, binding = 2) buffer Storage {
    float scalars[3];                 // 0
    vec3 triples[2];                  // 4
    mat2 columns;                     // 12
    layout(row_major) mat2x3 rows;    // 16
    Light light;                      // 24
    vec2 rest[];                      // 32
} s;

layout(push_constant) uniform Push {
    float scalars[6];                 // 0
    vec2 pairs[3];                    // 6
    mat2 matrices[3];                 // 12
} p;

void main()
{
    put(u.scalar); put(u.pair); put(u.triple); put(u.afterTriple); // = 0.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0
    put(u.scalars[1]); put(u.scalars[I(2)]); put(u.triple[I(1)]);  // = 12.0, 16.0, 5.0
    put(u.columns[I(1)]); put(u.columns[I(2)][I(1)]);              // = 24.0, 25.0, 26.0, 29.0
    put(u.rows[1]); put(u.rows[I(2)]); put(u.rows * vec3(1, 0, 1)); // = 33.0, 37.0, 34.0, 38.0, 66.0, 74.0
    Light light = u.lights[I(3) - 1];
    put(light.direction); put(light.power); put(light.size);       // = 56.0, 57.0, 58.0, 59.0, 60.0, 61.0
    put(u.lights[I(-1) + 2].size);                                 // = 52.0, 53.0
    put(u.many[I(1)][I(2)]);                                       // = 82.0, 86.0, 90.0, 94.0
    put(u.yes); put(!u.no); put(u.count);                          // = 1, 1, -7

    put(vec4(p.scalars[I(0)], p.scalars[I(1)], p.scalars[I(3)], p.scalars[I(2) + 2])); // = 100.0, 101.0, 103.0, 104.0
    put(p.pairs[I(0)]); put(p.pairs[I(1)]);                        // = 106.0, 107.0, 108.0, 109.0
    put(p.matrices[I(2)]);                                         // = 120.0, 121.0, 122.0, 123.0

    put(s.scalars[I(2)]); put(s.triples[I(1)]); put(s.columns[1]); // = 202.0, 208.0, 209.0, 210.0, 214.0, 215.0
    put(s.rows[I(1)]); put(s.light.size);                          // = 217.0, 219.0, 221.0, 228.0, 229.0
    put(s.rest.length()); put(s.rest[I(4)]);                       // = 5, 240.0, 241.0
    float before = s.triples[0].x;
    s.triples[I(0)].zx = vec2(1, 2);
    s.rows[I(0)] = vec3(3, 4, 5);
    s.light = light;
    put(before); put(s.triples[0]);                                // = 204.0, 2.0, 205.0, 1.0
    put(s.rows * vec2(1, 1)); put(s.light.power);                  // = 220.0, 223.0, 226.0, 59.0
}
