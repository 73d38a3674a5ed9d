#version 450
layout(location = 0) in vec2 point;
layout(location = 0) out vec4 colour;

void main()
{
    // A roundabout way to say abs(point.x).
    float across = sqrt(point.x * point.x);
    float reach = across + abs(point.y);
    float glow = clamp(1.1 - reach, 0.0, 1.0);
    colour = vec4(glow * 1.6, glow * glow, 0.3, 1.0);
}
