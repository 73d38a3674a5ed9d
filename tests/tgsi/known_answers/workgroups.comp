#version 450
// grid: 2, 1, 1
// buffer 1: 0, 100, 0, 0xff, 0, 0, 5, 5
// buffer 2: 100, -100

layout(local_size_x = 2, local_size_y = 2, local_size_z = 2) in;
layout(std430, binding = 0) buffer Results { uint ids[16]; uint neighbours[16]; uint sums[2]; uint single[12]; };
layout(std430, binding = 1) coherent buffer Cells { uint count, ulow, uhigh, all, any, odd, swap, compare; };
// virglrenderer gives all the atomics of one buffer the same signedness.
layout(std430, binding = 2) coherent buffer SignedCells { int low, high; };

struct Entry { bool flag; uvec3 id; };
shared Entry entries[8];
shared uint sum;

void main()
{
    uint local = gl_LocalInvocationIndex, slot = gl_WorkGroupID.x * 8u + local;
    uvec3 id = gl_GlobalInvocationID;
    ids[slot] = id.x + 10u * id.y + 100u * id.z + 1000u * gl_NumWorkGroups.x;
    // = *(2000 + 2 * g + x + 10 * y + 100 * z for g in (0, 1) for z in (0, 1) for y in (0, 1) for x in (0, 1))

    entries[local] = Entry(local > 3u, gl_LocalInvocationID);
    if (local == 0u)
        sum = 0u;
    barrier();
    Entry other = entries[7u - local];
    neighbours[slot] = other.id.x + 2u * other.id.y + 4u * other.id.z + (other.flag ? 10u : 0u);
    // = *[17, 16, 15, 14, 3, 2, 1, 0] * 2

    atomicAdd(sum, slot);
    memoryBarrierShared();
    barrier();
    if (local == 0u)
        sums[gl_WorkGroupID.x] = sum; // = sum(range(8)), sum(range(8, 16))

    if (gl_WorkGroupID.x == 0u) {
        atomicAdd(count, 2u);
        atomicMin(low, 3 - int(local));
        atomicMax(high, 3 - int(local));
        atomicMin(ulow, 3u - local);
        atomicMax(uhigh, 3u - local);
        atomicAnd(all, ~(1u << (local / 2u)));
        atomicOr(any, 1u << local);
        atomicXor(odd, local + 1u);
    }
    groupMemoryBarrier();
    barrier();
    if (slot == 0u) {
        single = uint[](count, low, high, ulow, uhigh, all, any, odd, 0, 0, 0, 0); // = 16, -4, 3, 0, -1, 0xf0, 0xff, 8
        single[8] = atomicExchange(swap, 6u) * 10u + swap;                 // = 56
        single[9] = atomicCompSwap(compare, 4u, 7u) * 10u + compare;       // = 55
        single[10] = atomicCompSwap(compare, 5u, 7u) * 10u + compare;      // = 57
        single[11] = atomicCompSwap(sum, 28u, 3u) * 10u + sum;             // = 283
    }
}
