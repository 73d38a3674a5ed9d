// put() appends to the results. F, I and U hide a constant from the optimiser, unless FOLD is defined.
layout(std430, binding = 0) buffer Results { uint results[]; };

#ifdef FOLD
const uint zero = 0u;
#else
#define zero gl_WorkGroupID.z
#endif
#define F(x) ((x) + float(zero))
#define I(x) ((x) + int(zero))
#define U(x) ((x) + zero)

uint cursor = 0u;

void put(uint v) { results[cursor++] = v; }
void put(int v) { put(uint(v)); }
void put(bool v) { put(uint(v)); }
void put(float v) { put(floatBitsToUint(v)); }
void put(vec2 v) { put(v.x); put(v.y); }
void put(vec3 v) { put(v.xy); put(v.z); }
void put(vec4 v) { put(v.xy); put(v.zw); }
void put(ivec2 v) { put(v.x); put(v.y); }
void put(ivec3 v) { put(v.xy); put(v.z); }
void put(ivec4 v) { put(v.xy); put(v.zw); }
void put(mat2 m) { put(m[0]); put(m[1]); }
void put(mat3 m) { put(m[0]); put(m[1]); put(m[2]); }
