#version 450
// The two stages divide the same locations into different arrays.
// pixel 0 0: 1.0, 6.0, 10.0, 40.0
// pixel 1 0: 2.0, 6.0, 20.0, 31.0

layout(location = 0) in vec2 shorter[2];
layout(location = 5) flat in float middle;
layout(location = 7) in float joined[2];
layout(location = 9) in float members[4];
layout(location = 0) out vec4 colour;

void main()
{
    int i = int(gl_FragCoord.x);
    colour = vec4(shorter[i].y, middle, joined[i], members[i + 1]);
}
