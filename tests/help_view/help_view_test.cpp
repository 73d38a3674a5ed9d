#include "compiler/listing/dense_numbers.h"
#include "tests/app/window_fixture.h"
#include "tests/mesa/samples.h"
#include "views/code/help_html.h"
#include "views/code/value_column.h"
#include "views/common/text.h"
#include "views/compare/compare_panel.h"
#include "views/follow/history_panel.h"
#include "views/follow/search_panel.h"
#include "views/panels/steps_panel.h"
#include "views/panels/uses_panel.h"
#include "views/pipeline/ir_edit_panel.h"
#include "views/state/watch.h"

#include <QHelpEvent>
#include <QPlainTextEdit>
#include <QTextDocumentFragment>
#include <QToolTip>

using namespace passlens;

namespace {

QString plain(const QString &html)
{
    return QTextDocumentFragment::fromHtml(html).toPlainText().simplified();
}

/// Puts the caret after the first character of the text, and scrolls there.
long goToText(CodeWidget *code, const QString &text)
{
    const qsizetype at = code->text().toUtf8().indexOf(text.toUtf8());
    if (at < 0)
        qFatal("the code lacks %s", qPrintable(text));
    code->send(QsciScintilla::SCI_GOTOPOS, at + 1);
    return at + 1;
}

/// The tool tip that a pointer on the text brings up.
QString hover(CodeWidget *code, const QString &text)
{
    const long position = goToText(code, text);
    const QPoint point(int(code->send(QsciScintilla::SCI_POINTXFROMPOSITION, 0, position)) + 2,
                       int(code->send(QsciScintilla::SCI_POINTYFROMPOSITION, 0, position)) + 4);
    QToolTip::showText(QPoint(), "earlier", code->viewport());
    QHelpEvent event(QEvent::ToolTip, point, code->viewport()->mapToGlobal(point));
    QApplication::sendEvent(code->viewport(), &event);
    // An empty tool tip only starts to hide the one before.
    return QToolTip::text() == "earlier" ? QString() : plain(QToolTip::text());
}

QString toolTipsIn(const QWidget *panel)
{
    const QAbstractItemModel *model = panel->findChild<TableView *>()->model();
    QString tips;
    for (int row = 0; row < model->rowCount(); ++row)
        tips += plain(model->index(row, 0).data(Qt::ToolTipRole).toString()) + '\n';
    return tips;
}

bool mentionsIds(const QWidget *panel)
{
    return std::ranges::any_of(panel->findChildren<QLabel *>(), [&](const QLabel *label) {
        return label->isVisibleTo(panel) && label->text().contains("own ids");
    });
}

} // namespace

class HelpViewTest : public WindowFixture
{
    Q_OBJECT

    bool goTo(const char *step)
    {
        selection().setStep(*findStep(*selection().stage(), step));
        return settle();
    }

    bool openScaled()
    {
        return open({write("a.frag", QByteArray(fragment).replace("root * wave", "root * wave * 1.0 - v.z"))}) &&
               goTo("opt_algebraic");
    }

    QString explain()
    {
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_F1, Qt::ShiftModifier);
        auto *popup = qobject_cast<QLabel *>(QApplication::activePopupWidget());
        const QString text = popup ? plain(popup->text()) : QString();
        if (popup)
            QTest::keyClick(popup, Qt::Key_Escape);
        return text;
    }

private slots:
    void hoveringExplainsOpcodesAndRules()
    {
        QVERIFY(openScaled());
        for (const char *mode : {"listing", "side_by_side", "diff"}) {
            trigger(*m_window, mode);
            QVERIFY(settle());
            QCOMPARE(hover(ir(), "fsqrt"), "fsqrt float = fsqrt float a The square root.");
            QVERIFY(hover(ir(), "lower_fsub").contains("fsub(x, y) => fadd(x, fneg(y)) It is exact"));
        }
        QCOMPARE(hover(ir(), "colour"), "");
        QVERIFY(hover(assembly(), "math.sqt").contains("The square root. It runs in the extended math unit"));
        const QString send = hover(assembly(), "sendc");
        QVERIFY(send.contains("same pixels") && send.contains("escriptor"));

        m_window->session().setProfile("tgsi");
        QVERIFY(settle());
        QVERIFY(hover(assembly(), "SQRT").contains("SQRT dst, a.x The square root."));
    }

    void hoveringWorksInEditorsAndComparisons()
    {
        QVERIFY(openScaled());
        QCOMPARE(hover(editor(), "sqrt"), "");
        trigger(*m_window, "edit_ir");
        QVERIFY(settle());
        QVERIFY(hover(panels().irEdit->editor(), "fsin").contains("The sine"));
        QCOMPARE(hover(panels().irEdit->editor(), "colour"), "");

        QVERIFY(openExample("gradient.frag"));
        for (CodeView *side : panels().comparison->findChildren<CodeView *>())
            QVERIFY(!hover(side, side->text().contains("fmul") ? "fmul" : "mul").isEmpty());
    }

    void mesasOpcodesBorrowOurHelp()
    {
        QVERIFY(open({write("a.log", sampleLog("print"))}));
        for (CodeWidget *code : QList<CodeWidget *>{ir(), editor()})
            QVERIFY(hover(code, "load_const").contains("A constant. This describes PassLens's opcode"));
        QVERIFY(open({write("b.log", sampleLog("intel"))}));
        for (CodeWidget *code : QList<CodeWidget *>{assembly(), editor()})
            QVERIFY(hover(code, "mov(").contains("converts it if the destination has another type"));
    }

    void aUsersRuleIsExplainedInTheDiffAndTheHistory()
    {
        QVERIFY(openFragment());
        PipelineEdits edits;
        edits.rules = {"fsin(x) => fcos(x)"};
        QVERIFY(edit(edits) && goTo("opt_algebraic"));
        QVERIFY(hover(ir(), "user_rule_1").contains("fsin(x) => fcos(x) A rule of your own"));
        ir()->goToRow(lineWith(ir(), "fcos"));
        trigger(*m_window, "show_history");
        QTRY_VERIFY_WITH_TIMEOUT(toolTipsIn(panels().history).contains("A rule of your own"), patience);
        QVERIFY(toolTipsIn(panels().history).contains(selection().stage()->steps[selection().step()].help.english));
    }

    void textStaysText()
    {
        const Help help{"<i>&amp;", "a <b> %1 </table>", {Message(TR_NOOP("Test", "{0}."), "<img src=x> %2")}};
        QCOMPARE(plain(helpHtml(help)), "<i>&amp; a <b> %1 </table> <img src=x> %2.");
    }

    void theKeyExplainsTheFocusedCode()
    {
        QVERIFY(openScaled());
        ir()->setFocus();
        goToText(ir(), "fsqrt");
        QCOMPARE(explain(), "fsqrt float = fsqrt float a The square root.");
        ir()->goToRow(lineWith(ir(), "lower_fsub"));
        const QString ofLine = explain();
        QVERIFY(ofLine.contains("Adds floats.") && ofLine.contains("fsub(x, y) =>"));
        assembly()->setFocus();
        assembly()->goToRow(lineWith(assembly(), "math.sin"));
        QVERIFY(explain().contains("The sine"));
        editor()->setFocus();
        const QString none = explain();
        QVERIFY2(none.contains("no help"), qPrintable(none));
    }

    void denseNumbersKeepTheSelectionAndTheDiff()
    {
        QVERIFY(openScaled());
        ir()->goToRow(lineWith(ir(), "fsqrt"));
        selection().watch().start({.x = 9, .y = 9});
        QVERIFY(settle());
        const Selection::Focus focus = selection().focus();
        const QString id = '%' + QString::number(focus.value.id);
        const QString withIds = ir()->text();
        const QString value = ir()->values()->cellAt(ir()->caretLine()).value;
        const std::vector<int> rows = ir()->selectedLines();
        const std::vector<int> machineRows = assembly()->selectedLines();

        ir()->setFocus();
        QTest::keyClick(ir(), Qt::Key_N, Qt::ControlModifier | Qt::AltModifier);
        QVERIFY(settle());
        const QString number = toQString(selection().denseNumbers()->renumber(id.toStdString()));
        QVERIFY(number != id && ir()->text().contains(number + " = fsqrt"));
        QVERIFY(panels().uses->caption().contains("Uses of " + number));
        QVERIFY(panels().ir->caption().contains("dense"));
        QCOMPARE(ir()->text().count('\n'), withIds.count('\n'));
        QVERIFY(selection().focus() == focus && ir()->selectedLines() == rows);
        QVERIFY(!machineRows.empty() && assembly()->selectedLines() == machineRows);
        QVERIFY(!value.isEmpty());
        QCOMPARE(ir()->values()->cellAt(rows.front()).value, value);
        QVERIFY(hover(ir(), number + " = fsqrt").contains("Its id is " + id + '.'));
        QCOMPARE(ir()->wordToFind(), id);

        trigger(*m_window, "dense_numbers");
        QCOMPARE(ir()->text(), withIds);
    }

    void panelsThatKeepIdsSaySo()
    {
        QVERIFY(openScaled());
        const QList<const QWidget *> keepers{panels().history, panels().search, panels().irEdit};
        QVERIFY(std::ranges::none_of(keepers, mentionsIds));
        trigger(*m_window, "dense_numbers");
        QVERIFY(std::ranges::all_of(keepers, mentionsIds));
        QCOMPARE(panels().irEdit->editOfStep().text.bytes, selection().stage()->listing(selection().step()).text);
    }

    void remarksFollowTheNumbers()
    {
        QVERIFY(openExample("sampler_arrays"));
        const auto offset = [&] {
            const QString remarks = panels().ir->findChild<QPlainTextEdit *>("remarks")->toPlainText();
            return QRegularExpression("offset is (%\\d+)").match(remarks).captured(1);
        };
        const QString id = offset();
        trigger(*m_window, "dense_numbers");
        QVERIFY(!id.isEmpty() && offset() != id);
        QVERIFY(hover(ir(), offset() + " = ").contains("Its id is " + id + '.'));
    }

    void invalidIrKeepsItsIds()
    {
        QVERIFY(openExample("loop_phi"));
        trigger(*m_window, "dense_numbers");
        PipelineEdits edits;
        edits.inserted = {"fault_stale_use@opt_cse"};
        QVERIFY(edit(edits) && goTo("fault_stale_use"));
        QVERIFY(!selection().stage()->violations.empty());
        QVERIFY(!ir()->text().contains("%0 = ") && panels().ir->caption().contains("ids"));
        QVERIFY(goTo("opt_cse"));
        QVERIFY(selection().code(selection().step())->text.find("%0 = ") != std::string::npos);
    }
};

QTEST_MAIN(HelpViewTest)
#include "help_view_test.moc"
