#include "compiler/mesa/log_source.h"
#include "tests/app/window_fixture.h"
#include "tests/mesa/samples.h"
#include "views/code/blame_gutter.h"
#include "views/common/text.h"
#include "views/compare/compare_panel.h"
#include "views/follow/history_panel.h"
#include "views/follow/search_panel.h"
#include "views/matrix/matrix_panel.h"
#include "views/panels/graph_panel.h"
#include "views/panels/preview_panel.h"
#include "views/panels/uses_panel.h"

using namespace passlens;

/// Mesa's logs in the window.
class LogsTest : public WindowFixture
{
    Q_OBJECT

    QAction *command(const char *id) const { return m_window->findChild<QAction *>(id); }
    QString shader() const { return selection().stage()->name().text().c_str(); }
    QString verdict() const { return panels().comparison->findChild<QLabel *>("verdict")->text(); }
    QString markedInLog() const { return editor()->text(editor()->selectedLines().at(0)).trimmed(); }

    const QByteArray m_print = sampleLog("print");

private slots:
    void sourceAndStepFollowEachOther()
    {
        QVERIFY(open({write("a.log", m_print)}));
        QCOMPARE(tabBar()->count(), 2);
        QCOMPARE(pass(), "nir_opt_algebraic");
        QCOMPARE(markedInLog(), "nir_opt_algebraic");
        QVERIFY(editor()->isOnScreen(editor()->selectedLines().at(0)));
        command("previous_changed_step")->trigger();
        QCOMPARE(markedInLog(), "nir_opt_dce");
        QCOMPARE(selection().diff()->removed, 1);
        QCOMPARE(selection().diff()->changed, 0);

        const int line = lineWith(editor(), "nir_copy_prop") + 1;
        editor()->showFrom(line);
        clickText(editor(), line, "shader");
        QCOMPARE(shader(), "vert");
        QCOMPARE(pass(), "nir_copy_prop");
    }

    void aValueKeepsItsUsesThroughRenumbering()
    {
        QVERIFY(open({write("a.log", m_print)}));
        selection().setStep(0);
        clickText(ir(), lineWith(ir(), "load_input"), "ssa_3");
        selection().setStep(2);
        const StepCode code = selection().code(2);
        const std::vector<Reference> uses = findReferences(*code, selection().highlight(code).value);
        QCOMPARE(uses.size(), 2U);
        QCOMPARE(code->textOf(code->lines[uses[0].line], uses[0].token), "ssa_2");
    }

    void renumberingIsFoundButTouchesNoLine()
    {
        QVERIFY(open({write("a.log", m_print)}));
        selection().setStep(2);
        command("listing")->trigger();
        command("blame")->trigger();
        const int row = lineWith(ir(), "ssa_2 = intrinsic load_input");
        QTRY_COMPARE(ir()->blame()->stepOf(row), 0);
        clickText(ir(), row, "ssa_2");
        command("show_history")->trigger();
        QTRY_COMPARE(columnText(panels().history->findChild<TableView *>(), 1), QStringList{"made"});
        panels().search->start("ssa_2 = intrinsic load_input");
        const auto *hits = panels().search->findChild<TableView *>();
        QTRY_VERIFY(hits->model()->rowCount() > 0);
        QVERIFY(columnText(hits, 0).first() != toQString(selection().stage()->steps[0].pass));
    }

    void aLogHasItsOwnLayoutAndGivesTheUsualOneBack()
    {
        QVERIFY(openFragment());
        panels().problems->parentWidget()->hide();
        QVERIFY(open({write("a.log", m_print)}));
        QVERIFY(panels().graph->isInSight() && !panels().assembly->isInSight() && !panels().preview->isInSight());
        QVERIFY(open({write("b.log", sampleLog("intel"))}));
        QTRY_VERIFY(panels().assembly->isInSight());
        m_settings.layout = m_window->docks().state();
        const auto isUsual = [&] {
            return panels().graph->isInSight() && panels().preview->isInSight() && !panels().problems->isInSight();
        };
        QVERIFY(!isUsual() && openFragment());
        QTRY_VERIFY(isUsual());

        makeWindow({});
        QVERIFY(open({write("a.log", m_print)}));
        m_window->show();
        QVERIFY(!isUsual() && openFragment());
        QTRY_VERIFY(isUsual());
    }

    void aLogCannotBeEditedOrSaved()
    {
        const QString path = write("a.log", m_print);
        QVERIFY(open({path}));
        type(0, "oops");
        QVERIFY(!m_window->workspace().isModified());
        QVERIFY(!command("save")->isEnabled());
        QVERIFY(m_window->tabs().currentDocument()->saveAs(path));
        QCOMPARE(contentOf(path), m_print);
        QVERIFY(openFragment());
        QVERIFY(command("save")->isEnabled() && panels().matrix->isEnabled());
    }

    void whatNeedsASourceIsOffWhileALogIsOpen()
    {
        for (const bool isLog : {true, false}) {
            QVERIFY(isLog ? open({write("a.log", m_print)}) : openFragment());
            for (const char *id : {"save", "save_as", "add_file", "next_profile", "other_profile", "compare_spec",
                                   "compare_api", "compare_source", "compare_original"})
                QVERIFY2(command(id)->isEnabled() != isLog, id);
            for (const char *name : {"profile_chooser", "profiles"})
                QVERIFY2(m_window->findChild<QWidget *>(name)->isEnabled() != isLog, name);
            QCOMPARE(command("compare_log")->isEnabled(), isLog);
        }
        QVERIFY(m_window->findChild<QWidget *>("opponents")->actions().contains(command("compare_log")));
    }

    void everyPanelAndCommandCopes_data()
    {
        QTest::addColumn<QString>("sample");
        for (const char *sample : {"print", "intel", "glsl"})
            QTest::newRow(sample) << sample;
    }

    void everyPanelAndCommandCopes()
    {
        QFETCH(QString, sample);
        QVERIFY(open({write("a.log", sampleLog(sample))}));
        for (Panel *panel : panels().all()) {
            m_window->docks().activate(panel);
            for (int step = 0; step < int(selection().stage()->steps.size()); ++step) {
                selection().setStep(step);
                selection().selectLine(step, int(selection().code(step)->lines.size()) / 2);
                QVERIFY(settle());
            }
        }
        for (const char *id : {"next_width", "next_peak", "decode_send", "find_wrong_step"})
            command(id)->trigger();
        QTRY_VERIFY(run().check().result.failure);
        QVERIFY(run().obstacle()->english().find("log") != std::string::npos);
        QVERIFY(panels().matrix->findChild<QLabel *>("notice")->text().contains("no source"));
    }

    void manyShadersAreChosenFromAList()
    {
        QVERIFY(open({write("a.log", sampleLog("intel").repeated(20))}));
        auto *list = panels().source->findChild<QComboBox *>();
        QVERIFY(list->isVisible() && !tabBar()->isVisible());
        QCOMPARE(list->count(), 40);
        QVERIFY(choose(list, "frag#17"));
        QCOMPARE(shader(), "frag#17");
        command("next_stage")->trigger();
        QCOMPARE(shader(), "vert#18");
        QVERIFY(assembly()->text().contains("vec4 shader"));
    }

    void aStepBeyondTheExcerptSaysWhereItIs()
    {
        const QByteArray chatter = (QByteArray(1023, '.') + '\n').repeated(mesa::excerptBytes / 1024);
        QVERIFY(open({write("a.log", chatter + m_print)}));
        QCOMPARE(pass(), "nir_opt_algebraic");
        QVERIFY(editor()->selectedLines().empty());
        const QLabel *note = panels().source->findChild<QLabel *>("explanation");
        QVERIFY(note->isVisible() && note->text().startsWith("This step is at line 8"));
    }

    void aLogThatGrowsIsReadAgain()
    {
        QVERIFY(open({write("a.log", m_print.left(m_print.indexOf("fadd")))}));
        QCOMPARE(problems().size(), 1);
        QVERIFY(m_window->tabs().goTo(m_window->session().problems().front()));
        QCOMPARE(pass(), "nir_opt_algebraic");
        replaceByRename("a.log", m_print);
        QTRY_COMPARE(selection().stage()->steps.size(), 7U);
        QVERIFY(m_window->session().problems().empty());
    }

    void twoLogsOpenAtTheirFirstDifference()
    {
        const QByteArray changed = QByteArray(m_print).replace("fadd", "fmax");
        QVERIFY(open({write("a.log", m_print + m_print), write("b.log", m_print + changed)}));
        QCOMPARE(verdict(), "The logs first differ at nir_opt_algebraic#1.");
        QCOMPARE(shader(), "frag#2");
        QCOMPARE(pass(), "nir_opt_algebraic");
        command("previous_stage")->trigger();
        QVERIFY(verdict().startsWith("The vert#2 shader is the same"));

        command("swap_sides")->trigger();
        QVERIFY(settle());
        QCOMPARE(panels().comparison->caption(), "Comparison b.log against a.log");
        QVERIFY(openFragment());
        QVERIFY(!m_window->compareState().isOn());
    }

    void aCutIsNoDifference()
    {
        QVERIFY(open({write("a.log", m_print), write("b.log", m_print.left(m_print.indexOf("fadd")))}));
        QCOMPARE(verdict(), "The two logs have the same code until b.log is cut off.");

        const QByteArray changed = QByteArray(m_print).replace("frobnicate", "twiddle");
        QVERIFY(open({write("c.log", m_print + m_print), write("d.log", changed.left(changed.indexOf("fadd")))}));
        QCOMPARE(verdict(), "The logs first differ at nir_lower_returns#1. d.log is cut off later.");
        command("next_stage")->trigger();
        QCOMPARE(verdict(), "The vert#2 shader begins after d.log is cut off.");
    }

    void aLogIsComparedOnlyWithALog()
    {
        QVERIFY(open({write("a.log", m_print)}));
        {
            const Answerer answerer(QMessageBox::Ok);
            QVERIFY(!m_window->workspace().add({write("a.frag", fragment)}));
            QCOMPARE(answerer.questions.size(), 1);
        }
        const Answerer answerer(QMessageBox::Ok, write("b.log", "no shader here\n"));
        command("compare_log")->trigger();
        QVERIFY(settle());
        QCOMPARE(verdict(), "b.log cannot be read as a log.");
    }
};

QTEST_MAIN(LogsTest)
#include "logs_test.moc"
