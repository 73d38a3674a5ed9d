#version 450
#extension GL_GOOGLE_include_directive : require
#include "results.glsl"
// also: -DFOLD
// also: --profile tgsi-virgl,max_unroll_iterations=0

int firstMultiple(int of, int from)
{
    for (int i = 0; i < 4; ++i) {
        for (int j = 0; j < 10; ++j) {
            if ((from + i * 10 + j) % of == 0)
                return from + i * 10 + j;
        }
    }
    return -1;
}

int classify(int x)
{
    int r = 0;
    switch (x) {
    case 0: r += 1;
    case 1: r += 10; break;
    default: r += 100;
    case 5:
        if (x == 7)
            break;
        r += 1000;
        break;
    case 6: return -6;
    }
    return r;
}

bool bump(inout int counter, out int before)
{
    before = counter++;
    return counter > 1;
}

void main()
{
    int n = I(10), sum = 0;
    for (int i = 0; i < n; ++i) {
        if (i % 3 == 0)
            continue;
        if (i == 8)
            break;
        sum += i;
    }
    put(sum);                                                      // = 1 + 2 + 4 + 5 + 7

    int a = 1, b = 2, c = 3;
    for (int i = 0; i < n; ++i) {
        int t = a; a = b; b = c; c = t;
    }
    put(ivec3(a, b, c));                                           // = 2, 3, 1

    int x = 0, previous = -1;
    do {
        previous = x;
        x += 3;
        if (x == 6)
            continue;
    } while (x < n);
    put(ivec2(previous, x));                                       // = 9, 12

    vec3 v = F(vec3(1, 4, 16));
    for (int i = 0; i < n - 8; ++i)
        v = 1.0 / v.yzx;
    put(v);                                                        // = 16.0, 1.0, 4.0
    for (int i = 0; i < n - 7; ++i)
        v = vec3(v.y + 1, v.x * 2, v.x + v.y);
    put(v);                                                        // = 5.0, 66.0, 37.0

    int steps = 0;
    for (int k = I(27); k != 1; ++steps)
        k = (k & 1) == 0 ? k / 2 : 3 * k + 1;
    put(steps);                                                    // = 111

    sum = 0;
    for (int i = 0; i < 6; ++i) {
        switch (i + n - 10) {
        case 1: continue;
        case 4: sum += 100; break;
        default:
            for (int j = i; j > 0; j -= 2)
                sum += j;
        }
        sum += 1000;
    }
    put(sum);                                                      // = 5000 + 100 + 2 + 4 + 9

    sum = 0;
    for (uint i = 9u; i > 2u; i -= 3u)
        sum = sum * 10 + int(i);
    for (float f = 0.0; f <= 1.0; f += 0.25)
        ++sum;
    put(sum);                                                      // = 963 + 5

    put(ivec2(firstMultiple(I(17), 20), firstMultiple(I(97), 1))); // = 34, -1
    put(ivec3(classify(I(0)), classify(I(1)), classify(I(3))));    // = 11, 10, 1100
    put(ivec3(classify(I(5)), classify(I(6)), classify(I(7))));    // = 1000, -6, 100

    int counter = I(0), before = 9;
    put(bump(counter, before) && bump(counter, before)); put(counter); // = 0, 1
    put(bump(counter, before) || bump(counter, before)); put(before);  // = 1, 1
    if (n == 10)
        return;
    put(1);
}
