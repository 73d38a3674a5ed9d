#include "tests/views/driving.h"
#include "tests/views/made_up_steps.h"
#include "views/code/code_view.h"
#include "views/code/source_editor.h"
#include "views/common/compact_line.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/graph/graph_view.h"
#include "views/graph/scene/edge_item.h"
#include "views/panels/ir_panel.h"
#include "views/panels/steps_model.h"
#include "views/panels/steps_panel.h"
#include "views/panels/uses_model.h"
#include "views/panels/uses_panel.h"
#include "views/run/picture_view.h"
#include "views/state/pictures.h"
#include "views/state/trace_path.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTextDocumentFragment>

using namespace passlens;

namespace {

/// A view on screen, at the step `fold`.
template <typename View>
struct Shown
{
    explicit Shown(int padding = 0) : view(&selection)
    {
        if (const auto *table = view.template findChild<TableView *>())
            new QAbstractItemModelTester(table->model(), &view);
        view.resize(600, 500);
        view.show();
        selection.startAt("fold");
        selection.setResult(madeUpCompilation(padding), 0);
        QCoreApplication::processEvents();
    }

    void select(Id value) { selection.selectLine(foldStep, selection.code(foldStep)->findLine(valueRef(value))); }

    Selection selection;
    View view;
};

bool hasMarker(const CodeWidget *code, int line, int marker)
{
    return code->markersAtLine(line) >> marker & 1;
}

/// The pieces of text that carry an indicator.
QStringList indicated(const CodeWidget *code, int indicator)
{
    QStringList pieces;
    for (long at = 0, end = 0; (end = code->send(CodeWidget::SCI_INDICATOREND, indicator, at)) > at; at = end) {
        if (code->send(CodeWidget::SCI_INDICATORVALUEAT, indicator, at))
            pieces << code->text(int(at), int(end));
    }
    return pieces;
}

} // namespace

class ViewsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { Appearance::instance().setDark(false); }

    void aTraceCountsItsBlocksAndEdges()
    {
        const Listing listing = listLoop({});
        const auto pathThrough = [&](std::initializer_list<Id> values) {
            exec::Trace trace;
            for (const Id value : values)
                trace.events.push_back({listing.findLine(valueRef(value))});
            return TracePath(trace, listing);
        };
        const TracePath twice = pathThrough({1, 2, 3, 4, 3, 4, 3, 5});
        QCOMPARE(twice.visitsOfBlock(1), TracePath::Visits({2, 4, 6}));
        QCOMPARE(twice.visitsOfEdge(2, 1), TracePath::Visits({4, 6}));
        QCOMPARE(visitsText(twice.visitsOfBlock(1), 5), "2/3");
        QCOMPARE(twice.neighbourIteration(3, 1), 5);
        QCOMPARE(twice.neighbourIteration(5, 1), 6);
        QCOMPARE(twice.neighbourIteration(6, 1), -1);
        QCOMPARE(twice.neighbourIteration(7, -1), 6);

        const int body = listing.findLine(valueRef(4));
        QVERIFY(!twice.wasSkipped(body) && pathThrough({1, 2, 3, 5}).wasSkipped(body));
        // The head of the loop has no event here, and is passed all the same.
        QCOMPARE(pathThrough({1, 2, 4, 4, 5}).visitsOfBlock(1).size(), 3u);
    }

    void aDifferenceCountsPixelsAndNans()
    {
        const exec::Texture before = exec::Texture::make(Dim::D2, false, ImageFormat::Rgba32f, {4, 2, 1});
        exec::Texture after = before;
        after.store({1, 0, 0}, std::bit_cast<exec::Words4>(exec::Float4{0, 0, 0, 0.001f}));
        after.store({2, 1, 0}, std::bit_cast<exec::Words4>(exec::Float4{NAN, 0, 0, 0}));
        const Difference difference = *compare(before, after);
        QCOMPARE(difference.count, 2);
        QCOMPARE(float(difference.largest), 0.001f);
        QVERIFY(qGray(difference.image.pixel(1, 0)) > 200 && qGray(difference.image.pixel(0, 0)) < 50);
        QCOMPARE(compare(after, after)->count, 0);
        QCOMPARE(render(after).firstNan, QPoint(2, 1));
        QVERIFY(render(before).isBlank && !render(after).isBlank);
    }

    void aClickPicksThePixelUnderItAtAnyZoom()
    {
        PictureView view;
        view.resize(300, 200);
        view.show();
        QImage image(64, 32, QImage::Format_RGB32);
        image.fill(Qt::black);
        image.setPixel(5, 9, qRgb(255, 0, 0));
        QSignalSpy picks(&view, &PictureView::picked);
        for (const bool firstRowIsTop : {true, false}) {
            view.setImage(image, firstRowIsTop);
            view.setPicked(QPoint(5, 9));
            view.zoomBy(1);
            QCoreApplication::processEvents();
            const QPoint point = view.rectOf({5, 9, 1, 1}).center().toPoint();
            QCOMPARE(view.viewport()->grab().toImage().pixel(point), qRgb(255, 0, 0));
            QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, point);
            QCOMPARE(picks.takeLast().first().toPoint(), QPoint(5, 9));
        }
    }

    void diffMarksSignsOperandsAndRules()
    {
        Shown<IrPanel> ir;
        const CodeView *code = ir.view.view()->mainView();
        QVERIFY(hasMarker(code, lineWith(code, "neg"), CodeView::RemovedSign));
        QVERIFY(hasMarker(code, lineWith(code, "add %3 %2"), CodeView::RemovedSign));
        QVERIFY(hasMarker(code, lineWith(code, "add %3 %1  ◂ a_rule"), CodeView::AddedSign));
        QCOMPARE(indicated(code, CodeView::RemovedOperand), QStringList{"%2"});
        QCOMPARE(indicated(code, CodeView::AddedOperand), QStringList{"%1"});
        QCOMPARE(ir.view.caption(), "SPIR-V after fold");
        QCOMPARE(ir.view.findChild<QLabel *>("explanation")->text(), "Folds <b> & more.");
        QCOMPARE(ir.view.findChild<QPlainTextEdit *>()->toPlainText(), "• one was enough");

        trigger(ir.view, "listing");
        QCOMPARE(lineWith(code, "neg"), -1);
        QVERIFY(hasMarker(code, lineWith(code, "add"), CodeView::ChangedSign));
    }

    void sidesLineUpAndScrollTogether()
    {
        Shown<IrPanel> ir(200);
        trigger(ir.view, "side_by_side");
        trigger(ir.view, "fold_lines");
        CodeView *left = ir.view.view()->baseView();
        CodeView *right = ir.view.view()->mainView();
        QVERIFY(left->isVisible());
        QCOMPARE(right->text(lineWith(left, "neg")), "\n");
        QCOMPARE(lineWith(left, "add %3 %2"), lineWith(right, "add %3 %1"));
        left->setFirstVisibleLine(70);
        QTRY_COMPARE(right->firstVisibleLine(), 70);
    }

    void pinnedStepIsTheBase()
    {
        Shown<IrPanel> ir;
        const CodeView *code = ir.view.view()->mainView();
        ir.selection.setStep(4);
        QCOMPARE(lineWith(code, "neg"), -1);
        ir.selection.setStep(0);
        trigger(ir.view, "pin");
        ir.selection.setStep(4);
        QVERIFY(hasMarker(code, lineWith(code, "neg"), CodeView::RemovedSign));
        ir.selection.setResult(madeUpCompilation(), 0);
        QCOMPARE(ir.selection.baseStep(), 0);
    }

    void foldsOpenForTheSelectionAndForAClick()
    {
        Shown<IrPanel> ir(300);
        CodeView *code = ir.view.view()->mainView();
        QCOMPARE(lineWith(code, "%250 "), -1);
        ir.select(250);
        QCOMPARE(selectedText(code), QStringList{"%250 = pad"});
        QCOMPARE(lineWith(code, "%150 "), -1);
        clickText(code, lineWith(code, "unchanged"), "unchanged");
        QVERIFY(lineWith(code, "%150 ") >= 0);
        QCOMPARE(lineWith(code, "%350 "), -1);
    }

    void clickAndCaretSelectAValue()
    {
        Shown<IrPanel> ir;
        CodeView *code = ir.view.view()->mainView();
        clickText(code, lineWith(code, "store"), "%3");
        QCOMPARE(selectedText(code), QStringList{"%5 = store %3"});
        QCOMPARE(ir.selection.sourceLine(), 5u);
        QCOMPARE(indicated(code, CodeView::Definition), QStringList{"%3"});
        QCOMPARE(indicated(code, CodeView::Use).size(), 4); // The add stands twice in the diff.

        QTest::keyClick(code, Qt::Key_Home);
        QCOMPARE(indicated(code, CodeView::Definition), QStringList{"%5"});
        const QString before = code->text();
        QTest::keyClicks(code, "typed");
        QCOMPARE(code->text(), before);
    }

    void changeKeysVisitEachRun()
    {
        Shown<IrPanel> ir(100);
        const CodeView *code = ir.view.view()->mainView();
        trigger(ir.view, "next_change");
        QCOMPARE(selectedText(code).first(), "%2 = neg %1");
        trigger(ir.view, "next_change");
        QCOMPARE(selectedText(code).first(), "%4 = add %3 %2");
        trigger(ir.view, "next_change");
        QCOMPARE(selectedText(code).first(), "%2 = neg %1");
    }

    void selectionAndScrollSurviveAChangeOfStep()
    {
        Shown<IrPanel> ir(40'000);
        trigger(ir.view, "listing");
        CodeView *code = ir.view.view()->mainView();
        ir.select(30'000);
        const QString top = code->text(code->firstVisibleLine());
        QVERIFY(code->isOnScreen(code->selectedLines().front()));
        ir.selection.setStep(0);
        QCOMPARE(selectedText(code), QStringList{"%30000 = pad"});
        QCOMPARE(code->text(code->firstVisibleLine()), top);

        code->setFirstVisibleLine(code->page().after->findLine(valueRef(500)));
        ir.selection.setStep(foldStep);
        QCOMPARE(code->text(code->firstVisibleLine()).trimmed(), "%500 = pad");
    }

    void usesSayHowTheValueIsUsed()
    {
        Shown<UsesPanel> uses;
        auto *table = uses.view.findChild<TableView *>();
        uses.select(3);
        QCOMPARE(columnText(table, UsesModel::RoleColumn),
                 (QStringList{"definition", "condition", "operand 0", "operand 0"}));
        QCOMPARE(uses.view.caption(), "Uses of %3 3 uses after fold");
        uses.select(4);
        QCOMPARE(columnText(table, UsesModel::RoleColumn), (QStringList{"definition", "phi, from b3"}));
        QCOMPARE(columnText(table, UsesModel::CodeColumn), (QStringList{"%4 = add %3 %1", "%3 = phi %1 %4"}));

        clickRow(table, 1);
        QCOMPARE(uses.selection.sourceLine(), 3u);
        QCOMPARE(uses.selection.highlight(uses.selection.code(foldStep)).value, valueRef(4));
        trigger(uses.view, "definition");
        QCOMPARE(uses.selection.sourceLine(), 4u);
    }

    void stepsFoldAndFilter()
    {
        Shown<StepsPanel> steps;
        auto *table = steps.view.findChild<TableView *>();
        QCOMPARE(columnText(table, StepsModel::PassColumn),
                 (QStringList{"Import", "import", "Optimise", "fold", "▸ 3 unchanged"}));
        QCOMPARE(columnText(table, StepsModel::SizeColumn), (QStringList{"", "5", "", "−1", ""}));
        const QString tip = table->model()->index(3, 0).data(Qt::ToolTipRole).toString();
        QVERIFY(QTextDocumentFragment::fromHtml(tip).toPlainText().startsWith("Folds <b> & more."));

        clickRow(table, 4);
        QCOMPARE(columnText(table, StepsModel::PassColumn).count("idle"), 3);
        clickRow(table, 4);
        QCOMPARE(steps.selection.step(), 2);
        QTest::keyClicks(steps.view.findChild<QLineEdit *>(), "IMP\r");
        QCOMPARE(columnText(table, StepsModel::PassColumn), (QStringList{"Import", "import"}));
        QCOMPARE(steps.selection.step(), 0);
    }

    void stepKeysSkipWhatChangedNothing()
    {
        Shown<StepsPanel> steps;
        auto *table = steps.view.findChild<TableView *>();
        trigger(steps.view, "previous_changed_step");
        QCOMPARE(steps.selection.step(), 0);
        table->setFocus();
        QTest::keyClick(table, Qt::Key_Down);
        QCOMPARE(steps.selection.step(), foldStep);
        trigger(steps.view, "next_changed_step");
        QCOMPARE(steps.selection.step(), foldStep);
        trigger(steps.view, "next_step");
        QCOMPARE(table->currentIndex().data().toString(), "idle");
    }

    void graphTellsEdgesAndChangesApart()
    {
        Shown<GraphView> graph;
        QTRY_VERIFY(graph.view.isSettled());
        QStringList changed;
        for (const BlockItem *block : graph.view.blocks()) {
            if (block->content().changed)
                changed << block->content().title;
        }
        QCOMPARE(changed, (QStringList{"b1 · main", "b3"}));
        QStringList edges;
        for (const QGraphicsItem *item : graph.view.items()) {
            if (const auto *edge = dynamic_cast<const EdgeItem *>(item))
                edges << (edge->pen().style() == Qt::DashLine ? "back" : edge->letter());
        }
        edges.sort();
        QCOMPARE(edges, (QStringList{"", "F", "T", "back"}));

        const BlockItem *body = graph.view.blocks()[2];
        QVERIFY(body->y() > graph.view.blocks()[1]->sceneBoundingRect().bottom());
        QTest::mouseClick(graph.view.viewport(), Qt::LeftButton, {},
                          graph.view.mapFromScene(body->pos() + QPointF(20, 30)));
        QCOMPARE(graph.selection.sourceLine(), 4u);

        graph.selection.setStep(4);
        QVERIFY2(graph.view.isSettled(), "the same shape needs no new layout");
    }

    void longBlockStaysReadableAndFollowsTheSelection()
    {
        Shown<GraphView> graph(600);
        graph.view.resize(500, 200);
        QTRY_VERIFY(graph.view.isSettled());
        QVERIFY(graph.view.zoom() >= GraphView::readableZoom);
        const BlockItem *entry = graph.view.blocks().front();
        const int line = graph.selection.code(foldStep)->findLine(valueRef(400));
        QVERIFY(!entry->showsLine(line));
        graph.select(400);
        QVERIFY(entry->showsLine(line));
        QVERIFY(graph.view.viewport()->rect().contains(
            graph.view.mapFromScene(entry->mapToScene(entry->focusRect().center()))));

        graph.view.zoomToFit();
        for (const int height : {200, 120}) {
            graph.view.resize(500, height);
            QVERIFY(graph.view.rect().contains(
                graph.view.mapFromScene(graph.view.scene()->itemsBoundingRect()).boundingRect()));
        }
    }

    void aUseStaysInSightInANarrowRow()
    {
        const Shown<StepView> shown;
        const StepCode code = shown.selection.code(foldStep);
        int shortened = 0;
        for (int index = 0; index < int(code->lines.size()); ++index) {
            for (const Token &token : code->tokensOf(code->lines[index])) {
                if (!token.ref)
                    continue;
                constexpr int room = 9;
                CompactLine line(*code, index);
                line.keepInSight(token, room);
                const QString seen = line.text().size() > room ? line.text().left(room - 1) : line.text();
                QVERIFY2(seen.contains(toQString(code->textOf(code->lines[index], token))), qPrintable(seen));
                shortened += seen.startsWith(u'…');
            }
        }
        QVERIFY(shortened > 0);
    }

    void missingDotIsExplained()
    {
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", "/nonexistent");
        Shown<GraphView> graph;
        QTRY_VERIFY(graph.view.message().contains("Graphviz"));
        QVERIFY(graph.view.isSettled());
    }

    void newerLayoutCancelsTheOlder()
    {
        GraphLayouter layouter;
        std::vector<size_t> answers;
        connect(&layouter, &GraphLayouter::finished,
                [&](const GraphLayout &layout) { answers.push_back(layout.centres.size()); });
        layouter.request({{{50, 20}}, {}});
        layouter.request({{{50, 20}, {50, 20}}, {{0, 1}, {0, 1}, {1, 1}}});
        QTRY_VERIFY(!layouter.isBusy());
        QCOMPARE(answers, std::vector<size_t>{2});
    }

    void findWrapsAndTypesNothing()
    {
        SourceEditor editor;
        editor.load("one\ntwo\nOne\n", SourceEditor::Syntax::Glsl);
        editor.show();
        editor.showFindBar();
        auto *field = editor.findChild<QLineEdit *>();
        QTest::keyClicks(field, "one");
        QCOMPARE(editor.caretLine(), 0);
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(editor.caretLine(), 2);
        editor.findAgain(true);
        QCOMPARE(editor.caretLine(), 0);
        editor.findAgain(false);
        QCOMPARE(editor.caretLine(), 2);
        QTest::keyClick(field, Qt::Key_Escape);
        QVERIFY(!field->isVisible());
        QVERIFY(!editor.isModified());
    }

    void editorUnderlinesProblems()
    {
        SourceEditor editor;
        editor.load("int a;\n  float wrong = 1;\n  last line", SourceEditor::Syntax::Glsl);
        editor.setProblems({Diagnostic({2, 9}, {}), Diagnostic({3}, {}, Severity::Warning)});
        QCOMPARE(indicated(&editor, SourceEditor::ErrorSquiggle), QStringList{"wrong"});
        QCOMPARE(indicated(&editor, SourceEditor::WarningSquiggle), QStringList{"last line"});
        QVERIFY(hasMarker(&editor, 1, SourceEditor::ErrorSign));
    }
};

QTEST_MAIN(ViewsTest)
#include "views_test.moc"
