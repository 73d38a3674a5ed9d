#version 450

layout(location = 0) in vec4 position;
out float gl_ClipDistance[3];
out float gl_CullDistance[2];

void main()
{
    gl_Position = position;
    gl_ClipDistance = float[3](1.0, 2.0, 3.0);
    gl_CullDistance = float[2](4.0, position.x + 5.0);
}
