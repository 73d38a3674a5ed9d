#version 450
layout(local_size_x = 8, local_size_x_id = 0, local_size_y = 4) in;
layout(binding = 0, r32ui) writeonly uniform uimage2D order;

void main()
{
    const uvec2 pixel = gl_GlobalInvocationID.xy;
    const uint index = gl_LocalInvocationIndex;
    imageStore(order, ivec2(pixel), uvec4(index));
}
