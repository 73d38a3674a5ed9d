#include "tests/app/window_fixture.h"
#include "views/code/value_column.h"
#include "views/graph/graph_view.h"
#include "views/graph/scene/edge_item.h"
#include "views/panels/graph_panel.h"
#include "views/panels/inputs_panel.h"
#include "views/panels/options_panel.h"
#include "views/panels/preview_panel.h"
#include "views/run/check_bar.h"
#include "views/run/picture_view.h"
#include "views/run/trace_bar.h"
#include "views/state/run_state.h"
#include "views/state/watch.h"

#include <QComboBox>
#include <QToolButton>

using namespace passlens;

namespace {

const QByteArray counting = "#version 450\n"
                            "layout(location = 0) out vec4 colour;\n"
                            "layout(binding = 0) uniform U { int count; float gain; };\n"
                            "void main() {\n"
                            "    float sum = 0.0;\n"
                            "    for (int i = 0; i < count; ++i)\n"
                            "        sum += gl_FragCoord.x;\n"
                            "    if (gl_FragCoord.y > 200.0) {\n"
                            "        for (int i = 0; i < count; ++i) sum = sin(sum);\n"
                            "    }\n"
                            "    colour = vec4(gain, sum, 0.0, 1.0);\n"
                            "}\n";

} // namespace

/// Runs in the window: inputs, the preview, a watched pixel, and the search for a wrong step.
class RunningTest : public WindowFixture
{
    Q_OBJECT

    PictureView *picture() const { return panels().preview->picture(); }

    QRgb centre() const { return picture()->image().pixel(picture()->image().rect().center()); }

    QLineEdit *input(const char *name) const { return panels().inputs->findChild<QLineEdit *>(name); }

    QString previewLabel(const char *id) const { return panels().preview->findChild<QLabel *>(id)->text(); }

    TableView *previewTable(const char *id) const { return panels().preview->findChild<TableView *>(id); }

    bool command(const char *id)
    {
        trigger(*m_window, id);
        QCoreApplication::processEvents(); // A dock says later that it has come into sight.
        return settle();
    }

    bool goToStep(const char *name)
    {
        selection().setStep(*findStep(*selection().stage(), name));
        return settle();
    }

    bool watchPixel(uint32_t x, uint32_t y)
    {
        selection().watch().start({.x = x, .y = y});
        return settle();
    }

    static ValueColumn::Cell cellOf(const CodeView *code, const char *text)
    {
        return code->values()->cellAt(lineWith(code, text));
    }

    static bool showsValue(const CodeView *code, const QString &value)
    {
        for (int row = 0; row < code->lines(); ++row) {
            if (code->values()->cellAt(row).value == value)
                return code->values()->isVisible();
        }
        return false;
    }

private slots:
    void valuesAndPreviewFollowTheWidth()
    {
        QVERIFY(open({write("a.frag", counting)}));
        QVERIFY(watchPixel(3, 3));
        QVERIFY(command("next_width"));
        QVERIFY(assembly()->text().contains("SIMD16"));
        QCOMPARE(assembly()->values()->cellAt(lineWith(assembly(), "math.sin")).skipped, true);
        QVERIFY(selection().watch().in(selection().assembly()->step));

        QVERIFY(goToStep("emit_assembly#2"));
        QVERIFY(panels().preview->caption().contains("SIMD16 after emit_assembly"));
        QVERIFY(goToStep("lower_sends#2"));
        QCOMPARE(selection().stage()->steps[run().standInFor(selection().step())].language, Language::Ir);
    }

    void anInputChangesThePictureAndOutlastsEdits()
    {
        QVERIFY(open({write("a.frag", counting)}) && command("show_inputs"));
        QCOMPARE(input("gain")->text(), "1");
        QCOMPARE(qRed(centre()), 255);
        QVERIFY(enter(input("gain"), "0.2"));
        QCOMPARE(qRed(centre()), 51);

        QTest::keyClicks(input("gain"), "x");
        type(2, "layout(binding = 1) uniform V { float more; }; float f() { return more; } ");
        type(10, "sum += f(); ");
        QVERIFY(settle() && input("more"));
        QCOMPARE(input("gain")->text(), "0.2x");
        QVERIFY(complaintAt(input("gain")).contains("0.2x"));
        QCOMPARE(qRed(centre()), 51);

        panels().inputs->findChild<QToolButton *>("reset gain")->click();
        QVERIFY(settle() && complaintAt(input("gain")).isEmpty());
        QCOMPARE(qRed(centre()), 255);
        QVERIFY(enter(input("Picture size"), "16px"));
        QCOMPARE(picture()->image().size(), QSize(16, 16));
        QVERIFY(!complaintAt(input("Picture size")).isEmpty());
        QVERIFY(enter(m_window->findChild<QLineEdit *>("inputFilter"), "GAI") && input("gain") && !input("count"));
    }

    void anImageFileIsATexture()
    {
        QVERIFY(openExample("unroll") && command("show_inputs"));
        QImage red(4096, 2, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(m_folder->filePath("red.png")));
        panels().inputs->loadTexture("texture scene", m_folder->filePath("red.png"));
        QTRY_COMPARE_WITH_TIMEOUT(centre(), qRgb(255, 0, 0), patience);
        QCOMPARE(panels().inputs->findChild<QComboBox *>("source")->currentText(), "red.png, scaled to 2048×1");

        panels().inputs->loadTexture("texture scene", write("broken.png", "not a picture"));
        QTRY_VERIFY_WITH_TIMEOUT(complaintAt(panels().inputs->findChild<QWidget *>("scene")).contains("broken.png"),
                                 patience);
        QCOMPARE(centre(), qRgb(255, 0, 0));
        QVERIFY(choose(panels().inputs->findChild<QComboBox *>("source"), "White"));
        QCOMPARE(centre(), qRgb(255, 255, 255));
    }

    void aTestShowsItsProbesAndTakesAnEditedValue()
    {
        QVERIFY(open(
            {write("a.shader_test", "[require]\nGLSL >= 1.30\n[vertex shader passthrough]\n[fragment shader]\n"
                                    "#version 130\nuniform vec4 tint;\nvoid main() { gl_FragColor = tint; }\n[test]\n"
                                    "uniform vec4 tint 0 1 0 1\ndraw rect -1 -1 2 2\nprobe rgba 7 9 0 1 0 1\n")}));
        QVERIFY(previewLabel("explanation").contains("passes"));
        QVERIFY(command("show_inputs") && enter(input("tint"), "1 0 0 1"));
        QCOMPARE(centre(), qRgb(255, 0, 0));
        QVERIFY(previewLabel("explanation").contains("fails at 1 of 1"));
        QVERIFY(columnText(previewTable("probes"), 0).first().contains("Observed 1 0 0 1"));
        clickRow(previewTable("probes"), 0);
        QCOMPARE(picture()->pickedPixel(), QPoint(7, 9));
        QCOMPARE(editor()->caretLine(), 10);
    }

    void aShaderWithoutPictureOpensOnWhatItMade()
    {
        QVERIFY(openExample("reduction"));
        QCOMPARE(columnText(previewTable("rows"), 1).first(), "224");
        QVERIFY(openExample("transform") && previewTable("rows")->isVisible());
        QCOMPARE(columnText(previewTable("rows"), 0), QStringList({"0", "1", "2", "3"}));
        clickRow(previewTable("rows"), 2);
        QVERIFY(settle() && panels().ir->traceBar()->caption().startsWith("vertex 2"));
        QVERIFY(showsValue(assembly(), "-1.0"));
    }

    void aWatchedPixelShowsItsValuesAndPath_data()
    {
        QTest::addColumn<QString>("profile");
        QTest::newRow("Intel") << "gen9";
        QTest::newRow("TGSI") << "tgsi";
    }

    void aWatchedPixelShowsItsValuesAndPath()
    {
        QFETCH(QString, profile);
        m_window->session().setProfile(profile);
        QVERIFY(open({write("a.frag", counting)}) && command("listing") && goToStep("last") && watchPixel(10, 3));
        QCOMPARE(cellOf(ir(), "fadd").value, "42.0");
        QCOMPARE(cellOf(ir(), "fadd").visits, "×4");
        QVERIFY(cellOf(ir(), "fsin").skipped && showsValue(assembly(), "42.0"));

        const auto totals = [](const auto &items) {
            QList<int> counts;
            for (const auto *item : items)
                counts << item->visits().total;
            return counts;
        };
        const QList<int> blocks = totals(panels().graph->view()->blocks());
        const QList<int> edges = totals(panels().graph->view()->edges());
        QVERIFY(blocks.contains(5) && blocks.contains(0) && edges.contains(4) && edges.contains(0));

        clickText(ir(), lineWith(ir(), "fadd"), "fadd");
        QVERIFY(command("next_iteration") && command("next_iteration"));
        QVERIFY(cellOf(ir(), "fadd").isAtCursor);
        QCOMPARE(cellOf(ir(), "fadd").value, "21.0");
        QVERIFY(showsValue(assembly(), "21.0"));
        QVERIFY(command("previous_instruction"));
        QCOMPARE(cellOf(ir(), "fadd").value, "10.5");
        QVERIFY(command("next_instruction") && goToStep("first"));
        QCOMPARE(cellOf(ir(), "fadd").value, "21.0");

        QVERIFY(goToStep("spirv") && !ir()->values()->isVisible());
        QVERIFY(previewLabel("explanation").contains("spirv_to_ir stands in"));
        QVERIFY(command("stop_watching") && !assembly()->values()->isVisible());
    }

    void keysReachAPixel()
    {
        QVERIFY(command("watch"));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right, Qt::ShiftModifier);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Up);
        QVERIFY(settle() && panels().ir->traceBar()->caption().startsWith("pixel (138, 127)"));
        QVERIFY(previewLabel("readout").startsWith("(138, 127)"));
    }

    void theFirstNanIsFound()
    {
        QVERIFY(openExample("nan_hunt") && previewLabel("summary").contains("NaN"));
        QVERIFY(command("first_nan"));
        const ValueColumn::Cell cell = ir()->values()->cellAt(ir()->selectedLines().front());
        QVERIFY(cell.hasFirstNan && cell.isAtCursor && cell.isNan);
        QVERIFY(selectedText(ir()).first().contains("fsqrt"));
    }

    void theWrongStepIsFoundAndSelected()
    {
        QVERIFY(openExample("wrong_rule") && previewLabel("summary").contains("differ"));
        QVERIFY(goToStep("first") && command("find_wrong_step"));
        QCOMPARE(pass(), "opt_algebraic");
        QVERIFY(m_window->checkBar()->isVisible() && m_window->checkBar()->text().contains("observed"));
        QVERIFY(selectedText(ir()).join(' ').contains("✗ expected"));
        QVERIFY(selection().watch().leading()->cursor >= 0);

        QVERIFY(edit({.rules = {"fsqrt(fmul(x, x)) => fabs(x)"}}));
        QTRY_VERIFY(!m_window->checkBar()->isVisible() && !ir()->text().contains("✗"));
        QVERIFY(command("find_wrong_step") && m_window->checkBar()->text().contains("values agree"));
        selection().run().setInputs({.size = 64});
        QTRY_VERIFY(!m_window->checkBar()->isVisible());

        QVERIFY(openExample("faulty_pass") && command("find_wrong_step"));
        QCOMPARE(pass(), "fault_sampler_stride");
    }

    void theWrongStepMayBeOfAnotherStage()
    {
        QVERIFY(openExample("patch_size") && edit({.inserted = {"fault_patch_vertices@first"}}));
        m_window->tabs().chooseStage(Stage::Vertex);
        QVERIFY(command("find_wrong_step"));
        QCOMPARE(stage(), Stage::TessEval);
        QCOMPARE(pass(), "fault_patch_vertices");
    }

    void aProblemOfTheRunLeadsToItsInstruction()
    {
        QVERIFY(open({write("a.comp", "#version 450\nlayout(local_size_x = 4) in;\n"
                                      "layout(binding = 0) buffer B { float data[3]; };\n"
                                      "void main() {\n    data[gl_LocalInvocationIndex] = 5.0;\n}\n")}));
        QCOMPARE(problems().size(), 1);
        QVERIFY(problems().first().contains("out of bounds"));
        QVERIFY(command("next_problem") && selectedText(ir()).join(' ').contains("store"));
        QCOMPARE(selection().watch().invocation()->index, 3u);
    }

    void aRunCanBeStoppedAndNeedsAViewer()
    {
        QVERIFY(open({write("a.frag", counting)}));
        const auto setCount = [&](const char *count) {
            run().setInputs({.numbers = {{"buffer 0.0 count", count}}, .size = 1024});
            QCoreApplication::processEvents();
        };
        setCount("50000"); // Within the budget, and hours of work.
        trigger(*m_window, "find_wrong_step");
        QTRY_VERIFY_WITH_TIMEOUT(run().activity() == RunState::Activity::Running, patience);
        QVERIFY(command("stop_run") && !run().isOutcomeCurrent());
        QVERIFY(m_window->checkBar()->text().startsWith("Stopped"));

        QVERIFY(command("show_preview") && command("hide_panel"));
        setCount("40000");
        QVERIFY(settle() && !run().isOutcomeCurrent());
        setCount("2000000000");
        QVERIFY(command("show_preview") && run().isOutcomeCurrent());
        QVERIFY(problems().join(' ').contains("budget"));
    }
};

QTEST_MAIN(RunningTest)
#include "running_test.moc"
