#version 450

struct Light { float power; vec2 spots[2]; };
layout(location = 0) in vec4 position;
layout(location = 0) out Light lights[2];
layout(location = 6) flat out ivec2 pairs[2][2];
layout(location = 10) flat out dvec3 far[2];

void main()
{
    gl_Position = position;
    float x = position.x;
    lights[0] = Light(x, vec2[2](vec2(1, 2), vec2(3, 4)));
    lights[1] = Light(-x, vec2[2](vec2(5, 6), vec2(7, 8)));
    int zero = int(position.z);
    pairs[0] = ivec2[2](ivec2(-1, -2) + zero, ivec2(-3, -4));
    pairs[1] = ivec2[2](ivec2(-5, -6), ivec2(-7, -8));
    far[0] = dvec3(1e15lf, 0, 1e15lf + 0.5lf) + zero;
    far[1] = dvec3(1e15lf, 0, 1e15lf + 1.5lf) + zero;
}
