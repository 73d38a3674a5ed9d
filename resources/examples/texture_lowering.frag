#version 450
layout(location = 0) in vec3 projected;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform sampler2D slide;
layout(binding = 1) uniform sampler2D noise;

void main()
{
    // Divides the coordinate by its last component.
    vec4 picture = textureProj(slide, projected);

    ivec2 pixel = ivec2(gl_FragCoord.xy) & 63;
    vec4 grain = texelFetchOffset(noise, pixel, 0,
                                  ivec2(1, 1));
    colour = picture * grain.r;
}
