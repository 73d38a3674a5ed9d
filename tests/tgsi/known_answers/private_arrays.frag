#version 450
// The control stage keeps two arrays to itself, and the evaluation stage reads a part of another.
// pixel 0 0: 20.0, 23.0, 5.0, 10.0

layout(location = 0) in vec4 result;
layout(location = 0) out vec4 colour;

void main()
{
    colour = result;
}
