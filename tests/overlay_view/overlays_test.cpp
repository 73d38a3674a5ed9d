#include "compiler/listing/machine_details.h"
#include "tests/app/window_fixture.h"
#include "views/graph/graph_view.h"
#include "views/graph/overlay/legend.h"
#include "views/graph/overlay/overlay_items.h"
#include "views/graph/scene/edge_item.h"
#include "views/panels/graph_panel.h"

#include <QMenu>
#include <QPainter>
#include <QToolButton>

using namespace passlens;

namespace {

const QByteArray branching = "ir_version: 1\nshader: frag\n"
                             "impl main () (entrypoint) {\n"
                             "  block b1:\n"
                             "  32 %1 = load_const (0x00000000 = 0)\n"
                             "  32 %2 = @load_sample_id\n"
                             "  loop {\n"
                             "    block b2:\n"
                             "    32 %3 = phi b1: %1, b8: %8\n"
                             "    1 %4 = ige %3, %2\n"
                             "    if %4 {\n      block b3:\n      break\n    } else {\n      block b4:\n    }\n"
                             "    block b5:\n"
                             "    1 %5 = ieq %3, %1\n"
                             "    if %5 {\n      block b6:\n      32 %6 = inot %3\n"
                             "    } else {\n      block b7:\n      32 %7 = imul %3, %3\n    }\n"
                             "    block b8:\n"
                             "    32 %8 = phi b6: %6, b7: %7\n"
                             "  }\n"
                             "  block b9:\n"
                             "  32 %9 = i2f32 %3\n"
                             "  @store_output (%9, %1) (location=0, range=1, wrmask=x)\n"
                             "}\n";

const char *const switches[] = {"overlay_dominators", "overlay_frontier", "overlay_loops", "overlay_live",
                                "overlay_divergence"};

} // namespace

class OverlaysTest : public WindowFixture
{
    Q_OBJECT

    GraphView *view() const { return panels().graph->view(); }
    QString caption() const { return view()->accessibleDescription(); }
    QString notes(const char *block) const { return view()->notesOf(block).join(" | "); }

    bool goTo(const char *step)
    {
        selection().setStep(*findStep(*selection().stage(), step));
        return settle();
    }

    bool toggle(const char *command)
    {
        trigger(*m_window, command);
        return settle();
    }

    bool openBranching()
    {
        m_window->docks().activate(panels().graph);
        return open({write("a.ir", branching)}) && goTo("first");
    }

    void select(std::string_view text)
    {
        const StepCode code = selection().code(selection().step());
        const auto has = [&](const Line &line) { return code->textOf(line).find(text) != text.npos; };
        selection().selectLine(code.step, int(std::ranges::find_if(code->lines, has) - code->lines.begin()));
    }

    BlockItem *block(Id id) const
    {
        return *std::ranges::find_if(view()->blocks(),
                                     [id](const BlockItem *item) { return item->content().id == id; });
    }

    QList<PathMark *> marks(MarkShape shape) const
    {
        QList<PathMark *> found;
        for (QGraphicsItem *item : view()->scene()->items()) {
            if (auto *mark = dynamic_cast<PathMark *>(item); mark && mark->markShape() == shape)
                found << mark;
        }
        return found;
    }

    static QRectF frameOf(const BlockItem *item) { return {item->pos(), item->content().size}; }

private slots:
    void dominatorsFollowTheSelectedBlock()
    {
        QVERIFY(openBranching());
        view()->setFocus();
        QTest::keySequence(m_window.get(), QKeySequence("Ctrl+G, D"));
        QVERIFY(settle());
        select("block b9");
        QCOMPARE(notes("b1"), "root [▲ dominator]");
        QCOMPARE(notes("b8"), "idom b5");
        select("block b5");
        QCOMPARE(notes("b4"), "idom b2 [▲ dominator]");
        QCOMPARE(notes("b8"), "idom b5 [▼ dominated]");
        QCOMPARE(notes("b9"), "idom b3");
        QCOMPARE(marks(MarkShape::SolidFrame).size(), 3);
        QCOMPARE(marks(MarkShape::DottedFrame).size(), 3);
        QCOMPARE(marks(MarkShape::Arrow).size(), 8);
        for (const PathMark *arrow : marks(MarkShape::Arrow)) {
            for (const BlockItem *item : view()->blocks())
                QVERIFY(!arrow->shape().intersects(frameOf(item).adjusted(6, 6, -6, -6)));
        }
        QVERIFY(toggle("overlay_dominators"));
        QCOMPARE(notes("b8"), "");
        QVERIFY(marks(MarkShape::Arrow).isEmpty());
    }

    void theTreeHasNoControlEdges()
    {
        QVERIFY(openBranching() && toggle("dominator_tree"));
        QVERIFY(panels().graph->caption().startsWith("Dominator tree"));
        QVERIFY(view()->edges().empty());
        QCOMPARE(marks(MarkShape::Arrow).size(), 8);
        QVERIFY(qAbs(frameOf(block(8)).center().y() - frameOf(block(6)).center().y()) < 2);
        QVERIFY(toggle("control_flow"));
        QCOMPARE(view()->edges().size(), 10u);
        QVERIFY(marks(MarkShape::Arrow).isEmpty());
    }

    void theFrontierExplainsAPhi()
    {
        QVERIFY(openBranching() && toggle("overlay_frontier"));
        select("%6 =");
        QCOMPARE(notes("b6"), "DF {b8} [def]");
        QCOMPARE(notes("b8"), "DF {b2} [frontier] [φ]");
        QCOMPARE(notes("b2"), "DF {b2} [φ]");
        select("%8 =");
        QCOMPARE(caption(), "The phi %8 stands in b8 because %6 is defined in b6, and b8 ∈ DF(b6).");
    }

    void aLoopIsARegion()
    {
        QVERIFY(openBranching() && toggle("overlay_loops"));
        QCOMPARE(notes("b2"), "loop header, depth 1");
        select("block b6");
        QCOMPARE(
            caption(),
            "The loop at b2 has depth 1, blocks {b2, b4, b5, b6, b7, b8}, back edges from {b8} and exits {b2 → b3}.");
        QCOMPARE(marks(MarkShape::Region).size(), 1);
        const QRectF region = marks(MarkShape::Region)[0]->shape().boundingRect();
        for (const Id id : {2, 4, 5, 6, 7, 8})
            QVERIFY(region.contains(frameOf(block(id))));
        for (const Id id : {1, 3, 9})
            QVERIFY(!region.intersects(frameOf(block(id))));
    }

    void anInnerLoopStandsWithinAndBelowTheOuterHeader()
    {
        m_window->docks().activate(panels().graph);
        QVERIFY(open({write(
            "a.frag",
            fragment.left(fragment.indexOf("    float")) +
                "float x = v.x; while (x < v.y) { while (x > 1.0) x = sqrt(x) - 0.5; x += v.z; } colour = x; }")}));
        QVERIFY(goTo("lower_vars_to_ssa") && toggle("overlay_loops"));
        QCOMPARE(marks(MarkShape::Region).size(), 2);
        const auto [inner, outer] = std::ranges::minmax(
            {marks(MarkShape::Region)[0]->boundingRect(), marks(MarkShape::Region)[1]->boundingRect()}, {},
            &QRectF::height);
        QVERIFY(outer.contains(inner));
        QCOMPARE(notes("b2"), "loop header, depth 1");
        QVERIFY(frameOf(block(2)).bottom() < inner.top());
    }

    void aPhisOperandIsLiveOutOfItsPredecessorOnly()
    {
        QVERIFY(openBranching() && toggle("overlay_live"));
        select("%6 =");
        QCOMPARE(notes("b6"), "in %1 %2 %3 | out %1 %2 %6 [live]");
        QCOMPARE(notes("b7"), "in %1 %2 %3 | out %1 %2 %7");
        QCOMPARE(notes("b8"), "in %1 %2 | out %1 %2 %8");
        QCOMPARE(notes("b9"), "in %1 %3 | out ∅");
        QCOMPARE(marks(MarkShape::Band).size(), 1);
        QVERIFY(marks(MarkShape::Band)[0]->toolTip().contains("%6 is live along b6 → b8"));
    }

    void aHardwareRegisterHasTheRangeOfThePickedValue()
    {
        m_window->docks().activate(panels().graph);
        QVERIFY(openExample("loop_phi") && goTo("emit_assembly") && toggle("overlay_live"));
        const StepCode code = selection().code(selection().step());
        const RegisterUsage &usage = *registerUsageOf(*code);
        // The barycentrics die in the entry block, and their register then holds an input that the loop reads.
        const std::vector<RegisterTouch> &touches = usage.registers[2].touches;
        selection().selectOperand(code.step, {touches.at(1).access, 2});
        QCOMPARE(caption(), "r2 is live into {entry} and out of {}.");
        selection().selectOperand(code.step, {touches.back().access});
        QVERIFY2(caption().startsWith("r2 is live into {loop_1, "), qPrintable(caption()));
    }

    void aLongSetIsElided()
    {
        QByteArray reads, uses;
        for (int i = 0; i < 20; ++i) {
            reads += QString("float x%1 = sin(v.x + %1.5);\n").arg(i).toLatin1();
            uses += QString("colour += x%1;\n").arg(i).toLatin1();
        }
        m_window->docks().activate(panels().graph);
        QVERIFY(open({write("a.frag",
                            fragment.left(fragment.indexOf("    float")) + reads + "if (v.y > 0.0) {" + uses + "}}")}));
        QVERIFY(goTo("lower_vars_to_ssa") && toggle("overlay_live"));
        const BlockItem *entry = view()->blocks().front();
        const QString shown = view()->notesOf(entry->content().title.section(' ', 0, 0)).last();
        const QString tip = view()->toolTipAt(entry->mapToScene(entry->noteRect(false, 0).center()));
        QVERIFY(tip.count('%') >= 20);
        QCOMPARE(shown.count('%') + shown.section('+', 1).toInt(), tip.count('%'));
    }

    void divergenceSaysWhy()
    {
        QVERIFY(openBranching() && toggle("overlay_divergence"));
        QCOMPARE(notes("b2"), "divergent loop | divergent branch");
        QCOMPARE(notes("b5"), "uniform branch");
        QCOMPARE(marks(MarkShape::HatchedFrame).size(), 7);
        select("%8 =");
        QVERIFY(caption().startsWith("%8 is uniform"));
        select("%9 =");
        QVERIFY(caption().startsWith("%9 is divergent because it reads %3 after a loop"));
        QVERIFY(view()->toolTipAt(block(9)->mapToScene(block(9)->focusRect().center())).contains(caption()));
    }

    void nothingJumps()
    {
        QVERIFY(openBranching());
        view()->zoomBy(1.1);
        select("%5 =");
        const qreal zoom = view()->zoom();
        const auto place = [this] {
            return view()->mapFromScene(block(5)->mapToScene(block(5)->focusRect().topLeft()));
        };
        const QPoint before = place();
        const auto stays = [&] { return view()->zoom() == zoom && (place() - before).manhattanLength() <= 2; };
        for (const char *command : switches)
            QVERIFY2(toggle(command) && stays(), command);
        Appearance::instance().setDark(true);
        Appearance::instance().setDark(false);
        QVERIFY(settle() && stays());
        selection().setStep(selection().step() + 1);
        QVERIFY(settle() && stays());
        QVERIFY(notes("b5").contains("idom b4"));
    }

    void bareBlocksKeepWhatTheOverlaysSay()
    {
        QVERIFY(openExample("nested_ifs"));
        trigger(*m_window, "overlay_frontier");
        QVERIFY(settle());
        const QSizeF whole = view()->scene()->itemsBoundingRect().size();
        const QStringList notes = view()->notesOf("b5");
        QVERIFY(notes.value(0).startsWith("DF {b7}"));
        trigger(*m_window, "bare_blocks");
        QVERIFY(settle());
        QCOMPARE(view()->notesOf("b5"), notes);
        QVERIFY(view()->scene()->itemsBoundingRect().height() < whole.height() * 0.7);
        QVERIFY(std::ranges::all_of(view()->blocks(), [](BlockItem *block) { return block->content().rows == 0; }));
    }

    void everyStepHasThemOrSaysWhyNot()
    {
        m_window->docks().activate(panels().graph);
        QVERIFY(openExample("loop_phi"));
        trigger(*m_window, "data_flow");
        const QList<QAction *> offered =
            panels().graph->titleBar()->findChild<QToolButton *>("overlays")->menu()->actions().first(5);
        QCOMPARE(offered.last()->objectName(), "overlay_divergence");
        std::ranges::for_each(offered, &QAction::trigger);
        QVERIFY(settle() && view()->isVisible());
        QSet<Language> seen;
        for (int step = 0; step < int(selection().stage()->steps.size()); ++step) {
            selection().setStep(step); // Most are overtaken by the next.
            const Language language = selection().stage()->steps[step].language;
            if (seen.contains(language))
                continue;
            seen << language;
            QVERIFY(settle());
            QCOMPARE(marks(MarkShape::Region).size(), 1);
            QCOMPARE(marks(MarkShape::HatchedFrame).isEmpty(), language == Language::Spirv);
            QCOMPARE(caption().contains("No divergence: SPIR-V is not analysed"), language == Language::Spirv);
            for (const QGraphicsItem *item : view()->scene()->items()) {
                QVERIFY(!item->toolTip().isEmpty() || dynamic_cast<const BlockItem *>(item) ||
                        dynamic_cast<const EdgeItem *>(item) || dynamic_cast<const LegendItem *>(item));
            }
        }
        QCOMPARE(seen.size(), 4);
    }

    void aPictureOfTheSceneHasTheLegend()
    {
        QVERIFY(openBranching() && toggle("overlay_dominators"));
        const QList<QGraphicsItem *> items = view()->scene()->items();
        const auto legend =
            std::ranges::find_if(items, [](QGraphicsItem *item) { return dynamic_cast<LegendItem *>(item); });
        QVERIFY(legend != items.end());
        QImage blank((*legend)->boundingRect().size().toSize(), QImage::Format_RGB32);
        blank.fill(Qt::white);
        QImage picture = blank;
        QPainter painter(&picture);
        view()->scene()->render(&painter, picture.rect(), (*legend)->sceneBoundingRect());
        painter.end();
        QVERIFY(picture != blank);
    }
};

QTEST_MAIN(OverlaysTest)
#include "overlays_test.moc"
