#version 450
#extension GL_GOOGLE_include_directive : require
// also: -DFOLD
// also: --profile tgsi-virgl,double_math=on -DWITHOUT_DSQRT
// const COMP 1: D(0.1), D(1e200), 7, 0, D(-2.5), D(1.0), D(2.0), D(3.0), D(4.0)
// buffer 1: D(1.5), D(-1e-200), D(2**53 - 1)
layout(local_size_x = 1) in;
#include "results.glsl"

layout(std140, binding = 0) uniform Given { dvec2 pair; int seven; double odd; dvec4 four; };
layout(std430, binding = 1) buffer Stored { double stored[]; };
shared dvec2 between[2];

// It is the one opcode of double_math that virglrenderer lacks.
#ifdef WITHOUT_DSQRT
#define sqrt(x) ((x) * inversesqrt(x))
#endif
#define D(x) ((x) + double(zero))
void put(double v) { uvec2 words = unpackDouble2x32(v); put(words.x); put(words.y); }
void put(dvec2 v) { put(v.x); put(v.y); }
void put(dvec3 v) { put(v.xy); put(v.z); }

void main()
{
    double tenth = D(0.1lf), big = D(123456789012.625lf), minus = D(-2.5lf);
    put(tenth + big); // = D(0.1 + 123456789012.625)
    put(tenth - big); // = D(0.1 - 123456789012.625)
    put(-tenth * big); // = D(-0.1 * 123456789012.625)
    put(fma(tenth, big, minus)); // = D(0.1 * 123456789012.625 - 2.5)
    put(big / tenth); // = D(123456789012.625 / 0.1)
    put(1.0lf / minus); // = D(-0.4)
    put(sqrt(big)); // = D(sqrt(123456789012.625))
    put(inversesqrt(tenth)); // = D(1 / sqrt(0.1))
    put(abs(minus)); // = D(2.5)
    put(sign(minus)); // = D(-1)
    put(min(tenth, minus)); // = D(-2.5)
    put(max(tenth, minus)); // = D(0.1)
    put(clamp(big, 0.0lf, 1.0lf)); // = D(1)
    put(dvec3(floor(minus), ceil(minus), trunc(minus))); // = D(-3), D(-2), D(-2)
    put(dvec2(roundEven(minus), roundEven(big))); // = D(-2), D(123456789013)
    put(fract(big)); // = D(0.625)
    put(mod(big, D(1000.0lf))); // = D(12.625)
    put(mix(minus, big, D(0.25lf))); // = D(-2.5 * 0.75 + 123456789012.625 * 0.25)
    put(ldexp(tenth, I(300))); // = D(ldexp(0.1, 300))
    int exponent;
    put(frexp(big, exponent)); // = D(frexp(123456789012.625)[0])
    put(exponent); // = frexp(123456789012.625)[1]

    // Only the low words differ.
    double next = D(0.10000000000000002lf);
    put(ivec4(tenth < next, tenth >= next, tenth == next, tenth != next)); // = 1, 0, 0, 1
    put(tenth < next ? minus : 7.25lf); // = D(-2.5)
    put(tenth > next ? minus : 1e-310lf); // = D(1e-310)
    put(ivec2(isinf(pair.y * pair.y), isnan(pair.y))); // = 1, 0
    put(min(odd, packDouble2x32(uvec2(0u, 0xfff00000u)))); // = D(-inf)
    put(isnan(odd + packDouble2x32(uvec2(0u, 0x7ff80000u)))); // = 1

    put(vec3(dvec3(tenth, big, minus))); // = 0.1, 123456789012.625, -2.5
    put(dvec2(vec2(F(0.5), F(-3.25))).yx); // = D(-3.25), D(0.5)
    put(int(minus)); // = -2
    put(uint(D(4000000000.5lf))); // = 4000000000
    put(double(I(-2000000001))); // = D(-2000000001)
    put(double(U(4000000001u))); // = D(4000000001)
    put(double(tenth > minus)); // = D(1)
    uvec3 words = uvec3(7u, 1u, 0x3ff00000u) + zero;
    put(packDouble2x32(words.yz) - 1.0lf); // = D(2.0**-52)

    put(pair * odd); // = D(-0.25), D(-2.5e200)
    put(dot(four, four.wzyx)); // = D(20)
    put(four[seven - 5]); // = D(3)
    put(sqrt(dot(four.zw, four.zw))); // = D(5)
    put(dmat2(four) * dvec2(tenth, minus)); // = D(0.1 - 7.5), D(0.2 - 10)
    put(stored[1] * stored[seven - 5]); // = D(-1e-200 * (2**53 - 1))

    double a = tenth, b = minus, list[8];
    for (int i = 0; i < seven; ++i) {
        double sum = a + b * stored[0];
        a = b;
        b = sum;
        list[i] = double(i) * tenth;
    }
    put(dvec2(a, b)); // = D(-125.44843749999998), D(-250.87578125)
    put(list[seven - 4]); // = D(3 * 0.1)
    between[seven & 1] = dvec2(big, tenth);
    barrier();
    put(between[1].y); // = D(0.1)
}
