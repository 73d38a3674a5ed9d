#version 450
layout(location = 0) in float x;
layout(location = 0) out float result;

void main()
{
    float y = x * 2.0;
    y = y + 1.0;
    float z = sin(x);
    if (x > 0.5)
        y = sqrt(y);
    else
        y = exp2(y);
    result = y * z;
}
