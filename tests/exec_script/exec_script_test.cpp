#include "compiler/exec/script/run_test.h"
#include "compiler/pipeline/compile.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace passlens;
using namespace passlens::exec;

namespace {

/// Its commands start at line 10.
const std::string shaders = "[require]\nGLSL >= 4.30\nSIZE 4 4\n[vertex shader passthrough]\n[fragment shader]\n"
                            "uniform vec4 tint; uniform int step; uniform sampler2D map; out vec4 colour;\n"
                            "void main() { colour = tint * tint;\n"
                            "  for (int i = 0; i != step; i += 2) colour += texture(map, tint.xy); }\n[test]\n";

Compilation compileTest(const SourceFile &file, const char *profile = "gen9")
{
    return compile({{file}, {}, {}, *loadProfile(profile), true});
}

QString verdictOf(const std::string &text, RunOn on = RunOn::FirstIr, const char *profile = "gen9")
{
    const SourceFile file{"a.shader_test", text};
    return QString::fromStdString(toString(runTest(file, compileTest(file, profile), on)));
}

} // namespace

class ScriptTest : public QObject
{
    Q_OBJECT

private slots:
    void passes_data()
    {
        QTest::addColumn<QString>("path");
        const QFileInfoList files = QDir("tests/exec_script").entryInfoList({"*.shader_test"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo &file : files)
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

    void passes()
    {
        QFETCH(QString, path);
        const std::string text = readSourceFile(path.toStdString())->bytes;
        QCOMPARE(verdictOf(text, RunOn::EveryStep, "gen9"), "pass");
        QCOMPARE(verdictOf(text, RunOn::Assembly, "tgsi"), "pass");

        QByteArray saved = QByteArray::fromStdString(text).trimmed();
        saved.replace('\n', "\r\n").replace(", ", ",\t").prepend("\xef\xbb\xbf");
        QCOMPARE(verdictOf(saved.toStdString(), RunOn::LastIr), "pass");
    }

    void saysWhatIsWrong_data()
    {
        QTest::addColumn<QString>("commands");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char *commands, const char *verdict) {
            QTest::newRow(QByteArray(commands).replace('\n', "; ")) << commands << verdict;
        };
        row("# Nothing.", "skip: there are no commands in a [test] section");
        row("probe all rgb 1 1 1\nblit color linear", "skip: line 11: unknown command 'blit color linear'");
        row("probe depth 0 0 1", "skip: line 10: unknown command 'probe depth'");
        row("clear stencil 0", "skip: line 10: 'clear stencil' is not supported");
        row("enable GL_DEPTH_TEST", "skip: line 10: 'enable GL_DEPTH_TEST' is not supported");
        row("draw arrays GL_QUADS 0 4", "skip: line 10: 'GL_QUADS' is not supported");

        row("probe all rgba 0 0 0 0.009", "pass");
        row("probe all rgba 0 0 0 0.011",
            "fail: line 10: the pixel (0, 0) is 0 0 0 0, but the probe expects 0 0 0 0.011");
        row("tolerance 0 0 0 0.5\nprobe all rgba 0 0 0 0.4", "pass");
        row("probe rgb 0 0 nan 0 0", "fail: line 10: the pixel (0, 0) is 0 0 0, but the probe expects nan 0 0");
        row("uniform vec4 tint 1 0 0 0\ndraw rect ortho 3 3 1 1\nprobe all rgb 0 0 0\nprobe rgb 0 0 1 1 1",
            "fail: line 12: the pixel (3, 3) is 1 0 0, but the probe expects 0 0 0");
        row("probe rgb 4 0 0 0 0", "fail: line 10: the probe is empty, or reaches outside the target of 4 by 4 pixels");
        row("ssbo 0 4\nprobe ssbo int 0 0 > 0", "fail: line 11: the value is 0, but the probe expects > 0");
        row("ssbo 0 4\nprobe ssbo int 0 4 == 0", "fail: line 11: the offset 4 is outside the buffer of 4 bytes");
        row("probe atomic counter 0 == 0", "fail: line 10: no command has made a buffer at the binding 0");
        row("probe atomic counter 0 = 0", "fail: line 10: '=' is not a comparison, such as == or <");

        row("link\u00a0success", "fail: line 10: a character that is not printable ASCII may stand only in a comment");
        row("link success # \u00e9", "pass");
        row("draw rect 0 0 1", "fail: line 10: a value is missing after '1'");
        row("draw rect 0 0 1 wide", "fail: line 10: 'wide' is not a number");
        row("uniform vec5 tint 1", "fail: line 10: 'vec5' is not a type that 'uniform' takes");
        row("uniform float absent 1", "fail: line 10: the shaders have no uniform 'absent'");
        row("uniform vec4 tint[1] 1 1 1 1", "fail: line 10: the shaders have no uniform 'tint[1]'");
        row("uniform float step 1", "fail: line 10: the uniform 'step' is not a float");
        row("uniform int map -1", "fail: line 10: 'map' takes a unit, an int from 0 to 255");
        row("fb tex 2d 3", "fail: line 10: the unit 3 has no texture");
        row("compute 1 1 1", "fail: line 10: the test has no compute shader");
        row("link error", "fail: line 10: the program links, but the test expects an error");
        row("[vertex data]\np/float/9", "fail: line 11: 'p/float/9' is not NAME/TYPE/COUNT, such as position/float/2");
        row("draw arrays GL_POINTS 0 1\n[vertex data]\np/float/1\n0",
            "fail: line 10: the vertex shader has no attribute 'p'");
        row("draw arrays GL_POINTS 1 1\n[vertex data]\n0/float/1\n0",
            "fail: line 10: the draw needs 2 rows of [vertex data], which has 1");

        row("texture rgbw 0 (9000, 9000)", "fail: line 10: 81000000 texels are more than the limit of 4194304");
        row("ssbo 0 4000000000", "fail: line 10: 4000000000 is outside the limits of 0 and 67108864");
        row("draw arrays GL_POINTS 0 -1", "fail: line 10: -1 is outside the limits of 1 and 65536");
        row("compute 999 999 999", "fail: line 10: 997002999 workgroups are more than the limit of 262144");
    }

    void saysWhatIsWrong()
    {
        QFETCH(QString, commands);
        QFETCH(QString, verdict);
        QCOMPARE(verdictOf(shaders + commands.toStdString()), verdict);
    }

    void judgesWhatDoesNotCompile()
    {
        const auto test = [](const std::string &vertex, const std::string &fragment, const std::string &command) {
            return "[require]\nGLSL >= 4.50\n[vertex shader]\n" + vertex + "\n[fragment shader]\n" + fragment +
                   "\n[test]\n" + command;
        };
        const std::string empty = "void main() {}";
        const std::string broken = "void main() { absent = 1; }";
        const std::string writer = "out float x; void main() { x = 1.0; }";
        const std::string reader = "flat in ivec2 x; out ivec2 c; void main() { c = x; }";
        QVERIFY(verdictOf(test(empty, broken, "link success")).startsWith("fail: line 6: "));
        QVERIFY(verdictOf(test(empty, broken, "link error")).startsWith("fail: line 6: "));
        QVERIFY(verdictOf(test(writer, reader, "link success")).contains("fail: line 6: the types do not match"));
        QCOMPARE(verdictOf(test(writer, reader, "link error")), "pass");
        QCOMPARE(verdictOf(test(empty, "void f(); void main() { f(); }", "link error")), "pass");
        QCOMPARE(verdictOf(test(empty + "uniform int u;\n[vertex shader]\nuniform float u;", empty, "link error")),
                 "pass");

        const std::string doubles =
            test(empty, "uniform double d; out float c; void main() { c = float(d * d); }", "clear");
        QVERIFY(verdictOf(doubles, RunOn::FirstIr, "gen7").contains(QRegularExpression("^skip: .*float64")));
        const std::string feedback = test("layout(xfb_offset = 0) " + writer, empty, "link error");
        QVERIFY(verdictOf(feedback).contains(QRegularExpression("^skip: .*transform feedback")));
        const std::string subroutine = test(empty, "subroutine void f();" + empty, "clear");
        QVERIFY(verdictOf(subroutine).contains(QRegularExpression("^skip: .*subroutine")));
    }

    void namesTheStepThatFails()
    {
        const SourceFile file{"a.shader_test",
                              shaders + "uniform vec4 tint 0.5 0 0 0\ndraw rect -1 -1 2 2\nprobe all rgb 0.25 0 0"};
        const Compilation compilation =
            compile({{file}, {}, {}, *loadProfile("gen9"), true, {}, {.rules = {"fmul(x, y) => fadd(x, y)"}}});
        const auto verdictOn = [&](RunOn on) { return toString(runTest(file, compilation, on)); };
        const std::string wrong = ": line 12: the pixel (0, 0) is 1 0 0, but the probe expects 0.25 0 0";
        const int step = *findStep(compilation.stages.back(), "opt_algebraic");
        QCOMPARE(verdictOn(RunOn::FirstIr), "pass");
        QCOMPARE(verdictOn(RunOn::LastIr), "fail" + wrong);
        QCOMPARE(verdictOn(RunOn::Assembly), "fail: in SIMD8" + wrong);
        QCOMPARE(verdictOn(RunOn::EveryStep),
                 "fail: after opt_algebraic (frag step " + std::to_string(step) + ')' + wrong);
    }

    void anEndlessLoopFails()
    {
        const QString verdict = verdictOf(shaders + "uniform int step 1\ndraw rect ortho 0 0 1 1\nlink success");
        QVERIFY2(verdict.startsWith("fail: line 11: ") && verdict.contains("loop"), qPrintable(verdict));
    }

    void hooksChangeWhatRuns()
    {
        const SourceFile file{"a.shader_test",
                              shaders + "draw rect -1 -1 2 2\nprobe rgb 1 2 0 0 0\nprobe rgb 0 0 0 1 0"};
        const Compilation compilation = compileTest(file);
        const Reflection reflection = Reflection::of(compilation);
        const auto setGreen = [&](Resources &resources) {
            const NumberInfo &tint = *std::ranges::find(reflection.numbers, "tint", &NumberInfo::name);
            resources.setNumber(tint, 0, 0, 1, std::bit_cast<uint32_t>(1.0f));
        };
        const Result<Snapshot> snapshot = Snapshot::load(compilation, lastIrMoment(compilation));
        Monitor monitor;
        const ScriptResult result =
            Script::parse(*parseShaderTest(file.bytes))->run(*snapshot, reflection, monitor, {setGreen});
        QCOMPARE(result.verdict.line, 11u);
        QCOMPARE(result.probes.size(), 2u);
        QCOMPARE(result.probes[0].observed, "0 1 0");
        QCOMPARE(result.probes[0].y, 2u);
        QCOMPARE(result.probes[1].command, "probe rgb 0 0 0 1 0");
        QVERIFY(!result.probes[0].passed && result.probes[1].passed);
    }
};

QTEST_APPLESS_MAIN(ScriptTest)
#include "exec_script_test.moc"
