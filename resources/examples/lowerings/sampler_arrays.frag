#version 430
struct Light {
    sampler2D cookie;
    float gain;
    sampler2D cascade[2];
};
uniform Light lights[2];
uniform int light, level;
in vec2 uv;
out vec4 colour;

void main()
{
    // Two run-time indices become one offset.
    vec4 shadow = texture(lights[light].cascade[level], uv);
    // Constant indices leave only a base.
    vec4 pattern = texture(lights[1].cookie, uv);
    colour = shadow * pattern * lights[light].gain;
}
