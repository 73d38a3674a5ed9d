#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform Settings { int count; };
layout(binding = 1) uniform sampler2D image;

void main()
{
    // The same for every pixel.
    float wave = 0.0;
    for (int i = 0; i < count; ++i)
        wave = cos(wave);

    // Different from pixel to pixel.
    float shade = wave;
    if (uv.x > uv.y)
        shade = textureLod(image, uv, 0.0).r;
    colour = vec4(shade);
}
