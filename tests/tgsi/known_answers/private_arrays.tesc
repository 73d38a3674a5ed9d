#version 450

layout(vertices = 3) out;
layout(location = 0) in vec2 uv[];
layout(location = 0) out float own[][3];
layout(location = 3) out float passed[][3];
layout(location = 6) patch out float ownOfPatch[2];
layout(location = 8) patch out float passedOfPatch[2];

void main()
{
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    gl_TessLevelOuter = float[](1.0, 1.0, 1.0, 1.0);
    gl_TessLevelInner[0] = 1.0;
    int one = int(gl_in[0].gl_Position.w);
    for (int i = 0; i < 3 * one; ++i)
        own[gl_InvocationID][i] = float(10 * gl_InvocationID + i);
    ownOfPatch[one] = float(one + 4);
    barrier();
    for (int i = 0; i < 3 * one; ++i)
        passed[gl_InvocationID][i] = own[2][i] + float(gl_InvocationID);
    passedOfPatch = float[](ownOfPatch[one], ownOfPatch[one] * 2.0);
}
