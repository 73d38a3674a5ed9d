#version 450

layout(triangles) in;
layout(location = 3) in float passed[][2];
layout(location = 8) patch in float passedOfPatch[2];
layout(location = 0) out vec4 result;

void main()
{
    gl_Position = vec4(0);
    for (int i = 0; i < 3; ++i)
        gl_Position += gl_in[i].gl_Position * gl_TessCoord[i];
    int one = int(gl_in[0].gl_Position.w);
    result = vec4(passed[0][0], passed[2][one], passedOfPatch[0], passedOfPatch[one]);
}
