#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform sampler2D scene;

void main()
{
    vec4 sum = vec4(0.0);
    for (int i = -1; i <= 1; ++i) {
        vec2 shift = vec2(0.01 * float(i), 0.0);
        sum += texture(scene, uv + shift);
    }
    colour = sum / 3.0;
}
