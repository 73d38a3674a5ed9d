#version 450

layout(location = 0) in vec4 position;
out float gl_ClipDistance[2];

void main()
{
    gl_Position = position;
    gl_PointSize = 3.0;
    gl_ClipDistance[0] = 4.0;
    gl_ClipDistance[1] = position.x + 2.0;
}
