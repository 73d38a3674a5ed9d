#include "tests/spirv/harness.h"

using namespace passlens;
using namespace passlens::test;

void SpirvTest::controlStage()
{
    const auto shader = mustTranslate({"test.tesc", R"(#version 450
        layout(vertices = 4) out;
        layout(location = 1) in Given { dvec3 wide; int id; } given[];
        layout(location = 0) out int ids[][2];
        layout(location = 3) patch out int count;
        layout(location = 4) patch out Shared { int a; int b[2]; } common_[2];
        void main() {
            ids[gl_InvocationID][1] = given[gl_InvocationID + 1].id;
            gl_out[gl_InvocationID].gl_Position.y = gl_in[5].gl_ClipDistance[4];
            barrier();
            count = ids[gl_InvocationID][1] + gl_PatchVerticesIn * gl_PrimitiveID;
            common_[1].a = 1; common_[1].b[0] = 2;
            gl_TessLevelOuter[3] = 2; gl_TessLevelInner[1] = 4;
        })"});
    QCOMPARE(shader->info().outputVertices, 4u);
    QVERIFY(findVariable(*shader, "gl_in")->perVertex && findVariable(*shader, "gl_out")->perVertex);
    QVERIFY(!findVariable(*shader, "common_")->perVertex && !findVariable(*shader, "gl_TessLevelOuter")->perVertex);
    QCOMPARE(findVariable(*shader, "given")->linkName + findVariable(*shader, "gl_in")->linkName, "Given");

    const Environment environment{{{Address::systemValue(Opcode::LoadInvocationId), 2},
                                   {Address::systemValue(Opcode::LoadPatchVerticesIn), 6},
                                   {Address::systemValue(Opcode::LoadPrimitiveId), 100},
                                   {Address::input(3, 0, 3), 11},
                                   {Address::input(SlotClipDistance1, 0, 5), bitsOf(1.5f)}}};
    const Memory expected{{Address::output(1, 0, 2), 11},
                          {Address::output(SlotPosition, 1, 2), bitsOf(1.5f)},
                          {Address::output(SlotPatch0 + 3, 0), 611},
                          {Address::output(SlotPatch0 + 7, 0), 1},
                          {Address::output(SlotPatch0 + 8, 0), 2},
                          {Address::output(SlotTessLevelOuter, 3), bitsOf(2)},
                          {Address::output(SlotTessLevelInner, 1), bitsOf(4)}};
    QVERIFY(interpret(*shader, environment).written == expected);

    const Instruction *barrier = findAll(*shader, Opcode::Barrier).at(0);
    QCOMPARE(barrier->attribute<Scope>(Attribute::ExecutionScope), Scope::Workgroup);
    QCOMPARE(barrier->attribute<Scope>(Attribute::MemoryScope), Scope::Workgroup);
    QCOMPARE(barrier->attribute(Attribute::MemoryModes), modesOf(Mode::ShaderOut));
}

void SpirvTest::evaluationStage()
{
    const auto shader = mustTranslate({"test.tese", R"(#version 450
        layout(isolines, fractional_odd_spacing, cw, point_mode) in;
        layout(location = 2) in float heights[];
        layout(location = 3) patch in float scales[2];
        layout(location = 0) out float results[2];
        void main() { results[1] = heights[1] * scales[1] + gl_TessCoord.y + gl_TessLevelOuter[1]; })"});
    const ShaderInfo &info = shader->info();
    QVERIFY(info.tessPrimitive == Primitive::Isolines && info.tessSpacing == Spacing::FractionalOdd);
    QVERIFY(info.tessWinding == Winding::Clockwise && info.tessPointMode);
    const Environment environment{{{Address::input(2, 0, 1), bitsOf(3)},
                                   {Address::input(SlotPatch0 + 4, 0), bitsOf(5)},
                                   {Address::input(SlotTessLevelOuter, 1), bitsOf(100)},
                                   {Address::systemValue(Opcode::LoadTessCoord, 1), bitsOf(0.5f)}}};
    QVERIFY((interpret(*shader, environment).written == Memory{{Address::output(1, 0), bitsOf(115.5f)}}));
}

void SpirvTest::geometryStage()
{
    const auto shader = mustTranslate({"test.geom", R"(#version 450
        layout(triangles, invocations = 3) in;
        layout(line_strip, max_vertices = 5) out;
        layout(location = 0) in int ids[];
        void main() {
            gl_Layer = gl_InvocationID; EmitVertex();
            gl_PrimitiveID = gl_PrimitiveIDIn + ids[2]; EmitStreamVertex(0); EndStreamPrimitive(0);
            gl_ViewportIndex = 4; EmitVertex(); EndPrimitive();
        })"});
    const ShaderInfo &info = shader->info();
    QVERIFY(info.inputPrimitive == Primitive::Triangles && info.outputPrimitive == Primitive::LineStrip);
    QVERIFY(info.invocations == 3 && info.outputVertices == 5 && info.tessPrimitive == Primitive::Unspecified);
    const Outcome outcome = interpret(*shader, {{{Address::systemValue(Opcode::LoadInvocationId), 2},
                                                 {Address::systemValue(Opcode::LoadPrimitiveId), 10},
                                                 {Address::input(0, 0, 2), 7}}});
    QCOMPARE(outcome.emitted, (std::vector<bool>{false, true, true}));
    QCOMPARE(outcome.written.at(Address::output(SlotLayer, 0, 0)), 2u);
    QCOMPARE(outcome.written.at(Address::output(SlotPrimitiveId, 0, 1)), 17u);
    QCOMPARE(outcome.written.at(Address::output(SlotViewport, 0, 2)), 4u);
}

void SpirvTest::drawParameters()
{
    const auto shader = mustTranslate({"test.vert", R"(#version 460
        #extension GL_EXT_multiview : require
        #extension GL_EXT_device_group : require
        layout(location = 0) out ivec4 result;
        void main() { result = ivec4(gl_BaseVertex, gl_DrawID, gl_ViewIndex, gl_DeviceIndex); })"});
    const Environment environment{{{Address::systemValue(Opcode::LoadBaseVertex), 5},
                                   {Address::systemValue(Opcode::LoadDrawId), 6},
                                   {Address::systemValue(Opcode::LoadViewIndex), 7}}};
    const Memory expected{
        {Address::output(0, 0), 5}, {Address::output(0, 1), 6}, {Address::output(0, 2), 7}, {Address::output(0, 3), 0}};
    QVERIFY(interpret(*shader, environment).written == expected);
}

void SpirvTest::demoteMakesHelpers()
{
    const auto shader = mustTranslate({"test.frag", R"(#version 460
        #extension GL_EXT_demote_to_helper_invocation : require
        layout(location = 0) out ivec2 result;
        void drop() { demote; }
        void main() { result.x = int(helperInvocationEXT()); drop(); result.y = int(helperInvocationEXT()); })"});
    // The interpreter would stop there.
    shader->remove(shader->instruction(findAll(*shader, Opcode::Demote).at(0)->id()));
    for (const uint32_t startsAsHelper : {0u, 1u}) {
        const Memory expected{{Address::output(0, 0), startsAsHelper}, {Address::output(0, 1), 1}};
        QVERIFY(interpret(*shader, {{{Address::systemValue(Opcode::LoadHelperInvocation), startsAsHelper}}}).written ==
                expected);
    }
}
