#version 450
// pixel 1 0: 0.875, 0.25, 0.25, 1.0
// pixel 0 1: 0.375, 0.75, 0.75, 1.0

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

void main()
{
    colour = vec4(interpolateAtOffset(uv, vec2(0.25, 0)).x, interpolateAtCentroid(uv).y, interpolateAtSample(uv, 0).y,
                  float(!gl_HelperInvocation));
}
