#include "tests/app/window_fixture.h"
#include "views/code/blame_gutter.h"
#include "views/code/value_column.h"
#include "views/compare/compare_panel.h"
#include "views/compare/facing_views.h"
#include "views/follow/flow_view.h"
#include "views/follow/history_panel.h"
#include "views/follow/search_panel.h"
#include "views/graph/graph_view.h"
#include "views/panels/graph_panel.h"
#include "views/panels/uses_panel.h"
#include "views/pipeline/pipeline_panel.h"
#include "views/run/check_bar.h"

#include <QTreeWidget>

using namespace passlens;

class FollowingTest : public WindowFixture
{
    Q_OBJECT

    bool command(const char *id)
    {
        trigger(*m_window, id);
        QTest::qWait(1);
        return settle();
    }

    bool goToStep(const char *name)
    {
        selection().setStep(*findStep(*selection().stage(), name));
        QTest::qWait(1);
        return settle();
    }

    bool pick(const QString &text)
    {
        clickText(ir(), lineWith(ir(), text), text);
        QTest::qWait(1);
        return settle();
    }

    TableView *history() const { return panels().history->findChild<TableView *>(); }

    static int rowWith(const TableView *table, int column, const QString &text)
    {
        return int(columnText(table, column).indexOf(QRegularExpression(".*" + text + ".*")));
    }

    bool openArithmetic()
    {
        return open({write("a.frag", QByteArray(fragment).replace("root * wave", "root - wave"))}) &&
               command("listing");
    }

    /// To whichever widget has the keyboard.
    bool press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        QTest::qWait(1);
        return settle();
    }

    bool addRule(const char *rule)
    {
        if (!press(Qt::Key_R, Qt::ControlModifier | Qt::AltModifier))
            return false;
        QTest::keyClicks(QApplication::focusWidget(), rule);
        return press(Qt::Key_Return);
    }

private slots:
    /// Only keys and clicks act here, and only what the widgets show is read.
    void aWrongRuleIsHuntedDownAndRemoved()
    {
        QVERIFY(openFragment());
        const CheckBar *verdict = m_window->checkBar();
        const auto *plan = panels().pipeline->findChild<QTreeWidget *>("plan");
        const QString rightCode = assembly()->text();
        QVERIFY(press(Qt::Key_B, Qt::ControlModifier) && verdict->text().contains("values agree"));

        QVERIFY(addRule("fneg(fneg(x)) => x") && addRule("fmul(x, y) => fsub(x, y)"));
        QVERIFY(assembly()->text() != rightCode);
        QVERIFY(press(Qt::Key_B, Qt::ControlModifier));
        QVERIFY2(verdict->text().contains("opt_algebraic is the first wrong step"), qPrintable(verdict->text()));
        QCOMPARE(panels().ir->caption(), "IR after opt_algebraic");
        QVERIFY(selectedText(ir()).join(' ').contains("✗"));

        QVERIFY(press(Qt::Key_Y, Qt::AltModifier) && panels().history->isInSight());
        QCOMPARE(columnText(history(), 2).first(), "colour = root * wave;");
        const int rule = rowWith(history(), 2, "user_rule");
        QCOMPARE(columnText(history(), 2).value(rule), "user_rule_2: fmul(x, y) => fsub(x, y)");
        QVERIFY(rowWith(history(), 2, "= fmul") < rule && rule < rowWith(history(), 2, "= fadd"));
        history()->scrollTo(history()->model()->index(rule, 0));
        clickRow(history(), rule);
        QVERIFY(settle() && panels().pipeline->isInSight() && plan->hasFocus());
        QCOMPARE(plan->currentItem()->text(0), "fmul(x, y) => fsub(x, y)");

        QVERIFY(press(Qt::Key_Delete));
        QCOMPARE(plan->findItems("=>", Qt::MatchContains | Qt::MatchRecursive).size(), 1);
        QCOMPARE(assembly()->text(), rightCode);
        QVERIFY(press(Qt::Key_B, Qt::ControlModifier));
        QVERIFY2(verdict->text().contains(QRegularExpression("No wrong step.* [1-9][0-9,]* values agree")),
                 qPrintable(verdict->text()));
        QVERIFY(!ir()->text().contains("✗") && rowWith(history(), 2, "user_rule") < 0);
    }

    void historyLeadsToEachStepAndStaysWhileItIsWalked()
    {
        QVERIFY(openArithmetic() && goToStep("first") && pick("fsub") && command("show_history"));
        const QStringList story = columnText(history(), 2);
        QCOMPARE(story.first(), "colour = root - wave;");
        QVERIFY(story.contains("lower_fsub: fsub(x, y) => fadd(x, fneg(y))"));

        for (const auto &[text, step] :
             {std::pair{"= fadd", "opt_algebraic"}, {"OpFSub", "spirv"}, {"add \\(8\\) r", "allocate_registers"}}) {
            const int row = rowWith(history(), 2, text);
            history()->showRow(row);
            clickRow(history(), row);
            QCOMPARE(pass(), step);
            QVERIFY(selectedText(ir()).join(' ').contains(QRegularExpression(text)));
            QCOMPARE(columnText(history(), 2), story);
        }
        QVERIFY(goToStep("opt_algebraic"));
        QCOMPARE(history()->currentIndex().row(), rowWith(history(), 2, "= fadd"));

        QVERIFY(pick("fsin"));
        QVERIFY(columnText(history(), 2).contains("float wave = sin(v.y);"));
        type(4, "    // moved down\r");
        QVERIFY(settle());
        QVERIFY(!columnText(history(), 2).contains("float wave = sin(v.y);"));
        QVERIFY(pick("fsin"));
        QCOMPARE(columnText(history(), 1).first(), "line 7");
    }

    void blameNamesTheStepAndGoesThere()
    {
        QVERIFY(openArithmetic() && goToStep("last"));
        QCOMPARE(ir()->blame()->width(), 0);
        QVERIFY(command("blame"));
        const int row = lineWith(ir(), "= fadd");
        QTRY_VERIFY(ir()->blame()->stepOf(row) >= 0);
        QCOMPARE(selection().stage()->steps[ir()->blame()->stepOf(row)].pass, "opt_algebraic");
        QCOMPARE(assembly()->blame()->width(), 0);
        ir()->goToRow(row);
        QTest::mouseClick(ir()->blame(), Qt::LeftButton, {}, {20, ir()->rowRect(row).top() + 4});
        QCOMPARE(pass(), "opt_algebraic");
        QVERIFY(selectedText(ir()).join(' ').contains("= fadd"));
    }

    void searchStartsFromTheCaretAndLeadsToWhereTextGoes()
    {
        QVERIFY(openArithmetic() && goToStep("first") && command("diff"));
        ir()->setFocus();
        QVERIFY(pick("fsub") && command("search_steps"));
        auto *hits = panels().search->findChild<TableView *>();
        QCOMPARE(columnText(hits, 0), (QStringList{"spirv_to_ir", "opt_algebraic"}));
        QVERIFY(
            panels().search->findChild<QLabel *>("explanation")->text().contains("last disappears in opt_algebraic"));
        clickRow(hits, 1);
        QCOMPARE(pass(), "opt_algebraic");
        QVERIFY(selectedText(ir()).join(' ').contains("fsub"));

        QVERIFY(enter(panels().search->findChild<QLineEdit *>(), "fsi"));
        QCOMPARE(hits->model()->rowCount(), 0);
        QVERIFY(command("whole_words"));
        QCOMPARE(columnText(hits, 0).last(), "select_instructions");
        clickRow(hits, hits->model()->rowCount() - 1);
        QVERIFY(selectedText(ir()).join(' ').contains("math.sin"));
    }

    void theSliceFadesEveryView()
    {
        QVERIFY(openArithmetic() && goToStep("last") && pick("fsin"));
        const auto faded = [](const CodeView *view, const char *text) {
            return view->isOutsideSlice(lineWith(view, text));
        };
        QVERIFY(!faded(ir(), "fsqrt"));
        QVERIFY(command("slice"));
        QVERIFY(faded(ir(), "fsqrt") && faded(ir(), "fadd") && !faded(ir(), "fsin") && !faded(ir(), "barycentric"));
        QVERIFY(faded(assembly(), "math.sqt") && !faded(assembly(), "math.sin"));
        QVERIFY(goToStep("first"));
        QVERIFY(editor()->isOutsideSlice(4) && !editor()->isOutsideSlice(5));
        QVERIFY(pick("fsub"));
        QVERIFY(!faded(ir(), "fsqrt") && !editor()->isOutsideSlice(4));
        QVERIFY(command("slice"));
        QVERIFY(!editor()->isOutsideSlice(0));
    }

    void theDataFlowShowsSourcesAboveAndUsersBelow()
    {
        QVERIFY(openArithmetic() && goToStep("last") && pick("fsin") && command("data_flow"));
        FlowView *flow = panels().graph->flowView();
        const auto nodeWith = [&](const char *text) {
            const auto found =
                std::ranges::find_if(flow->nodes(), [&](FlowNode *node) { return node->toolTip().contains(text); });
            return found == flow->nodes().end() ? nullptr : *found;
        };
        QVERIFY(nodeWith("fsin")->content().isSubject);
        QVERIFY(!nodeWith("fsqrt"));
        QVERIFY(nodeWith("load_interpolated")->y() < nodeWith("fsin")->y() &&
                nodeWith("fsin")->y() < nodeWith("fneg")->y());
        QTest::mouseClick(flow->viewport(), Qt::LeftButton, {},
                          flow->mapFromScene(nodeWith("fneg")->sceneBoundingRect().center()));
        QVERIFY(settle());
        QVERIFY(nodeWith("fneg")->content().isSubject && nodeWith("fadd"));
        QVERIFY(selectedText(ir()).join(' ').contains("fneg"));
    }

    void backAndForwardRetraceStagesStepsAndLines()
    {
        QVERIFY(open({write("a.vert", vertex), write("a.frag", fragment)}) && command("listing"));
        const auto place = [&] {
            return QString("%1 %2 %3").arg(int(stage())).arg(selection().step()).arg(selectedText(ir()).join(' '));
        };
        m_window->tabs().chooseStage(Stage::Fragment);
        QVERIFY(goToStep("first") && pick("fsqrt"));
        QStringList places{place()};
        QVERIFY(pick("fmul"));
        places << place();
        QVERIFY(goToStep("last"));
        places << place();
        QVERIFY(command("previous_stage"));
        places << place();
        QVERIFY(!m_window->findChild<QAction *>("go_forward")->isEnabled());
        for (int i = 2; i >= 0; --i) {
            QVERIFY(command("go_back"));
            QCOMPARE(place(), places[i]);
        }
        QTest::mouseClick(ir()->viewport(), Qt::ForwardButton);
        QCOMPARE(place(), places[1]);

        // After an edit the step and the source line are left of a place, and a new move drops those ahead.
        editor()->append("// edited\n");
        QVERIFY(settle() && command("go_back"));
        QCOMPARE(selection().sourceLine(), 5u);
        QVERIFY(pick("fmul"));
        QVERIFY(!m_window->findChild<QAction *>("go_forward")->isEnabled());
        const Answerer discarding(QMessageBox::Discard);
        QVERIFY(openFragment());
        QVERIFY(!m_window->findChild<QAction *>("go_back")->isEnabled());
    }

    void theSelectedBlockKeepsItsPlace()
    {
        QVERIFY(openExample("loop_phi") && command("listing") && goToStep("first") && pick("fsub"));
        const GraphView *graph = panels().graph->view();
        const auto corner = [&] {
            return graph->mapFromScene((*std::ranges::find_if(graph->blocks(), &BlockItem::isHighlighted))->pos());
        };
        QVERIFY(goToStep("lower_vars_to_ssa"));
        const QPoint before = corner();
        const QRectF layout = graph->scene()->itemsBoundingRect();
        for (const char *step : {"copy_prop", "opt_algebraic", "opt_if", "last"}) {
            QVERIFY(goToStep(step));
            QVERIFY2((corner() - before).manhattanLength() <= 2, step);
        }
        QVERIFY(graph->scene()->itemsBoundingRect() != layout);
    }

    void aValidatorErrorIsDrawnOnTheInstructionAndItsUseList()
    {
        ShaderOptions options;
        options.edits.inserted = {"fault_stale_use@opt_dce"};
        makeWindow(options);
        QVERIFY(openFragment());
        m_window->show();
        QCOMPARE(pass(), "fault_stale_use");
        QVERIFY(goToStep("first"));
        QVERIFY(!ir()->text().contains("✗"));
        clickRow(panels().problems->findChild<TableView *>(), 0);
        QCOMPARE(pass(), "fault_stale_use");
        QVERIFY(selectedText(ir()).join(' ').contains("✗ its use list holds a source of"));
        const auto *uses = panels().uses->findChild<TableView *>();
        QCOMPARE(columnText(uses, 0).last(), "✗ stale entry");
        QVERIFY(pick("= mov") && selectedText(ir()).join(' ').contains("✗"));
        QCOMPARE(columnText(uses, 0), (QStringList{"definition", "✗ not on the list"}));
    }

    void inAComparisonThePickedSideIsFollowed()
    {
        QVERIFY(openFragment() && addRule("fsqrt(x) => fcos(x)") && command("compare_original"));
        const FacingViews &views = panels().comparison->views();
        const auto pickOn = [&](int side, const char *text) {
            clickText(views.view(side), lineWith(views.view(side), text), text);
            return command("show_history");
        };
        QVERIFY(pickOn(1, "fcos"));
        QVERIFY(rowWith(history(), 2, "user_rule_1") >= 0 && rowWith(history(), 2, "math.cos") >= 0);
        QVERIFY(pickOn(0, "fsqrt"));
        QVERIFY(rowWith(history(), 2, "user_rule_1") < 0 && panels().comparison->isInSight());

        const int row = rowWith(history(), 2, "math.sqt");
        history()->showRow(row);
        clickRow(history(), row);
        QVERIFY(settle());
        QVERIFY(selectedText(views.view(0)).join(' ').contains("math.sqt"));
        QCOMPARE(history()->currentIndex().row(), row);

        QVERIFY(command("blame") && command("slice"));
        for (const int side : {0, 1}) {
            const CodeView *view = views.view(side);
            QTRY_VERIFY(view->blame()->width() > 0 && view->blame()->stepOf(lineWith(view, "math.sin")) > 0);
            QVERIFY(view->isOutsideSlice(lineWith(view, "math.sin")));
        }
        QVERIFY(command("compare_original") && command("listing") && goToStep("last") && pick("fcos") &&
                command("show_history"));
        QVERIFY(rowWith(history(), 2, "user_rule_1") >= 0);
    }

    void theCodeKeepsItsRoomBesideBlameAndValues()
    {
        QVERIFY(openFragment() && command("blame"));
        const int withNames = ir()->blame()->width();
        QVERIFY(addRule("fmul(x, y) => fadd(x, y)") && press(Qt::Key_B, Qt::ControlModifier));
        QVERIFY(ir()->values()->isVisible() && ir()->blame()->width() < withNames / 2);
        QVERIFY(ir()->rowRect(ir()->selectedLines().back()).height() <= 5 * ir()->textHeight(0));
    }

    void aStepShowsWhatBecameOfTheAnalyses()
    {
        QVERIFY(openExample("loop_phi") && goToStep("copy_prop"));
        const auto *analyses = panels().ir->findChild<QLabel *>("analyses");
        QCOMPARE(analyses->text(), "Kept: block indices, dominance · Invalidated: loops, liveness");
        QVERIFY(goToStep("spirv") && analyses->isHidden());
    }
};

QTEST_MAIN(FollowingTest)
#include "following_test.moc"
