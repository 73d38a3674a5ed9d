#include "compiler/pipeline/compile.h"
#include "compiler/profile/profile_file.h"

#include <QTest>

using namespace passlens;

namespace {

Compilation compileFragment(const QString &text, std::string_view profile = "gen9:gl")
{
    return compile({{{"a.frag", text.toStdString()}}, {}, {}, *loadProfile(profile), true});
}

QString textOf(const Listing &listing)
{
    std::string text;
    for (const Line &line : listing.lines)
        text.append(listing.textOf(line)) += '\n';
    return QString::fromStdString(text);
}

QString textAfter(const StageResult &stage, std::string_view step)
{
    return textOf(stage.listing(*findStep(stage, step)));
}

} // namespace

class GlslRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void continuedLines_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<int>("colour");
        const QString comment = "\nvoid main() { gl_FragColor = vec4(3); // c:\\\ngl_FragColor = vec4(7);\n}\n";
        QTest::newRow("1.20") << "#version 120" + comment << 7;
        QTest::newRow("ES 1.00") << "#version 100" + comment << 7;
        QTest::newRow("4.10") << "#version 410 compatibility" + comment << 7;
        QTest::newRow("4.20") << "#version 420 compatibility" + comment << 3;
        QTest::newRow("420pack") << "#version 130\n#extension GL_ARB_shading_language_420pack : enable" + comment << 3;
        QTest::newRow("before the version")
            << "// /\\\n#version 120\nvoid main() { gl_FragColor = vec4(__VERSION__); }\n"
            << 120;
        QTest::newRow("slashes in another comment")
            << "#version 120\n#define N /* // */ \\\n7\nvoid main() { gl_FragColor = vec4(N); }\n"
            << 7;
        QTest::newRow("a split word")
            << "#version 420 compatibility\nvoid main() { gl_Fr\\\nag\\\nColor = vec4(__LINE__); }\n"
            << 4;
        QTest::newRow("a split name")
            << "#version 300 es\nout vec4 o; void main() { float buf\\\nfer = 7.; o = vec4(buffer); }\n"
            << 7;
    }

    void continuedLines()
    {
        QFETCH(QString, source);
        QFETCH(int, colour);
        const Compilation result = compileFragment(source);
        QVERIFY(result.succeeded());
        QVERIFY(textAfter(result.stages[0], "last").contains(QString("load_const (%1.0, ").arg(colour)));
    }

    void laterOverloads_data()
    {
        QTest::addColumn<QString>("head");
        QTest::addColumn<QString>("call");
        QTest::addColumn<bool>("warns");
        const auto row = [](const char *head, const char *call, bool warns) {
            QTest::addRow("%s in %s", call, qPrintable(QString(head).simplified())) << head << call << warns;
        };
        row("330\n#define ENDS i, j", "mix(ENDS, b)", true);
        row("130", "max(-1, 2u)", true);
        row("330", "clamp(u, 0, j + int(f))", true);
        row("330", "min(u, uint(i))", false);
        row("330", "min(u, 1e3)", false);
        row("330\nfloat g(float i, uint j) { return max(i, j); }", "max(i, u)", true);
        row("330\nuint g() { uint i = 1u; return max(i, 2u); }", "max(i, j)", false);
        row("400", "max(i, u)", false);
        row("150\n#extension GL_ARB_gpu_shader5 : enable", "max(i, u)", false);
    }

    void laterOverloads()
    {
        QFETCH(QString, head);
        QFETCH(QString, call);
        QFETCH(bool, warns);
        const Compilation result =
            compileFragment("#version " + head +
                            "\nuniform int i, j; uniform uint u; uniform ivec2 v; uniform bool b; uniform float f;" +
                            "\nout vec4 o; void main() { o = vec4(" + call + "); }\n");
        QVERIFY(result.succeeded());
        QCOMPARE(result.diagnostics.size(), size_t(warns));
        if (warns) {
            QVERIFY(result.diagnostics[0].message.english().find("converts its integers") != std::string::npos);
            QCOMPARE(int(result.diagnostics[0].location.line), 3 + head.count('\n'));
        }
    }

    void mixOfIntegers_data()
    {
        QTest::addColumn<QString>("head");
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("half");
        QTest::addColumn<bool>("rewritten");
        const auto row = [](const char *head, const char *call, const char *half, bool rewritten) {
            QTest::addRow("%s in %s", call, qPrintable(QString(head).simplified()))
                << head << call << half << rewritten;
        };
        row("130", "mix(1, 3, true)", "1.5", true);
        row("440", "mix(abs(i), i << 1, f < 0.5)", "3.0", true);
        row("330", "mix(mix(1, i, b), 5, !b)", "1.5", true);
        row("330\n#define PICK(a) mix(2u, a, b)", "PICK(3u)", "1.5", true);
        row("330\nfloat g(float i) { return i; }", "mix(i, i, any(bvec2(b)))", "1.5", true);
        row("330\nfloat a[3];", "mix(a.length(), 3, b)", "1.5", true);
        row("330", "mix(f, 3.0, b)", "1.5", false);
        row("330", "mix(abs(f), sqrt(9.0), b)", "1.5", false);
        row("330\n#define ENDS 2.0, 6.0", "mix(mix(ENDS, f), radians(0.0), !b)", "1.5", false);
        row("330", "mix(i, 7, f)", "2.0", false);
        row("400\n#extension GL_ARB_gpu_shader_int64 : enable", "mix(1l, int64_t(i), b)", "1.0", false);
        row("450", "mix(1, i, b)", "1.0", false);
        row("130\n#extension GL_EXT_shader_integer_mix : enable", "mix(1, i, b)", "1.0", false);
    }

    void mixOfIntegers()
    {
        QFETCH(QString, head);
        QFETCH(QString, call);
        QFETCH(QString, half);
        QFETCH(bool, rewritten);
        const Compilation result = compileFragment("#version " + head + "\nint i = 3; bool b = true; float f = 0.25;" +
                                                   "\nout vec4 o; void main() { o = vec4(" + call + " / 2); }\n");
        QVERIFY(result.succeeded() && result.diagnostics.empty());
        const StageResult &stage = result.stages[0];
        QVERIFY(textAfter(stage, "last").contains("load_const (" + half + ", "));
        QCOMPARE(findStep(stage, "upgrade_glsl") && textAfter(stage, "upgrade_glsl").contains("#define mix"),
                 rewritten);
    }

    void standInsKeepTheirQualifiers_data()
    {
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("head");
        QTest::addColumn<bool>("exact");
        const auto row = [](const char *output, const char *head, bool exact) {
            QTest::addRow("%s in %s", output, qPrintable(QString(head).simplified())) << output << head << exact;
        };
        row("gl_FrontColor", "120\nvarying vec4 gl_FrontColor;", false);
        row("gl_FrontColor", "120\ninvariant varying vec4 gl_FrontColor;", true);
        row("gl_FrontColor", "120\ninvariant gl_Position, gl_FrontColor;", true);
        row("gl_FrontColor", "120\n#pragma STDGL invariant(all)", true);
        row("gl_FrontColor", "150 compatibility\nout gl_PerVertex { invariant vec4 gl_FrontColor; };", true);
        row("gl_FrontColor", "400 compatibility\nprecise out vec4 gl_BackColor, gl_FrontColor;", true);
        row("gl_FragColor", "100\nvarying vec4 v, w; invariant v, w;", false);
        row("gl_FragColor", "100\nvarying vec4 v, w; invariant v, gl_FragColor, w;", true);
        row("gl_FragData[0]", "100\ninvariant gl_FragData;", true);
        row("gl_FragColor", "100\n#pragma STDGL invariant(all)", true);
    }

    void standInsKeepTheirQualifiers()
    {
        QFETCH(QString, output);
        QFETCH(QString, head);
        QFETCH(bool, exact);
        const QString source =
            "#version " + head + "\nuniform vec4 a, b, c; void main() { " + output + " = a * b + c; }\n";
        const SourceFile file{output.startsWith("gl_Frag") ? "a.frag" : "a.vert", source.toStdString()};
        const Compilation result = compile({{file}, {}, {}, *loadProfile("gen9:gl"), true});
        QVERIFY(result.succeeded());
        QCOMPARE(textAfter(result.stages[0], "last").contains("ffma"), !exact);
    }

    void builtInsAreDeclaredAgainInLists()
    {
        const Compilation result = compileFragment(
            "#version 130\nflat in vec4 first, gl_Color, gl_SecondaryColor; in vec4 gl_TexCoord[2], last;\n"
            "void main() { vec4 t; t = first + last, gl_FragColor = t + gl_Color + gl_SecondaryColor + gl_TexCoord[1]; "
            "}\n");
        QVERIFY(result.succeeded());
        QCOMPARE(textAfter(result.stages[0], "first").count("interp=flat"), 3);
    }

    void packingsIgnoreCase()
    {
        const Compilation result = compileFragment("#version 330\nlayout(Row_Major, SHARED) uniform A { float a, b[2]; "
                                                   "}; layout(Packed) uniform B { float c; };\n"
                                                   "out vec4 o; void main() { o = vec4(b[1] + c); }\n");
        QVERIFY(result.succeeded());
        QVERIFY(textAfter(result.stages[0], "first").contains("float[2 stride=16] b (offset=16)"));
    }

    void sampleShadingOutlivesItsUses_data()
    {
        QTest::addColumn<QString>("globals");
        QTest::addColumn<QString>("value");
        QTest::addColumn<bool>("perSample");
        QTest::addColumn<bool>("restored");
        QTest::newRow("number") << ""
                                << "gl_SampleID * 0" << true << true;
        QTest::newRow("position") << ""
                                  << "vec2(1, gl_SamplePosition.x).x" << true << true;
        QTest::newRow("input") << "sample in float s;"
                               << "vec2(1, s).x" << true << true;
        QTest::newRow("member") << "in B { sample float s; };"
                                << "vec2(1, s).x" << true << true;
        QTest::newRow("still used") << ""
                                    << "gl_SampleID" << true << false;
        QTest::newRow("not asked for") << "in float s;"
                                       << "interpolateAtSample(s, 1)" << false << false;
    }

    void sampleShadingOutlivesItsUses()
    {
        QFETCH(QString, globals);
        QFETCH(QString, value);
        QFETCH(bool, perSample);
        QFETCH(bool, restored);
        const QString source = "#version 450\n" + globals + "out vec4 o; void main() { o = vec4(" + value + "); }\n";
        for (const auto &[profile, mark] : {std::pair("gen9:gl", "per sample"), std::pair("tgsi:gl", "SAMPLEID")}) {
            const Compilation result = compileFragment(source, profile);
            QVERIFY(result.succeeded());
            const StageResult &stage = result.stages[0];
            QCOMPARE(bool(findStep(stage, "keep_sample_shading")), restored);
            QCOMPARE(textOf(stage.listing(int(stage.steps.size()) - 1)).contains(mark), perSample);
            for (const std::string_view step : {"first", "lower_io", "convert_from_ssa"}) {
                const Compilation again =
                    compile({{{"a.ir", textAfter(stage, step).toStdString()}}, {}, {}, *loadProfile(profile), true});
                QVERIFY(again.succeeded());
                const StageResult &resumed = again.stages[0];
                QCOMPARE(textOf(resumed.listing(int(resumed.steps.size()) - 1)).contains(mark), perSample);
            }
        }
    }
};

QTEST_APPLESS_MAIN(GlslRulesTest)
#include "glsl_rules_test.moc"
