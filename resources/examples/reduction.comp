#version 450
layout(local_size_x = 64) in;
layout(binding = 0) buffer In { float numbers[]; };
layout(binding = 1) buffer Out { float sums[]; };

shared float partial[64];

void main()
{
    uint lane = gl_LocalInvocationIndex;
    partial[lane] = numbers[gl_GlobalInvocationID.x];
    barrier();
    for (uint gap = 32u; gap > 0u; gap >>= 1) {
        if (lane < gap)
            partial[lane] += partial[lane + gap];
        barrier();
    }
    if (lane == 0u)
        sums[gl_WorkGroupID.x] = partial[0];
}
