#version 450
#extension GL_GOOGLE_include_directive : require
#include "results.glsl"
// also: -DFOLD
// also: --profile tgsi-virgl,max_select_array=16

struct Item { vec2 position; int tags[3]; bool alive; };

const float table[5] = float[](1.5, 2.5, 3.5, 4.5, 5.5);
int global[4];

int total(int values[6])
{
    values[0] = 0;
    int sum = 0;
    for (int i = 0; i < I(6); ++i)
        sum += values[i];
    return sum;
}

void main()
{
    int values[6] = int[](5, 2, 9, 1, 7, 3);
    for (int i = 1; i < I(6); ++i) {
        for (int j = 0; j < i; ++j) {
            if (values[j] > values[i]) {
                int t = values[i]; values[i] = values[j]; values[j] = t;
            }
        }
    }
    put(ivec4(values[0], values[1], values[I(4)], values[5]));   // = 1, 2, 7, 9
    put(total(values)); put(values[0]);                          // = 26, 1
    put(values[values[I(1)]]); put(table[values[2]]);            // = 3, 4.5

    vec2 grid[3][4];
    for (int y = 0; y < I(3); ++y) {
        for (int x = 0; x < 4; ++x)
            grid[y][x] = vec2(x, y * 10);
    }
    grid[I(1)][I(2)].y = -1.0;
    put(grid[I(2)][3] + grid[1][I(2)]);                          // = 5.0, 19.0

    Item items[3];
    for (int i = 0; i < 3; ++i)
        items[i] = Item(vec2(i, -i), int[](i, i + 10, i + 20), i == 1);
    Item copy = items[I(1)];
    items[I(1)].tags[I(2)] = 77;
    items[I(0)] = copy;
    put(ivec3(copy.tags[I(2)], items[1].tags[2], items[0].tags[1])); // = 21, 77, 11
    put(items[I(2)].position); put(items[I(0)].alive); put(items[0] == copy); // = 2.0, -2.0, 1, 1

    vec4 v = F(vec4(1, 2, 3, 4));
    v[I(2)] = v[I(3)] * 2.0;
    v.wx = v.xw;
    put(v);                                                      // = 4.0, 2.0, 8.0, 1.0

    global = int[](1, 2, 3, 4);
    int old = global[I(2)];
    global[I(2)] = 50;
    put(ivec2(old, global[2]));                                  // = 3, 50
}
