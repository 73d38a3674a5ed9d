#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform sampler2D atlas;

// A const parameter is passed as a value.
float doubled(const float x) { return x * 2.0; }

// An out parameter is a pointer.
float split(const float x, out float whole)
{
    return modf(x, whole);
}

// So is a sampler.
vec4 fetch(sampler2D image, const vec2 at)
{
    return texture(image, at);
}

// So is an inout parameter.
void darken(inout vec4 texel, const float by)
{
    texel *= by;
}

void main()
{
    float tile;
    const float u = split(doubled(uv.x), tile);
    vec4 texel = fetch(atlas, vec2(u, uv.y));
    darken(texel, tile);
    colour = texel;
}
