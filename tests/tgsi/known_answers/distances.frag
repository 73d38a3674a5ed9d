#version 450
// pixel 0 0: 1.5, 3.5, 5.5, 2.5
// pixel 1 0: 2.5, 4.5, 6.5, 4.5

in float gl_ClipDistance[5];
layout(location = 0) out vec4 colour;

void main()
{
    colour = vec4(gl_ClipDistance[0], gl_ClipDistance[2], gl_ClipDistance[4], gl_ClipDistance[int(gl_FragCoord.x) + 1]);
}
