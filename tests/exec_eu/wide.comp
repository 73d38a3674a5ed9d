#version 450
#extension GL_ARB_gpu_shader_int64 : require

layout(local_size_x = 8) in;
layout(std430, binding = 0) readonly buffer Given { uint given[8]; };
layout(std430, binding = 1) buffer Made { uvec2 integers[8]; float floats[8]; };

void main()
{
    uint lane = gl_LocalInvocationIndex;
    uint64_t big = (uint64_t(given[lane]) << 33) + 0xFFFFFFF1ul * (lane + 7u);
    integers[lane] = unpackUint2x32(big / (lane + 3u) - (big >> lane * 7u));
    double fine = 1.0lf + double(lane + 1u) * 1e-12lf;
    floats[lane] = float((sqrt(fine * fine * fine) - 1.0lf) / 1e-12lf);
}
