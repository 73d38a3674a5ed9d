#include "tests/spirv/harness.h"

using namespace passlens;
using namespace passlens::test;

void SpirvTest::refusals_data()
{
    QTest::addColumn<QString>("suffix");
    QTest::addColumn<QString>("extension");
    QTest::addColumn<QString>("declarations"); // On line 3.
    QTest::addColumn<QString>("statement");    // On line 5.
    QTest::addColumn<int>("line");
    // A row's name is what the message has to say.
    const auto row = [](const char *name, const char *suffix, const char *extension, const QString &declarations,
                        const QString &statement, int line = 5) {
        QTest::newRow(name) << suffix << extension << declarations << statement << line;
    };
    row("Float64", "frag", "", "", "o = float(double(v) * 2.0lf);");
    row("Int64", "frag", "GL_ARB_gpu_shader_int64", "", "o = float(int64_t(v));");
    row("Float16", "frag", "GL_EXT_shader_explicit_arithmetic_types", "", "o = float(float16_t(v));");
    row("ViewIndex", "vert", "GL_EXT_multiview", "", "o = gl_ViewIndex;");
    row("DrawIndex", "vert", "", "", "o = gl_DrawID;");
    row("OpDemoteToHelperInvocation", "frag", "GL_EXT_demote_to_helper_invocation", "", "demote;");
    row("subgroup operations (OpGroupNonUniformFAdd)", "frag", "GL_KHR_shader_subgroup_arithmetic", "",
        "o = subgroupAdd(v);");
    row("NonUniform", "frag", "GL_EXT_nonuniform_qualifier", "layout(binding = 0) uniform sampler2D maps[4];",
        "o = texture(maps[nonuniformEXT(int(v))], vec2(0)).x;");
    row("RuntimeDescriptorArray", "frag", "GL_EXT_nonuniform_qualifier",
        "layout(binding = 0) uniform sampler2D maps[];", "o = texture(maps[int(v)], vec2(0)).x;");
    row("buffer device addresses", "frag", "GL_EXT_buffer_reference",
        "layout(buffer_reference) buffer R { float f; }; layout(push_constant) uniform P { R r; };", "o = r.f;");
    row("MinLod", "frag", "GL_ARB_sparse_texture_clamp", "layout(binding = 0) uniform sampler2D map;",
        "o = textureClampARB(map, vec2(v), 1.0).x;");
    row("execution mode PostDepthCoverage", "frag", "GL_ARB_post_depth_coverage", "layout(post_depth_coverage) in;", "",
        4);
    row("limited to 65536 scalars", "frag", "", "", "vec4 huge[100000000]; o = huge[int(v)].x;");
    row("locations 0 to 63", "frag", "", "layout(location = 62) in mat4 far;", "o = far[0].x;", 3);
    row("limit of 256", "frag", "", "", QString("if (v > 0) ").repeated(300) + "o = 1;");
    row("limit of 64", "frag", "", "",
        "float deep" + QString("[1]").repeated(70) + "; o = deep" + QString("[0]").repeated(70) + ';');
    row("geometry shaders", "geom", "", "layout(points) in; layout(points, max_vertices = 1) out;", "", 4);
}

void SpirvTest::refusals()
{
    QFETCH(QString, suffix);
    QFETCH(QString, extension);
    QFETCH(QString, declarations);
    QFETCH(QString, statement);
    QFETCH(int, line);
    const QString text = "#version 460\n" + (extension.isEmpty() ? "" : "#extension " + extension + " : require") +
                         '\n' + declarations + (suffix == "geom" ? "" : "layout(location = 0) in float v;") +
                         "layout(location = 0) out float o;\nvoid main() {\n" + statement + "\n}\n";
    const Result<std::unique_ptr<Shader>> shader = translate({"test." + suffix.toStdString(), text.toStdString()});
    QVERIFY(!shader);
    const std::string message = shader.error().message.english();
    QVERIFY2(message.find(QTest::currentDataTag()) != message.npos, message.c_str());
    QCOMPARE(int(shader.error().location.line), line);
}

void SpirvTest::badSpecialisations()
{
    const SourceFile file = glsl("int", "int list[count]; list[0] = 1; y[0] = list[x[0]];",
                                 "layout(constant_id = 1) const int count = 2; layout(local_size_x_id = 0) in;");
    const auto refusal = [&](const Specialisations &values) {
        const Result<std::unique_ptr<Shader>> shader = translate(file, values);
        return shader ? "" : shader.error().message.english();
    };
    QCOMPARE(refusal({{1, "1.5"}}), "specialisation constant 1 has the type int, and so cannot be '1.5'");
    QCOMPARE(refusal({{1, "-2"}}), "an array cannot have -2 elements");
    QCOMPARE(refusal({{0, "0"}}), "a workgroup has 1 to 1024 invocations, not 0 x 1 x 1");
}
