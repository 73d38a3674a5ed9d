#version 450
// const VERT 0: 40
// const VERT 1: 3
// pixel 0 0: 7.25, -3 + 41.0, 1.5 + 2.5, 0.25 + 2
// pixel 1 1: 7.75, -3 + 41.0, 2.0 + 7.5, 0.75 + 4

layout(location = 0) in vec2 uv;
layout(location = 0, component = 2) in float beside;
layout(location = 1) flat in ivec2 numbers;
layout(location = 2) in vec2 list[3];
layout(location = 5) in Block { noperspective float linear; mat2 matrix; } block;
layout(location = 0) out vec4 colour;

void main()
{
    int column = int(gl_FragCoord.x);
    colour = vec4(uv.x + beside, numbers.x + numbers.y, dot(list[column + 1], vec2(1, 10)),
                  block.linear + block.matrix[column].y);
}
