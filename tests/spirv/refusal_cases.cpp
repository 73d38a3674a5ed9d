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
    row("Float16", "frag", "GL_EXT_shader_explicit_arithmetic_types", "", "o = float(float16_t(v));");
    row("Int8", "frag", "GL_EXT_shader_explicit_arithmetic_types", "", "o = float(int8_t(v));");
    row("Int64Atomics", "frag", "GL_EXT_shader_atomic_int64",
        "\n#extension GL_ARB_gpu_shader_int64 : require\nlayout(binding = 0) buffer B { uint64_t n; };",
        "atomicAdd(n, 1ul);", 7);
    row("atomic arithmetic on floats", "frag", "GL_EXT_shader_atomic_float",
        "layout(binding = 0) buffer B { float n; };", "o = atomicAdd(n, v);");
    row("sparse residency", "frag", "GL_ARB_sparse_texture2", "layout(binding = 0) uniform sampler2D map;",
        "vec4 c; o = float(sparseTexelsResidentARB(sparseTextureARB(map, vec2(v), c)));");
    row("subgroup operations (OpGroupNonUniformFAdd)", "frag", "GL_KHR_shader_subgroup_arithmetic", "",
        "o = subgroupAdd(v);");
    row("execution mode PostDepthCoverage", "frag", "GL_ARB_post_depth_coverage", "layout(post_depth_coverage) in;", "",
        4);
    row("limited to 65536 scalars", "frag", "", "", "vec4 huge[100000000]; o = huge[int(v)].x;");
    row("locations 0 to 63", "frag", "", "layout(location = 62) in mat4 far;", "o = far[0].x;", 3);
    row("limit of 256", "frag", "", "", QString("if (v > 0) ").repeated(300) + "o = 1;");
    row("limit of 64", "frag", "", "",
        "float deep" + QString("[1]").repeated(70) + "; o = deep" + QString("[0]").repeated(70) + ';');
    const QString points = "layout(points) in; layout(points, max_vertices = 1) out;";
    row("vertex stream 1", "geom", "", points, "EmitStreamVertex(1);");
    row("vertex stream 2", "geom", "", points + "layout(stream = 2, location = 1) out float late;",
        "late = 1; EmitStreamVertex(2);", 3);
    row("transform feedback (Xfb)", "vert", "", "layout(location = 1, xfb_offset = 0) out float kept;", "", 4);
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
