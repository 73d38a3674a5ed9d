#version 450
// pixel 0 0: 0.5, 1.0, 10.5, 2.0
// pixel 1 0: 1.5, 1.0, 11.5, 3.0
// pixel 0 1: 0.0, 0.0, 0.0, 0.0
// pixel 1 1: 1.5, 1.0, 11.5, 13.0

layout(binding = 0) uniform sampler2D map;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

void main()
{
    colour.x = gl_FragCoord.x;
    colour.y = dFdx(uv.x) + abs(dFdyFine(uv.y));
    colour.z = fwidth(uv.x) + texture(map, uv).x + 10.0 * texture(map, uv, 1.0).w;
    colour.w = dot(textureProj(map, vec3(uv * 3.0, 3.0)), vec4(1, 10, 0, 2));
    gl_FragDepth = uv.x * 0.5;
    if (uv.x < 0.5 && uv.y > 0.5)
        discard;
}
