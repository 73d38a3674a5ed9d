#version 450
layout(location = 0) in vec3 v;
layout(location = 1) flat in int cell;
layout(location = 0) out vec4 colour;

void main()
{
    float gain = 0.25;
    float one = gain * 4.0;  // Folds to 1.0.
    float same = -(-v.x) * one;

    // Adding zero would turn -0.0 into 0.0.
    float loose = v.y + 0.0;
    precise float kept = v.z + 0.0;

    int row = cell * 8;      // Becomes a shift.
    colour = vec4(same, loose, kept, float(row));
}
