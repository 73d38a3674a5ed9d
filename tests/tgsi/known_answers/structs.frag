#version 450
// Only this stage has variable indices: into structs, arrays of arrays, and vectors of two slots.
// pixel 0 0: -0.5, 2.0, -2.0, 0.5
// pixel 1 0: -0.5, 6.0, -6.0, 1.5
// pixel 0 1: -0.5, 4.0, -4.0, 0.5
// pixel 1 1: -0.5, 8.0, -8.0, 1.5

struct Light { float power; vec2 spots[2]; };
layout(location = 0) in Light lights[2];
layout(location = 6) flat in ivec2 pairs[2][2];
layout(location = 10) flat in dvec3 far[2];
layout(location = 0) out vec4 colour;

void main()
{
    ivec2 at = ivec2(gl_FragCoord.xy);
    colour = vec4(lights[at.x].power, lights[at.x].spots[at.y].y, pairs[at.x][at.y].y, far[at.x].z - far[at.x].x);
}
