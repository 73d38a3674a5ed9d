#version 450
layout(location = 0) in vec3 normal;
layout(location = 0) out vec4 colour;

struct Light {
    vec3 direction;
    vec3 tint;
    float range;
};

void main()
{
    Light sun;
    sun.direction = vec3(0.0, 0.6, 0.8);
    sun.tint = vec3(1.0, 0.9, 0.7);
    sun.range = 100.0;

    Light lamp = sun;
    float lit = max(dot(normal, lamp.direction), 0.0);
    colour = vec4(lamp.tint * lit, 1.0);
}
