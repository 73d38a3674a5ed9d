#version 450
// The cull distances follow clip distances that this stage never names.
// pixel 0 0: 4.0, 4.5, 0.0, 1.0
// pixel 1 0: 4.0, 5.5, 0.0, 1.0

in float gl_CullDistance[2];
layout(location = 0) out vec4 colour;

void main()
{
    colour = vec4(gl_CullDistance[0], gl_CullDistance[1], int(gl_HelperInvocation), int(!gl_HelperInvocation));
}
