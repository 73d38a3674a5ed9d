#version 450

layout(triangles, equal_spacing, ccw) in;
layout(binding = 0) uniform Settings { int one; };
layout(location = 0) in vec2 uvIn[];
layout(location = 1) in Ring { vec4 tint[2]; } ring[];
layout(location = 4) patch in vec2 table[3];
layout(location = 7) patch in float total;
layout(location = 0) out vec2 uv;
layout(location = 1) out vec4 shades[3];

void main()
{
    vec3 at = gl_TessCoord;
    gl_Position = gl_in[0].gl_Position * at.x + gl_in[1].gl_Position * at.y + gl_in[2].gl_Position * at.z;
    uv = uvIn[0] * at.x + uvIn[1] * at.y + uvIn[2] * at.z;
    shades[one - 1] = ring[one].tint[one];
    shades[one] = vec4(table[one - 1], total, gl_TessLevelOuter[2] + gl_TessLevelInner[0] * 10.0);
    shades[one + 1] = ring[0].tint[one - 1];
}
