#version 450
layout(location = 0) in vec2 point;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform Settings { int limit; };

void main()
{
    vec2 z = point;
    float heat = 0.0;
    for (int i = 0; i < limit; ++i) {
        if (dot(z, z) > 4.0)
            break;
        z = vec2(z.x * z.x - z.y * z.y,
                 2.0 * z.x * z.y) + point;
        heat += 0.05;
    }
    colour = vec4(heat, heat * heat, 0.2, 1.0);
}
