#version 450
layout(location = 0) in vec3 toLight;
layout(location = 0) out vec4 colour;

void main()
{
    // length and normalize both need this dot product.
    float fade = 1.0 / dot(toLight, toLight);
    float facing = normalize(toLight).z;
    float fog = length(toLight) * 0.1;
    colour = vec4(fade * facing, fog, 0.0, 1.0);
}
