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
        row("130", "mix(1, 3, true)", true);
        row("440", "mix(v.x, i << 1, f < 0.5)", true);
        row("330\n#define PICK(a) mix(a, 2u, b)", "PICK(u)", true);
        row("450", "mix(i, j, b)", false);
        row("130\n#extension GL_EXT_shader_integer_mix : enable", "mix(i, j, b)", false);
        row("130", "mix(i, j, f)", false);
        row("130", "mix(i, j, b ? f : 0.5)", false);
        row("130", "mix(i, 2., b)", false);
        row("130", "max(-1, 2u)", true);
        row("330", "clamp(u, 0, j + int(f))", true);
        row("330", "min(u, uint(i))", false);
        row("330", "min(u, 1e3)", false);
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
        }
    }
};

QTEST_APPLESS_MAIN(GlslRulesTest)
#include "glsl_rules_test.moc"
