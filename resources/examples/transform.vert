#version 450
// A matrix transform: the columns of a uniform matrix become loads at byte offsets.
// Step: lower_explicit_io
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 0) out vec3 viewNormal;

layout(binding = 0) uniform Camera {
    mat4 toClip;
    mat3 toView;
} camera;

void main()
{
    viewNormal = camera.toView * normal;
    gl_Position = camera.toClip * vec4(position, 1.0);
}
