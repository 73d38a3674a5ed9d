#version 450

layout(binding = 0) uniform Clock { double seconds; };
layout(location = 0) in vec2 place;
layout(location = 0) out vec4 colour;

void main()
{
    // After a day a float cannot tell one frame from the next.
    float phase = float(fract(seconds));
    colour = vec4(fract(place + phase), 0.5, 1.0);
}
