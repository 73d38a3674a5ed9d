#include "exec_ir_test.h"

#include "compiler/pipeline/compile.h"

using namespace passlens;
using namespace passlens::exec;

SubjectPointer subjectOf(std::vector<SourceFile> files, const PipelineEdits &edits, const char *profile)
{
    for (SourceFile &file : files) {
        if (!file.path.ends_with(".shader_test"))
            file.bytes.insert(0, "#version 450\n");
    }
    const auto compilation =
        std::make_shared<const Compilation>(compile({files, {}, {}, *loadProfile(profile), true, {}, edits}));
    if (!compilation->succeeded())
        qFatal("%s", toString(compilation->diagnostics.back()).c_str());
    return *Subject::prepare(compilation, files);
}

std::vector<StepRef> stepsOf(const Subject &subject)
{
    std::vector<StepRef> steps;
    for (const Moment &moment : subject.moments)
        steps.push_back(moment.cause.value_or(StepRef{subject.compilation->stages.front().stage}));
    return steps;
}

Float4 pixelOf(const Preview &preview, int x, int y)
{
    return std::bit_cast<Float4>(preview.pictures.at(0).texture->load({x, y, 0}));
}

void ExecIrTest::computesAtEveryStep_data()
{
    QTest::addColumn<QString>("declarations");
    QTest::addColumn<QString>("body");
    QTest::addColumn<QString>("expected"); // For the invocations 0, 1, 2, 3 and 99 of 100.

    QTest::newRow("a value outlives its loop")
        << ""
        << "int k; for (int n = 0;; ++n) { k = n * n; if (n >= i) break; } r = k;"
        << "0 1 4 9 9801";
    QTest::newRow("continue") << ""
                              << "for (int n = 0; n < 6; ++n) { if ((n + i) % 3 == 0) continue; r += n; }"
                              << "12 8 10 12 12";
    QTest::newRow("phis swap")
        << ""
        << "int a = 1, b = 2; for (int n = 0; n < i; ++n) { int t = a; a = b; b = t; } r = a * 10 + b;"
        << "12 21 12 21 21";
    QTest::newRow("return from a nested loop") << "int f(int x) { for (int a = 0; a < 4; ++a) for (int b = 0; b < 4; "
                                                  "++b) if (a * b == x) return a * 10 + b; return -1; }"
                                               << "r = f(i) + f(9) * 100;"
                                               << "3300 3311 3312 3313 3299";
    QTest::newRow("pointer parameters") << "struct S { int a[3]; }; void bump(inout S s, int at) { s.a[at] += 5; }"
                                        << "S s[2] = S[](S(int[](1, 2, 3)), S(int[](4, 5, 6))); bump(s[i & 1], i % 3);"
                                           "r = s[0].a[0] * 100 + s[1].a[1];"
                                        << "605 110 105 105 105";
    QTest::newRow("a barrier between threads") << "shared int box[100];"
                                               << "box[i] = i * 2; barrier(); r = box[99 - i];"
                                               << "198 196 194 192 0";
    QTest::newRow("shared atomics")
        << "shared int total;"
        << "if (i == 0) total = 0; barrier(); atomicAdd(total, i); barrier(); r = total - i;"
        << "4950 4949 4948 4947 4851";
    QTest::newRow("doubles") << ""
                             << "double d = 1e15lf + double(i); r = int(d - 1e15lf) * 2;"
                             << "0 2 4 6 198";
    QTest::newRow("the length of a buffer") << ""
                                            << "r = results.length() + i;"
                                            << "256 257 258 259 355";
    QTest::newRow("past a buffer's end") << ""
                                         << "results[i + 4000] = 7; barrier(); r = results[i + 4000] + i;"
                                         << "0 1 2 3 99";
}

void ExecIrTest::computesAtEveryStep()
{
    QFETCH(QString, declarations);
    QFETCH(QString, body);
    QFETCH(QString, expected);
    const QString source = "layout(local_size_x = 100) in; layout(binding = 0) buffer B { int results[]; };" +
                           declarations + "void main() { int i = int(gl_LocalInvocationIndex), r = 0;" + body +
                           "results[i] = r; }";
    for (const char *profile : {"gen9", "tgsi"}) {
        const SubjectPointer subject = subjectOf({{"a.comp", source.toStdString()}}, {}, profile);
        for (const StepRef step : stepsOf(*subject)) {
            const Preview made = preview(*subject, step, {});
            QStringList found;
            for (const int row : {0, 1, 2, 3, 99})
                found << QString::fromStdString(made.buffers.at(0).rows.at(row).cells.at(1));
            QCOMPARE(found.join(' '), expected);
        }
    }
}

void ExecIrTest::sharesQuads_data()
{
    QTest::addColumn<QString>("body");
    QTest::addColumn<float>("expected"); // At (3, 5), the last pixel of its quad.

    QTest::newRow("coarse") << "r = dFdxCoarse(p.x * p.y) + 100 * dFdyCoarse(p.x * p.y);" << 254.5f;
    QTest::newRow("fine") << "r = dFdxFine(p.x * p.y) + 100 * dFdyFine(p.x * p.y);" << 355.5f;
    QTest::newRow("demoted neighbours") << "if (p.x < 3 || p.y < 5) demote; r = dFdx(p.x * 3);" << 3.0f;
    QTest::newRow("a discarded lane leaves its loop") << "while (p.x < 3) { if (p.y > 0) discard; } r = 2;" << 2.0f;
    QTest::newRow("discarded") << "r = 2; if (p.x > 3) discard;" << 0.0f;
}

void ExecIrTest::sharesQuads()
{
    QFETCH(QString, body);
    QFETCH(float, expected);
    const QString source = "#extension GL_EXT_demote_to_helper_invocation : require\n"
                           "layout(location = 0) out float r; void main() { vec2 p = gl_FragCoord.xy;" +
                           body + "}";
    const SubjectPointer subject = subjectOf({{"a.frag", source.toStdString()}});
    for (const StepRef step : stepsOf(*subject)) {
        const Preview made = preview(*subject, step, {.size = 16});
        QVERIFY(!made.failure);
        QCOMPARE(pixelOf(made, 3, 5)[0], expected);
    }
}

QTEST_APPLESS_MAIN(ExecIrTest)
