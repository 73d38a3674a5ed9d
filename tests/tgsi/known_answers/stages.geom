#version 450

layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
layout(binding = 0) uniform Settings { int one; };
layout(location = 0) in vec2 uvIn[];
layout(location = 1) in vec4 shadesIn[][3];
layout(location = 0) out vec2 uv;
layout(location = 1) flat out int number;
layout(location = 2) out vec4 shades[3];

void main()
{
    for (int i = 0; i < one + 2; ++i) {
        gl_Position = gl_in[i].gl_Position;
        uv = uvIn[i];
        number = -one;
        for (int j = 0; j < one + 2; ++j)
            shades[2 - j] = shadesIn[i][j];
        EmitVertex();
    }
    EndPrimitive();
}
