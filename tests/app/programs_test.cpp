#include "tests/app/drag_point.h"
#include "tests/app/window_fixture.h"
#include "views/graph/graph_view.h"
#include "views/panels/graph_panel.h"
#include "views/panels/uses_panel.h"

#include <QComboBox>
#include <QMimeData>
#include <QTabBar>

using namespace passlens;

/// Whole programs in the window: their stages and files.
class ProgramsTest : public WindowFixture
{
    Q_OBJECT

    QStringList tabs() const
    {
        QStringList labels;
        for (int i = 0; i < tabBar()->count(); ++i)
            labels << tabBar()->tabText(i);
        return labels;
    }

private slots:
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
        QDragEnterEvent enter(DragPoint(), Qt::CopyAction, &data, Qt::LeftButton, Qt::ShiftModifier);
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
};

QTEST_MAIN(ProgramsTest)
#include "programs_test.moc"
