#include "compiler/exec/preview/preview.h"
#include "compiler/follow/divergence_marks.h"
#include "compiler/ir/parser.h"
#include "compiler/mesa/code/parsed_code.h"
#include "compiler/pipeline/history.h"
#include "tests/graph_analysis/compiled.h"

#include <QTest>

using namespace passlens;

namespace {

using Basis = DivergenceMarks::Basis;
using Kind = DivergenceCause::Kind;

struct Marked
{
    Marked(const StageResult &stage, int step)
        : listing(stage.listing(step)), graph(listing), marks(markDivergence(stage, step, listing, graph))
    {}

    /// Of the last line with the text.
    DivergenceMarks::Verdict verdictOn(std::string_view text) const
    {
        size_t line = listing.lines.size() - 1;
        while (listing.textOf(listing.lines.at(line)).find(text) == text.npos)
            --line;
        return marks.lines.at(line);
    }

    /// A letter for each loop: D if it is divergent, and else u.
    QString loops() const
    {
        QString letters;
        for (const bool isLeftApart : marks.leftApart)
            letters += isLeftApart ? 'D' : 'u';
        return letters;
    }

    Listing listing;
    ControlGraph graph;
    DivergenceMarks marks;
};

/// A line, and then the iteration of each loop around it. Invocations that share one execute it together.
using Instance = std::vector<int>;

std::map<Instance, std::string> instancesIn(const exec::Trace &trace, const Listing &listing, const Shader &shader)
{
    std::map<Instance, std::string> values;
    std::map<const Loop *, int> iterations;
    const Block *previous = nullptr;
    for (const exec::Trace::Event &event : trace.events) {
        const Line &line = listing.lines[event.line];
        const Block *block = shader.block(listing.blocks[line.block].id);
        if (const Loop *loop = block->enclosingLoop(); line.kind == LineKind::Label && loop && loop->header() == block)
            iterations[loop] = loop->contains(previous) ? iterations[loop] + 1 : 0;
        previous = block;
        Instance instance{event.line};
        for (const Loop *loop = block->enclosingLoop(); loop; loop = loop->enclosingLoop())
            instance.push_back(iterations[loop]);
        values[instance] = event.value;
    }
    return values;
}

} // namespace

class DivergenceTest : public QObject
{
    Q_OBJECT

private slots:
    void knownAnswers_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<bool>("isDivergent");
        QTest::addColumn<QString>("loops");
        QTest::newRow("a uniform") << "a = u * u;" << false << "";
        QTest::newRow("the pixel") << "a = u + d;" << true << "";
        QTest::newRow("a flat input") << "a = material;" << false << "";
        QTest::newRow("overwritten") << "a = d; c = a; a = u;" << false << "";
        QTest::newRow("a uniform if") << "if (u > 1) a = u * u;" << false << "";
        QTest::newRow("a divergent if") << "if (d > 1) a = u * u;" << true << "";
        QTest::newRow("past a divergent if") << "a = u; if (d > 1) c = u * u;" << false << "";
        QTest::newRow("a uniform loop") << "for (int i = 0; i < u; ++i) { a *= u; c *= d; }" << false << "u";
        QTest::newRow("leaves a divergent loop") << "for (int i = 0; i < d; ++i) a *= u;" << true << "D";
        QTest::newRow("past a divergent loop") << "a = u; for (int i = 0; i < d; ++i) c *= u;" << false << "D";
        QTest::newRow("a divergent continue")
            << "for (int i = 0; i < u; ++i) { if (d == i) continue; a *= u; }" << true << "u";
        QTest::newRow("a uniform break after it")
            << "for (int i = 0; i < u; ++i) { if (d == i) continue; if (i * i > u) break; a *= u; }" << true << "D";
        QTest::newRow("round the loop") << "for (int i = 0; i < u; ++i) { a = b; b = c; c = d; }" << true << "u";
        QTest::newRow("a divergent inner loop")
            << "for (int i = 0; i < u; ++i) { a *= u; for (int j = 0; j < d; ++j) c *= u; }" << false << "uD";
        QTest::newRow("a uniform inner loop")
            << "for (int i = 0; i < d; ++i) { for (int j = 0; j < u; ++j) a *= u; }" << true << "Du";
        QTest::newRow("an array") << "int t[9] = int[](1, 2, 3, 4, 5, 6, 7, 8, 9); t[d] = 0; a = t[u];" << true << "";
        QTest::newRow("an atomic") << "a = atomicAdd(counter, 1);" << true << "";
    }

    /// The same with variables, in SSA form and with registers, and for the loops in each back end.
    void knownAnswers()
    {
        QFETCH(QString, body);
        QFETCH(bool, isDivergent);
        QFETCH(QString, loops);
        const SourceFile file =
            fragmentWith(body.toStdString() + " probe = sqrt(float(a));",
                         "layout(location = 0) flat in int material; layout(location = 1) out float probe; "
                         "layout(binding = 1) buffer B { int counter; };");
        for (const char *profile : {"gen9", "tgsi"}) {
            const Compilation compilation = compiled(file, profile);
            QVERIFY(compilation.succeeded());
            const StageResult &stage = compilation.stages.at(0);
            for (const char *step : {"first", "lower_vars_to_ssa", "last"}) {
                const Marked marked(stage, *findStep(stage, step));
                QCOMPARE(marked.verdictOn("fsqrt").isDivergent, isDivergent);
                QCOMPARE(marked.loops(), loops);
            }
            for (const int step : {*findStep(stage, "last") + 1, stage.assemblies.at(0).step}) {
                const Marked marked(stage, step);
                QCOMPARE(marked.marks.basis, Basis::LastIr);
                QCOMPARE(marked.loops(), loops);
            }
        }
    }

    void saysWhy()
    {
        const Compilation compilation = compiled(fragmentWith(
            "if (d > 1) a = f(u); int i = 0; do ++i; while (i < d); c = i << u;", "int f(int x) { return x / 7; }"));
        const StageResult &stage = compilation.stages.at(0);
        const Marked first(stage, *findStep(stage, "first"));
        QCOMPARE(first.verdictOn("f2i32").cause, Kind::Operand);
        QCOMPARE(first.verdictOn("@load_deref").isDivergent, true);
        QVERIFY(first.verdictOn("idiv").isDivergent);
        QVERIFY(first.marks.partedAt.at(first.listing.lines[first.verdictOn("idiv").culprit].block) >= 0);

        const Marked ssa(stage, *findStep(stage, "lower_vars_to_ssa"));
        QCOMPARE(ssa.verdictOn("idiv").isDivergent, false);
        QCOMPARE(ssa.verdictOn("iadd").isDivergent, false); // The counter, within its loop.
        QCOMPARE(ssa.verdictOn("ishl").cause, Kind::LeftLoop);
        QCOMPARE(std::ranges::count(ssa.marks.lines, Kind::Join, &DivergenceMarks::Verdict::cause), 1);
        QCOMPARE(ssa.marks.partedAt.front(), -1);
        QCOMPARE(ssa.marks.partedAt.back(), -1);
        QCOMPARE(Marked(stage, *findStep(stage, "first") - 1).marks.basis, Basis::Language);
    }

    /// Only IR text has a real continue: the import turns those of GLSL into ifs.
    void aContinuePartsInvocationsUntilTheHead()
    {
        for (const bool differs : {false, true}) {
            const auto shader = parseShader(std::string("shader: frag\nimpl main () (entrypoint) {\n block b1:\n") +
                                            (differs ? "32 %1 = @load_sample_id\n" : "32 %1 = @load_subgroup_size\n") +
                                            R"(32 %2 = @decl_reg
                32 %3 = load_const (0x00000001 = 1)
                loop {
                  block b2:
                  32 %4 = phi b1: %3, b3: %6, b8: %6
                  32 %5 = phi b1: %3, b3: %5, b8: %6
                  32 %6 = iadd %4, %3
                  32 %7 = @load_reg (%2)
                  1 %8 = ieq %6, %1
                  if %8 {
                    block b3:
                    continue
                  } else {
                    block b4:
                  }
                  block b5:
                  @store_reg (%6, %2) (wrmask=x)
                  1 %9 = ilt %3, %6
                  if %9 {
                    block b6:
                    break
                  } else {
                    block b7:
                  }
                  block b8:
                }
                block b9:
                32 %10 = inot %6
                })");
            QVERIFY(shader);
            const Divergence found = findDivergence(**shader);
            const auto ifDiffers = [&](Kind kind) { return differs ? kind : Kind::None; };
            QCOMPARE(found.causes[4].kind, Kind::None);
            QCOMPARE(found.causes[5].kind, ifDiffers(Kind::Join));
            QCOMPARE(found.causes[7].kind, ifDiffers(Kind::Stored));
            QCOMPARE(found.causes[10].kind, ifDiffers(Kind::LeftLoop));
            QCOMPARE(found.partedBy[5] != 0, differs);
            QCOMPARE(found.partedBy[9], 0u);
        }
    }

    void sourcesDependOnTheStage()
    {
        const auto differs = [](const char *name, const std::string &declarations, const std::string &value) {
            const Compilation compilation =
                compiled({name, "#version 460\n" + declarations +
                                    "\nlayout(binding = 0) buffer B { float x; };\nvoid main() { x = sqrt(float(" +
                                    value + ")); }"});
            const StageResult &stage = compilation.stages.at(0);
            return Marked(stage, *findStep(stage, "first")).verdictOn("fsqrt").isDivergent +
                   Marked(stage, *findStep(stage, "last")).verdictOn("fsqrt").isDivergent;
        };
        QCOMPARE(differs("a.vert", "layout(location = 0) in int v;", "v"), 2);
        QCOMPARE(differs("a.frag", "layout(location = 0) flat in int v;", "v"), 0);
        QCOMPARE(differs("a.frag", "layout(location = 0) in float v;", "v"), 2);
        QCOMPARE(differs("a.vert", "", "gl_DrawID"), 0);
        QCOMPARE(differs("a.comp", "layout(local_size_x = 64) in;", "gl_WorkGroupID.x"), 0);
        QCOMPARE(differs("a.comp", "layout(local_size_x = 64) in;", "gl_GlobalInvocationID.x"), 2);
    }

    void readsMesasMarks()
    {
        const auto read = [](std::string_view condition) {
            const std::string_view lines[] = {"impl main {",
                                              "    block b0:  // preds: , succs: b1 b2",
                                              condition,
                                              "    if %1 {",
                                              "        block b1:  // preds: b0, succs: b3",
                                              "    } else {",
                                              "        block b2:  // preds: b0, succs: b3",
                                              "    }",
                                              "    block b3:  // preds: b1 b2",
                                              "}"};
            const Listing listing = mesa::parseNir(lines).listing;
            return readDivergence(listing, ControlGraph(listing));
        };
        QCOMPARE(read("    div 1 %1 = @a").partedAt, (std::vector{-1, 0, 0, -1}));
        QCOMPARE(read("    con 1 %1 = @a").partedAt, (std::vector{-1, -1, -1, -1}));
        QCOMPARE(read("    1 %1 = @a").basis, Basis::NotPrinted);
    }

    /// Traces pixels of random shaders. What is called uniform must be the same in all, and a block that is not under
    /// divergent control must be entered by all or by none.
    void whatIsUniformNeverDiffers()
    {
        int uniform = 0;
        int differing = 0;
        for (uint32_t seed = 0; seed < 250; ++seed) {
            const SourceFile file = RandomFlow(seed).file();
            const auto compilation = std::make_shared<const Compilation>(compiled(file));
            const auto subject = exec::Subject::prepare(compilation, {&file, 1});
            QVERIFY(subject);
            const StageResult &stage = compilation->stages.at(0);
            for (const char *name : {"first", "lower_vars_to_ssa", "last"}) {
                std::vector<exec::Trace> traces;
                for (uint32_t x = 0; x < 4; ++x)
                    traces.push_back(
                        exec::trace(**subject, {Stage::Fragment, *findStep(stage, name)}, {.size = 4}, {.x = x}));
                const Marked marked(stage, traces[0].step.step);
                const std::unique_ptr<Shader> shader = stage.history->shaderAt(traces[0].step.step);
                std::map<Instance, std::vector<std::string>> together;
                for (const exec::Trace &trace : traces) {
                    for (const auto &[instance, value] : instancesIn(trace, marked.listing, *shader))
                        together[instance].push_back(value);
                }
                for (const auto &[instance, values] : together) {
                    const Line &line = marked.listing.lines[instance[0]];
                    const auto place = [&] {
                        return std::string(marked.listing.textOf(line)) + " at " + name + " of\n" + file.bytes;
                    };
                    const DivergenceMarks::Verdict &verdict = marked.marks.lines[instance[0]];
                    const bool differs = std::ranges::count(values, values[0]) != std::ssize(values);
                    QVERIFY2(!differs || !verdict.isKnown || verdict.isDivergent, place().c_str());
                    QVERIFY2(values.size() == traces.size() || marked.marks.partedAt[line.block] >= 0, place().c_str());
                    uniform += verdict.isKnown && !verdict.isDivergent && values.size() > 1;
                    differing += differs;
                }
            }
        }
        qInfo("%d uniform and %d differing instances", uniform, differing);
        QVERIFY(uniform > 10'000 && differing > 2'000);
    }
};

QTEST_APPLESS_MAIN(DivergenceTest)
#include "divergence_test.moc"
