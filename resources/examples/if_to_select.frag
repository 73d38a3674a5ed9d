#version 450
layout(location = 0) in float height;
layout(location = 0) out vec4 colour;

void main()
{
    float shade;
    if (height < 0.0)
        shade = height * -0.5;
    else
        shade = height + 0.25;
    colour = vec4(shade, shade, shade, 1.0);
}
