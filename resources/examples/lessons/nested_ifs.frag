#version 450
layout(location = 0) in float x;
layout(location = 1) in float y;
layout(location = 0) out float result;

void main()
{
    float early = sin(x);
    float shade = early;
    if (x > 0.0) {
        float again = sin(x);
        if (y > 0.0)
            shade = sqrt(again);
        shade *= cos(y);
    } else {
        early = cos(y);
    }
    result = shade + early;
}
