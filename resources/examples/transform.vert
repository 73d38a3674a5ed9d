#version 450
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
