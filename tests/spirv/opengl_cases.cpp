#include "tests/spirv/harness.h"

using namespace passlens;
using namespace passlens::test;

namespace {

std::unique_ptr<Shader> openGl(const std::string &path, const std::string &text)
{
    return mustTranslate({path, text}, {}, Api::OpenGl);
}

/// "3" if the source gives the location, and "3?" if it does not.
std::string describe(const Varying &varying)
{
    const bool isPatch = varying.location >= SlotPatch0;
    return (isPatch ? "patch" : "") + std::to_string(varying.location - (isPatch ? uint32_t(SlotPatch0) : 0)) +
           (varying.automatic ? "? " : " ");
}

std::string locationsOf(const Shader &shader, std::initializer_list<const char *> names)
{
    std::string text;
    for (const char *name : names) {
        const Variable *variable = findVariable(shader, name);
        if (!variable)
            return {};
        if (variable->varying.location != NoSlot) {
            text += describe(variable->varying);
            continue;
        }
        for (const Member &member : variable->type->withoutArrays()->members)
            text += describe(member.varying);
    }
    return text;
}

} // namespace

void SpirvTest::freeLocations()
{
    const auto vertex = openGl("test.vert", R"(#version 450
        in vec4 first;
        in mat2 second;
        layout(location = 2) in vec4 fixed_;
        in vec4 third;
        out Row { vec4 a; dvec4 b; } rows[2];
        layout(location = 1) out vec4 placed;
        void main() { placed = third + fixed_ + second[0].x + first; rows[0].a = placed; })");
    QCOMPARE(locationsOf(*vertex, {"first", "second", "fixed_", "third"}), "0? 3? 2 1? ");
    QCOMPARE(locationsOf(*vertex, {"rows", "placed"}), "2? 3? 1 ");
    QCOMPARE(findVariable(*vertex, "rows")->linkName + findVariable(*vertex, "placed")->linkName, "Rowplaced");

    const auto control = openGl("test.tesc", R"(#version 450
        layout(vertices = 3) out;
        out vec4 each[];
        patch out vec4 once[3];
        patch out float more;
        void main() { each[gl_InvocationID] = once[0] = vec4(more = 1); })");
    QCOMPARE(locationsOf(*control, {"each", "once", "more"}), "0? patch0? patch3? ");

    QCOMPARE(locationsOf(*openGl("test.frag", "#version 150\nout vec4 colour; void main() { colour = vec4(1); }"),
                         {"colour"}),
             "0? ");
}

void SpirvTest::wideAttributes()
{
    const auto shader = openGl("test.vert", R"(#version 450
        layout(location = 0) in dvec2 small;
        layout(location = 1) in dvec3 wide;
        layout(location = 2) in dmat2x4 matrix;
        layout(location = 4) in float last;
        in dvec4 free;
        void main() { gl_Position = vec4(small.x, wide.x, matrix[1].x, last + free.x); })");
    QCOMPARE(locationsOf(*shader, {"small", "wide", "matrix", "last", "free"}), "0 1 3 7 8? ");
}

void SpirvTest::openGlConventions()
{
    const auto plain = openGl("test.frag", "#version 120\nvoid main() { gl_FragColor = gl_FragCoord; }");
    QVERIFY(plain->info().openGl && plain->info().colourBroadcast);
    QVERIFY(!plain->info().fragCoordFlipped && !plain->info().pixelCentreInteger);

    const auto flipped = openGl("test.frag", R"(#version 150
        layout(origin_upper_left, pixel_center_integer) in vec4 gl_FragCoord;
        out vec4 colour;
        void main() { colour = gl_FragCoord; })");
    QVERIFY(flipped->info().fragCoordFlipped && flipped->info().pixelCentreInteger && !flipped->info().colourBroadcast);

    const auto vulkan = mustTranslate({"test.frag", "#version 450\nvoid main() {}"});
    QVERIFY(!vulkan->info().openGl && !vulkan->info().fragCoordFlipped);

    const auto vertex = openGl(
        "test.vert", "#version 150\nflat out ivec2 ids; void main() { ids = ivec2(gl_VertexID, gl_InstanceID); }");
    const Environment environment{{{Address::systemValue(Opcode::LoadVertexId), 5},
                                   {Address::systemValue(Opcode::LoadInstanceId), 6},
                                   {Address::systemValue(Opcode::LoadBaseInstance), 100}}};
    QVERIFY(
        (interpret(*vertex, environment).written == Memory{{Address::output(0, 0), 5}, {Address::output(0, 1), 6}}));
}

void SpirvTest::looseUniforms()
{
    const auto shader = openGl("test.frag", R"(#version 450
        struct Layer { sampler2D maps[2]; int on; ivec2 shift; };
        uniform vec4 unused;
        uniform int bias = 40;
        uniform Layer layers[2];
        uniform dmat2x3 wide;
        out ivec2 result;
        int sizeOf(sampler2D maps[2]) { return textureSize(maps[1], 0).x; }
        int shiftOf(Layer layer) { return layer.on != 0 ? layer.shift.y + sizeOf(layer.maps) : 0; }
        void main() { result.x = bias; result.y = shiftOf(layers[1]); result.x += int(wide[1].z); })");
    QVERIFY(!findVariable(*shader, "unused") && findVariable(*shader, "bias"));
    QCOMPARE(findVariable(*shader, "bias")->offset, 0u);
    QCOMPARE(findVariable(*shader, "layers")->offset, 16u);
    QCOMPARE(findVariable(*shader, "wide")->offset, 80u);
    const Environment environment{{{Address::pushConstant(0), 3},
                                   {Address::pushConstant(48), 1},
                                   {Address::pushConstant(68), 100},
                                   {Address::pushConstant(132), 0x40000000}}}; // The high word of 2.0.
    QVERIFY(
        (interpret(*shader, environment).written == Memory{{Address::output(0, 0), 5}, {Address::output(0, 1), 116}}));

    const auto flags =
        openGl("test.frag", "#version 150\nuniform bvec2 flags; out int o; void main() { o = int(flags.y); }");
    QVERIFY((interpret(*flags, {{{Address::pushConstant(4), 1}}}).written == Memory{{Address::output(0, 0), 1}}));

    const auto refusal = [](const std::string &declaration, const std::string &expression) {
        const std::string text = "#version 450\n" + declaration + "out vec4 o; void main() { o = " + expression + "; }";
        const Result<std::unique_ptr<Shader>> result = translate({"test.frag", text}, {}, Api::OpenGl);
        return result ? "" : result.error().message.english();
    };
    QCOMPARE(refusal("uniform vec4 many[4096];", "many[9]"), "");
    QCOMPARE(refusal("uniform vec4 many[4096]; uniform float more;", "many[9] * more"),
             "with 'more', the uniforms outside blocks are past the limit of 65536 bytes");
    QCOMPARE(refusal("struct S { image2D canvas; }; uniform S s;", "vec4(imageSize(s.canvas).x)"),
             "a storage image in a struct is not supported");
}

void SpirvTest::atomicCounters()
{
    const auto shader = openGl("test.comp", R"(#version 460
        layout(local_size_x = 1) in;
        layout(binding = 0, offset = 8) uniform atomic_uint counters[2];
        layout(binding = 0, offset = 4) uniform atomic_uint lone;
        layout(binding = 1) buffer Y { uint y[]; };
        uint take(atomic_uint counter) { return atomicCounterDecrement(counter); }
        void main() {
            y[0] = atomicCounterIncrement(counters[1]); y[1] = take(lone);
            y[2] = atomicCounterSubtract(counters[1], 3); y[3] = atomicCounterMax(counters[1], 20);
            y[4] = atomicCounterCompSwap(counters[1], 20, 30);
            memoryBarrierAtomicCounter();
            y[5] = atomicCounter(counters[1]);
        })");
    QCOMPARE(run(*shader, {0, 5, 0, 10}, Mode::AtomicCounter), (Words{10, 4, 11, 8, 20, 30}));
    QCOMPARE(findAll(*shader, Opcode::Barrier).at(0)->attribute(Attribute::MemoryModes), modesOf(Mode::Ssbo));
}
