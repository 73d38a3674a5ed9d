#include "compiler/input/input.h"
#include "compiler/listing/machine_details.h"
#include "tests/app/drag_point.h"
#include "tests/app/window_fixture.h"
#include "views/compare/compare_panel.h"
#include "views/machine/live_range_chart.h"
#include "views/matrix/matrix_panel.h"
#include "views/panels/bindings_panel.h"
#include "views/panels/graph_panel.h"
#include "views/panels/inputs_panel.h"
#include "views/panels/live_ranges_panel.h"
#include "views/panels/options_panel.h"
#include "views/panels/preview_panel.h"
#include "views/panels/step_chart.h"
#include "views/panels/step_chart_panel.h"
#include "views/panels/steps_panel.h"
#include "views/panels/uses_model.h"
#include "views/panels/uses_panel.h"
#include "views/profile/profile_panel.h"

#include <QComboBox>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QProcess>
#include <QSettings>
#include <QSignalSpy>
#include <QTabBar>
#include <QToolBar>
#include <Qsci/qscicommandset.h>

using namespace passlens;

class WindowTest : public WindowFixture
{
    Q_OBJECT

private slots:
    void everyPanelHasRoomOnASmallScreen()
    {
        QCOMPARE(m_window->size(), QSize(1366, 768));
        QVERIFY(panels().graph->isInSight());
        for (Panel *panel : panels().all()) {
            m_window->docks().activate(panel);
            QTRY_VERIFY2(panel->isInSight() && panel->width() >= 380 && panel->height() >= 70,
                         qPrintable(panel->objectName()));
        }
        panels().ir->setFocus();
        const QSize before = panels().ir->size();
        trigger(*m_window, "maximise_panel");
        QTRY_COMPARE(panels().ir->width(), 1366);
        trigger(*m_window, "show_source");
        QTRY_COMPARE(panels().ir->size(), before);
    }

    void sideBySideBorrowsRoomAndGivesItBack()
    {
        const int before = panels().ir->width();
        trigger(*m_window, "side_by_side");
        QTRY_VERIFY(panels().ir->width() > 700);
        QVERIFY(panels().source->width() > 250 && panels().assembly->width() > 250);
        trigger(*m_window, "maximise_panel");
        trigger(*m_window, "diff");
        trigger(*m_window, "maximise_panel");
        QTRY_COMPARE(panels().ir->width(), before);
    }

    void sideBySideKeepsTheSelectedLineInView()
    {
        // The selected phi replaces a load that is a screen further down on the other side.
        const CodeView *base = panels().ir->view()->baseView();
        const auto mainLeads = [&] {
            QTest::qWait(50); // The sides follow each other when they are painted.
            return ir()->isOnScreen(ir()->selectedLines().front()) &&
                   base->firstVisibleLine() == ir()->firstVisibleLine();
        };
        trigger(*m_window, "side_by_side");
        QVERIFY(mainLeads());
        for (int i = 0; i < 3; ++i) {
            clickText(ir(), lineWith(ir(), "= phi") + i, "phi");
            QVERIFY(mainLeads());
        }
    }

    void commandsBringTheirPanelIntoView()
    {
        QVERIFY(open({write("a.frag", fragment + "oops")}));
        const std::pair<const char *, Panel *> cases[] = {
            {"filter_steps", panels().steps}, {"find", panels().source}, {"next_problem", panels().source}};
        for (const auto &[command, panel] : cases) {
            m_window->docks().toggleMaximised(panels().graph);
            QVERIFY(!panel->isVisible());
            trigger(*m_window, command);
            QVERIFY2(panel->isVisible() && panel->isAncestorOf(QApplication::focusWidget()), command);
        }
    }

    void keysLeadFromTheFilterToTheSteps()
    {
        trigger(*m_window, "filter_steps");
        QTest::keyClicks(QApplication::focusWidget(), "from_ssa");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
        QCOMPARE(pass(), "convert_from_ssa");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
        QCOMPARE(panels().steps->findChild<QLineEdit *>()->text(), "");
    }

    void findLooksInsideFolds()
    {
        QVERIFY(!ir()->text().contains("ir_version"));
        ir()->showFindBar();
        QTest::keyClicks(QApplication::focusWidget(), "ir_version");
        QCOMPARE(ir()->selectedText(), "ir_version");
    }

    void aRegisterDoesNotStandForAnIrValue()
    {
        const StepCode code = assembly()->page().after;
        const Highlight linked = selection().highlight(code);
        QVERIFY(!linked.lines.empty() && !linked.value);
        selection().selectLine(code.step, linked.lines.front());
        QCOMPARE(selection().highlight(code).value.kind, Ref::Kind::Register);
    }

    void everyCommandHasItsOwnKey_data()
    {
        QTest::addColumn<bool>("comparing");
        QTest::newRow("one compilation") << false;
        QTest::newRow("comparison") << true;
    }

    void everyCommandHasItsOwnKey()
    {
        QFETCH(bool, comparing);
        if (comparing)
            trigger(*m_window, "compare_api");
        QVERIFY(settle());
        QSet<QKeySequence> taken;
        QList<QAction *> actions = m_window->menuBar()->actions();
        while (!actions.isEmpty()) {
            const QAction *action = actions.takeFirst();
            actions.removeAll(action); // A command may stand in two menus.
            if (action->menu())
                actions += action->menu()->actions();
            if (!action->isVisible() || action->objectName().isEmpty() || action->objectName() == "profile")
                continue; // Separators, menus and the entries of lists.
            QVERIFY2(!action->shortcuts().isEmpty(), qPrintable(action->objectName()));
            const bool editorsOwn =
                action->shortcutContext() == Qt::WidgetShortcut ||
                QStringList{"undo", "redo", "cut", "copy", "paste", "select_all"}.contains(action->objectName());
            for (const QKeySequence &key : action->shortcuts()) {
                QVERIFY2(!key.isEmpty() && !taken.contains(key), qPrintable(action->objectName()));
                QVERIFY2(editorsOwn || !editor()->standardCommands()->boundTo(key[0].toCombined()),
                         qPrintable(action->objectName()));
                taken << key;
            }
        }
        QVERIFY(taken.size() > 50);

        const int step = selection().step();
        QTest::keyClick(editor(), Qt::Key_Down, Qt::AltModifier);
        QVERIFY(selection().step() > step);
    }

    void aClickHighlightsTheOtherTwo_data()
    {
        QTest::addColumn<QString>("profile");
        QTest::newRow("Intel") << "gen9";
        QTest::newRow("TGSI") << "tgsi";
    }

    void aClickHighlightsTheOtherTwo()
    {
        QFETCH(QString, profile);
        auto *chooser = m_window->findChild<QToolBar *>("tool_bar")->findChild<QComboBox *>();
        emit chooser->activated(chooser->findText(profile));
        QVERIFY(openFragment());
        QVERIFY(panels().assembly->caption().contains(profile));
        trigger(*m_window, "listing");

        clickText(editor(), 4, "root");
        QCOMPARE(selectedText(ir()).filter("fsqrt").size(), 1);
        QCOMPARE(selectedText(assembly()).filter(QRegularExpression("sqt|sqrt|SQRT")).size(), 1);

        clickText(ir(), lineWith(ir(), "fsin"), "fsin");
        QCOMPARE(editor()->selectedLines(), std::vector{5});
        QCOMPARE(selectedText(assembly()).filter("sin", Qt::CaseInsensitive).size(), 1);

        const QString multiply = profile == "tgsi" ? "MUL" : "mul";
        clickText(assembly(), lineWith(assembly(), multiply), multiply);
        QCOMPARE(editor()->selectedLines(), std::vector{6});
        QCOMPARE(selectedText(ir()).filter("fmul").size(), 1);
    }

    void everyStepOpensInEveryMode()
    {
        for (const char *mode : {"listing", "diff", "side_by_side"}) {
            trigger(*m_window, mode);
            for (int step = 0; step < int(selection().stage()->steps.size()); ++step) {
                selection().setStep(step);
                QVERIFY(panels().ir->caption().endsWith(step == 0 ? "SPIR-V" : pass()));
                QVERIFY(ir()->lines() > 3);
                QTest::keyClick(step % 2 ? ir() : assembly(), Qt::Key_Down);
            }
        }
    }

    void stepSurvivesAnEditAndAnError()
    {
        QVERIFY(openFragment());
        selection().setStep(*findStep(*selection().stage(), "lower_vars_to_ssa"));
        type(6, "wave = exp2(wave) ");
        QVERIFY(settle());
        QVERIFY(selection().isStale());
        QVERIFY(panels().ir->titleBar()->findChild<QLabel *>("staleBadge")->isVisible());
        QVERIFY(ir()->text().contains("fsqrt") && assembly()->length() > 0);
        QVERIFY(problems().value(0).startsWith("a.frag:7"));

        editor()->setCursorPosition(0, 0);
        trigger(*m_window, "next_problem");
        QCOMPARE(editor()->caretLine(), 6);
        editor()->setCursorPosition(6, 17);
        QTest::keyClick(editor(), ';');
        QVERIFY(settle());
        QVERIFY(!selection().isStale());
        QCOMPARE(problems(), QStringList());
        QCOMPARE(pass(), "lower_vars_to_ssa");
        QVERIFY(ir()->text().contains("fexp2"));
    }

    void stepsBeforeAFailureStayOpen()
    {
        const QByteArray unsupported = "#version 460\n"
                                       "#extension GL_EXT_ray_query : require\n"
                                       "void main() { rayQueryEXT query; rayQueryTerminateEXT(query); }\n";
        QVERIFY(open({write("ray.comp", unsupported)}));
        QVERIFY2(selection().stage(), qPrintable(problems().join('\n')));
        QVERIFY(!selection().isStale());
        QVERIFY(ir()->text().contains("OpRayQueryTerminateKHR"));
        QCOMPARE(assembly()->length(), 0);
        QCOMPARE(problems().size(), 1);
    }

    void onlyTheNewestCompileIsShown()
    {
        QSignalSpy finished(&m_window->session(), &Session::finished);
        m_window->session().setProfile("tgsi");
        m_window->session().setProfile("tgsi-virgl");
        QVERIFY(settle());
        QCOMPARE(finished.size(), 1);
        QCOMPARE(selection().compilation()->profile.name, std::string("tgsi-virgl"));
    }

    void droppedFilesOpenAsOnePipeline()
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(write("a.frag", fragment)), QUrl::fromLocalFile(write("a&b.vert", vertex))});
        const DragPoint point = editor()->mapTo(m_window.get(), QPoint(100, 100));
        QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_window->windowHandle(), &enter);
        QApplication::sendEvent(m_window->windowHandle(), &drop);
        auto *tabs = panels().source->findChild<QTabBar *>();
        QTRY_COMPARE(tabs->count(), 2);
        QVERIFY(settle());
        QCOMPARE(tabs->tabText(0), "vert");
        QVERIFY(tabs->tabToolTip(0).contains("a&amp;b.vert"));
        QCOMPARE(selection().stage()->stage, Stage::Fragment);

        trigger(*m_window, "next_stage");
        QCOMPARE(editor()->content(), vertex.toStdString());
        QCOMPARE(selection().stage()->stage, Stage::Vertex);
        QCOMPARE(m_settings.recent.first().size(), 2);
    }

    void savingKeepsTheFilesBytes()
    {
        const QByteArray bytes = "\xEF\xBB\xBF" + QByteArray(fragment).replace("\n", "\r\n") + "// caf\xE9\n// end";
        const QString path = write("a.frag", bytes);
        QVERIFY(open({path}));
        QCOMPARE(problems(), QStringList());
        type(1, "// new\r");
        QVERIFY(m_window->isWindowModified());
        trigger(*m_window, "save");
        QCOMPARE(contentOf(path), QByteArray(bytes).replace("450\r\n", "450\r\n// new\r\n"));
        QVERIFY(!m_window->isWindowModified());
    }

    void failedSaveKeepsTheEdit()
    {
        QVERIFY(openFragment());
        type(1, " ");
        QVERIFY(m_folder->remove());
        const Answerer user(QMessageBox::Ok);
        trigger(*m_window, "save");
        QVERIFY(user.questions.value(0).contains("was not saved"));
        QVERIFY(m_window->isWindowModified());
    }

    void binaryOpensAsAssemblyAndIsNeverOverwritten()
    {
        const std::vector<uint32_t> words = loadInput({"a.frag", fragment.toStdString()}, {}).module->words;
        const QByteArray binary(reinterpret_cast<const char *>(words.data()), qsizetype(words.size() * 4));
        const QString path = write("a.spv", binary);
        QVERIFY(open({path}));
        QVERIFY(editor()->findFirst(" Sin ", false, true, false, true));
        QTest::keyClicks(editor(), " Cos ");
        QVERIFY(settle());
        QVERIFY(assembly()->text().contains("cos"));

        Document *document = m_window->tabs().currentDocument();
        QVERIFY(document->saveAs(path).has_value());
        QCOMPARE(contentOf(path), binary);
        QVERIFY(!document->saveAs(path + "asm").has_value());
        QVERIFY(contentOf(path + "asm").contains(" Cos "));

        QVERIFY(open({write("cut.spv", binary.left(30))}));
        QCOMPARE(problems().size(), 1);
        QVERIFY(!selection().stage());
    }

    void asksBeforeLosingAnEdit()
    {
        QVERIFY(openFragment());
        type(1, "/* mine */");
        {
            const Answerer user(QMessageBox::Cancel);
            QVERIFY(!m_window->close());
            QVERIFY(!open({write("b.vert", vertex)}));
            m_window->workspace().openExample(openingExample());
            QCOMPARE(user.questions.size(), 3);
            QVERIFY(editor()->text().contains("mine"));
        }
        const Answerer user(QMessageBox::Save);
        QVERIFY(m_window->close());
        QVERIFY(contentOf(m_folder->filePath("a.frag")).contains("mine"));
    }

    void unreadableFileLeavesTheOpenOne()
    {
        const Answerer user(QMessageBox::Ok);
        QVERIFY(!open({m_folder->filePath("missing.frag")}));
        QVERIFY(user.questions.value(0).contains("missing.frag: cannot read"));
        QCOMPARE(editor()->content(), openingExample().file().bytes);
    }

    void openingPaintsNoEmptyPanelsUnlessTheResultIsLate()
    {
        const auto paintsAfterOpening = [&](const char *name) {
            const QSignalSpy paints(ir(), &CodeView::SCN_PAINTED);
            ir()->viewport()->update(); // A request that is on its way must not get lost.
            if (!m_window->workspace().open({write(name, fragment)}))
                return false;
            QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
            return paints.isEmpty() && QTest::qWaitFor([&] { return !paints.isEmpty(); }, patience);
        };
        QVERIFY(paintsAfterOpening("a.frag"));
        m_window->session().setHeld(true);
        QVERIFY(paintsAfterOpening("b.frag"));
    }

    void reloadsAFileThatIsReplaced()
    {
        QVERIFY(openFragment());
        for (const char *function : {"cos", "exp2"}) {
            replaceByRename("a.frag", QByteArray(fragment).replace("sin", function));
            QTRY_VERIFY_WITH_TIMEOUT(ir()->text().contains(function), patience);
        }
        QVERIFY(!m_window->isWindowModified());

        type(1, "/* mine */");
        const Answerer user(QMessageBox::No);
        write("a.frag", fragment);
        QTRY_COMPARE_WITH_TIMEOUT(user.questions.size(), 1, patience);
        QVERIFY(editor()->text().contains("mine"));

        // Without the edit, the text is still not the one on disk.
        while (editor()->isModified())
            editor()->undo();
        QVERIFY(m_window->isWindowModified());
    }

    void deletedFileCountsAsUnsaved()
    {
        QVERIFY(openFragment());
        const QString path = m_folder->filePath("a.frag");
        QVERIFY(QFile::remove(path));
        QTRY_VERIFY_WITH_TIMEOUT(m_window->isWindowModified(), patience);
        QVERIFY(panels().source->caption().contains("not on disk"));
        const Answerer user(QMessageBox::Save);
        QVERIFY(m_window->close());
        QCOMPARE(contentOf(path), fragment);
        QVERIFY(!m_window->isWindowModified());
    }

    void saveAsksBeforeOverwritingAnUnseenChange()
    {
        QVERIFY(openFragment());
        type(1, "/* mine */");
        const QString path = write("a.frag", fragment + "// theirs");
        const Answerer user(QMessageBox::No);
        trigger(*m_window, "save");
        QCOMPARE(user.questions.size(), 1);
        QVERIFY(contentOf(path).endsWith("theirs") && editor()->text().contains("mine"));
    }

    void undoOutlastsAFileThatWasEmptyForAMoment()
    {
        editor()->load("", SourceEditor::Syntax::Glsl);
        editor()->load("new", SourceEditor::Syntax::Glsl);
        editor()->undo();
        editor()->undo();
        QCOMPARE(editor()->content(), openingExample().file().bytes);
    }

    void stageOutlastsANameThatHasNone()
    {
        const Answerer user(QMessageBox::Ok, m_folder->filePath("mine.glsl"));
        trigger(*m_window, "save_as");
        QVERIFY(settle());
        QCOMPARE(contentOf(m_folder->filePath("mine.glsl")).toStdString(), openingExample().file().bytes);
        QCOMPARE(problems(), QStringList());

        emit m_window->menuBar()->actions().first()->menu()->aboutToShow();
        QCOMPARE(m_window->findChild<QMenu *>("recent")->actions().first()->text(),
                 "mine.glsl — " + QDir(m_folder->path()).dirName());
    }

    void recompilesWhenAnIncludedFileChanges()
    {
        write("wave.glsl", "float shape(float x) { return oops; }\n");
        QVERIFY(open({write(
            "a.frag", QByteArray(fragment).replace("sin", "shape").replace("void", "#include \"wave.glsl\"\nvoid"))}));
        QVERIFY(problems().value(0).startsWith("wave.glsl:1"));
        for (const QByteArray function : {"cos", "exp2"}) {
            replaceByRename("wave.glsl", "float shape(float x) { return " + function + "(x); }\n");
            QTRY_VERIFY_WITH_TIMEOUT(assembly()->text().contains(function.left(3)), patience);
        }
    }

    void settingsComeBackUnlessTheirFormatIsAnother()
    {
        QVERIFY(open({write("a, b.frag", fragment)}));
        trigger(*m_window, "show_uses");
        trigger(*m_window, "hide_panel");
        QVERIFY(m_window->close());
        const QString path = m_folder->filePath("window.ini");
        saveSettings(m_settings, path);

        Settings loaded = loadSettings(path);
        QCOMPARE(loaded.recent, m_settings.recent);
        MainWindow next({}, loaded);
        next.workspace().openExample(openingExample());
        next.show();
        QVERIFY(next.panels().ir->isVisible() && !next.panels().uses->isVisible());

        QSettings(path, QSettings::IniFormat).setValue("format", Settings::formatVersion + 1);
        const QByteArray newer = contentOf(path);
        QVERIFY(loadSettings(path).recent.isEmpty());
        saveSettings({}, path);
        QCOMPARE(contentOf(path), newer);
    }

    void registerHasItsBytesAndItsValues()
    {
        QVERIFY(openFragment());
        const auto *table = panels().uses->findChild<TableView *>();
        clickText(assembly(), lineWith(assembly(), "pln"), "r2<");
        QVERIFY2(panels().uses->caption().startsWith("Uses of r2 from the thread payload"),
                 qPrintable(panels().uses->caption()));
        QCOMPARE(columnText(table, UsesModel::RoleColumn).first(4),
                 (QStringList{"payload", "operand 1", "operand 1", "other write"}));
        QCOMPARE(columnText(table, UsesModel::BytesColumn).first(), "r2–r3[0–63]");

        // Going through the rows moves the line, and keeps the pick.
        const QStringList roles = columnText(table, UsesModel::RoleColumn);
        trigger(*m_window, "definition");
        QCOMPARE(selectedText(assembly()), QStringList{"// r2-r3: barycentrics perspective pixel"});
        QCOMPARE(columnText(table, UsesModel::RoleColumn), roles);
    }

    void pickedOperandLastsThroughAllocation()
    {
        QVERIFY(openFragment());
        trigger(*m_window, "listing");
        selection().setStep(*findStep(*selection().stage(), "spill_registers"));
        const int line = lineWith(ir(), "math.sin");
        clickText(ir(), line, ir()->text(line).simplified().section(' ', 3, 3).section('<', 0, 0) + '<');
        QVERIFY(panels().uses->caption().startsWith("Uses of v"));
        selection().setStep(selection().step() + 1);
        QVERIFY(panels().uses->caption().startsWith("Uses of r"));
        QVERIFY(columnText(panels().uses->findChild<TableView *>(), UsesModel::CodeColumn).first().startsWith("pln"));
    }

    void peaksAndLiveRangesFollowTheSelection()
    {
        QVERIFY(openFragment());
        trigger(*m_window, "show_live_ranges");
        LiveRangeChart *chart = panels().liveRanges->chart();
        QTRY_VERIFY(chart->code());
        const RegisterUsage &usage = *registerUsageOf(*chart->code());
        trigger(*m_window, "next_peak");
        QCOMPARE(assembly()->selectedLines().size(), 1u);
        QCOMPARE(usage.pressure[assembly()->selectedLines().front()], usage.highestPressure);

        const int sine = lineWith(assembly(), "math.sin");
        const std::vector<int> life = findLives(usage, {usage.indexOf(usage.accessesOf(sine).back())});
        const QRectF bar = chart->barOf(life.front());
        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {}, QPoint(int(bar.left()) + 2, int(bar.center().y())));
        QVERIFY(chart->selectedLives() == life);
        QVERIFY(assembly()->selectedLines() == std::vector{sine});
        QTest::keyClick(chart, Qt::Key_Up);
        QVERIFY(usage.lives[chart->selectedLives().front()].reg < usage.lives[life.front()].reg);

        m_window->session().setProfile("tgsi");
        QVERIFY(settle());
        QVERIFY(!chart->code() && !m_window->findChild<QAction *>("next_peak")->isEnabled());
    }

    void sendIsDecodedByPointerAndByKey()
    {
        QVERIFY(openFragment());
        trigger(*m_window, "decode_send");
        const QPointer popup = m_window->findChild<QLabel *>("infoPopup");
        QVERIFY(popup && popup->text().contains("render target write"));
        QVERIFY(selectedText(assembly()).join("").contains("sendc"));
        QCOMPARE(assembly()->helpAt(assembly()->rowRect(assembly()->caretLine()).center()), popup->text());
        QCOMPARE(assembly()->helpAt(assembly()->rowRect(assembly()->caretLine() - 1).center()), "");
        QTest::keyClick(popup, Qt::Key_Escape);
        QTRY_VERIFY(!popup);
    }

    void widthOutlastsEditsAndStages()
    {
        QVERIFY(open({write("a.vert", vertex), write("a.frag", fragment)}));
        m_window->tabs().chooseStage(Stage::Fragment);
        selection().setStep(*findStep(*selection().stage(), "lower_sends"));
        clickText(assembly(), lineWith(assembly(), "math.sin"), "math.sin");
        trigger(*m_window, "next_width");
        const auto stepWidth = [&] { return selection().stage()->steps[selection().step()].simdWidth; };
        QVERIFY(pass() == "lower_sends" && stepWidth() == 16);
        QVERIFY(selectedText(assembly()).join("").startsWith("math.sin (16)"));
        QCOMPARE(selection().stage()->steps[selection().valueStep()].simdWidth, 16);

        type(6, "root += 1.0; ");
        QVERIFY(settle());
        m_window->tabs().chooseStage(Stage::Vertex);
        QVERIFY(assembly()->text().contains("SIMD8") && !m_window->findChild<QAction *>("next_width")->isEnabled());
        selection().setStep(*findStep(*selection().stage(), "select_instructions"));
        m_window->tabs().chooseStage(Stage::Fragment);
        QVERIFY(assembly()->text().contains("SIMD16") && pass() == "select_instructions" && stepWidth() == 16);

        // It starts from the IR, and not from the narrower code before it in the list.
        QCOMPARE(selection().stage()->steps[selection().baseStep()].language, Language::Ir);
        selection().setPinnedStep(*findStep(*selection().stage(), "select_instructions#1"));
        QVERIFY(!selection().diff());
        selection().setStep(selection().pinnedStep());
        QVERIFY(assembly()->text().contains("SIMD8"));
    }

    void estimateStatesItsMethod()
    {
        const Statistic cycles = *std::ranges::find(selection().assembly()->statistics, "cycles", &Statistic::key);
        trigger(*m_window, "show_methods");
        const QString shown = m_window->findChild<QLabel *>("infoPopup")->text();
        QVERIFY(shown.contains(QString("Cycles: %1").arg(cycles.value)));
        QVERIFY(shown.contains(QString(cycles.method.english).toHtmlEscaped()));
    }

    void chartOfStepsIsALink()
    {
        trigger(*m_window, "show_step_chart");
        StepChart *chart = panels().stepChart->chart();
        QTRY_VERIFY(panels().stepChart->isInSight());
        for (const int step : {0, 17, int(selection().stage()->steps.size()) - 1}) {
            QTest::mouseClick(chart, Qt::LeftButton, {}, chart->columnOf(step).topLeft().toPoint());
            QCOMPARE(selection().step(), step);
        }
        QTest::keyClick(chart, Qt::Key_Left);
        QCOMPARE(selection().step(), int(selection().stage()->steps.size()) - 2);
        QVERIFY(chart->readout().startsWith(pass()));
    }

    void readsVersion1Settings()
    {
        Settings settings = loadSettings("tests/app/version1.ini");
        QCOMPARE(settings.dark, true);
        QVERIFY(!settings.projector && settings.language.isEmpty()); // It is older than these keys.
        QCOMPARE(settings.recent, QList<QStringList>({{"shaders/scene.vert", "shaders/scene.frag"}}));
        settings.dark = false; // The theme is the application's, and would outlast this test.
        MainWindow window({}, settings);
        window.workspace().openExample(openingExample());
        window.show();
        QVERIFY(window.panels().ir->isVisible() && !window.panels().uses->isVisible());

        // It knows nothing of the later panels.
        QTRY_VERIFY(window.panels().preview->isInSight() &&
                    2 * window.panels().preview->height() > window.panels().source->height());
        QCOMPARE(window.panels().preview->parentWidget()->x(), window.panels().source->parentWidget()->x());
        const auto dockOf = [](const Panel *panel) { return static_cast<QDockWidget *>(panel->parentWidget()); };
        const Panels &p = window.panels();
        for (const Panel *panel : QList<Panel *>{p.bindings, p.inputs, p.options, p.pipeline, p.profile, p.matrix})
            QVERIFY(window.tabifiedDockWidgets(dockOf(p.graph)).contains(dockOf(panel)) && panel->isVisible());
        // Only older versions of Qt list the hidden ones too.
        QCOMPARE(std::ranges::count_if(window.tabifiedDockWidgets(dockOf(p.graph)), &QWidget::isVisible), 6);
        for (const Panel *panel : p.ofComparison())
            QVERIFY(!panel->isVisible());
        QTRY_VERIFY(window.panels().graph->isInSight());
        QVERIFY(window.tabifiedDockWidgets(dockOf(p.steps)).contains(dockOf(p.stepChart)) && p.steps->isInSight());
        trigger(window, "show_live_ranges");
        QTRY_VERIFY(p.liveRanges->chart()->code());
    }

    void screenshotNeedsNoDisplayAndLeavesNoSettings()
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        environment.insert("XDG_CONFIG_HOME", m_folder->filePath("config"));
        QProcess program;
        program.setProcessEnvironment(environment);
        const QString picture = m_folder->filePath("w.png");
        const auto run = [&](const QString &step) {
            program.start(PASSLENS_PROGRAM, {write("a.frag", fragment), "--step", step, "--screenshot", picture});
            return program.waitForFinished(patience) && program.exitStatus() == QProcess::NormalExit
                       ? program.exitCode()
                       : -1;
        };
        QCOMPARE(run("first"), ExitDone);
        QCOMPARE(QImage(picture).size(), QSize(1920, 1080));
        QVERIFY(!QDir(m_folder->filePath("config/passlens")).exists());
        QCOMPARE(run("no_such_pass"), ExitRefused);
        QVERIFY(program.readAllStandardError().contains("no_such_pass"));
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
