#version 450

layout(vertices = 3) out;
in gl_PerVertex { vec4 gl_Position; float gl_PointSize; float gl_ClipDistance[2]; } gl_in[gl_MaxPatchVertices];
out gl_PerVertex { vec4 gl_Position; float gl_PointSize; float gl_ClipDistance[2]; } gl_out[];
layout(location = 0) patch out vec4 readBack;
layout(location = 1) patch out dvec3 wide;

void main()
{
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    gl_out[gl_InvocationID].gl_PointSize = gl_in[1].gl_PointSize + float(gl_InvocationID);
    gl_out[gl_InvocationID].gl_ClipDistance[0] = gl_in[2].gl_ClipDistance[0] + 1.0;
    gl_out[gl_InvocationID].gl_ClipDistance[1] = gl_in[gl_InvocationID].gl_ClipDistance[1];
    gl_TessLevelOuter[gl_InvocationID] = 2.0;
    gl_TessLevelInner[0] = 3.0;
    barrier();
    vec2 sum = gl_out[0].gl_Position.xy + gl_out[1].gl_Position.xy + gl_out[2].gl_Position.xy;
    readBack = vec4(sum.x, gl_out[2].gl_PointSize, gl_out[1].gl_ClipDistance[0],
                    gl_TessLevelOuter[1] + gl_TessLevelInner[0]);
    wide = dvec3(1e12lf, 0.0lf, 1e12lf) + double(gl_PrimitiveID) * dvec3(0.25lf, 0.5lf, 1.0lf);
}
