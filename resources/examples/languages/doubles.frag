#version 450
layout(location = 0) in vec2 offset;
layout(location = 0) out float brightness;
layout(binding = 0) uniform Sky {
    dvec2 star; // Too far away for 32 bits.
    double power;
};

void main()
{
    dvec2 apart = star - dvec2(offset);
    double range = sqrt(dot(apart, apart));
    brightness = float(power / (1.0 + range));
}
