#version 450
layout(location = 0) in vec2 distances;
layout(location = 0) out vec4 colour;

float falloff(float gap, float radius)
{
    if (gap > radius)
        return 0.0;
    float near = 1.0 - gap / radius;
    return near * near;
}

void main()
{
    float warm = falloff(distances.x, 4.0);
    float cold = falloff(distances.y, 8.0);
    colour = vec4(warm, 0.1, cold, 1.0);
}
