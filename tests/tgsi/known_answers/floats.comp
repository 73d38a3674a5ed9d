#version 450
#extension GL_GOOGLE_include_directive : require
#include "results.glsl"
// also: -DFOLD
// also: --profile tgsi-virgl,ffma=off,flrp=off,fdiv=off,fpow=off

void main()
{
    float a = F(2.5), b = F(-0.75), c = F(0.3);
    vec3 u = F(vec3(1, -2, 3)), v = F(vec3(0.5, 4, -1));
    put(vec4(a + b, a - b, a * b, a / b));                  // = 1.75, 3.25, -1.875, 2.5 / -0.75
    put(vec4(-a, abs(b), -abs(b), abs(-a) - -b));           // = -2.5, 0.75, -0.75, 1.75
    put(sign(vec3(a, b, a - 2.5)));                         // = 1.0, -1.0, 0.0
    put(vec4(floor(b), ceil(b), trunc(-a), fract(b)));      // = -1.0, 0.0, -2.0, 0.25
    put(vec3(roundEven(a), roundEven(a + 1), round(b)));    // = 2.0, 4.0, -1.0
    put(vec3(mod(a, b), mod(b, a), mod(-a, 2.0)));          // = -0.5, 1.75, 1.5
    put(vec3(min(a, b), max(a, b), clamp(a, b, c)));        // = -0.75, 2.5, 0.3
    put(clamp(u * c, 0.0, 1.0));                            // = 0.3, 0.0, 0.9
    put(clamp(-u.zyx, 0.0, 1.0));                           // = 0.0, 1.0, 0.0
    put(mix(u, v, c));                                      // = 0.85, -0.2, 1.8
    put(mix(u, v, lessThan(u, v)));                         // = 1.0, 4.0, 3.0
    put(step(u, v));                                        // = 0.0, 1.0, 0.0
    put(smoothstep(0.0, 2.0, v));                           // = 0.15625, 1.0, 0.0
    put(fma(u, v, u.zxy));                                  // = 3.5, -7.0, -5.0
    put(u / v);                                             // = 2.0, -0.5, -3.0
    put(1.0 / v.xxy);                                       // = 2.0, 2.0, 0.25
    put(vec2(sqrt(a), inversesqrt(a)));                     // = sqrt(2.5), 1 / sqrt(2.5)
    put(vec4(exp(b), exp2(b), log(a), log2(a)));            // = exp(-0.75), 2 ** -0.75, log(2.5), log2(2.5)
    put(pow(abs(u), v));                                    // = 1.0, 16.0, 1 / 3
    put(vec3(pow(a, 2.0), pow(a, 0.5), pow(2.0, b)));       // = 6.25, sqrt(2.5), 2 ** -0.75
    put(vec3(sin(a), cos(a), tan(a)));                      // = sin(2.5), cos(2.5), tan(2.5)
    put(vec4(asin(b), acos(b), atan(a), atan(b)));          // = asin(-0.75), acos(-0.75), atan(2.5), atan(-0.75)
    put(atan(vec4(a, b, -a, a), vec4(b, a, b, 0)));         // = atan2(2.5, -0.75), atan2(-0.75, 2.5), atan2(-2.5, -0.75), pi / 2
    put(vec3(sinh(b), cosh(b), tanh(b)));                   // = sinh(-0.75), cosh(-0.75), tanh(-0.75)
    put(vec4(asinh(b), acosh(a), atanh(b), tanh(a * 40)));  // = asinh(-0.75), acosh(2.5), atanh(-0.75), 1.0
    put(vec2(radians(a), degrees(a)));                      // = radians(2.5), degrees(2.5)
    put(vec3(dot(u, v), dot(u.xy, v.yz), dot(u.xyzz, v.xyzx))); // = -10.5, 6.0, -9.0
    put(vec3(length(u), distance(u, v), length(b)));        // = sqrt(14), sqrt(52.25), 0.75
    put(normalize(u));                                      // = *(x / sqrt(14) for x in (1, -2, 3))
    put(cross(u, v));                                       // = -10.0, 2.5, 5.0
    put(reflect(u, vec3(0, 1, 0)));                         // = 1.0, 2.0, 3.0
    put(faceforward(u, u, v));                              // = 1.0, -2.0, 3.0
    put(refract(F(vec2(0.6, -0.8)), vec2(0, 1), 0.5));      // = 0.3, -sqrt(0.91)
    put(refract(F(vec2(0.6, -0.8)), vec2(0, 1), 2.0));      // = 0.0, 0.0

    float whole;
    put(modf(-a, whole)); put(whole);                       // = -0.5, -2.0
    ivec2 exponent;
    put(frexp(vec2(a, b / 8), exponent)); put(exponent);    // = 0.625, -0.75, 2, -3
    put(ldexp(vec2(a, b), I(ivec2(3, -2))));                // = 20.0, -0.1875
    float infinity = uintBitsToFloat(U(0x7f800000u)), nan = uintBitsToFloat(U(0x7fc00000u));
    put(isinf(-infinity)); put(isinf(a)); put(isnan(nan)); put(isnan(infinity)); // = 1, 0, 1, 0
    put(ivec4(a < b, a >= b, a == 2.5, b != b));            // = 0, 1, 1, 0
    put(ivec4(u == v, u != v, any(lessThan(u, v)), all(lessThan(u, v)))); // = 0, 1, 1, 0
    put(ivec3(u * 1.9)); put(uint(a)); put(float(a > b));   // = 1, -3, 5, 2, 1.0
    precise float sum = (a + 1e8) - 1e8;
    put(sum);                                               // = 0.0
    put(floatBitsToUint(a * 0.0 + 1000.00006));             // = 0x447a0001
}
