#include "exec_ir_test.h"

using namespace passlens;
using namespace passlens::exec;

namespace {

SourceFile fragmentFile(const QString &body)
{
    return {"a.frag", "layout(location = 0) in vec4 v; layout(location = 0) out vec4 c;"
                      "layout(binding = 0) uniform U { float f; int n; float table[2]; float after; };"
                      "layout(binding = 1) uniform sampler2D map; void main() { c = v;" +
                          body.toStdString() + "}"};
}

std::string passOf(const Subject &subject, const CheckResult &result)
{
    return result.wrong ? subject.stage(result.wrong->step.stage).steps[result.wrong->step.step].pass : "";
}

} // namespace

void ExecIrTest::agreesDespite_data()
{
    QTest::addColumn<QString>("body");

    QTest::newRow("cancellation") << "c.x = v.x * v.y - v.x * v.y * 1.0001;";
    QTest::newRow("a hash") << "c.x = fract(sin(v.x * 12.9898 + v.y * 78.233) * 43758.5453);";
    QTest::newRow("a narrow peak of a hash")
        << "vec3 p = fract(v.xyz * 441.7); p += dot(p, p.yzx + 17.3); c.x = pow(fract(dot(p, p.zxy)), 900.0);";
    QTest::newRow("a remainder at its jump") << "c.x = mod(f * 3.0, after);";
    QTest::newRow("a power of a negative number") << "c.x = max(pow(v.x, 2.0), 0.5) + pow(v.y, f);";
    QTest::newRow("an uninitialised variable") << "float u; if (v.x > 0) u = f; c.x = u;";
    QTest::newRow("a read past an array") << "c.x = table[n];";
    QTest::newRow("a read past an array that meets its like") << "c.x = table[n] == after ? 1 : 0;";
    QTest::newRow("a write past an array") << "float a[20], b[20]; for (int i = 0; i < 20; ++i) a[i] = b[i] = v.x * i;"
                                              "a[n + 18] = 5; c.x = b[n & 7] + a[n & 15];";
    QTest::newRow("the sign of a zero") << "c.x = float(floatBitsToInt(v.x * 0.0));";
    QTest::newRow("a point's coordinates in a triangle") << "c.xy = gl_PointCoord;";
    QTest::newRow("division by zero") << "c.x = float(7 / n);";
    QTest::newRow("an endless loop") << "while (c.x < 1) c.x += v.y;";
    QTest::newRow("a derivative in a branch") << "if (v.x > 0.5) c = texture(map, v.zw * v.y);";
}

void ExecIrTest::agreesDespite()
{
    QFETCH(QString, body);
    for (const char *profile : {"gen9", "tgsi"}) {
        const CheckResult result = check(*subjectOf({fragmentFile(body)}, {}, profile));
        QCOMPARE(result.wrong ? result.wrong->what.english() : "", "");
        QVERIFY(result.agreed > 1000);
    }
}

void ExecIrTest::agreesOnTexels_data()
{
    QTest::addColumn<QString>("name");
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("profile");
    const auto row = [](const char *tag, const char *name, const QString &declaration, const QString &texel,
                        const char *profile) {
        QTest::newRow(tag) << name
                           << "layout(location = 0) in vec4 v; layout(location = 0) out vec4 c;" + declaration +
                                  " s; void main() { c = " + texel + "; }"
                           << profile;
    };
    row("a gather's offset out of range", "a.frag", "layout(binding = 0) uniform sampler2D",
        "textureGatherOffset(s, v.xy, ivec2(v.zw * 40))", "gen9");
    row("the alpha outside an image", "a.frag", "layout(binding = 0, rg16f) readonly uniform image2D",
        "imageLoad(s, ivec2(v.xy * 40))", "gen7");
    row("a cube's direction that is scaled", "a.vert", "layout(binding = 0) uniform samplerCube",
        "textureLod(s, v.xyz, 0)", "gen9");
    row("a rectangle's offset that is added", "a.frag", "layout(binding = 0) uniform sampler2DRect",
        "textureOffset(s, v.xy, ivec2(7))", "gen9:gl");
    row("a projection that cancels", "a.frag", "layout(binding = 0) uniform sampler2DRect",
        "textureProjOffset(s, v.xyy, ivec2(1))", "gen9:gl");
    row("a projection of zero by zero", "a.frag", "layout(binding = 0) uniform sampler2DRect",
        "textureProjOffset(s, floor(v.xyz), ivec2(1))", "gen9:gl");
    row("a cube in no direction", "a.frag", "layout(binding = 0) uniform samplerCube", "textureGather(s, floor(v.xyz))",
        "gen9");
}

void ExecIrTest::agreesOnTexels()
{
    QFETCH(QString, name);
    QFETCH(QString, text);
    QFETCH(QString, profile);
    const CheckResult result = check(*subjectOf({{name.toStdString(), text.toStdString()}}, {}, qPrintable(profile)));
    QCOMPARE(result.wrong ? result.wrong->what.english() : "", "");
    QVERIFY(result.agreed > 1000);
}

void ExecIrTest::findsAWrongRule_data()
{
    QTest::addColumn<QString>("body");
    QTest::addColumn<QString>("rule");

    QTest::newRow("slightly") << "c.x = sqrt(v.x);"
                              << "fsqrt(x) => fmul(x, fmul(frsq(x), 1.0002))";
    QTest::newRow("for negative numbers") << "c.x = trunc(v.x);"
                                          << "ftrunc(x) => ffloor(x)";
    QTest::newRow("for large numbers") << "c.x = min(v.x, 100.0);"
                                       << "fmin(x, 100.0) => x";
    QTest::newRow("for small numbers") << "c.x = max(abs(f), 0.01);"
                                       << "fmax(x, 0.01) => x";
    QTest::newRow("for equal numbers") << "c.x = f < after ? 1 : 2;"
                                       << "flt(x, y) => fge(y, x)";
    QTest::newRow("for negative integers") << "c.x = float(n >> 1);"
                                           << "ishr(x, y) => ushr(x, y)";
    QTest::newRow("for one of the shader's constants") << "if (n == 4711) c.x = floor(v.x);"
                                                       << "ffloor(x) => fceil(x)";
    QTest::newRow("far from the origin") << "if (gl_FragCoord.x > 100) c.x = floor(v.x);"
                                         << "ffloor(x) => fceil(x)";
    QTest::newRow("in a discard") << "if (floor(v.x) > 0) discard;"
                                  << "ffloor(x) => fceil(x)";
    QTest::newRow("beside undefined results") << "c.x = log(v.x) + floor(v.y);"
                                              << "ffloor(x) => fceil(x)";
    QTest::newRow("beside an endless loop") << "while (c.x < 1) c.x += v.y; c.y = floor(v.z);"
                                            << "ffloor(x) => fceil(x)";
    QTest::newRow("in a loop that counts in floats") << "for (float t = 0; t < 40; t += 1) c.x += floor(v.y + t);"
                                                     << "ffloor(x) => fceil(x)";
}

void ExecIrTest::findsAWrongRule()
{
    QFETCH(QString, body);
    QFETCH(QString, rule);
    QVERIFY(!check(*subjectOf({fragmentFile(body)})).wrong);
    const SubjectPointer subject = subjectOf({fragmentFile(body)}, {{rule.toStdString()}});
    QCOMPARE(passOf(*subject, check(*subject)), "opt_algebraic");
}

void ExecIrTest::namesTheFirstValue()
{
    const SubjectPointer subject =
        subjectOf({fragmentFile("c.x = sin(floor(f + 0.25) + v.y);")}, {{"ffloor(x) => fceil(x)"}});
    const CheckResult result = check(*subject, {.inputs = Inputs{.size = 4}});
    QVERIFY(result.wrong && result.wrong->value);
    QVERIFY(!result.wrong->seed);
    const WrongStep::Value &value = *result.wrong->value;
    QVERIFY2(value.instruction.find("fceil") != std::string::npos, value.instruction.c_str());
    QCOMPARE(value.expected, "1.0");
    QCOMPARE(value.observed, "2.0");
}

void ExecIrTest::findsAFaultInAnEarlierStage()
{
    const SourceFile vertex{"a.vert", "layout(location = 0) in vec4 p; layout(location = 0) out vec4 v;"
                                      "void main() { gl_Position = p; v = floor(p); }"};
    const SubjectPointer subject = subjectOf({vertex, fragmentFile("")}, {{"ffloor(x) => fceil(x)"}});
    const CheckResult result = check(*subject);
    QCOMPARE(passOf(*subject, result), "opt_algebraic");
    QCOMPARE(result.wrong->step.stage, Stage::Vertex);
    QCOMPARE(result.wrong->value->invocation.stage, Stage::Vertex);
}

void ExecIrTest::findsAStripThatEndsElsewhere()
{
    const SourceFile geometry{"a.geom", "layout(points) in; layout(line_strip, max_vertices = 4) out; void main() {"
                                        "for (int i = 0; i < 4; ++i) { gl_Position = vec4(i); EmitVertex();"
                                        "if (i == 1 && floor(gl_in[0].gl_Position.x) > 0) EndPrimitive(); } }"};
    QVERIFY(!check(*subjectOf({geometry})).wrong);
    const SubjectPointer subject = subjectOf({geometry}, {{"ffloor(x) => fceil(x)"}});
    QCOMPARE(passOf(*subject, check(*subject)), "opt_algebraic");
}

void ExecIrTest::leavesOutALoopThatAPassMadeEndless()
{
    const SubjectPointer subject =
        subjectOf({fragmentFile("for (int i = 0; i < n; ++i) c.x += v.y;")}, {{"iadd(x, 1) => x"}});
    for (const CheckOptions &options : {CheckOptions{.seeds = 2}, CheckOptions{Inputs{.size = 4}, 0}}) {
        const CheckResult result = check(*subject, options);
        QCOMPARE(passOf(*subject, result), "");
        QVERIFY(result.runaway && result.leftOut > 0);
        QCOMPARE(subject->stage(Stage::Fragment).steps[result.runaway->step].pass, "opt_algebraic");
    }
}

void ExecIrTest::followsALongLoop()
{
    const SubjectPointer subject =
        subjectOf({fragmentFile("for (int i = 0; i < 5000; ++i) c.x += floor(v.y);")}, {{"ffloor(x) => fceil(x)"}});
    QCOMPARE(passOf(*subject, check(*subject, {.seeds = 1})), "opt_algebraic");
}

void ExecIrTest::seesWhatALaterDrawOverwrites()
{
    const SubjectPointer subject =
        subjectOf({{"a.shader_test", "[vertex shader passthrough]\n[fragment shader]\nuniform float g;\n"
                                     "void main() { gl_FragColor = vec4(floor(g)); }\n[test]\n"
                                     "uniform float g 0.5\ndraw rect -1 -1 2 2\nprobe all rgb 0 0 0\n"
                                     "uniform float g 1\ndraw rect -1 -1 2 2\nprobe all rgb 1 1 1\n"}},
                  {{"ffloor(x) => fceil(x)"}});
    const CheckResult result = check(*subject, {Inputs(), 0});
    QCOMPARE(passOf(*subject, result), "opt_algebraic");
    QCOMPARE(result.wrong->what.english(), "whether the probe at line 8 passes is false, and should be true");
}

void ExecIrTest::countsOnlyWhatIsWritten()
{
    const auto agreed = [](const char *body) {
        const std::string source =
            "layout(local_size_x = 5) in; layout(binding = 0) buffer B { float x[]; }; void main() {";
        return check(*subjectOf({{"a.comp", source + body + '}'}}), {.seeds = 1}).agreed;
    };
    QCOMPARE(agreed("x[gl_LocalInvocationIndex] = -7;"), uint64_t(5));
    QCOMPARE(agreed("if (x[0] < -100) x[1] = 1;"), uint64_t(0));
    QCOMPARE(check(*subjectOf({fragmentFile("discard;")})).agreed, uint64_t(0));
}

void ExecIrTest::triesTheUsersInputs()
{
    const SubjectPointer subject =
        subjectOf({fragmentFile("if ((n ^ 3) == 12346) c.x = floor(v.x);")}, {{"ffloor(x) => fceil(x)"}});
    QVERIFY(!check(*subject).wrong);
    const std::string key = std::ranges::find(subject->inputs, "n", &InputRow::name)->key;
    QCOMPARE(passOf(*subject, check(*subject, {.inputs = Inputs{.numbers = {{key, "12345"}}, .size = 4}})),
             "opt_algebraic");
}
