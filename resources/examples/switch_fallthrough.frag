#version 450
layout(location = 0) in vec3 base;
layout(location = 1) flat in int quality;
layout(location = 0) out vec4 colour;

void main()
{
    vec3 lit = base;
    switch (quality) {
    case 2:
        lit += 0.2 * base * base;
        // Falls through.
    case 1:
        lit = sqrt(lit);
        break;
    default:
        lit = vec3(0.5);
    }
    colour = vec4(lit, 1.0);
}
