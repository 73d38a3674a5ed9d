#include "compiler/input/input.h"
#include "compiler/input/shader_test.h"
#include "compiler/listing/diff.h"
#include "tests/input/input_helpers.h"

using namespace passlens;

namespace {

/// The module's listing, or else its problems.
std::string spirvOf(const SourceFile &file, const InputOptions &options = {})
{
    const LoadedInput loaded = loadInput(file, options);
    return loaded.module && loaded.diagnostics.empty() ? listModule(*loaded.module).text
                                                       : "FAILED " + problemsOf(file, options);
}

std::vector<std::string> spirvOfAll(const std::vector<SourceFile> &files)
{
    std::vector<std::string> listings;
    for (const LoadedModule &loaded : loadProgram(files, {}).modules)
        listings.push_back(listModule(*loaded.module).text);
    return listings;
}

std::optional<Api> apiOf(const SourceFile &file)
{
    const LoadedInput loaded = loadInput(file, {});
    return loaded.module ? std::optional(loaded.module->api) : std::nullopt;
}

const std::string webGl = R"(precision mediump float;
uniform sampler2D texture; // The page sets it.
varying vec2 uv;
void main()
{
    gl_FragColor = texture2D(texture, uv);
}
)";

const std::string eitherApi = R"(#version 450
layout(location = 0) in vec4 a;
layout(location = 0) out vec4 b;
void main() { b = a; }
)";

const std::string program = R"(# A comment before the first section.
[require]
GLSL >= 1.20
SSO ENABLED

[vertex shader passthrough]

[fragment shader]
vec4 green();
void main() { gl_FragColor = green(); }

[fragment shader]
#version 130
vec4 green() { return vec4(0, sqrt(gl_FragCoord.x), 0, __VERSION__); }

[vertex data]
piglit_vertex/float/2
[test]
draw rect -1 -1 2 2
)";

const std::string hlsl = R"(cbuffer Frame : register(b0) { float4 tint; };
Texture2D image : register(t0);
SamplerState state : register(s0);
RWStructuredBuffer<float4> log : register(u0);
float4 fetch(float2 uv) { return image.Sample(state, uv); }
float4 main(float2 uv : TEXCOORD0) : SV_Target { log[0] = tint; return fetch(uv); }
)";

} // namespace

#define VERIFY_LACKS(text, part) QVERIFY2(std::string(text).find(part) == std::string::npos, std::string(text).c_str())

class LanguagesTest : public QObject
{
    Q_OBJECT

private slots:
    void upgrades_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("source");
        QTest::addColumn<QStringList>("wanted"); // In the SPIR-V, or not there after a !.
        const auto row = [](const char *what, const char *name, const char *source, const QStringList &wanted) {
            QTest::newRow(what) << name << source << wanted;
        };
        row("fixed function", "a.vert", "void main() { gl_Position = ftransform(); gl_FrontColor = gl_Color; }",
            {"%gl_Vertex Location 0", "\"gl_ModelViewProjectionMatrix\"", "\"gl_FrontColor\"", "!%gl_Color Location",
             "!gl_Normal", "!ff_"});
        row("state", "a.vert",
            "vec4 lit(gl_LightSourceParameters l) { return l.diffuse * gl_FrontMaterial.diffuse * gl_Fog.scale; }\n"
            "void main() { gl_Position = lit(gl_LightSource[gl_MaxLights - 1]) * gl_DepthRange.far + gl_ClipPlane[1]; "
            "}",
            {"\"gl_LightSource\"", "\"spotCosCutoff\"", "OpConstant %int 7", "!gl_BackMaterial"});
        row("pasted name", "a.vert", "#define UV(n) gl_MultiTexCoord##n\nvoid main() { gl_Position = UV(3); }",
            {"\"gl_MultiTexCoord3\""});
        row("later keywords", "a.vert",
            "#version 120\nattribute float sample, buffer; struct patch { float filter; }; uniform patch shared;\n"
            "void main() { float precise = sample * buffer; gl_Position = vec4(precise * shared.filter); }",
            {"\"sample\"", "\"buffer\"", "\"filter\"", "\"shared\""});
        row("keywords that are keywords", "a.comp",
            "#version 150\n#extension GL_ARB_compute_shader : require\nlayout(local_size_x = 2) in;\n"
            "shared int a, b; layout(shared) uniform U { int c; }; void main() { a = b + c; }",
            {"Workgroup", "Offset 0"});
        row("own functions", "a.vert",
            "#version 120\nint round(float x) { return int(x + 0.5); } vec3 noise1(vec3 p) { return p; }\n"
            "void main() { gl_Position = vec4(noise1(gl_Normal), round(gl_FogCoord)) + noise4(1.0); }",
            {"\"round(f1;\"", "\"noise1(vf3;\"", "!Round"});
        row("name spaces of 1.10", "a.vert",
            "float xy(float a) { return a; }\n"
            "void main() { float dot = 2.0, xy = dot(gl_Vertex.xy, vec2(dot)); gl_Position = vec4(xy(xy)); }",
            {"OpDot", "OpFunctionCall"});
        row("scopes of ES 1.00", "a.vert",
            "#version 100\nfloat f(float x) { float x = 2.0; return x; } uniform float u; float g = u;\n"
            "void main() { for (int i = 0; i < 2; ++i) { float i = f(g); gl_Position = vec4(i); } }",
            {"OpLoopMerge"});
        row("the scope of a do", "a.vert", "void main() { int i = 1; do float i = 2.0; while (i < 0); }",
            {"OpSLessThan"});
        row("a counter as an argument", "a.vert",
            "#version 420\nlayout(binding = 0) uniform atomic_uint c[2];\n"
            "uint next(atomic_uint a) { return atomicCounterIncrement(a); } void main() { next(c[1]); }",
            {"OpAtomicIIncrement"});
        row("floats of 1.20", "a.vert", "#version 120\nvoid main() { gl_Position = vec4(max(1, 3) / 4); }",
            {"OpConstant %float 0.75"});
        row("integers of 1.30", "a.vert", "#version 130\nvoid main() { gl_Position = vec4(max(1, 3) / 4); }",
            {"!0.75"});
        row("constants that glslang cannot fold", "a.vert",
            "#version 140\nconst mat2 a = inverse(mat2(2)); const mat2 b = a * a; const int n = 2; float c[n];\n"
            "void main() { gl_Position = vec4(b); }",
            {"MatrixInverse"});
        row("images in arrays of arrays", "a.frag",
            "#version 430 compatibility\nwriteonly uniform image2D to[2][2]; uniform bool second;\n"
            "layout(r32f) readonly uniform image2D from[2][2];\n"
            "void main() { imageStore(to[1][int(second)], ivec2(0), imageLoad(from[0][1], ivec2(0))); }",
            {"%to NonReadable", "%from NonWritable"});
        row("shadows", "a.frag",
            "uniform sampler2DShadow s; varying vec4 p;\n"
            "void main() { gl_FragColor = shadow2D(s, p.xyz) + shadow2D(s, p.xyz, 1.5).a + shadow2DProj(s, p); }",
            {"SampleDrefImplicitLod", "Bias", "SampleProjDrefImplicitLod"});
        row("extensions' functions", "a.frag",
            "#version 120\n#extension GL_ARB_shader_texture_lod : require\n#extension GL_EXT_gpu_shader4 : require\n"
            "uniform sampler2D s; flat varying unsigned int i; varying out vec4 c; varying vec2 p;\n"
            "void main() { c = texture2DGradARB(s, p, p, p) + texelFetch2D(s, ivec2(i), 0); }",
            {"Grad", "OpImageFetch", "%i Flat"});
        row("draw buffers", "a.frag", "void main() { gl_FragData[2] = vec4(1); }",
            {"%gl_FragData Location 0", "OpTypeArray %v4float %uint_3"});
        row("invariant inputs", "a.frag",
            "#version 100\ninvariant varying lowp vec4 a; varying lowp vec4 b; invariant b;\n"
            "void main() { gl_FragColor = a + b; }",
            {"!Invariant"});
        row("macros of ES 1.00", "a.frag",
            "#extension GL_OES_standard_derivatives : enable\n"
            "#if defined(GL_ES) && GL_OES_standard_derivatives && !defined(GL_ARB_gpu_shader5) && !defined(GL_SPIRV)\n"
            "void main() { gl_FragColor = vec4(__VERSION__); }\n#endif",
            {"OpConstant %float 100"});
        row("macros of 1.20", "a.frag",
            "#version 120 /* A comment\nthat goes on. */\n#if __VERSION__ >= 130\n#define varying in\n#else\n"
            "#define texture(s, p) texture2D(s, p)\n#endif\n#if defined(GL_ES) || "
            "defined(GL_core_profile)\n#error\n"
            "#endif\nuniform sampler2D s; varying vec2 p; void main() { gl_FragColor = texture(s, p) + texture2D(s, p, "
            "1.); }",
            {"Bias"});
        row("the user's own upgrade", "a.frag",
            "#version 300 es\n#define varying in\n#define gl_FragColor colour\n#define texture2D texture\n"
            "out lowp vec4 colour; uniform sampler2D s; varying lowp vec2 p; void main() { gl_FragColor = texture2D(s, "
            "p); }",
            {"\"colour\"", "!gl_FragColor", "!Location"});
        row("a branch that is not taken", "a.vert", "void main() {\n#if 0\ngl_Position = gl_Color;\n#endif\n}",
            {"!gl_Color"});
        row("members of gl_in", "a.geom",
            "#version 150 compatibility\nlayout(lines) in; layout(points, max_vertices = 1) out;\n"
            "in gl_PerVertex { vec4 gl_Position; vec4 gl_TexCoord[2]; } gl_in[];\n"
            "out gl_PerVertex { flat vec4 gl_FrontColor; };\n"
            "void main() { gl_FrontColor = gl_in[1].gl_TexCoord[0] + gl_in[0].gl_Position; EmitVertex(); }",
            {"\"gl_TexCoord\"", "%gl_FrontColor Flat", "OpTypeArray %_arr_v4float_uint_2 %uint_2"});
        row("members of gl_out", "a.tesc",
            "#version 400 compatibility\nlayout(vertices = 3) out;\n"
            "void main() { gl_out[gl_InvocationID].gl_FogFragCoord = gl_in[0].gl_FogFragCoord; }",
            {"%gl_FogFragCoord = OpVariable", "%gl_FogFragCoord_0 = OpVariable", "OpTypeArray %float %uint_32"});
        row("bools and samplers in structs", "a.frag",
            "struct T { sampler2D s; bool on; }; uniform T t[2]; vec4 f(T x) { return x.on ? texture2D(x.s, vec2(0)) : "
            "vec4(0); }\n"
            "void main() { gl_FragColor = f(t[1]); }",
            {"OpTypeStruct"});
        row("types of later versions as names", "a.frag",
            "void main() { mat2 matrixCompMult = mat2(2.0); float isampler2D = 1.0, dmat2x2 = 2.0, image2DMS = 3.0;\n"
            "gl_FragColor = vec4(matrixCompMult(matrixCompMult, mat2(isampler2D + dmat2x2 + image2DMS))); }",
            {"\"isampler2D\"", "\"dmat2x2\"", "\"image2DMS\"", "\"matrixCompMult\""});
        row("the number of the source string", "a.frag",
            "#version 450\n#line 1 77\nlayout(location = 0) out int c; void main() { c = __FILE__; }",
            {"OpConstant %int 77"});
        row("limits", "a.vert", "#version 150\nout vec4 v[gl_MaxVertexOutputComponents / 4]; void main() {}",
            {"OpTypeArray %v4float %uint_32"});
        row("an image as an argument", "a.comp",
            "#version 450\nlayout(binding = 0, rgba8) uniform writeonly image2D all[2];\n"
            "void put(writeonly image2D one) { imageStore(one, ivec2(0), vec4(1)); } void main() { put(all[1]); }",
            {"OpFunctionCall", "!OpUndef"});
        row("a buffer's struct with a bool", "a.comp",
            "#version 450\nstruct S { bool b; float f[2]; }; layout(binding = 0) buffer B { S s; int r; };\n"
            "void main() { S l = S(true, float[](1, 2)); r = int(s == l); l = r > 0 ? s : l; r += int(l != s); }",
            {"OpLogicalEqual", "OpLogicalNotEqual"});
        row("a rectangle texture in a vertex shader", "a.vert",
            "#version 150\nuniform sampler2DRectShadow s; in vec4 p;\n"
            "void main() { gl_Position = vec4(texture(s, p.xyz) + textureProj(s, p)); }",
            {"OpImageSampleDrefExplicitLod", "Grad"});
        row("Shadertoy", "a.txt",
            "#define R iResolution.xy\nfloat fma(float iTime) { return 1.; }\nvoid mainImage(out vec4 O, vec2 U) {\n"
            "O = texture(iChannel0, U / R);\nO += texture(iChannel1, O.xyz) * fma(iTime); }",
            {"\"iResolution\"", "\"iTime\"", "OpTypeImage %float 2D", "OpTypeImage %float Cube", "!iMouse",
             "Fragment"});
        row("two cubes on one line", "a.glsl",
            "void mainImage(out vec4 O, vec2 U) { O = texture(iChannel0, U.xyy) + texture(iChannel1, U) + "
            "texture(iChannel2, U.xxy); }",
            {"OpTypeImage %float 2D", "OpTypeImage %float Cube"});
        row("mainImage as a macro", "a.glsl", "#define mainImage(O, U) O = vec4(U / iResolution.y, iTime, 1)",
            {"\"iResolution\"", "\"iTime\""});
        row("WebGL's multi-draw", "a.vert",
            "#version 300 es\n#extension GL_ANGLE_multi_draw : require\nvoid main() { gl_Position = vec4(gl_DrawID); }",
            {"DrawIndex"});
        row("a bool beside an element as an argument", "a.frag",
            "uniform bool on; uniform sampler2D s[2]; vec4 f(sampler2D t) { return texture2D(t, vec2(0)); }\n"
            "void main() { if (on) gl_FragColor = f(s[1]); }",
            {"OpFunctionCall"});
        row("Direct3D 9's position", "a_vs.hlsl", "float4 main(float4 p : POSITION) : POSITION { return p; }",
            {"BuiltIn Position"});
        row("Direct3D 9's colours", "a_ps.hlsl",
            "void main(out float4 b : COLOR1, out float4 a : COLOR) { a = b = 1; }",
            {"%a_1 Location 0", "%b_1 Location 1"});
        row("an entry point named after its stage", "a_ps.hlsl",
            "float4 VSMain() : SV_Position { return 1; } float4 PSMain() : SV_Target { return 2; }",
            {"Fragment %PSMain"});
        row("HLSL's registers", "a.ps.hlsl", hlsl.c_str(),
            {"%image Binding 1000", "%state Binding 2000", "Binding 3000", "Binding 0", "OpFunctionCall"});
        row("HLSL's textures in a struct", "a.frag",
            "Texture2D t; SamplerState s; struct M { Texture2D t; };\n"
            "float4 main() : SV_Target { M m; m.t = t; return m.t.Sample(s, 0.5); }",
            {"OpImageSampleImplicitLod", "!OpTypeStruct"});
        row("HLSL's atomics", "blur_cs.hlsl",
            "RWByteAddressBuffer b; [numthreads(8, 1, 1)] void main() { uint old; b.InterlockedAdd(0, 1, old); }",
            {"OpAtomicIAdd", "LocalSize 8 1 1"});
    }

    void upgrades()
    {
        QFETCH(QString, name);
        QFETCH(QString, source);
        QFETCH(QStringList, wanted);
        const std::string spirv = spirvOf({name.toStdString(), source.toStdString()});
        VERIFY_LACKS(spirv, "FAILED");
        for (const QString &part : wanted) {
            if (part.startsWith('!'))
                VERIFY_LACKS(spirv, part.mid(1).toStdString());
            else
                VERIFY_HAS(spirv, part.toStdString());
        }
    }

    void stagesAgreeOnReplacedVaryings()
    {
        const std::vector<std::string> stages =
            spirvOfAll({{"a.vert", "void main() { gl_TexCoord[0] = gl_FrontColor = vec4(1); }"},
                        {"a.frag", "void main() { gl_FragColor = gl_Color + gl_TexCoord[2]; }"}});
        QCOMPARE(stages.size(), 2u);
        for (const std::string &stage : stages) {
            VERIFY_HAS(stage, "%gl_FrontColor = OpVariable");
            VERIFY_HAS(stage, "%gl_TexCoord = OpVariable");
            VERIFY_HAS(stage, "OpTypeArray %v4float %uint_3");
        }
    }

    void theUpgradeIsShownAsSteps()
    {
        const std::shared_ptr<const SpirvModule> module = loadInput({"a.frag", webGl}, {}).module;
        QVERIFY(module && module->colourBroadcast);
        QCOMPARE(module->sourceSteps.size(), 2u);
        const Listing before = module->sourceSteps[0].makeListing();
        const Listing after = module->sourceSteps[1].makeListing();
        QCOMPARE(before.text, webGl);
        QCOMPARE(after.text, R"(#version 460
layout(location = 0) out vec4 ff_FragColor;
precision mediump float;
uniform sampler2D texture_; // The page sets it.
in vec2 uv;
void main()
{
    ff_FragColor = texture(texture_, uv);
}
)");
        const Diff diff = diffListings(before, after);
        QCOMPARE(std::tuple(diff.added, diff.changed, diff.removed), std::tuple(2, 3, 0));
        QCOMPARE(lineWith(after, "ff_FragColor =").origin.source.line, 6u);
        QCOMPARE(after.tokensOf(lineWith(after, "The page")).back().kind, TokenKind::Comment);
        QCOMPARE(module->sourceSteps[1].remarks.at(0).english(), "GLSL ES 1.00 is compiled as GLSL 4.60");
        const Listing spirv = listModule(*module);
        QCOMPARE(lineWith(spirv, "OpImageSample").origin.source.line, 6u);
        QCOMPARE(lineWith(spirv, "%texture = OpVariable").origin.source, (SourceLocation{2, 19}));

        const SourceFile modern{"a.frag", "#version 330\nuniform vec4 a; out vec4 b; void main() { b = a; }"};
        QVERIFY(loadInput(modern, {}).module->sourceSteps.empty());
        const SourceFile toy{"a.glsl", "void mainImage(out vec4 c, vec2 p) { c = iMouse; }"};
        QVERIFY(!needsStage(toy));
        QCOMPARE(loadInput(toy, {}).module->sourceSteps.at(1).pass, "wrap_main_image");
    }

    void includesAndDefinesAreUpgradedToo()
    {
        const Folder folder;
        folder.write("old.inc", "#pragma once\n#if __VERSION__ == 110\nvarying vec2 uv; uniform sampler2D texture;\n"
                                "vec4 get() { return FETCH(texture, uv) * gl_Color; }\n#endif\n");
        const SourceFile file =
            folder.write("a.frag", "#include \"old.inc\"\n#include \"old.inc\"\nvoid main() { gl_FragColor = get(); }");
        VERIFY_HAS(spirvOf(file, {{}, {}, {}, {"FETCH=texture2D"}}), "OpImageSample");
        VERIFY_HAS(problemsOf(file), "old.inc:4:21: error: 'FETCH'");
    }

    void errorsAreInTheUsersWords()
    {
        QCOMPARE(problemsOf({"a.frag", replaced(webGl, ", uv", ", uv.x")}),
                 "a.frag:6:20: error: 'texture2D': no matching overloaded function found");
        QCOMPARE(problemsOf({"a.frag", replaced(webGl, ", uv)", ", uv) * nope")}),
                 "a.frag:6:45: error: 'nope': undeclared identifier");
        VERIFY_HAS(problemsOf({"a.frag", "void main() {\ngl_Color = vec4(1); }"}),
                   ":2:1: error: 'assign': l-value required \"gl_Color\"");
        VERIFY_HAS(problemsOf({"a.frag", "\nvoid main() { gl_FragColor = gl_FragData[0]; }"}),
                   ":2:1: error: a shader may");
        VERIFY_HAS(problemsOf({"a.frag", replaced(webGl, "vec2 uv", "vec2\u00a0uv")}),
                   ":3:13: error: a character that is not ASCII");
        VERIFY_HAS(problemsOf({"a.frag", "\n#version 125\nvoid main() {}"}), ":2:1: error: there is no such version");
        VERIFY_HAS(problemsOf({"a.vert", "#version 100\nvoid main() { gl_Position = gl_Vertex; }"}),
                   "'gl_Vertex': undeclared");
        VERIFY_HAS(problemsOf({"a.vert", "#version 330\nint f() { return 1; }\n#error stop\n"}), ":3:1: error");
    }

    void errorsSpellTypesAsTheLanguageDoes()
    {
        QCOMPARE(problemsOf({"a.vert", "void main() { vec3 a = gl_Vertex; }"}),
                 "a.vert:1:22: error: '=': cannot convert from 'vec4' to 'vec3'");
        VERIFY_HAS(problemsOf({"a.vert", "#version 330\nuniform mat2x3 m[2]; void main() { ivec2 a = m; }"}),
                   "from 'mat2x3[2]' to 'ivec2'");
        VERIFY_HAS(
            problemsOf({"a.ps.hlsl", "float4 main(float2 p : P) : SV_Target { float3 a[2]; float2 q = a; return 0; }"}),
            "from 'float3[2]' to 'float2'");
    }

    void errorsNameTheirCause()
    {
        // glslang does not say which + it means.
        VERIFY_HAS(problemsOf({"a.vert", "void main() { vec4(1) + vec4(2) + vec3(1); }"}), ":1:1: error: '+'");
        VERIFY_HAS(problemsOf({"a.vert", "void main() { x + x; }"}), ":1:15: error: 'x'");
        QCOMPARE(problemsOf({"a.ps.hlsl", "float4 main() : SV_Target { float c = 1\nreturn c; }"}),
                 "a.ps.hlsl:2:1: error: syntax error, expecting ';'");
        VERIFY_HAS(problemsOf({"a.vert", "#ifdef VERTEX\nvoid main() {}\n#endif"}),
                   ":2:1: error: there is no function 'main'; if an #if");
        VERIFY_HAS(problemsOf({"a.glsl", "\nvoid mainImage(out vec3 c, vec2 p) {\n}"}),
                   ":2:1: error: mainImage must take");
        VERIFY_HAS(problemsOf({"a.ps.hlsl", "float4 main(float2 p : VPOS) : COLOR { return p.x; }"}),
                   "write SV_Position");
    }

    void aLineDirectiveAfterAnEmptyOneIsIgnoredToo()
    {
        VERIFY_HAS(problemsOf({"a.vert", "#version 120\n#line 1\nvoid main() {\nx;\n}\n\n"}), ":4:1: error: 'x'");
        VERIFY_HAS(problemsOf({"a.vert", "#version 450\n#\n#line 1\nvoid main() {\nx;\n}\n"}), ":5:1: error: 'x'");
    }

    void halfTypedTextGetsAnError()
    {
        VERIFY_HAS(problemsOf({"a.vert", "#version 120\nvoid main() { float x = max(int) / 2; }"}), ":2:");
        // glslang 12 crashes on this.
        VERIFY_HAS(problemsOf({"a.ps.hlsl", "\nfloat4 main(float2 uv[ : TEXCOORD0) : SV_Target { return 0; }"}), ":2:");
        for (size_t length = 0; length < webGl.rfind('}'); ++length)
            VERIFY_HAS(problemsOf({"a.frag", webGl.substr(0, length)}), "error");
    }

    void theApiIsVulkanUnlessOnlyOpenGlFits()
    {
        const std::string loose = replaced(eitherApi, "layout(location = 0) in", "uniform");
        QCOMPARE(apiOf({"a.frag", eitherApi}), Api::Vulkan);
        QCOMPARE(apiOf({"a.frag", loose}), Api::OpenGl);
        const LoadedProgram both = loadProgram({{{"a.vert", eitherApi}, {"a.frag", loose}}}, {});
        QCOMPARE(both.modules.at(0).module->api, Api::OpenGl);

        InputOptions options;
        options.api = Api::OpenGl;
        VERIFY_HAS(spirvOf({"a.frag", eitherApi}, options), "OriginLowerLeft");
        VERIFY_HAS(problemsOf({"a.ps.hlsl", hlsl}, options), "OpTypeSampler needs Vulkan");
        options.api = Api::Vulkan;
        VERIFY_HAS(problemsOf({"a.frag", loose}, options), ":2:1: error: 'non-opaque uniforms");
        VERIFY_HAS(problemsOf({"a.frag", "\n#version 120\nvoid main() {}"}, options),
                   ":2:1: error: GLSL 1.20 needs OpenGL");

        QCOMPARE(problemsOf({"a.frag", replaced(loose, "= a", "= c")}),
                 "a.frag:4:19: error: 'c': undeclared identifier");
        const std::string forgetful = "#version 450\nout vec4 b;\nlayout(set = 1, binding = 0) uniform U { vec4 a; };";
        VERIFY_HAS(problemsOf({"a.frag", forgetful}), ":2:1: error: 'location'");
    }

    void aModuleShowsItsApi()
    {
        const auto binaryOf = [](const SourceFile &file) { return SourceFile{"a.spv", bytesOf(wordsOf(file))}; };
        QCOMPARE(apiOf(binaryOf({"a.frag", eitherApi})), Api::Vulkan);
        QCOMPARE(apiOf(binaryOf({"a.frag", webGl})), Api::OpenGl);
        const std::string vertex = *disassembleBinary(binaryOf({"a.vert", eitherApi}));
        QCOMPARE(apiOf({"a.spvasm", vertex}), Api::Vulkan);
        QCOMPARE(apiOf({"a.spvasm", replaced(vertex, "OpDecorate %a Location 0", "")}), Api::OpenGl);
        // Slang does this.
        QCOMPARE(
            apiOf({"a.spvasm", replaced(vertex, "Capability Shader", "Capability Shader OpCapability ShaderLayer")}),
            Api::Vulkan);
    }

    void shaderTests()
    {
        const SourceFile file{"a.shader_test", program};
        const LoadedProgram loaded = loadProgram({&file, 1}, {Stage::Vertex, {}, {}, {}});
        QCOMPARE(loaded.modules.size(), 2u);
        QCOMPARE(lineWith(listModule(*loaded.modules[0].module), "OpStore").origin.source.line, 6u);
        const Listing fragment = listModule(*loaded.modules[1].module);
        QCOMPARE(lineWith(fragment, "Sqrt").origin.source.line, 14u);
        VERIFY_HAS(fragment.text, "OpConstant %float 130");
        QCOMPARE(spirvOfAll({{"saved.txt", "\xef\xbb\xbf" + replaced(program, "\n", "\r\n")}}), spirvOfAll({file}));

        const ShaderTest test = *parseShaderTest(program);
        QCOMPARE(test.test.firstLine, 19u);
        QCOMPARE(test.test.text, "draw rect -1 -1 2 2\n");
        QCOMPARE(test.vertexData.text, "piglit_vertex/float/2\n");
        QVERIFY(test.separatePrograms);
        QVERIFY((parseShaderTest("[require]\nGLSL ES >= 3.00\n")->version == GlslVersion{300, true}));
        QVERIFY((parseShaderTest("[require]\nGLSL >= 4.5\n")->version == GlslVersion{450}));

        const auto problems = [](const char *from, const char *to) {
            return problemsOf({"a.shader_test", replaced(program, from, to)});
        };
        VERIFY_HAS(problems("sqrt", "root"), ":14:31: error: 'root'");
        VERIFY_HAS(problems("vertex shader passthrough", "vertex program"), ":6:1: error: [vertex program] holds ARB");
        VERIFY_HAS(problems("vertex data", "vertex date"), ":16:1: error: the section [vertex date]");
        VERIFY_HAS(problems("1.20", "1.25"), ":3:1: error");
        VERIFY_HAS(problemsOf({"a.shader_test", "[require]\n"}), "no shader");
        VERIFY_HAS(problems("[test]\n", QByteArray("[test]\n").repeated(300)), "limit of 256");
    }

    void shaderTestsWithSpirv()
    {
        const std::string assembly = *disassembleBinary({"a.spv", bytesOf(wordsOf({"a.frag", webGl}))});
        const std::string text = "[require]\nSPIRV YES\n[fragment shader]\nvoid main() {}\n"
                                 "[fragment shader specializations]\nfloat 5 0.25\n[fragment shader spirv]\n# Note\n" +
                                 assembly;
        const std::shared_ptr<const SpirvModule> module = loadInput({"a.shader_test", text}, {}).module;
        QVERIFY(module);
        VERIFY_HAS(listModule(*module).text, "OpImageSample");
        QCOMPARE(module->locations[0].line, 14u);
        QVERIFY((module->specialisations == Specialisations{{5, "0.25"}}));
        VERIFY_LACKS(spirvOf({"a.shader_test", replaced(text, "SPIRV YES", "")}), "OpImageSample");
    }

    void hlslStagesAndEntryPoints()
    {
        const SourceFile file{"a.hlsl", replaced(hlsl, "main", "Shade")};
        QVERIFY(needsStage(file));
        VERIFY_HAS(problemsOf(file), "--stage");
        InputOptions options;
        options.stage = Stage::Vertex;
        options.stageOfFile["a.hlsl"] = Stage::Fragment;
        VERIFY_HAS(problemsOf(file, options), "--entry, as one of fetch, Shade");
        options.entry = "Shade";
        const std::shared_ptr<const SpirvModule> module = loadInput(file, options).module;
        QVERIFY(module);
        QCOMPARE(module->allEntryPoints.at(0).stage, Stage::Fragment);
        QCOMPARE(problemsOf({"a.ps.hlsl", replaced(hlsl, "= tint", "= hue")}),
                 "a.ps.hlsl:6:59: error: 'hue': unknown variable");

        const std::string passed =
            replaced(replaced(hlsl, "fetch(uv)", "fetch(image, uv)"), "fetch(float2", "fetch(Texture2D image, float2");
        const Listing legalised = listModule(*loadInput({"a.ps.hlsl", passed}, {}).module);
        QCOMPARE(lineWith(legalised, "OpImageSample").origin.source.line, 5u);
    }
};

QTEST_APPLESS_MAIN(LanguagesTest)
#include "languages_test.moc"
