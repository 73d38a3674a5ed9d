#version 450

layout(location = 0) in vec4 position;
layout(location = 0) out vec4 longer[4];
layout(location = 4) out float array[3];
layout(location = 7) out float one;
layout(location = 8) out float two;
layout(location = 9) out Pair { float a; float b; } pairs[2];

void main()
{
    gl_Position = position;
    for (int i = 0; i < 4; ++i)
        longer[i] = vec4(position.w + float(i));
    array = float[](position.w * 5.0, position.w * 6.0, position.w * 7.0);
    one = position.w * 10.0;
    two = position.w * 20.0;
    for (int i = 0; i <= int(position.w); ++i) {
        pairs[i].a = float(30 + i);
        pairs[i].b = float(40 + i);
    }
}
