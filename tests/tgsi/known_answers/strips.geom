#version 450

layout(triangles, invocations = 2) in;
layout(triangle_strip, max_vertices = 8) out;
layout(location = 0) in vec2 uv[];
layout(location = 0) out vec2 tag;

void square(float left, float bottom, float value)
{
    for (int i = 0; i < 4; ++i) {
        gl_Position = vec4(left + float(i & 1), bottom + float(i >> 1), 0, 1);
        gl_PrimitiveID = gl_PrimitiveIDIn + 40 + gl_InvocationID;
        tag = vec2(value, uv[2].x + uv[gl_InvocationID].y * 2.0);
        EmitVertex();
    }
    EndPrimitive();
}

void main()
{
    if (gl_PrimitiveIDIn == 0)
        return;
    float left = float(gl_InvocationID - 1);
    square(left, -1.0, 7.0);
    if (gl_InvocationID == 0)
        square(left, 0.0, 8.0);
}
