#version 120
attribute float sample; // A keyword since GLSL 4.00.
uniform vec3 toLight;
varying float light;

void main()
{
    vec3 normal = normalize(gl_NormalMatrix * gl_Normal);
    light = max(dot(normal, toLight), 0.0) * sample;
    gl_TexCoord[0] = gl_MultiTexCoord0;
    gl_Position = ftransform();
}
