#version 450
layout(location = 0) in vec2 point;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform Lamps { int count; };

void main()
{
    float light = 0.0;
    for (int i = 0; i < count; ++i) {
        float turn = 1.6 * float(i) + 0.6;
        vec2 lamp = 0.55 * vec2(cos(turn), sin(turn));
        float gap = distance(point, lamp);
        // Each lamp is larger than the one before.
        float radius = 0.1 * float(i) - 0.1;
        light += 0.12 / (0.1 + sqrt(gap - radius));
    }
    colour = vec4(light * light, light * 0.6, 0.3, 1.0);
}
