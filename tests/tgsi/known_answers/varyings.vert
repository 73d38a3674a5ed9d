#version 450

layout(location = 0) in vec4 position;
layout(location = 1) in vec2 corner;
layout(location = 0) out vec2 uv;
layout(location = 0, component = 2) out float beside;
layout(location = 1) flat out ivec2 numbers;
layout(location = 2) out vec2 list[3];
layout(location = 5) out Block { noperspective float linear; mat2 matrix; } block;
layout(binding = 0) uniform Settings { int count; };

void main()
{
    gl_Position = position;
    gl_PointSize = 2.0;
    uv = corner;
    beside = 7.0;
    numbers = ivec2(-count, gl_InstanceIndex + int(gl_VertexIndex < 6));
    for (int i = 0; i < count; ++i)
        list[i] = vec2(i, corner.x);
    list[1].x += 0.5;
    block.linear = corner.y;
    block.matrix = mat2(1, 2, 3, 4);
}
