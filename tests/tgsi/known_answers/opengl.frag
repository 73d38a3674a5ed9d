#version 450
// Loose uniforms, samplers in an array of structs, and the conventions of gl_FragCoord. A texel's z is its unit.
// const FRAG 0: 1, 0, 0, 0, 2.0, 3.0, 0, 0, 10.0, 0, 0, 0, 20.0, 0, 0, 0
// pixel 0 0: 0.0, 1.0, 2.0 * 10, 1.0 + 10 * 2
// pixel 1 0: 1.0, 1.0, 2.0 * 20, 1.0 + 10 * 2
// pixel 1 1: 1.0, 0.0, 2.0 * 20, 1.0 + 10 * 2

struct Layer { sampler2D colour; float weight; sampler2D mask; };
uniform struct { int one; vec2 scale; Layer layers[2]; } u;
layout(origin_upper_left, pixel_center_integer) in vec4 gl_FragCoord;
layout(location = 0) out vec4 colour;

void main()
{
    float units = texture(u.layers[u.one].colour, vec2(0)).z + 10.0 * texture(u.layers[u.one - 1].mask, vec2(0)).z;
    colour = vec4(gl_FragCoord.xy, u.scale.x * u.layers[int(gl_FragCoord.x)].weight, units);
}
