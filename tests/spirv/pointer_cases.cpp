#include "tests/spirv/harness.h"

using namespace passlens;
using namespace passlens::test;

namespace {

/// Each parameter as "MODE *NAME", or as "value NAME".
std::string describeParameters(const Shader &shader, std::string_view function)
{
    std::string text;
    for (const Function *each : shader.functions()) {
        if (each->name() != function)
            continue;
        for (const Parameter &parameter : each->signature().parameters)
            text += (parameter.type ? std::string(modeNames[size_t(parameter.mode)]) + " *" : "value ") +
                    parameter.name + ' ';
    }
    return text;
}

const std::string sharedTile = R"(
    %Tile = OpTypeArray %uint %c4  %toTile = OpTypePointer Workgroup %Tile  %toShared = OpTypePointer Workgroup %uint
    %tile = OpVariable %toTile Workgroup
    )";

} // namespace

void SpirvTest::parametersOfEachKind()
{
    const auto fragment = mustTranslate({"test.frag", R"(#version 450
        layout(binding = 0) uniform sampler2D map;
        layout(binding = 1, rgba8) uniform image2D canvas;
        layout(location = 0) in vec2 uv;
        layout(location = 0) out vec4 colour;
        void paint(sampler2D from, writeonly image2D onto, const vec2 at, out float whole, inout int exponent) {
            imageStore(onto, ivec2(at), texture(from, at) * modf(at.x, whole) * frexp(at.y, exponent));
        }
        void main() { float w; int e; paint(map, canvas, interpolateAtCentroid(uv), w, e); colour = vec4(w + e); })"});
    QCOMPARE(describeParameters(*fragment, "paint"),
             "uniform *from image *onto value at function_temp *whole function_temp *exponent ");
    // The parameter does not say the format, but its argument does.
    QCOMPARE(fragment->functions()[1]->signature().parameters[1].type->format, ImageFormat::Rgba8);
    for (const Instruction *load : findAll(*fragment, Opcode::LoadDeref))
        QVERIFY(load->source(0)->opcode() != Opcode::DerefParam && load->source(0)->mode() != Mode::ShaderIn);

    const auto compute = mustTranslate(assembly(R"(
        %cell = OpAccessChain %toShared %tile %c2  OpStore %cell %x0
        %call = OpFunctionCall %void %add %y1 %cell %x1  OpReturn  OpFunctionEnd
        %add = OpFunction %void None %adding
        %sum = OpFunctionParameter %toWord  %term = OpFunctionParameter %toShared  %more = OpFunctionParameter %uint
        %body = OpLabel  %loaded = OpLoad %uint %term  %total = OpIAdd %uint %loaded %more  OpStore %sum %total
        OpReturn)",
                                                sharedTile + "%adding = OpTypeFunction %void %toWord %toShared %uint"));
    QCOMPARE(describeParameters(*compute, "add"), "ssbo *sum shared *term value more ");
    QCOMPARE(run(*compute, {30, 4}), (Words{0, 34}));
}

void SpirvTest::functionsFollowTheirArguments()
{
    const auto shader = mustTranslate(glsl("uint", "put(small, 1); put(large, 2); put(small, 3);", R"(
        layout(binding = 2, r8ui) uniform uimage2D small;
        layout(binding = 3, rgba32ui) uniform uimage2D large;
        void put(writeonly uimage2D onto, uint n) { uint twice = 2 * n; imageStore(onto, ivec2(n), uvec4(twice)); })"));
    QCOMPARE(shader->functions().size(), 3u);
    QCOMPARE(shader->functions()[1]->signature().parameters[0].type->format, ImageFormat::R8ui);
    QCOMPARE(shader->functions()[2]->signature().parameters[0].type->format, ImageFormat::Rgba32ui);
}

void SpirvTest::variablePointersAreChosen()
{
    const auto selected = mustTranslate(assembly(R"(
        %isZero = OpIEqual %bool %x0 %c0
        %either = OpSelect %toWord %isZero %toX1 %y2  OpStore %either %c7
        %buffer = OpSelect %toBuffer %isZero %x %y
        %second = OpAccessChain %toWord %buffer %c0 %c1  %read = OpLoad %uint %second  OpStore %y0 %read  OpReturn)"));
    QCOMPARE(run(*selected, {0, 5}), Words{7});
    QCOMPARE(run(*selected, {1, 5}), (Words{0, 0, 7}));

    // A phi walks along x until it finds a zero.
    const auto walked =
        mustTranslate(assembly(R"(
        OpBranch %loop
        %loop = OpLabel  %at = OpPhi %toWord %toX0 %entry %next %step
        %word = OpLoad %uint %at  %isEnd = OpIEqual %bool %word %c0
        OpLoopMerge %done %step None  OpBranchConditional %isEnd %done %step
        %step = OpLabel  %next = OpPtrAccessChain %toWord %at %c1  OpBranch %loop
        %done = OpLabel  %count = OpPtrDiff %uint %at %toX1  OpStore %y0 %count
        %before = OpPtrAccessChain %toWord %at %minusOne  %last = OpLoad %uint %before  OpStore %y1 %last  OpReturn)",
                               "%minusOne = OpConstant %uint 0xffffffff", "OpDecorate %toWord ArrayStride 4"));
    QCOMPARE(run(*walked, {3, 4, 5, 6, 0}), (Words{3, 6}));

    const auto shared = mustTranslate(assembly(R"(
        %start = OpAccessChain %toShared %tile %c0  %third = OpAccessChain %toShared %tile %c2  OpStore %third %c5
        %moved = OpPtrAccessChain %toShared %start %x0
        %old = OpAtomicIAdd %uint %moved %c2 %c0 %c1  OpStore %y0 %old
        %new = OpLoad %uint %third  OpStore %y1 %new
        %distance = OpPtrDiff %uint %moved %start  OpStore %y2 %distance  OpReturn)",
                                               sharedTile, "OpDecorate %toShared ArrayStride 4"));
    QCOMPARE(run(*shared, {2}), (Words{5, 6, 2}));
}

void SpirvTest::variablePointersAreStored()
{
    const auto stored = mustTranslate(assembly(R"(
        %call = OpFunctionCall %toWord %remember %x0  OpStore %call %c4
        %kept = OpLoad %toWord %last  %value = OpLoad %uint %kept  OpStore %y0 %value  OpReturn  OpFunctionEnd
        %remember = OpFunction %toWord None %picking  %index = OpFunctionParameter %uint
        %body = OpLabel  %local = OpVariable %toLocal Function
        %picked = OpAccessChain %toWord %y %c0 %index  OpStore %local %picked
        %again = OpLoad %toWord %local  OpStore %last %again  OpReturnValue %again)",
                                               R"(
        %toLocal = OpTypePointer Function %toWord  %toPrivate = OpTypePointer Private %toWord
        %last = OpVariable %toPrivate Private  %picking = OpTypeFunction %toWord %uint)"));
    QCOMPARE(run(*stored, {2}), (Words{4, 0, 4}));

    // The first word of the first buffer, and that of shared memory, are not null.
    const auto compared = mustTranslate(assembly(R"(
        %start = OpAccessChain %toShared %tile %c0
        %a = OpPtrEqual %bool %toX0 %null  %b = OpPtrNotEqual %bool %start %noShared
        %c = OpPtrEqual %bool %null %null  %d = OpPtrNotEqual %bool %toX0 %y0
        %na = OpSelect %uint %a %c1 %c0  %nb = OpSelect %uint %b %c1 %c0
        %nc = OpSelect %uint %c %c1 %c0  %nd = OpSelect %uint %d %c1 %c0
        OpStore %y0 %na  OpStore %y1 %nb  OpStore %y2 %nc  OpStore %y3 %nd  OpReturn)",
                                                 sharedTile + R"(
        %null = OpConstantNull %toWord  %noShared = OpConstantNull %toShared)"));
    QCOMPARE(run(*compared, {}), (Words{0, 1, 1, 1}));
}

void SpirvTest::nullPointersInComposites()
{
    const auto shader = translate(assembly(R"(
        %member = OpCompositeExtract %toWord %nulls 1 1  %same = OpPtrEqual %bool %member %null
        %number = OpSelect %uint %same %c1 %c0  OpStore %y0 %number  OpReturn)",
                                           R"(
        %null = OpConstantNull %toWord
        %Two = OpTypeArray %toWord %c2  %Holder = OpTypeStruct %uint %Two  %nulls = OpConstantNull %Holder)"));
    if (!shader && toString(shader.error()).find("may not return a logical pointer") != std::string::npos)
        QSKIP("This version of SPIRV-Tools refuses a pointer from a composite.");
    QVERIFY(shader);
    QCOMPARE(run(**shader, {}), Words{1});
}

void SpirvTest::deviceAddresses()
{
    const auto shader = mustTranslate({"test.comp", R"(#version 460
        #extension GL_EXT_buffer_reference2 : require
        #extension GL_EXT_buffer_reference_uvec2 : require
        #extension GL_ARB_gpu_shader_int64 : require
        layout(buffer_reference) buffer Node;
        layout(buffer_reference, buffer_reference_align = 8) buffer Node { uint value; Node next; };
        layout(push_constant) uniform Start { Node head; };
        layout(binding = 1) buffer Y { uint y[]; };
        Node after(const Node node) { return node.next; }
        void main() {
            Node last = head;
            for (Node node = head; uint64_t(node) != 0; node = after(node)) { y[0] += node.value; last = node; }
            y[1] = uvec2(last).y;
            y[2] = atomicAdd((head + 1).value, 2);
            y[3] = Node(uvec2(head) + uvec2(16, 0)).value;
            last.next = head;
        })"});
    const uint64_t head = 0x500000100, tail = 0x700000040;
    const Environment environment{{{Address::pushConstant(0), 0x100},
                                   {Address::pushConstant(4), 5},
                                   {Address::global(head), 10},
                                   {Address::global(head + 8), 0x40},
                                   {Address::global(head + 12), 7},
                                   {Address::global(head + 16), 1},
                                   {Address::global(tail), 20}}};
    const auto y = [](uint32_t index) { return Address::buffer(Mode::Ssbo, 1, 4 * index); };
    const Memory expected{{y(0), 30},
                          {y(1), 7},
                          {y(2), 1},
                          {y(3), 3},
                          {Address::global(head + 16), 3},
                          {Address::global(tail + 8), 0x100},
                          {Address::global(tail + 12), 5}};
    QVERIFY(interpret(*shader, environment).written == expected);
}

void SpirvTest::deviceAddressAsInput()
{
    const auto translated = translate({"test.frag", R"(#version 460
        #extension GL_EXT_buffer_reference : require
        layout(buffer_reference, row_major) coherent buffer Data { mat2 m; };
        layout(location = 1) flat in Data data;
        layout(location = 0) out float colour;
        void main() { colour = data.m[0].y; })"});
    if (!translated && toString(translated.error()).find("'in': cannot contain") != std::string::npos)
        QSKIP("This version of glslang refuses an input that is a buffer reference.");
    QVERIFY(translated);
    const std::unique_ptr<Shader> &fragment = *translated;
    QCOMPARE(findVariable(*fragment, "data")->type->base, BaseType::Uint64);
    const Environment pointing{{{Address::input(1, 0), 64}, {Address::global(72), 9}}};
    QVERIFY((interpret(*fragment, pointing).written == Memory{{Address::output(0, 0), 9}}));
    QCOMPARE(findAll(*fragment, Opcode::LoadDeref).back()->attribute(Attribute::Access), uint32_t(AccessCoherent));
}

void SpirvTest::nonUniformArrays()
{
    const auto marked = [](const std::string &statement) {
        const auto shader = mustTranslate({"test.frag", R"(#version 460
            #extension GL_EXT_nonuniform_qualifier : require
            layout(binding = 0) uniform sampler2D maps[];
            layout(binding = 1) uniform texture2D bare[4];
            layout(binding = 2) uniform sampler states[2];
            layout(binding = 3) buffer B { vec4 items[]; } buffers[];
            layout(location = 0) flat in int i;
            layout(location = 0) out vec4 o;
            vec4 through(texture2D list[4]) { return texture(sampler2D(list[nonuniformEXT(i)], states[0]), vec2(0)); }
            void main() {
                o = texture(maps[i], vec2(0)) + texture(sampler2D(bare[i], states[i]), vec2(0)) + buffers[i].items[i];
            )" + statement + '}'});
        std::string names;
        for (const Variable *variable : shader->variables()) {
            if (variable->access & AccessNonUniform)
                names += variable->name + std::to_string(variable->type->length) + ' ';
        }
        return names;
    };
    QCOMPARE(marked(""), "");
    QCOMPARE(marked("o += texture(maps[nonuniformEXT(i) + 1], vec2(0));"), "maps0 ");
    QCOMPARE(marked("o += buffers[nonuniformEXT(i)].items[0];"), "buffers0 ");
    QCOMPARE(marked("o += texture(nonuniformEXT(sampler2D(bare[i], states[i])), vec2(0));"), "bare4 states2 ");
    QCOMPARE(marked("o += through(bare);"), "maps0 bare4 states2 ");
    QCOMPARE(marked("int j = nonuniformEXT(i); o += buffers[j].items[0];"), "maps0 bare4 states2 buffers0 ");
}
