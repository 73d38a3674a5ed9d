#include "tests/random/stage_frames.h"

namespace passlens {
namespace {

// Additions give one sum in any order, as long as nobody looks at what they return.
// clang-format off
constexpr std::string_view loneEffects[] = {
    "results.words[$i & 7] += $i;", "results.words[$4] = $i; results.words[$4] = $i;",
    "{ int at = $i & 3; results.words[at + $4] = $i; $t += results.words[at + $4] - results.words[at + $4]; }",
    "$t += results.words[$4]; view.rows[$i & 1].$x = $i; $t ^= results.words[$4];",
    "view.rows[a & 1].$x += $i; view.rows[a & 1].$x -= results.words[$4];",
};
constexpr std::string_view vertexEffects[] = {"atomicAdd(results.words[$i & 7], $i);", "$t += fetched[$i & 3];"};
constexpr std::string_view linkedEffects[] = {
    "atomicAdd(results.words[$i & 7], $i);", "$t += in0$I.$x;", "$t += in1$I.list[$i & 1];", "$t ^= in1$I.list[2];",
    "s.w += in2$I;", "$t -= in2$I.y;", "v += texelFetch(picture, $v.xy & 7, 0);",
    "imageAtomicAdd(tally, $v.zw & 3, $i);",
};
constexpr std::string_view controlMeetings[] = {
    "out0$O = $v; barrier(); v += out0[$i & 3]; barrier();",
    "out1$O.list[1] = $i; barrier(); $t += out1[(gl_InvocationID + 1) & 3].list[1]; barrier();",
    "whole[gl_InvocationID] = $i; barrier(); $t ^= whole[$i & 3]; barrier();",
};
constexpr std::string_view geometryEffects[] = {
    "$t += in0$I.$x;", "$t += in1$I.list[$i & 1];", "s.w += in2$I;", "if ($b) EndPrimitive();",
    "if (emitted < 5) { $W gl_Position = gl_in[emitted++ % 3].gl_Position; EmitVertex(); }",
};
constexpr std::string_view fragmentMeetings[] = {
    "$t += int(dFdxFine(float($i & 255)));", "$t += int(dFdyFine(float($i & 255)));",
    "s.w += ivec2(dFdx(vec2($v.xy & 63)) + dFdy(vec2(a & 7, b & 7)));", "$t ^= int(fwidthFine(float(g & 255)));",
    "if (given.x == 3 && $b) discard; $t += int(dFdxFine(float(given.y)));",
    "if (given.x > 5 && $b) demote; $t += int(dFdyFine(float($i & 255)));",
};
constexpr std::string_view computeEffects[] = {
    "atomicAdd(results.words[$i & 7], $i);", "atomicAdd(sums[$i & 3], $i);", "atomicMax(most, $i);",
    "atomicXor(bits, uint($i));", "$t += atomicExchange(own[self], $i);", "$t += atomicCompSwap(own[self], $4, $i);",
    "tile[self].$x = $i; tile[self].$x += $i; $t += tile[self].$x - tile[self][$i & 3];",
    "$t += texelFetch(picture, $v.xy & 7, 0).$x;", "imageAtomicAdd(tally, $v.zw & 3, $i);",
};
constexpr std::string_view computeMeetings[] = {
    "tile[self] = $v; barrier(); v += tile[($i & 63) % 20]; barrier();",
    "barrier(); c += tile[19 - self].x; barrier(); tile[self].xy = $v.xy; barrier(); "
    "c += tile[19 - self].x - tile[19 - self].y; barrier();",
    "barrier(); c += sums[$i & 3] + most + int(bits) + own[19 - self]; barrier();",
    "for (int round = 0; round < (u.p.$x & 3); ++round) { tile[self].$x = $i; barrier(); "
    "if ($b) $t += tile[(self + round) % 20][$i & 3]; barrier(); }",
};

constexpr StageFrame parallelFrames[] = {
    { // Vertex
        .declarations = R"(layout(location = 0) in ivec4 fetched;
#define EACH_OUT
$E)",
        .start = R"(given = fetched & 7;
int a = given.x, b = u.p.y;
gl_Position = vec4((gl_VertexIndex & 1) * 2 - 1, (gl_VertexIndex & 2) - 1, 0.5, 1);
)",
        .end = "$W",
        .effects = vertexEffects,
    },
    { // Tessellation control
        .declarations = R"(layout(vertices = 4) out;
layout(location = 8) patch out int whole[4];
#define EACH_IN []
#define EACH_OUT []
$A$E)",
        .start = R"(given = (in0[gl_InvocationID % 3] + gl_InvocationID) & 7;
int a = given.x, b = u.p.y;
gl_out[gl_InvocationID].gl_Position = vec4((gl_InvocationID & 1) * 2 - 1, (gl_InvocationID & 2) - 1, 0.5, 1);
gl_TessLevelOuter[gl_InvocationID] = float(1 + (given.y & 3));
if (gl_InvocationID < 2) gl_TessLevelInner[gl_InvocationID] = float(1 + (given.z & 3));
)",
        .end = "$W whole[gl_InvocationID] = $i;",
        .effects = linkedEffects,
        .meetings = controlMeetings,
        .inputVertex = "[$i & 1]",
        .outputVertex = "[gl_InvocationID]",
    },
    { // Tessellation evaluation
        .declarations = R"(layout(quads) in;
layout(location = 8) patch in int whole[4];
#define EACH_IN []
#define EACH_OUT
$A$E)",
        .start = R"(ivec2 cell = ivec2(gl_TessCoord.xy * 12.0 + 0.5);
given = (in0[cell.x & 3] + cell.xyyx + whole[cell.y & 3]) & 7;
int a = given.x, b = whole[$4];
gl_Position = vec4(gl_TessCoord.xy * 2.0 - 1.0, gl_in[$4].gl_Position.zw);
)",
        .end = "$W",
        .effects = linkedEffects,
        .inputVertex = "[$i & 3]",
    },
    { // Geometry
        .declarations = R"(layout(triangles, invocations = 2) in;
layout(triangle_strip, max_vertices = 8) out;
int emitted = 0;
#define EACH_IN []
#define EACH_OUT
$A$E)",
        .start = R"(given = (in0[gl_InvocationID] + gl_PrimitiveIDIn) & 7;
int a = given.x, b = u.p.y;
)",
        .end = "for (int i = 0; i < 3; ++i) { $W gl_Position = gl_in[i].gl_Position; EmitVertex(); }",
        .effects = geometryEffects,
        .inputVertex = "[$i & 1]",
    },
    { // Fragment
        .extensions = "#extension GL_EXT_demote_to_helper_invocation : require\n",
        .declarations = R"(layout(location = 0) out ivec4 colour;
layout(location = 1) out float shade;
#define EACH_IN
$A)",
        .start = R"(given = (in0 + ivec4(gl_FragCoord.xyxy) * ivec4(1, 1, 3, 5) + ivec4(gl_FragCoord.yxyx) / 2) & 7;
int a = given.x, b = u.p.y;
shade = in3;
)",
        .end = "colour = ivec4($s, g, table[g & 31], a);",
        .effects = linkedEffects,
        .meetings = fragmentMeetings,
        .discard = "if (given.w == 7 && $b) discard;",
    },
    { // Compute
        .declarations = R"(layout(local_size_x = 5, local_size_y = 4) in;
layout(binding = 2) buffer Answers { ivec4 each[20]; } answers;
shared ivec4 tile[20];
shared int own[20], sums[4], most;
shared uint bits;
int self;
)",
        .start = R"(self = int(gl_LocalInvocationIndex);
given = (u.q[self & 3] + ivec4(gl_LocalInvocationID.xy, self, self / 3)) & 7;
int a = given.x, b = u.p.y;
tile[self] = given;
own[self] = given.y;
if (self < 4) sums[self] = 0;
if (self == 19) { most = 0; bits = 0u; }
barrier();
)",
        .end = "if (gl_WorkGroupID == uvec3(0)) answers.each[self] = ivec4($s, g, table[g & 31], a);",
        .effects = computeEffects,
        .meetings = computeMeetings,
    },
};

} // namespace

const StageFrame loneFragmentFrame{
    .declarations = R"(layout(location = 0) flat in ivec4 fetched;
layout(location = 0) out ivec4 colour;
layout(binding = 1) buffer View { ivec4 rows[2]; } view;
)",
    .start = "given = fetched;\nint a = given.x, b = u.p.y;\n",
    .end = "colour = ivec4($s, g, table[g & 31], a);",
    .effects = loneEffects,
    .discard = "if (given.w == 7 && $b) discard;",
};
// clang-format on

const StageFrame &parallelFrame(Stage stage)
{
    return parallelFrames[size_t(stage)];
}

} // namespace passlens
