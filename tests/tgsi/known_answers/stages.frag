#version 450
// Every stage reads and writes arrays through an index that it cannot know.
// const VERT 1: 1
// const TESS_CTRL 1: 1
// const TESS_EVAL 1: 1
// const GEOM 1: 1
// pixel 0 0: -1.0, -1.0, -1.0, -1.0
// pixel 1 0: 5.0, 6.0, 5000 + 200 + 20 + 3.0, 3.0 + 20
// pixel 0 1: 5.0, 6.0, 100.0, 3.0
// pixel 1 1: 0.75, 0.75, -1.0, 1.0

layout(location = 0) in vec2 uv;
layout(location = 1) flat in int number;
layout(location = 2) in vec4 shades[3];
layout(location = 0) out vec4 colour;

void main()
{
    int pixel = int(gl_FragCoord.x) + 2 * int(gl_FragCoord.y);
    colour = pixel < 3 ? shades[pixel] : vec4(uv, number, 1);
}
