#version 450

layout(vertices = 3) out;
layout(binding = 0) uniform Settings { int one; };
layout(location = 0) in vec2 uvIn[];
layout(location = 2) in float weightIn[];
layout(location = 3) in vec2 listIn[][3];
layout(location = 0) out vec2 uv[];
layout(location = 1) out Ring { vec4 tint[2]; } ring[];
layout(location = 3) out float own[];
layout(location = 4) patch out vec2 table[3];
layout(location = 7) patch out float total;

void main()
{
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    uv[gl_InvocationID] = uvIn[gl_InvocationID];
    ring[gl_InvocationID].tint[one] = vec4(listIn[gl_InvocationID][one + 1], weightIn[2], gl_PatchVerticesIn);
    ring[gl_InvocationID].tint[one - 1] = vec4(-1);
    own[gl_InvocationID] = float(gl_InvocationID + one);
    table[gl_InvocationID] = listIn[one][2 - gl_InvocationID];
    gl_TessLevelOuter = float[4](1.0, 2.0, 3.0, 4.0);
    gl_TessLevelInner[0] = float(one + 1);
    barrier();
    if (gl_InvocationID == 0)
        total = own[one] * 10.0 + own[2] + table[one + 1].y * 100.0 + ring[2].tint[one].x * 1000.0;
}
