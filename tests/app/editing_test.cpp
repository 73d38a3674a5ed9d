#include "tests/app/drag_point.h"
#include "tests/app/window_fixture.h"
#include "views/compare/compare_panel.h"
#include "views/compare/wording.h"
#include "views/panels/preview_panel.h"
#include "views/panels/steps_panel.h"
#include "views/pipeline/ir_edit_panel.h"
#include "views/pipeline/plan_tree.h"
#include "views/run/picture_view.h"

#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QSpinBox>

using namespace passlens;
using Texts = std::vector<std::string>;

/// Edits of the pipeline and of the IR, made as a user makes them.
class EditingTest : public WindowFixture
{
    Q_OBJECT

    PlanTree *plan() const { return panels().pipeline->findChild<PlanTree *>(); }
    QLineEdit *ruleField() const { return panels().pipeline->findChild<QLineEdit *>("rule"); }
    SourceEditor *irEditor() const { return panels().irEdit->editor(); }
    const PipelineEdits &edits() const { return m_window->session().options().edits; }
    QString code() const { return QString::fromStdString(selection().stage()->assemblies.front().text); }

    bool command(const char *id)
    {
        auto *action = m_window->findChild<QAction *>(id);
        const bool isEnabled = action->isEnabled();
        action->trigger();
        return isEnabled && settle();
    }

    QTreeWidgetItem *row(const QString &name) const
    {
        return plan()->findItems(name, Qt::MatchExactly | Qt::MatchRecursive).value(0);
    }

    bool press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        return settle();
    }

    bool pressOn(const QString &name, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        plan()->setCurrentItem(row(name));
        return command("show_pipeline") && row(name) && press(key, modifiers);
    }

    /// Sends the tree the events of a drag that ends at a part of another row's height.
    bool drag(const QString &name, const QString &target, double height)
    {
        plan()->setCurrentItem(row(name));
        const std::unique_ptr<QMimeData> data(plan()->model()->mimeData({plan()->currentIndex()}));
        plan()->scrollToItem(row(target), PlanTree::PositionAtCenter);
        const QRect box = plan()->visualItemRect(row(target));
        const DragPoint at(box.left() + 40, box.top() + int(height * (box.height() - 1)));
        QDragEnterEvent enter(at, Qt::MoveAction, data.get(), Qt::LeftButton, {});
        QDragMoveEvent move(at, Qt::MoveAction, data.get(), Qt::LeftButton, {});
        QDropEvent drop(at, Qt::MoveAction, data.get(), Qt::LeftButton, {});
        for (QEvent *event : std::initializer_list<QEvent *>{&enter, &move, &drop})
            QApplication::sendEvent(plan()->viewport(), event);
        QApplication::processEvents();
        return drop.isAccepted() && settle();
    }

    void goToStep(const char *name) { selection().setStep(*findStep(*selection().stage(), name)); }

    /// Picks a pass in the next dialog.
    static void choosePassSoon(const QString &pass)
    {
        QTimer::singleShot(0, [pass] {
            auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
            QTest::keyClicks(dialog->findChild<QLineEdit *>(), pass);
            dialog->accept();
        });
    }

    bool retype(const QString &old, const QString &text)
    {
        if (!irEditor()->findFirst(old, false, true, false, true))
            return false;
        QTest::keyClicks(irEditor(), text);
        return settle();
    }

    bool editSquareRoot()
    {
        if (!openFragment())
            return false;
        goToStep("lower_vars_to_ssa#1");
        return command("edit_ir") && retype("fsqrt", "fcos");
    }

private slots:
    void aRuleIsAddedChangedAndRemoved()
    {
        QVERIFY(openFragment() && command("add_rule") && ruleField()->hasFocus());
        const QString original = code();
        QVERIFY(enter(ruleField(), "fmul(x, y) => fadd(x, z)") && press(Qt::Key_Return));
        QVERIFY(complaintAt(ruleField()).startsWith("Column 23") && edits().empty());
        QVERIFY(enter(ruleField(), "fmul(x, y) => fadd(x, y)") && press(Qt::Key_Return));
        QVERIFY(code() != original && ruleField()->text().isEmpty() && plan()->hasFocus());

        QVERIFY(press(Qt::Key_Return) && ruleField()->hasFocus());
        QVERIFY(enter(ruleField(), "fmin(x, y) => fmax(x, y)") && press(Qt::Key_Return));
        QCOMPARE(edits().rules, Texts{"fmin(x, y) => fmax(x, y)"});
        QVERIFY(plan()->currentRow()->mark == PlanRow::Mark::Warning && plan()->currentRow()->help.contains("nothing"));

        QVERIFY(press(Qt::Key_Delete) && edits().empty());
        QCOMPARE(code(), original);
    }

    void undoIsForThePanelThatHasTheKeyboard()
    {
        QVERIFY(openFragment());
        type(4, " ");
        QVERIFY(pressOn("opt_dce:1", Qt::Key_Space));
        QCOMPARE(edits().skipped, Texts{"opt_dce:1"});
        QVERIFY(press(Qt::Key_Z, Qt::ControlModifier) && edits().empty() && editor()->isModified());
        QVERIFY(press(Qt::Key_Y, Qt::ControlModifier) && !edits().empty());
        QVERIFY(command("show_source") && command("undo") && !editor()->isModified() && !edits().empty());
        QVERIFY(command("reset_edits") && edits().empty() && command("undo_edit") && !edits().empty());
    }

    void aClickTurnsAnEntryOffAndOtherOptionsLeaveItSo()
    {
        QVERIFY(openExample("unroll") && edit({.skipped = {"opt_loop_unroll"}}) && command("show_pipeline"));
        QVERIFY(code().contains("while"));
        plan()->scrollToItem(row("opt_loop_unroll:1"));
        const QRect box = plan()->visualItemRect(row("opt_loop_unroll:1"));
        QTest::mouseClick(plan()->viewport(), Qt::LeftButton, {}, {box.left() + 14, box.center().y()});
        QVERIFY(settle() && enter(field("macros"), "FAST"));
        QCOMPARE(edits().skipped, Texts{"opt_loop_unroll:2"});
        QVERIFY(!code().contains("while"));
    }

    void aHiddenPlanCatchesUpWhenItIsShown()
    {
        const auto changes = [this] { return row("opt_loop_unroll:1")->text(PlanTree::ChangesColumn); };
        QVERIFY(!panels().pipeline->isInSight() && openExample("unroll"));
        QCOMPARE(changes(), "");
        QVERIFY(command("show_pipeline"));
        QTRY_VERIFY(changes().startsWith("1 of "));
    }

    void aHiddenEditorOfTheIrCatchesUpWhenItIsShown()
    {
        QVERIFY(openFragment() && command("edit_ir") && command("show_source") && !panels().irEdit->isInSight());
        type(6, "wave = exp2(wave);");
        QVERIFY(settle() && code().contains("exp") && !irEditor()->text().contains("fexp2"));
        QVERIFY(command("show_ir_edit"));
        QTRY_VERIFY(irEditor()->text().contains("fexp2"));
    }

    void aMovedPassIsMarkedWithWhatItNeeds()
    {
        QVERIFY(openExample("sampler_arrays") && pressOn("assign_bindings", Qt::Key_Down, Qt::ControlModifier));
        QCOMPARE(edits().moved, Texts{"assign_bindings@lower_io:1"});
        while (selection().compilation()->succeeded())
            QVERIFY(press(Qt::Key_Down, Qt::ControlModifier));
        QCOMPARE(edits().moved, Texts{"assign_bindings@lower_samplers:1"});
        QCOMPARE(row("lower_samplers")->text(PlanTree::NoteColumn), "needs assign_bindings before it");
        QVERIFY(row("assign_bindings")->text(PlanTree::NoteColumn).startsWith("lower_samplers needs it"));
        QVERIFY(command("next_problem") && plan()->currentItem() == row("lower_samplers"));
        QVERIFY(pressOn("assign_bindings", Qt::Key_Delete) && edits().empty());
    }

    void aDroppedEntryIsMovedAndStaysCurrent()
    {
        QVERIFY(openExample("unroll") && command("show_pipeline"));
        QVERIFY(drag("opt_licm", "opt_bit_reverse", 0.2));
        QCOMPARE(edits().moved, Texts{"opt_licm@opt_load_store_vectorize:1"});
        QVERIFY(drag("opt_licm", "Optimise", 0.5));
        QCOMPARE(edits().moved, Texts{"opt_licm@optimise:start"});
        QVERIFY(drag("opt_licm", "Simplify variables", 0.0));
        QCOMPARE(edits().moved, Texts{"opt_licm@inline_functions:1"});
        QVERIFY(drag("opt_licm", "Simplify variables", 1.0));
        QCOMPARE(edits().moved, Texts{"opt_licm@simplify:start"});
        QVERIFY(drag("opt_licm", "lower_returns", 0.8));
        QCOMPARE(edits().moved, Texts{"opt_licm@lower_returns:1"});
        QCOMPARE(plan()->currentItem(), plan()->topLevelItem(0)->child(1));
        QVERIFY(settle() &&
                selection().stage()->steps[*findStep(*selection().stage(), "first") + 2].pass == "opt_licm");
    }

    void aPassJoinsALoopAndCanBeMovedOutOfIt()
    {
        QVERIFY(openExample("unroll"));
        choosePassSoon("opt_licm");
        QVERIFY(pressOn("Optimise", Qt::Key_Insert));
        QCOMPARE(edits().inserted, Texts{"opt_licm@optimise:start"});
        QVERIFY(std::ranges::count_if(selection().stage()->steps, isInserted) > 1);
        m_window->activateWindow();
        QTRY_VERIFY(plan()->hasFocus());
        QVERIFY(press(Qt::Key_Up, Qt::ControlModifier));
        QVERIFY(plan()->currentRow()->note.contains("never ran"));
        QVERIFY(press(Qt::Key_Delete) && edits().empty());
    }

    void anOptionIsSetInItsRow()
    {
        QVERIFY(openExample("unroll") && pressOn("max_iterations = 32", Qt::Key_Return));
        plan()->findChild<QSpinBox *>()->setValue(2);
        QVERIFY(press(Qt::Key_Return));
        QTRY_COMPARE(edits().options, Texts{"opt_loop_unroll.max_iterations=2"});
        QVERIFY(settle() && code().contains("while"));
        QVERIFY(pressOn("max_iterations = 2", Qt::Key_Delete) && edits().empty());

        QVERIFY(pressOn("inexact", Qt::Key_Space));
        QCOMPARE(row("add_zero")->checkState(0), Qt::Unchecked);
        QCOMPARE(row("multiply_by_one")->checkState(0), Qt::Checked);
        QVERIFY(pressOn("add_zero", Qt::Key_Space));
        QCOMPARE(edits().options, (Texts{"opt_algebraic.inexact=off", "opt_algebraic.add_zero=on"}));
    }

    void aStepHasTheSameCommands()
    {
        QVERIFY(openExample("unroll"));
        goToStep("opt_loop_unroll");
        QVERIFY(panels().steps->findChild<QMenu *>()->actions().contains(m_window->findChild<QAction *>("skip_step")));
        QVERIFY(command("show_entry") && plan()->currentItem() == row("opt_loop_unroll:1"));
        choosePassSoon("opt_cse");
        QVERIFY(command("insert_after_step") && command("skip_step"));
        QCOMPARE(edits(),
                 (PipelineEdits{.skipped = {"opt_loop_unroll:1"}, .inserted = {"opt_cse@opt_loop_unroll:1#1"}}));
        QVERIFY(std::ranges::none_of(selection().stage()->steps, isInserted));
        QVERIFY(problems().value(0).contains("it follows opt_loop_unroll:1, which is turned off"));
        goToStep("spirv");
        QVERIFY(!command("skip_step") && !command("edit_ir"));
    }

    void theSelectionStaysNearAStepThatGoes()
    {
        QVERIFY(openExample("unroll"));
        const int opening = selection().step();
        QVERIFY(command("skip_step"));
        QCOMPARE(selection().step(), opening - 1);

        QVERIFY(command("reset_edits"));
        goToStep("opt_cse#1");
        const int first = selection().step();
        QVERIFY(command("skip_step") && command("compile"));
        QCOMPARE(selection().step(), first - 1);

        // A later run stays itself when earlier ones come back.
        goToStep("opt_cse:2#1");
        selection().setPinnedStep(selection().step());
        QVERIFY(command("reset_edits"));
        QCOMPARE(selection().step(), *findStep(*selection().stage(), "opt_cse:2#1"));
        QCOMPARE(selection().pinnedStep(), selection().step());
    }

    void theOriginalStandsBesideTheEdit()
    {
        QVERIFY(openExample("unroll") && edit({.skipped = {"opt_licm", "opt_loop_unroll"}}) &&
                command("compare_original"));
        const CompareState &state = m_window->compareState();
        const QString verdict = Wording(*state.result()).verdict(state.stage());
        QVERIFY2(verdict.contains("at opt_loop_unroll, because you added --skip opt_loop_unroll;"),
                 qPrintable(verdict));
        QVERIFY(panels().pipeline->isInSight() && command("reset_edits"));
        QCOMPARE(state.stage()->firstDifference, -1);
        QVERIFY(command("compare_original") && !state.isOn());
    }

    void mesaHasNoPlanToEdit()
    {
        QVERIFY(open({"tests/mesa/logs/print.log"}));
        QVERIFY(selection().stage() && plan()->topLevelItemCount() == 0 && !command("add_rule") && !command("edit_ir"));
        QVERIFY(openFragment() && plan()->topLevelItemCount() > 0);
        m_window->session().setProfile("mesa-skl");
        QVERIFY(settle() && plan()->topLevelItemCount() == 0 && !ruleField()->isEnabled());
    }

    void laterStepsAndThePreviewFollowAnEditOfTheIr()
    {
        QVERIFY(openFragment());
        const QImage before = panels().preview->picture()->image();
        QVERIFY(editSquareRoot());
        QTRY_COMPARE(pass(), "edit_ir");
        QVERIFY(code().contains("cos") && !code().contains("sqt"));
        QCOMPARE(selection().diff()->changed, 1);
        QCOMPARE(selection().diff()->added + selection().diff()->removed, 0);
        QVERIFY(settle() && panels().preview->picture()->image() != before);
        editor()->goTo({5});
        QVERIFY(selectedText(assembly()).join(' ').contains("cos"));

        // All that was typed in one go is one step of undo.
        QVERIFY(retype("fcos", "fexp2") && code().contains("exp"));
        QVERIFY(command("undo_edit") && edits().empty() && irEditor()->text().contains("fsqrt"));
        QVERIFY(command("redo_edit") && irEditor()->text().contains("fexp2"));
        QVERIFY(command("remove_ir_edit") && code().contains("sqt"));
    }

    void anErrorInTheIrHasItsPlaceAndIsNotApplied()
    {
        QVERIFY(editSquareRoot() && retype("fcos", "fcoz"));
        const auto *errors = panels().irEdit->findChild<QListWidget *>();
        const int line = lineWith(irEditor(), "fcoz");
        QCOMPARE(errors->item(0)->text(),
                 QString("%1:%2: unknown opcode 'fcoz'").arg(line + 1).arg(irEditor()->text(line).indexOf("fcoz") + 1));
        QVERIFY(retype("fcoz", "f2f64"));
        QVERIFY(errors->item(0)->text().startsWith(QString("%1:3: ").arg(line + 1)));
        QVERIFY(code().contains("cos") && problems().isEmpty());
    }

    void anEditOfTheIrSaysThatTheSourceHasMovedOn()
    {
        QVERIFY(editSquareRoot());
        type(6, "wave += 1.0;");
        QVERIFY(settle() && problems().value(0).contains("has changed since you edited it") && code().contains("cos"));
        QVERIFY(command("remove_ir_edit") && problems().isEmpty());
        QTRY_VERIFY(irEditor()->text().contains("fadd"));
    }

    void anEditOfTheIrWaitsWhileItsPassIsOff()
    {
        QVERIFY(openFragment());
        goToStep("opt_cse#1");
        QVERIFY(command("edit_ir") && retype("fsqrt", "fcos") && pressOn("opt_cse:1", Qt::Key_Space));
        QVERIFY(!findStep(*selection().stage(), "edit_ir") && code().contains("sqt"));
        QCOMPARE(problems().size(), 1);
        QVERIFY(problems()[0].contains("it follows opt_cse:1, which is turned off"));
        QTRY_VERIFY(textsIn(*panels().irEdit).contains("no longer runs"));
        QVERIFY(irEditor()->text().contains("fcos"));
        QVERIFY(pressOn("opt_cse:1", Qt::Key_Space) && problems().isEmpty() && code().contains("cos"));
    }

    void anEditFromTheCommandLineKeepsToItsEntry()
    {
        QVERIFY(openFragment());
        ShaderOptions options;
        const std::string text = selection().code(*findStep(*selection().stage(), "opt_cse#2"))->text;
        options.edits.irEdits = {{Stage::Fragment, "opt_cse#2", {"a.ir", text}}};
        makeWindow(options);
        QVERIFY(openFragment());
        QCOMPARE(edits().irEdits.at(0).step, "opt_cse:1#2");
    }

    void saveIsForTheEditorThatHasTheKeyboard()
    {
        QVERIFY(openFragment());
        type(4, " ");
        QVERIFY(settle());
        goToStep("lower_vars_to_ssa#1");
        QVERIFY(command("edit_ir") && retype("fsqrt", "fcos"));
        const auto saveWith = [this](const char *id, const char *answer) {
            const Answerer dialog(QMessageBox::Ok, m_folder->filePath(answer));
            m_window->activateWindow();
            return QTest::qWaitForWindowActive(m_window.get()) && command(id);
        };
        const auto saved = [this](const char *name) { return contentOf(m_folder->filePath(name)); };
        QVERIFY(saveWith("save", "one.ir") && saved("one.ir").contains("fcos"));
        QVERIFY(retype("fcos", "unfinished") && saveWith("save", "unasked.ir") &&
                saved("one.ir").contains("unfinished"));
        QVERIFY(saveWith("save_as", "two.ir") && saved("two.ir").contains("unfinished"));
        QCOMPARE(saved("a.frag"), fragment);
        QVERIFY(command("show_source") && saveWith("save", "unasked.ir") && saved("a.frag") != fragment);
    }

    void noEditOfTheIrIsLostWithoutAQuestion()
    {
        QVERIFY(editSquareRoot() && retype("fcos", "unfinished"));
        const QString other = write("b.frag", fragment);
        {
            Answerer keep(QMessageBox::Cancel);
            goToStep("last");
            QVERIFY(command("edit_ir") && !open({other}) && !m_window->close());
            QCOMPARE(keep.questions.size(), 3);
        }
        QVERIFY(retype("unfinished", "fcos"));
        const QString saved = m_folder->filePath("kept.ir");
        {
            Answerer save(QMessageBox::Save, saved);
            QVERIFY(open({other}) && edits().empty() && irEditor()->text().isEmpty());
        }
        QVERIFY(open({saved}) && problems().isEmpty() && code().contains("cos"));
        QVERIFY(!panels().preview->picture()->image().isNull());
        editor()->goTo({uint32_t(lineWith(editor(), "fcos") + 1)});
        QVERIFY(selectedText(assembly()).join(' ').contains("cos"));
    }
};

QTEST_MAIN(EditingTest)
#include "editing_test.moc"
