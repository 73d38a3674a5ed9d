#include "compiler/ir/deref.h"
#include "tests/spirv/harness.h"

#include <filesystem>

using namespace passlens;
using namespace passlens::test;

namespace {

/// The opcode, its width, and each source's role and width: "txl4 coord2 lod1".
std::string describeTexture(const Instruction &texture)
{
    std::string text = std::string(texture.info().name) + std::to_string(texture.components());
    for (const Use &source : texture.sources()) {
        if (!source.value->is(Category::Deref))
            text += ' ' + std::string(texSourceNames[source.tag]) + std::to_string(source.value->components());
    }
    return text;
}

} // namespace

void SpirvTest::namesSurviveAndUnusedThingsGo()
{
    const auto shader = mustTranslate({"test.frag", R"(#version 450
        layout(binding = 3, set = 1) uniform Light { vec4 tint; } light;
        layout(binding = 4) uniform Unused { vec4 spare; } unused;
        layout(location = 2) in vec4 ignored;
        layout(location = 0) out vec4 colour;
        vec4 shade(const float amount, inout vec4 base) { return base * amount * light.tint; }
        void main() { vec4 start = vec4(1); colour = shade(0.5, start); })"});
    QCOMPARE(shader->functions().size(), 2u);
    const Signature &shade = shader->functions()[1]->signature();
    QCOMPARE(shade.name, "shade");
    QCOMPARE(shade.parameters[1].name + ' ' + shade.parameters[2].name, "amount base");
    QVERIFY(shade.parameters[0].type && !shade.parameters[1].type && shade.parameters[2].type);

    const Variable *light = findVariable(*shader, "light");
    QVERIFY(light && light->mode == Mode::Ubo && light->set == 1 && light->binding == 3);
    QCOMPARE(light->type->members[0].name, "tint");
    QVERIFY(findVariable(*shader, "start") && findVariable(*shader, "ignored") && !findVariable(*shader, "unused"));
}

void SpirvTest::varyings()
{
    const auto vertex = mustTranslate({"test.vert", R"(#version 450
        layout(location = 3) out Block { mat2 m; float f; } block;
        layout(location = 8, component = 2) out float late;
        layout(location = 10) out Row { float a; float b; } rows[2];
        void main() { block.m[1].y = 1; block.f = 2; late = 3; rows[1].a = 4; gl_Position.w = 5; gl_ClipDistance[1] = 6; })"});
    const Memory expected{{Address::output(4, 1), bitsOf(1)},
                          {Address::output(5, 0), bitsOf(2)},
                          {Address::output(8, 2), bitsOf(3)},
                          {Address::output(12, 0), bitsOf(4)},
                          {Address::output(SlotPosition, 3), bitsOf(5)},
                          {Address::output(SlotClipDistance0, 1), bitsOf(6)}};
    QVERIFY(interpret(*vertex, {}).written == expected);

    const auto fragment = mustTranslate({"test.frag", R"(#version 450
        layout(early_fragment_tests) in;
        layout(location = 1) in Block { flat int id; noperspective centroid vec2 uv; } block;
        layout(location = 0, index = 1) out vec4 second;
        void main() { second.x = interpolateAtOffset(block.uv.y, vec2(0.25)); })"});
    const std::vector<Member> &members = findVariable(*fragment, "block")->type->members;
    QVERIFY((members[0].varying == Varying{1, 0, Interpolation::Flat, Sampling::Pixel}));
    QVERIFY((members[1].varying == Varying{2, 0, Interpolation::NoPerspective, Sampling::Centroid}));
    QCOMPARE(findVariable(*fragment, "second")->varying.location, uint32_t(SlotDualSource));
    QCOMPARE(findAll(*fragment, Opcode::InterpDerefAtOffset).at(0)->components(), 2u);
    QCOMPARE(fragment->info().earlyFragmentTests, 1u);
}

void SpirvTest::systemValues()
{
    const auto shader = mustTranslate({"test.frag", R"(#version 450
        layout(location = 0) out ivec3 result;
        void main() { result = ivec3(gl_SampleMaskIn[0], gl_FragCoord.y, gl_FrontFacing); })"});
    const Environment environment{{{Address::systemValue(Opcode::LoadSampleMaskIn), 5},
                                   {Address::systemValue(Opcode::LoadFragCoord, 1), bitsOf(7.5f)},
                                   {Address::systemValue(Opcode::LoadFrontFace), 1}}};
    const Memory expected{{Address::output(0, 0), 5}, {Address::output(0, 1), 7}, {Address::output(0, 2), 1}};
    QVERIFY(interpret(*shader, environment).written == expected);
}

void SpirvTest::textures()
{
    const auto translated = [](const std::string &expression) {
        return mustTranslate({"test.frag", R"(#version 450
            #extension GL_ARB_sparse_texture2 : require
            #extension GL_ARB_sparse_texture_clamp : require
            layout(binding = 0) uniform sampler2D plain;
            layout(binding = 1) uniform sampler2DArrayShadow shadow;
            layout(binding = 2) uniform isampler2DMS multi;
            layout(binding = 3) uniform texture2D bare[2];
            layout(binding = 4) uniform sampler state;
            layout(binding = 5, input_attachment_index = 0) uniform subpassInput attachment;
            layout(binding = 6, input_attachment_index = 1) uniform usubpassInputMS samples;
            vec4 texel;
            layout(location = 0) in vec4 v;
            layout(location = 0) out float colour;
            vec4 through(sampler2D map) { return texture(map, v.xy); }
            void main() { colour = float()" + expression +
                                               "); }"});
    };
    const std::pair<const char *, const char *> cases[] = {
        {"through(plain)", "tex4 coord2"},
        {"textureOffset(plain, v.xy, ivec2(1), v.z)", "txb4 coord2 bias1 offset2"},
        {"textureProjLod(plain, v, 1)", "txl4 coord2 projector1 lod1"},
        {"textureGrad(plain, v.xy, v.zw, v.wz)", "txd4 coord2 ddx2 ddy2"},
        {"texture(shadow, v)", "tex1 coord3 comparator1"},
        {"textureGather(shadow, v.xyz, v.w)", "tg44 coord3 comparator1"},
        {"textureGatherOffsets(plain, v.xy, ivec2[](ivec2(0), ivec2(1), ivec2(2), ivec2(3)))", "tg44 coord2 offset2"},
        {"texelFetch(multi, ivec2(v), 2)", "txf_ms4 coord2 ms_index1"},
        {"textureSize(shadow, 1)", "txs3 lod1"},
        {"textureQueryLod(shadow, v.xy)", "lod2 coord2"},
        {"textureQueryLevels(plain)", "query_levels1"},
        {"textureSamples(multi)", "texture_samples1"},
        {"subpassLoad(attachment)", "txf4 coord2 lod1"},
        {"subpassLoad(samples, 3)", "txf_ms4 coord2 ms_index1"},
        {"textureOffsetClampARB(plain, v.xy, ivec2(1), v.z)", "tex4 coord2 offset2 min_lod1"},
        {"(sparseTextureLodARB(plain, v.xy, 1, texel), texel)", "txl4 coord2 lod1"},
    };
    for (const auto &[expression, expected] : cases) {
        const auto shader = translated(expression);
        std::string last;
        for (auto opcode = Opcode::Tex; opcode <= Opcode::TextureSamples; opcode = Opcode(int(opcode) + 1)) {
            for (const Instruction *texture : findAll(*shader, opcode))
                last = describeTexture(*texture);
        }
        QCOMPARE(last, expected);
    }

    const auto separate = translated("textureGather(sampler2D(bare[1], state), v.xy, 2)");
    const Instruction *gather = findAll(*separate, Opcode::Tg4).at(0);
    QCOMPARE(derefVariable(*separate, gather->texSource(TexSource::TextureDeref))->name, "bare");
    QCOMPARE(derefVariable(*separate, gather->texSource(TexSource::SamplerDeref))->name, "state");
    QCOMPARE(gather->attribute(Attribute::Component), 2u);
}

void SpirvTest::imagesAndBarriers()
{
    const auto shader = mustTranslate(glsl("uint", R"(
        ivec3 at = ivec3(1, 2, 3);
        imageStore(counts, at, uvec4(x[0]));
        memoryBarrierImage();
        y[0] = imageAtomicAdd(counts, at, 4u);
        barrier();
        y[1] = imageAtomicCompSwap(counts, at, 7u, 20u);
        y[2] = imageLoad(counts, at).x;)",
                                           "layout(binding = 2, r32ui) coherent uniform uimage2DArray counts;"));
    QCOMPARE(run(*shader, {3}), (Words{3, 7, 20}));
    const Variable *image = findVariable(*shader, "counts");
    QVERIFY(image->mode == Mode::Image && image->type->format == ImageFormat::R32ui && image->access == AccessCoherent);

    const std::vector<const Instruction *> barriers = findAll(*shader, Opcode::Barrier);
    QCOMPARE(barriers.size(), 2u);
    QCOMPARE(barriers[0]->attribute<Scope>(Attribute::ExecutionScope), Scope::None);
    QCOMPARE(barriers[0]->attribute(Attribute::MemoryModes), modesOf(Mode::Image));
    QCOMPARE(barriers[1]->attribute<Scope>(Attribute::ExecutionScope), Scope::Workgroup);
    QCOMPARE(barriers[1]->attribute(Attribute::MemoryModes), modesOf(Mode::Shared));
}

void SpirvTest::origins()
{
    const auto shader = mustTranslate(glsl("float", "float a = x[0];\nif (a > 0)\n  a = sqrt(a);\ny[0] = a;"));
    QCOMPARE(findAll(*shader, Opcode::If).at(0)->origin().source.line, 7u);
    QCOMPARE(findAll(*shader, Opcode::Fsqrt).at(0)->origin().source.line, 8u);
    for (Id id = 1; id < shader->idLimits().instructions; ++id) {
        const Origin origin = shader->instruction(id)->origin();
        QVERIFY(origin.spirv != 0 && origin.source.line >= 6);
    }
}

void SpirvTest::examplesTranslate()
{
    int count = 0;
    for (const auto &entry : std::filesystem::directory_iterator("resources/examples")) {
        if (!entry.is_regular_file())
            continue;
        const Result<SourceFile> file = readSourceFile(entry.path());
        QVERIFY(file);
        const auto shader = mustTranslate(*file);
        QVERIFY2(!interpret(*shader, seededEnvironment(*shader, 1)).written.empty() ||
                     shader->stage() == Stage::Compute,
                 file->path.c_str());
        ++count;
    }
    QVERIFY(count >= 10);
}
