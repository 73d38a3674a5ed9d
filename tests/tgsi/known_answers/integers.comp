#version 450
#extension GL_GOOGLE_include_directive : require
#include "results.glsl"
// also: -DFOLD

void main()
{
    int a = I(17), b = I(-5);
    uint p = U(0xf0000123u), q = U(7u);
    put(ivec4(a + b, a - b, a * b, a * b + a));             // = 12, 22, -85, -68
    put(ivec4(a / b, -a / 5, b / 2, b / 4));                // = -3, -3, -2, -1
    put(ivec3(a % 5, a % 8, a % -b));                       // = 2, 1, 2
    put(p / q); put(p % q); put(p / 16u); put(p % 16u); put(p / 10u); // = 0xf0000123 // 7, 0xf0000123 % 7, 0xf000012, 3, 0xf0000123 // 10
    put(ivec4(-b, abs(b), sign(b), sign(a - 17)));          // = 5, 5, -1, 0
    put(ivec3(min(a, b), max(a, b), clamp(a, b, 3)));       // = -5, 17, 3
    put(min(p, q)); put(max(p, q)); put(clamp(p, q, 100u)); // = 7, 0xf0000123, 100
    put(ivec4(a & b, a | b, a ^ b, ~a));                    // = 17 & -5, 17 | -5, 17 ^ -5, ~17
    put(a << q); put(b >> 1); put(p >> q); put(p << 4);     // = 17 << 7, -3, 0xf0000123 >> 7, 0x1230
    put(ivec4(a < b, a >= b, p < q, p >= q));               // = 0, 1, 0, 1
    put(ivec4(a == 17, a != 17, !(b > 0) && a > 0, (a > 0) ^^ (b < 0))); // = 1, 0, 1, 0
    put(vec3(float(b), float(p), float(q)));                // = -5.0, float(0xf0000123), 7.0
    put(bitCount(p)); put(bitfieldReverse(p));              // = 8, 0xc480000f
    put(ivec4(findLSB(a - 1), findLSB(a - 17), findMSB(p), findMSB(b))); // = 4, -1, 31, 2
    put(ivec2(findMSB(b + 4), findMSB(q - 7u)));            // = -1, -1
    put(bitfieldExtract(p, 4, 8)); put(bitfieldExtract(b, 1, 3)); // = 0x12, -3
    put(bitfieldExtract(p, a - 17, a + 15)); put(bitfieldExtract(p, 3, a - 17)); // = 0xf0000123, 0
    put(bitfieldInsert(p, q, 8, 4));                        // = 0xf0000723
    put(bitfieldInsert(ivec2(a, b), ivec2(b, a), 4, -b));   // = 0x1b1, -5 & ~0x1f0 | 0x110

    ivec4 v = I(ivec4(1, 2, 3, 4));
    v.yw = -v.zx; put(v);                                   // = 1, -3, 3, -1
    v.zw = ~v.xy; put(v);                                   // = 1, -3, -2, 2
    put(bitCount(v).yw); put(findMSB(v).zw);                // = 31, 1, 0, 1

    uint high, low, carry;
    umulExtended(p, p, high, low); put(high); put(low);     // = 0xf0000123 ** 2 >> 32, 0xf0000123 ** 2
    int signedHigh, signedLow;
    imulExtended(int(p), a, signedHigh, signedLow); put(signedHigh); put(signedLow); // = (0xf0000123 - 2 ** 32) * 17 >> 32, 0xf0000123 * 17
    put(uaddCarry(p, p, carry)); put(carry);                // = 0xf0000123 * 2, 1
    put(usubBorrow(q, p, carry)); put(carry);               // = 7 - 0xf0000123, 1

    put(packUnorm4x8(F(vec4(0, 1, 0.2, 2))));               // = 0xff33ff00
    put(packSnorm4x8(F(vec4(-1, 1, 0, -3))));               // = 0x81007f81
    put(packUnorm2x16(F(vec2(1, 0.2))));                    // = 0x3333ffff
    put(packSnorm2x16(F(vec2(-1, 1))));                     // = 0x7fff8001
    put(packHalf2x16(F(vec2(1.5, -2))));                    // = 0xc0003e00
    put(packHalf2x16(F(vec2(1e6, 3.0 / 16777216))));        // = 0x00037c00
    put(unpackUnorm4x8(U(0xff33ff00u)));                    // = 0.0, 1.0, 0.2, 1.0
    put(unpackSnorm4x8(U(0x80007f81u)));                    // = -1.0, 1.0, 0.0, -1.0
    put(unpackUnorm2x16(U(0x3333ffffu)));                   // = 1.0, 0.2
    put(unpackSnorm2x16(U(0x7fff8001u)));                   // = -1.0, 1.0
    put(unpackHalf2x16(U(0xc0003e00u)));                    // = 1.5, -2.0
    put(unpackHalf2x16(U(0x00000003u)) * 16777216);         // = 3.0, 0.0
    put(a > 0 ? 0x3c6ef372u : 0x7fc00001u); put(a < 0 ? 1u : 0x80000000u); // = 0x3c6ef372, 0x80000000
}
