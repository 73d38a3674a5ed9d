#version 450

layout(triangles, fractional_odd_spacing, cw) in;
in gl_PerVertex { vec4 gl_Position; float gl_PointSize; float gl_ClipDistance[2]; } gl_in[gl_MaxPatchVertices];
out gl_PerVertex { vec4 gl_Position; float gl_ClipDistance[1]; };
layout(location = 0) patch in vec4 readBack;
layout(location = 1) patch in dvec3 wide;
layout(location = 0) out vec4 first;
layout(location = 1) out vec2 second;
layout(location = 2) flat out double difference;

void main()
{
    gl_Position = vec4(0);
    gl_ClipDistance[0] = 0.0;
    for (int i = 0; i < gl_PatchVerticesIn; ++i) {
        gl_Position += gl_in[i].gl_Position * gl_TessCoord[i];
        gl_ClipDistance[0] += gl_in[i].gl_ClipDistance[1] * gl_TessCoord[i];
    }
    first = readBack;
    second = vec2(gl_in[1].gl_PointSize, gl_PrimitiveID);
    difference = wide.z - wide.x;
}
