#version 450

layout(location = 0) in vec2 place;
layout(location = 0) out vec4 colour;

void main()
{
    float height = place.y * 0.5 + 0.5;
    float light = mix(0.2, place.x * place.x, height);
    colour = vec4(pow(light, 1.0 / 2.2), height, 0.5, 1.0);
}
