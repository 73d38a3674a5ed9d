#include "app/example_note.h"
#include "tests/app/window_fixture.h"
#include "views/graph/edge_item.h"
#include "views/graph/graph_view.h"
#include "views/panels/bindings_model.h"
#include "views/panels/bindings_panel.h"
#include "views/panels/graph_panel.h"
#include "views/panels/inputs_panel.h"
#include "views/panels/options_panel.h"
#include "views/panels/preview_panel.h"
#include "views/panels/steps_panel.h"
#include "views/panels/uses_panel.h"
#include "views/run/check_bar.h"
#include "views/run/picture_view.h"
#include "views/run/run_state.h"
#include "views/run/trace_bar.h"
#include "views/run/value_column.h"
#include "views/run/watch.h"

#include <QClipboard>
#include <QComboBox>
#include <QDirIterator>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTabBar>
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

const Example &exampleAt(const QString &name)
{
    for (const ExampleGroup &group : exampleGroups()) {
        for (const Example &example : group.examples) {
            if (QString(example.path).contains(name))
                return example;
        }
    }
    qFatal("no such example");
}

QByteArray textOf(const QString &example)
{
    return QByteArray::fromStdString(exampleAt(example).file().bytes);
}

} // namespace

/// Whole programs in the window: their stages, files, options, bindings and runs.
class ProgramsTest : public WindowFixture
{
    Q_OBJECT

    bool openExample(const QString &name)
    {
        m_window->workspace().openExample(exampleAt(name));
        return settle();
    }

    QTabBar *tabBar() const { return panels().source->findChild<QTabBar *>(); }
    Stage stage() const { return selection().stage()->stage; }

    QStringList tabs() const
    {
        QStringList labels;
        for (int i = 0; i < tabBar()->count(); ++i)
            labels << tabBar()->tabText(i);
        return labels;
    }

    QLineEdit *field(const char *id) const { return panels().options->findChild<QLineEdit *>(id); }
    QComboBox *chooser(const char *id) const { return panels().options->findChild<QComboBox *>(id); }

    bool enter(QLineEdit *into, const QString &text)
    {
        into->selectAll();
        QTest::keyClick(into, Qt::Key_Delete);
        QTest::keyClicks(into, text);
        return settle();
    }

    bool choose(QComboBox *from, const QString &item)
    {
        from->setCurrentText(item);
        emit from->activated(from->currentIndex());
        return settle();
    }

    static QString complaintAt(const QWidget *field) { return field->accessibleDescription(); }

    TableView *bindings() const { return panels().bindings->findChild<TableView *>(); }

    QStringList markedTextures() const
    {
        const auto *model = panels().bindings->findChild<BindingsModel *>();
        QStringList names;
        for (int row = 0; row < model->rowCount(); ++row) {
            if (model->isMarked(row) && model->entries()[row].kind == BindingKind::Texture)
                names << QString::fromStdString(model->entries()[row].name);
        }
        return names;
    }

    RunState &run() const { return selection().run(); }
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

        QVERIFY(enter(field("rule"), "fsqrt(fmul(x, x)) => fabs(x)"));
        QTRY_VERIFY(!m_window->checkBar()->isVisible() && !ir()->text().contains("✗"));
        QVERIFY(command("find_wrong_step") && m_window->checkBar()->text().contains("values agree"));
        selection().run().setInputs({.size = 64});
        QTRY_VERIFY(!m_window->checkBar()->isVisible());

        QVERIFY(openExample("faulty_pass") && command("find_wrong_step"));
        QCOMPARE(pass(), "fault_sampler_stride");
    }

    void theWrongStepMayBeOfAnotherStage()
    {
        QVERIFY(openExample("patch_size") && enter(field("insert"), "fault_patch_vertices@first"));
        m_window->tabs().chooseStage(Stage::Vertex);
        QVERIFY(command("find_wrong_step"));
        QCOMPARE(stage(), Stage::TessEval);
        QCOMPARE(pass(), "fault_patch_vertices");
    }

    void aWrongEditIsReportedAtItsField()
    {
        QVERIFY(enter(field("rule"), "fmul(x, y) => fadd(x, z)"));
        QVERIFY(!complaintAt(field("rule")).isEmpty());
        QVERIFY(m_window->session().options().edits.rules.empty());
        QVERIFY(enter(field("insert"), "opt_dce@99999") && !complaintAt(field("insert")).isEmpty());
        QVERIFY(enter(field("insert"), "") && complaintAt(field("insert")).isEmpty());

        QVERIFY(enter(field("rule"), "imul(x, 4) => t = iadd(x, x); iadd(t, t); fneg(fneg(x)) => x;"));
        QCOMPARE(m_window->session().options().edits.rules,
                 (std::vector<std::string>{"imul(x, 4) => t = iadd(x, x); iadd(t, t)", "fneg(fneg(x)) => x"}));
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

    void everyExampleOpensAtAStepThatChangesIt_data()
    {
        QTest::addColumn<QString>("path");
        for (const ExampleGroup &group : exampleGroups()) {
            for (const Example &example : group.examples)
                QTest::newRow(example.path) << example.path;
        }
    }

    void everyExampleOpensAtAStepThatChangesIt()
    {
        QFETCH(QString, path);
        const Example &example = exampleAt(path);
        for (const char *before :
             *example.profile ? QList<const char *>{"tgsi-basic"} : QList<const char *>{"gen9", "tgsi", "tgsi-basic"}) {
            m_window->session().setProfile(before);
            QVERIFY(openExample(path));
            QCOMPARE(problems(), QStringList());
            QCOMPARE(m_window->session().profile(), *example.profile ? example.profile : before);
            QCOMPARE(stage(), example.stage.value_or(stage()));
            QCOMPARE(pass().toStdString(), example.step);
            QVERIFY(m_window->findChild<Panel *>(example.panel)->isInSight());
            QVERIFY(m_window->note()->isVisible());
            QCOMPARE(m_window->compareState().isOn(), *example.opponent != 0);
            if (const CompareState &compared = m_window->compareState(); compared.isOn()) {
                QCOMPARE(compared.row(), compared.stage()->firstDifference);
                continue;
            }
            QVERIFY2(!selection().diff() || !selection().diff()->empty(), before);
            QVERIFY(selection().stage()->steps[selection().step()].changed);
            QVERIFY(ir()->lines() > 3 && assembly()->lines() > 3);
            QVERIFY(!ir()->selectedLines().empty() && !editor()->selectedLines().empty());
            QVERIFY(ir()->page().rows[ir()->selectedLines().back()].isChange() || !selection().diff());
            QVERIFY(run().isOutcomeCurrent() && !run().outcome()->preview->failure);
            const std::vector<Rendering> &pictures = run().outcome()->renderings;
            QVERIFY(stage() != Stage::Fragment || !pictures.front().isBlank);
        }
    }

    void everyExampleIsInTheMenu()
    {
        for (QDirIterator files(":/examples", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            QCOMPARE(contentOf(file.filePath()), textOf(file.fileName()));
        }
    }

    void theNoteGoesWithItsExample()
    {
        trigger(*m_window, "example_note");
        QVERIFY(!m_window->note()->isVisible());
        QVERIFY(openExample("unroll") && m_window->note()->isVisible());
        trigger(*m_window, "maximise_panel");
        QVERIFY(openFragment());
        trigger(*m_window, "maximise_panel");
        QVERIFY(!m_window->note()->isVisible());
    }

    void theFirstNoteLeavesTheWindowItsSize()
    {
        makeWindow({});
        QVERIFY(openFragment());
        m_window->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_window.get()));
        const QSize size = m_window->size();
        QVERIFY(openExample("workgroup_size"));
        QCOMPARE(m_window->size(), size);
    }

    void openingDropsTheFilterOfTheSteps()
    {
        auto *filter = panels().steps->findChild<QLineEdit *>();
        filter->setText("link");
        QVERIFY(openExample("unroll"));
        QCOMPARE(filter->text(), "");
    }

    void stagesOfOneFileShareAnEditor()
    {
        QVERIFY(openExample("five_stages"));
        QCOMPARE(tabs(), QStringList({"vert", "tesc", "tese", "geom", "frag"}));
        QVERIFY(tabBar()->tabRect(4).right() < tabBar()->width());
        const SourceEditor *shared = editor();
        tabBar()->setCurrentIndex(3);
        QCOMPARE(editor(), shared);
        QCOMPARE(stage(), Stage::Geometry);
        QCOMPARE(pass(), "lower_io");
        QVERIFY(editor()->isOnScreen(lineWith(editor(), "EmitVertex") - 2));

        const int line = lineWith(editor(), "ground.xzy");
        clickText(editor(), line, "ground");
        QCOMPARE(stage(), Stage::Vertex);
        QCOMPARE(tabBar()->currentIndex(), 0);
        QCOMPARE(editor()->selectedLines(), std::vector{line});
        QVERIFY(!ir()->selectedLines().empty());
    }

    void anErrorInOneSectionKeepsTheLastResult()
    {
        QVERIFY(openExample("five_stages"));
        const int line = lineWith(editor(), "EmitVertex");
        type(line, "oops;");
        QVERIFY(settle() && selection().isStale());
        QCOMPARE(tabBar()->count(), 5);
        QVERIFY(!tabBar()->tabIcon(3).isNull() && tabBar()->tabIcon(2).isNull());
        tabBar()->setCurrentIndex(0);
        trigger(*m_window, "next_problem");
        QCOMPARE(stage(), Stage::Geometry);
        QCOMPARE(editor()->caretLine(), line);
    }

    void aDeletedSectionLosesItsTab()
    {
        QVERIFY(openExample("five_stages"));
        tabBar()->setCurrentIndex(4);
        editor()->setSelection(lineWith(editor(), "[fragment shader]"), 0, editor()->lines() - 1, 0);
        editor()->removeSelectedText();
        QVERIFY(settle() && !selection().isStale());
        QCOMPARE(tabs(), QStringList({"vert", "tesc", "tese", "geom"}));
    }

    void aLinkProblemLeadsToItsPlace()
    {
        const QByteArray text =
            textOf("linking").replace("in float fog", "flat in ivec2 fog").replace("tint, fog", "tint, fog.x");
        QVERIFY(open({write("a.shader_test", text)}));
        tabBar()->setCurrentIndex(0);
        trigger(*m_window, "next_problem");
        QCOMPARE(stage(), Stage::Fragment);
        QCOMPARE(editor()->caretLine(), lineWith(editor(), "flat in ivec2"));
    }

    void entryPointsOfAModuleHaveTabs()
    {
        QVERIFY(open({write("a.spvasm", "OpCapability Shader\nOpMemoryModel Logical GLSL450\n"
                                        "OpEntryPoint Vertex %v \"place\"\nOpEntryPoint Fragment %f \"shade\"\n"
                                        "OpExecutionMode %f OriginUpperLeft\n"
                                        "%void = OpTypeVoid\n%type = OpTypeFunction %void\n"
                                        "%v = OpFunction %void None %type\n%a = OpLabel\nOpReturn\nOpFunctionEnd\n"
                                        "%f = OpFunction %void None %type\n%b = OpLabel\nOpKill\nOpFunctionEnd\n")}));
        QCOMPARE(tabs(), QStringList({"vert", "frag"}));
        clickText(editor(), lineWith(editor(), "OpReturn"), "OpReturn");
        QCOMPARE(stage(), Stage::Vertex);
        QVERIFY(panels().source->caption().contains("place"));

        QComboBox *entry = chooser("entry_point");
        QCOMPARE(entry->count(), 2);
        QVERIFY(enter(entry->lineEdit(), "shadow"));
        QVERIFY(complaintAt(entry).contains("no entry point fits"));
        QVERIFY(enter(entry->lineEdit(), "shade"));
        QCOMPARE(tabs(), QStringList{"frag"});
        QCOMPARE(complaintAt(entry), "");
    }

    void filesJoinAndLeaveThePipeline()
    {
        QVERIFY(openFragment());
        QVERIFY(!m_window->findChild<QAction *>("remove_file")->isEnabled());
        {
            const Answerer user(QMessageBox::Ok, write("b.vert", vertex));
            trigger(*m_window, "add_file");
            QVERIFY(settle());
            QVERIFY(!m_window->workspace().add({m_folder->filePath("./b.vert")}));
        }
        QCOMPARE(tabs(), QStringList({"vert", "frag"}));
        QCOMPARE(stage(), Stage::Vertex);
        QVERIFY(findStep(*selection().stage(), "link_varyings"));

        type(1, "/* mine */");
        for (const auto &[answer, left] : {std::pair{QMessageBox::Cancel, 2}, {QMessageBox::Discard, 1}}) {
            const Answerer user(answer);
            trigger(*m_window, "remove_file");
            QVERIFY(settle());
            QCOMPARE(int(selection().compilation()->stages.size()), left);
        }
        QCOMPARE(editor()->content(), fragment.toStdString());
    }

    void asksForEachUnknownStage()
    {
        const Answerer user(QMessageBox::Ok);
        QVERIFY(open({write("one.glsl", fragment), write("two.glsl", vertex)}));
        QCOMPARE(user.questions, QStringList({"Which stage is “one.glsl”?", "Which stage is “two.glsl”?"}));
        QCOMPARE(tabs(), QStringList({"vert", "frag"}));
        QCOMPARE(problems(), QStringList());

        QVERIFY(open({write("one.glsl", fragment)}));
        QVERIFY(choose(chooser("stage_of_file"), "Vertex"));
        QCOMPARE(stage(), Stage::Vertex);
    }

    void aRowOutlivesItsOwnSignal()
    {
        const Answerer user(QMessageBox::Ok);
        QVERIFY(open({write(
            "a&b.glsl", QByteArray(fragment).replace("void", "layout(constant_id = 1) const int taps = 4;\nvoid"))}));
        QCOMPARE(user.questions, QStringList{"Which stage is “a&&b.glsl”?"}); // The label has a buddy.
        trigger(*m_window, "show_options");
        const QPointer<QComboBox> before = chooser("stage_of_file");
        before->setFocus();
        QTRY_VERIFY(before->hasFocus());
        before->setCurrentText("Vertex");
        emit before->activated(before->currentIndex());
        QVERIFY(before);
        QVERIFY(settle() && field("constant_1"));
        QVERIFY(chooser("stage_of_file")->hasFocus());
    }

    void aDropWithShiftAddsAStageThatIsFree()
    {
        QVERIFY(openFragment());
        const Answerer user(QMessageBox::Ok);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(write("b.glsl", vertex))});
        QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(m_window.get(), &enter);
        QApplication::sendEvent(m_window.get(), &drop);
        QTRY_COMPARE(tabs(), QStringList({"vert", "frag"}));
    }

    void aFileIsNotSavedOverAnotherOpenOne()
    {
        const QString other = write("b.vert", vertex);
        QVERIFY(open({write("a.frag", fragment), other}));
        tabBar()->setCurrentIndex(1);
        QTimer::singleShot(0, this, [] {
            qobject_cast<QFileDialog *>(QApplication::activeModalWidget())
                ->setOption(QFileDialog::DontConfirmOverwrite);
        });
        const Answerer user(QMessageBox::Ok, other);
        trigger(*m_window, "save_as");
        QVERIFY(user.questions.join(' ').contains("open in another tab"));
        QCOMPARE(contentOf(other), vertex);
    }

    void anAttributeStartsNoSection()
    {
        QVERIFY(
            open({write("a.shader_test", "[vertex shader]\n" + vertex + "[fragment shader]\n" +
                                             QByteArray(fragment).replace("    colour =", "[[flatten]]\ncolour ="))}));
        tabBar()->setCurrentIndex(0);
        clickText(editor(), lineWith(editor(), "root * wave"), "wave");
        QCOMPARE(tabBar()->currentIndex(), 1);
    }

    void messagesNameOptionsAndNotFlags_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("id");
        QTest::newRow("no main") << "a.frag.hlsl" << QByteArray("float4 Shade() : SV_Target { return 1; }")
                                 << "entry_point";
        QTest::newRow("no function") << "a.frag.hlsl" << QByteArray("static float x = 1;") << "entry_point";
        QTest::newRow("twins") << "a.spvasm"
                               << QByteArray(
                                      "OpCapability Shader\nOpMemoryModel Logical GLSL450\n"
                                      "OpEntryPoint Vertex %v \"a\"\nOpEntryPoint Vertex %v \"b\"\n"
                                      "%void = OpTypeVoid\n%type = OpTypeFunction %void\n"
                                      "%v = OpFunction %void None %type\n%a = OpLabel\nOpReturn\nOpFunctionEnd\n")
                               << "entry_point";
        QTest::newRow("macro") << "a.frag" << QByteArray("#version 450\n#ifdef A\nvoid main() {}\n#endif\n")
                               << "macros";
        QTest::newRow("include") << "a.frag" << QByteArray("#version 450\n#include \"absent\"\n") << "folders";
        QTest::newRow("GLSL stage") << "a.glsl" << fragment << "stage_of_file";
        QTest::newRow("HLSL stage") << "a.hlsl" << QByteArray("float4 main() { return 1; }") << "stage_of_file";
    }

    void messagesNameOptionsAndNotFlags()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        QFETCH(QString, id);
        m_window->workspace().adopt({{write(name, text).toStdString(), text.toStdString()}}, {}, {});
        QVERIFY(settle());
        QCOMPARE(problems().size(), 1);
        QVERIFY2(!problems().first().contains(" -"), qPrintable(problems().first()));
        QTRY_VERIFY(panels().options->isInSight());
        emit panels().problems->findChild<TableView *>()->rowOpened(0);
        QTRY_VERIFY(panels().options->findChild<QWidget *>(id)->hasFocus());
    }

    void theEditMenuActsOnTheFocusedField()
    {
        const std::string source = editor()->content();
        trigger(*m_window, "show_options");
        field("macros")->setFocus();
        QTRY_VERIFY(field("macros")->hasFocus());
        QApplication::clipboard()->setText("FAST");
        trigger(*m_window, "paste");
        QCOMPARE(field("macros")->text(), "FAST");
        QCOMPARE(editor()->content(), source);
    }

    void aLongInstructionWraps()
    {
        QVERIFY(openExample("sampler_arrays"));
        const auto rows = [&] { return ir()->send(CodeView::SCI_WRAPCOUNT, lineWith(ir(), "texture_offset")); };
        QVERIFY(rows() > 1);
        for (const char *command : {"wrap_lines", "side_by_side"}) {
            trigger(*m_window, command);
            QCOMPARE(rows(), 1);
            QVERIFY(ir()->isOnScreen(ir()->selectedLines().back()));
            trigger(*m_window, "wrap_lines");
        }
    }

    void stepsBeforeTheModuleLinkByLine()
    {
        QVERIFY(openExample("old_glsl"));
        QCOMPARE(panels().ir->caption(), "GLSL after upgrade_glsl");
        QVERIFY(panels().graph->view()->blocks().empty());
        clickText(ir(), lineWith(ir(), "normalize"), "normalize");
        QCOMPARE(editor()->selectedLines(), std::vector{lineWith(editor(), "normalize")});
        QVERIFY(selectedText(assembly()).join(' ').contains("rsq"));
        QCOMPARE(panels().uses->findChild<TableView *>()->model()->rowCount(), 0);

        clickText(assembly(), lineWith(assembly(), "rsq"), "rsq");
        QVERIFY(!selectedText(ir()).isEmpty());
        QCOMPARE(selectedText(ir()), selectedText(ir()).filter("normalize"));
        for (const char *mode : {"listing", "diff", "side_by_side"}) {
            trigger(*m_window, mode);
            for (int step = 0; step < 4; ++step) {
                selection().setStep(step);
                QVERIFY2(!ir()->selectedLines().empty(), qPrintable(pass()));
            }
        }
    }

    void anIncludedFileOpensWhereItIsPointedAt()
    {
        const QString included = write("wave.glsl", "// A wave.\nfloat shape(float x) { return oops(x); }\n");
        const QByteArray text =
            QByteArray(fragment).replace("sin", "shape").replace("void", "#include \"wave.glsl\"\nvoid");
        QVERIFY(open({write("a.frag", text)}));
        trigger(*m_window, "next_problem");
        QCOMPARE(tabs(), QStringList({"frag", "wave.glsl"}));
        QCOMPARE(editor()->caretLine(), 1);

        QVERIFY(editor()->findFirst("oops", false, true, false, true, true, 0, 0));
        QTest::keyClicks(editor(), "cos");
        trigger(*m_window, "save");
        QVERIFY(contentOf(included).contains("cos(x)"));
        QTRY_VERIFY_WITH_TIMEOUT(assembly()->text().contains("cos"), patience);
        QCOMPARE(tabBar()->currentIndex(), 1);
        trigger(*m_window, "remove_file");
        QCOMPARE(tabs(), QStringList{"frag"});

        clickText(assembly(), lineWith(assembly(), "cos"), "cos");
        QCOMPARE(tabBar()->currentIndex(), 1);
        QCOMPARE(editor()->selectedLines(), std::vector{1});
        clickText(assembly(), lineWith(assembly(), "sqt"), "sqt");
        QCOMPARE(tabBar()->currentIndex(), 0);
        tabBar()->setCurrentIndex(1);
        QVERIFY(editor()->selectedLines().empty());
        clickText(editor(), 1, "cos");
        QCOMPARE(selectedText(assembly()).filter("cos").size(), 1);
    }

    void macrosAndFoldersRecompile()
    {
        QVERIFY(QDir(m_folder->path()).mkdir("my lib"));
        write("my lib/wave.glsl", "#define sin WAVE\n");
        QVERIFY(open({write("a.frag", QByteArray(fragment).replace("void", "#include <wave.glsl>\nvoid"))}));
        QVERIFY(enter(field("folders"), m_folder->filePath("my lib")));
        QVERIFY(complaintAt(field("folders")).contains("is not a folder"));
        QVERIFY(enter(field("folders"), '"' + m_folder->filePath("my lib") + '"'));
        QVERIFY(enter(field("macros"), "-DWAVE=cos 2x"));
        QVERIFY(complaintAt(field("macros")).contains("“2x”"));
        QCOMPARE(complaintAt(field("folders")), "");
        QCOMPARE(problems(), QStringList());
        QVERIFY(assembly()->text().contains("cos"));
    }

    void constantsAreFoundAndChecked()
    {
        QVERIFY(openExample("workgroup_size"));
        QLineEdit *width = field("constant_0");
        QCOMPARE(width->placeholderText(), "8");
        trigger(*m_window, "listing");
        QVERIFY(ir()->text().contains(QRegularExpression("workgroup_size_x: 16\\b")));
        QVERIFY(enter(width, "2x"));
        QVERIFY(complaintAt(width).contains("2x"));
        QVERIFY(ir()->text().contains(QRegularExpression("workgroup_size_x: 2\\b")));
        QVERIFY(enter(width, ""));
        QCOMPARE(complaintAt(width), "");
        QVERIFY(ir()->text().contains(QRegularExpression("workgroup_size_x: 8\\b")));
    }

    void thePatchSizeIsOfferedForTessellation()
    {
        QLineEdit *size = field("patch_size");
        QVERIFY(!size->isVisibleTo(panels().options));
        QVERIFY(openExample("patch_size") && size->isVisible());
        tabBar()->setCurrentIndex(1);
        const auto lowers = [&] { return selection().stage()->steps[selection().step()].changed; };
        QVERIFY(pass() == "lower_patch_vertices" && lowers());
        QVERIFY(enter(size, "0"));
        QVERIFY(complaintAt(size).contains("1 to 32"));
        QVERIFY(enter(size, ""));
        QVERIFY(pass() == "lower_patch_vertices" && !lowers());
        QVERIFY(panels().ir->findChild<QPlainTextEdit *>()->toPlainText().endsWith("patch size in Options."));
        selection().setStep(0);
        QVERIFY(columnText(panels().steps->findChild<TableView *>(), 0).contains("lower_patch_vertices"));
    }

    void theApiIsChosenAndShown()
    {
        const auto used = [&] { return chooser("api")->parentWidget()->findChild<QLabel *>("detail")->text(); };
        QVERIFY(openFragment());
        QCOMPARE(used(), "used Vulkan");
        QVERIFY(choose(chooser("api"), "OpenGL"));
        QCOMPARE(used(), "used OpenGL");
        QVERIFY(openExample("sampler_arrays"));
        QCOMPARE(chooser("api")->currentText(), "Automatic");
        QCOMPARE(used(), "used OpenGL");
        QVERIFY(choose(chooser("api"), "Vulkan"));
        QVERIFY(m_window->findChild<QLabel *>("status")->text().endsWith("the API is set to Vulkan."));
    }

    void optionsOfTheCommandLineShow()
    {
        ShaderOptions options;
        options.profile = "tgsi:gl,io_arrays=off";
        options.input.defines = {"A", "B=x + 1"};
        options.input.includeFolders = {m_folder->path().toStdString()};
        options.specialisations = {{9, "1"}};
        options.patchVertices = 5;
        makeWindow(options);
        QVERIFY(openFragment());
        QCOMPARE(m_window->session().profile(), "tgsi,io_arrays=off");
        QCOMPARE(chooser("api")->currentText(), "OpenGL");
        QCOMPARE(field("macros")->text(), "A \"B=x + 1\"");
        QCOMPARE(field("folders")->text(), m_folder->path());
        QCOMPARE(field("patch_size")->text(), "5");
        QCOMPARE(complaintAt(field("constant_9")), "No stage has this constant.");

        QVERIFY(open({write("b.vert", vertex)}));
        QVERIFY(!field("constant_9") && field("patch_size")->text().isEmpty() && !field("macros")->text().isEmpty());
    }

    void aTextureInstructionMarksWhatItCanReach()
    {
        QVERIFY(openExample("sampler_arrays"));
        trigger(*m_window, "listing");
        const QStringList cascades{"lights[0].cascade[0]", "lights[0].cascade[1]", "lights[1].cascade[0]",
                                   "lights[1].cascade[1]"};
        for (const char *step : {"last", "lower_samplers", "first", "spirv"}) {
            selection().setStep(*findStep(*selection().stage(), step));
            clickText(editor(), lineWith(editor(), "vec4 shadow"), "shadow");
            QCOMPARE(markedTextures(), cascades);
            clickText(editor(), lineWith(editor(), "vec4 pattern"), "pattern");
            QCOMPARE(markedTextures(), QStringList{"lights[1].cookie"});
        }
        QVERIFY(panels().bindings->caption().contains("as assign_bindings will"));
    }

    void aBindingSelectsItsVariableAndItsAccesses()
    {
        QVERIFY(openExample("sampler_arrays"));
        clickRow(bindings(), int(columnText(bindings(), BindingsModel::NameColumn).indexOf("lights[1].cookie")));
        QCOMPARE(selectedText(editor()), QStringList{"uniform Light lights[2];"});
        QCOMPARE(selectedText(ir()).filter("decl_var").size(), 1);
        QCOMPARE(selectedText(ir()).filter("texture_offset").size(), 0);
        QCOMPARE(selectedText(assembly()).filter("send").size(), 1);
        QVERIFY(panels().uses->caption().startsWith("Uses of lights"));
    }

    void bindingsWaitUntilTheyAreInSight()
    {
        QCOMPARE(bindings()->model()->rowCount(), 0);
        trigger(*m_window, "show_bindings");
        QTRY_COMPARE(columnText(bindings(), BindingsModel::KindColumn), QStringList{"ubo"});
        clickText(editor(), lineWith(editor(), "< limit"), "limit");
        QVERIFY(panels().bindings->findChild<BindingsModel *>()->isMarked(0));
        clickRow(bindings(), 0);
        QCOMPARE(selectedText(assembly()).filter("(ge)").size(), 1); // The uniform is an operand, and has no load.
    }
};

QTEST_MAIN(ProgramsTest)
#include "programs_test.moc"
