#version 430
struct Layer {
    sampler2D paint;
    sampler2D noise;
};
uniform Layer layers[2];
uniform int top = 1;
in vec2 uv;
out vec4 colour;

void main()
{
    vec4 paint = texture(layers[top].paint, uv);
    float grain = texture(layers[0].noise, uv).r;
    colour = paint * (0.9 + 0.1 * grain);
}
