#include "tests/spirv/harness.h"

using namespace passlens;
using namespace passlens::test;

void SpirvTest::bufferLayouts()
{
    // Each word of the buffer holds its own byte offset.
    Floats offsets(128);
    for (size_t i = 0; i < offsets.size(); ++i)
        offsets[i] = float(4 * i);
    const auto read = [&](const std::string &qualifiers, Mode mode) {
        const SourceFile file{"test.comp", R"(#version 450
            #extension GL_EXT_scalar_block_layout : enable
            struct Pair { float a; vec2 b; };
            layout(binding = 1) buffer Y { float y[]; };
            )" + qualifiers + R"( X {
                float first; vec3 v; float list[2]; mat2x3 m; layout(row_major) mat2x3 r[2]; Pair pairs[2];
            };
            void main() {
                mat2x3 rows[2] = r;
                Pair last = pairs[1];
                y[0] = v.z; y[1] = list[1]; y[2] = m[1][2]; y[3] = r[1][1][2]; y[4] = rows[1][0].y; y[5] = last.b.y;
            })"};
        return runFloats(*mustTranslate(file), offsets, mode);
    };
    QCOMPARE(read("layout(binding = 0, std140) uniform", Mode::Ubo), (Floats{24, 48, 88, 180, 160, 220}));
    QCOMPARE(read("layout(binding = 0, std430) buffer", Mode::Ssbo), (Floats{24, 32, 72, 124, 112, 156}));
    QCOMPARE(read("layout(push_constant) uniform", Mode::PushConst), (Floats{24, 32, 72, 124, 112, 156}));
    QCOMPARE(read("layout(binding = 0, scalar) buffer", Mode::Ssbo), (Floats{12, 20, 44, 92, 80, 116}));
}

void SpirvTest::compositesKeepTheValueThatWasLoaded()
{
    // The array is loaded, then overwritten, and only then used. The two sizes are held in different ways.
    for (const std::string length : {"2", "40"}) {
        const SourceFile file = glsl("uint", R"(
            a[1] = x[0];
            y[0] = uint(a == clobbered());
            y[1] = second(a, a[1] = 9);
            uint b[N] = a; a[1] = 4; y[2] = b[1];
            for (int i = 0; i < x[1]; ++i) { uint t[N] = a; a = b; b = t; }
            y[3] = a[1];)",
                                     "#define N " + length + R"(
            uint a[N];
            uint[N] clobbered() { a[1] += 1; return a; }
            uint second(const uint list[N], uint ignored) { return list[1]; })");
        for (const SourceFile &form : {file, optimised(file)})
            QCOMPARE(run(*mustTranslate(form), {5, 3}), (Words{0, 6, 9, 9}));
    }
}

void SpirvTest::largeCompositesStayInMemory()
{
    const auto shader = mustTranslate(glsl("uint", "uint a[5000], b[5000]; a[4321] = x[0]; b = a; y[0] = b[x[1]];"));
    QCOMPARE(run(*shader, {7, 4321}), Words{7});
    QVERIFY(shader->instructionCount() < 40);
}

void SpirvTest::compositeParametersAndInitialisers()
{
    const auto shader = mustTranslate(assembly(R"(
        %changed = OpCompositeInsert %Outer %x0 %constant 1 0
        %sum = OpFunctionCall %uint %add %changed %x1
        OpStore %y0 %sum
        %isZero = OpIEqual %bool %x1 %c0
        %chosen = OpSelect %Outer %isZero %null %changed
        %twin = OpCopyLogical %Twin %chosen
        %part = OpCompositeExtract %uint %twin 1 1
        OpStore %y1 %part
        OpCopyMemory %y2 %toX0
        OpReturn)",
                                               R"(
        %pair = OpTypeArray %uint %c2  %Outer = OpTypeStruct %uint %pair  %Twin = OpTypeStruct %uint %pair
        %toOuter = OpTypePointer Function %Outer  %toUint = OpTypePointer Function %uint
        %inner = OpConstantComposite %pair %c3 %c4  %constant = OpConstantComposite %Outer %c7 %inner
        %null = OpConstantNull %Outer
        %addType = OpTypeFunction %uint %Outer %uint
        %add = OpFunction %uint None %addType
        %value = OpFunctionParameter %Outer  %index = OpFunctionParameter %uint
        %start = OpLabel
        %local = OpVariable %toOuter Function %constant
        %place = OpAccessChain %toUint %local %c1 %index  %left = OpLoad %uint %place
        %right = OpCompositeExtract %uint %value 1 0
        %total = OpIAdd %uint %left %right
        OpReturnValue %total
        OpFunctionEnd)"));
    QCOMPARE(run(*shader, {10, 0}), (Words{13, 0, 10}));
    QCOMPARE(run(*shader, {10, 1}), (Words{14, 4, 10}));

    const auto global = mustTranslate({"test.spvasm", R"(OpCapability Shader
        OpMemoryModel Logical GLSL450
        OpEntryPoint Vertex %main "main" %out %untouched
        OpDecorate %out Location 0  OpDecorate %untouched Location 1
        %void = OpTypeVoid  %action = OpTypeFunction %void  %uint = OpTypeInt 32 0  %six = OpConstant %uint 6
        %toPrivate = OpTypePointer Private %uint  %toOutput = OpTypePointer Output %uint
        %seed = OpVariable %toPrivate Private %six
        %out = OpVariable %toOutput Output  %untouched = OpVariable %toOutput Output %six
        %main = OpFunction %void None %action  %entry = OpLabel
        %read = OpLoad %uint %seed  %sum = OpIAdd %uint %read %six  OpStore %out %sum
        OpReturn  OpFunctionEnd)"});
    QVERIFY((interpret(*global, {}).written == Memory{{Address::output(0, 0), 12}, {Address::output(1, 0), 6}}));
}

void SpirvTest::specialisationConstants()
{
    const SourceFile file =
        glsl("int", "y[0] = int(tile.length()); y[1] = pick; y[2] = int(gain * 4); y[3] = v.x; tile[0] = 1;",
             R"(
        layout(local_size_x_id = 0, local_size_y = 2) in;
        layout(constant_id = 1) const int halo = 2;
        layout(constant_id = 2) const bool flip = false;
        layout(constant_id = 3) const float gain = 0.5;
        const int pick = !flip && halo > 0 ? halo << 2 : -halo / 2;
        const ivec2 v = ivec3(1, halo, 3).yx * 3;
        shared int tile[gl_WorkGroupSize.x + 2 * halo];)");
    QCOMPARE(run(*mustTranslate(file), {}), (Words{5, 8, 2, 6}));
    const auto specialised = mustTranslate(file, {{0, "0x10"}, {1, "-4"}, {2, "true"}, {3, "2.5"}, {99, "unused"}});
    QCOMPARE(run(*specialised, {}), (Words{8, 2, 10, uint32_t(-12)}));
    QVERIFY((specialised->info().workgroupSize == std::array<uint32_t, 3>{16, 2, 1}));

    const SourceFile composite = assembly("OpStore %y0 %new  OpStore %y1 %old  OpReturn", R"(
        %given = OpSpecConstant %uint 3
        %pair = OpTypeArray %uint %c2  %grid = OpTypeArray %pair %c2  %null = OpConstantNull %grid
        %changed = OpSpecConstantOp %grid CompositeInsert %given %null 1 0
        %new = OpSpecConstantOp %uint CompositeExtract %changed 1 0
        %old = OpSpecConstantOp %uint CompositeExtract %changed 1 1)",
                                          "OpDecorate %given SpecId 4");
    QCOMPARE(run(*mustTranslate(composite, {{4, "12"}}), {}), (Words{12, 0}));
}

void SpirvTest::atomicsAndArrayLength()
{
    const auto shader = mustTranslate(glsl("int", R"(
        total = x[0];
        y[0] = atomicAdd(total, 5); y[1] = atomicMin(total, -3); y[2] = atomicMax(total, 6);
        y[3] = atomicAnd(total, 3); y[4] = atomicOr(total, 8); y[5] = atomicXor(total, 3);
        y[6] = atomicCompSwap(total, 1, 50); y[7] = atomicCompSwap(total, 9, 60); y[8] = atomicExchange(x[0], total);
        y[9] = x[0]; y[10] = x.length();)",
                                           "shared int total;"));
    QCOMPARE(run(*shader, {2}), (Words{2, 7, uint32_t(-3), 6, 2, 10, 9, 9, 2, 60, Environment().bufferBytes / 4}));

    const auto others = mustTranslate(assembly(R"(
        OpAtomicStore %y0 %c1 %c0 %x0
        %a = OpAtomicIIncrement %uint %y0 %c1 %c0  %b = OpAtomicISub %uint %y0 %c1 %c0 %c4
        %c = OpAtomicIDecrement %uint %y0 %c1 %c0  %d = OpAtomicLoad %uint %y0 %c1 %c0
        OpStore %y1 %b  OpStore %y2 %c  OpStore %y3 %d
        OpReturn)"));
    QCOMPARE(run(*others, {10}), (Words{6, 11, 7, 6}));
}
