#version 450

layout(location = 0) in vec4 position;
layout(location = 1) in vec2 corner;
layout(binding = 0) uniform Settings { int one; };
layout(location = 0) out vec2 uv;
layout(location = 1) out float unread;
layout(location = 2) out float weight;
layout(location = 3) out vec2 list[3];

void main()
{
    gl_Position = position;
    uv = corner;
    unread = corner.y;
    weight = float(one) * 100.0;
    list[one - 1] = vec2(1, 2);
    list[one] = vec2(3, 4);
    list[one + 1] = vec2(5, 6);
}
