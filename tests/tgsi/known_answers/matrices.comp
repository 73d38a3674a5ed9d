#version 450
#extension GL_GOOGLE_include_directive : require
#include "results.glsl"
// also: -DFOLD

void main()
{
    mat2 a = F(mat2(1, 2, 3, 4));
    mat3 b = F(mat3(2, 0, 1, 1, 3, 0, 0, 1, 4));
    mat4 c = F(mat4(1, 0, 2, 0, 0, 3, 0, 1, 4, 0, 1, 0, 0, 2, 0, 5));
    mat3x2 d = F(mat3x2(1, 2, 3, 4, 5, 6));
    put(a * a);                                        // = 7.0, 10.0, 15.0, 22.0
    put(a * vec2(1, 10)); put(vec2(1, 10) * a);        // = 31.0, 42.0, 21.0, 43.0
    put(a * 2.0 - matrixCompMult(a, a));               // = 1.0, 0.0, -3.0, -8.0
    put(d * vec3(1, 10, 100)); put(vec2(1, 10) * d);   // = 531.0, 642.0, 21.0, 43.0, 65.0
    put(d * transpose(d));                             // = 35.0, 44.0, 44.0, 56.0
    put(outerProduct(a[0], a[1]));                     // = 3.0, 6.0, 4.0, 8.0
    put(vec3(determinant(a), determinant(b), determinant(c))); // = -2.0, 25.0, -91.0
    put(inverse(a));                                   // = -2.0, 1.0, 1.5, -0.5
    put(inverse(b) * 25.0);                            // = 12.0, 1.0, -3.0, -4.0, 8.0, 1.0, 1.0, -2.0, 6.0
    put(inverse(c) * (c * vec4(1, 2, 3, 4)));          // = 1.0, 2.0, 3.0, 4.0
    put(mat3(a)[2] + mat3(c)[0]);                      // = 1.0, 0.0, 3.0
    put(b[I(1)]); put(b[I(2)][I(1)]);                  // = 1.0, 3.0, 0.0, 1.0
    b[I(1)][I(2)] = 9.0;
    put(b[1]); put(a == a); put(a != transpose(a));    // = 1.0, 3.0, 9.0, 1, 1
}
