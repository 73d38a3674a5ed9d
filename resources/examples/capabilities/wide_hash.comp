#version 450
#extension GL_ARB_gpu_shader_int64 : require

layout(local_size_x = 8) in;
layout(std430, binding = 0) buffer Keys { uint64_t keys[]; };

void main()
{
    uint64_t key = keys[gl_GlobalInvocationID.x];
    keys[gl_GlobalInvocationID.x] = key + (key >> 7);
}
