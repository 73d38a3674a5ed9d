#version 450
// Built-ins and doubles pass through both tessellation stages, and the control stage reads its own back.
// pixel 0 0: -1.0, 5.0, 5.0, 5.0
// pixel 1 1: 4.0, 1.0, 0.75, 2.5

in float gl_ClipDistance[1];
layout(location = 0) in vec4 first;
layout(location = 1) in vec2 second;
layout(location = 2) flat in double difference;
layout(location = 0) out vec4 colour;

void main()
{
    colour = gl_FragCoord.x < 1.0 ? first : vec4(second, difference, gl_ClipDistance[0]);
}
