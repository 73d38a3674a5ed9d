#version 450
// Each invocation of the second triangle draws a column: the first as two strips, the other as one.
// pixel 0 0: 7.0, 3.0, 41.0, 1.0
// pixel 1 0: 7.0, 1.0, 42.0, 1.0
// pixel 0 1: 8.0, 3.0, 41.0, 1.0
// pixel 1 1: 0.0, 0.0, 0.0, 0.0

layout(location = 0) in vec2 tag;
layout(location = 0) out vec4 colour;

void main()
{
    colour = vec4(tag, gl_PrimitiveID, 1);
}
