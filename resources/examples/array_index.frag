#version 450
layout(location = 0) in float level;
layout(location = 1) flat in int band;
layout(location = 0) out vec4 colour;

void main()
{
    float curves[4];
    curves[0] = level;
    curves[1] = level * level;
    curves[2] = sqrt(level);
    curves[3] = 1.0 - level;
    colour = vec4(curves[band & 3]);
}
