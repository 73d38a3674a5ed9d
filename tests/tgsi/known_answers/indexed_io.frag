#version 450
// const VERT 1: 1
// pixel 0 0: 5.0, 6.0, 7.0, 1.0
// pixel 1 0: 0.75, 0.25, 0.75, 1.0
// pixel 1 1: 9.0, 9.0, 9.0, 9.0

layout(location = 0) in float firsts[2];
layout(location = 0, component = 1) in vec2 seconds[2];
layout(location = 0) out vec4 colours[2];

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    colours[pixel.y] = vec4(firsts[pixel.x], seconds[pixel.x], 1);
    colours[1 - pixel.y] = vec4(9);
}
