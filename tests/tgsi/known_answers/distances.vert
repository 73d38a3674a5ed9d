#version 450

layout(location = 0) in vec4 position;
out float gl_ClipDistance[5];

void main()
{
    gl_Position = position;
    for (int i = 0; i < 5; ++i)
        gl_ClipDistance[i] = position.x + float(i + 2);
}
