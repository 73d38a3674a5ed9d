#version 450
layout(location = 0) in float x;
layout(location = 0) out float result;
layout(binding = 0) uniform Settings { int count; };

void main()
{
    float sum = 0.0;
    for (int i = 0; i < count; ++i)
        sum = sin(sum) + x;
    result = sum;
}
