#version 450

layout(location = 0) in vec4 attributes[2];
layout(location = 0) out float firsts[2];
layout(location = 0, component = 1) out vec2 seconds[2];
layout(binding = 0) uniform Settings { int one; };

void main()
{
    gl_Position = attributes[one - 1];
    firsts[one] = attributes[one].x;
    firsts[one - 1] = 5.0;
    seconds[one] = attributes[one].yx;
    seconds[one - 1] = vec2(6, 7);
}
