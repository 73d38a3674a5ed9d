#include "tests/app/long_shader.h"
#include "tests/app/window_fixture.h"
#include "views/graph/graph_view.h"
#include "views/panels/graph_panel.h"
#include "views/panels/preview_panel.h"
#include "views/state/code_cache.h"

#include <QClipboard>

using namespace passlens;

class LargeShadersTest : public WindowFixture
{
    Q_OBJECT

    GraphView *graph() const { return panels().graph->view(); }

    bool openLong()
    {
        panels().preview->parentWidget()->hide(); // Each step would take seconds to run.
        m_window->docks().activate(panels().graph);
        if (!open({write("long.frag", longShader(300))}))
            return false;
        selection().setStep(*findStep(*selection().stage(), "last"));
        return settle();
    }

    const BlockItem *nodeWith(int block) const
    {
        return *std::ranges::find_if(graph()->blocks(),
                                     [&](const BlockItem *node) { return block < node->content().run.end(); });
    }

    /// One that the window has had no reason to list.
    int distantStep() const
    {
        const StageResult &stage = *selection().stage();
        return lastChangeUpTo(stage, stage.assemblies.front().step - 3);
    }

private slots:
    void aSoughtStepComesWhenItsCodeIsMade()
    {
        QVERIFY(openLong());
        const int from = selection().step();
        const int step = distantStep();
        QVERIFY(isLarge(*selection().stage(), step));
        selection().seekStep(step);
        QVERIFY(selection().isSeeking());
        QCOMPARE(selection().step(), from);
        QCOMPARE(selection().neighbourStep(1, false), step + 1);
        QVERIFY(settle());
        QCOMPARE(selection().step(), step);
        QCOMPARE(ir()->page().after->text, selection().stage()->listing(step).text);
    }

    void aChoiceOfWidthKeepsWhatWasSought()
    {
        QVERIFY(openLong());
        const int step = *findStep(*selection().stage(), "lower_vars_to_ssa");
        selection().seekStep(step);
        selection().setDenseNumbers(true);
        QVERIFY(selection().isSeeking());
        selection().seekWidth(16);
        QVERIFY(settle());
        QVERIFY(selection().step() == step && selection().denseNumbers());
    }

    void anotherStepOrResultOvertakesASoughtStep()
    {
        QVERIFY(openLong());
        bool hasArrived = false;
        selection().seekStep(distantStep(), [&] { hasArrived = true; });
        selection().setStep(2);
        QVERIFY(settle());
        QCOMPARE(selection().step(), 2);

        selection().seekStep(*findStep(*selection().stage(), "lower_vars_to_ssa"), [&] { hasArrived = true; });
        QVERIFY(selection().isSeeking());
        QVERIFY(openFragment());
        QVERIFY(!hasArrived);
    }

    void aCommandOrACompileDuringASeekIsForTheSoughtStep()
    {
        QVERIFY(openLong());
        selection().seekStep(distantStep());
        trigger(*m_window, "pin");
        QCOMPARE(selection().pinnedStep(), distantStep());
        trigger(*m_window, "pin");

        const int step = *findStep(*selection().stage(), "lower_vars_to_ssa");
        selection().seekStep(step);
        QVERIFY(selection().isSeeking());
        selection().setResult(m_window->session().newest(), 0);
        QCOMPARE(selection().step(), step);

        selection().setDenseNumbers(true);
        QVERIFY(settle());
        QVERIFY(selection().denseNumbers());
        QCOMPARE(ir()->page().after->text, selection().denseNumbers()->renumber(*selection().codeWithIds(step)).text);
    }

    void rowsFarFromTheScreenAreFoundCopiedAndMarked()
    {
        QVERIFY(openLong());
        trigger(*m_window, "listing");
        const Listing &listing = *ir()->page().after;
        QVERIFY(ir()->length() < int(listing.text.size()) / 4);

        ir()->showFindBar();
        auto *field = ir()->findChild<QLineEdit *>();
        QTest::keyClicks(field, "= 151.25");
        QCOMPARE(ir()->selectedText(), "= 151.25");
        QVERIFY(ir()->isOnScreen(ir()->caretLine()));
        QCOMPARE(selection().sourceLine(), uint32_t(firstLongStatement + 151));
        QCOMPARE(ir()->selectedLines(), std::vector{ir()->caretLine()});

        ir()->selectAll();
        ir()->copy();
        const QStringList copied = QApplication::clipboard()->text().split('\n');
        QCOMPARE(copied.size(), std::ssize(listing.lines));
        for (int row = 0; row < copied.size(); ++row)
            QVERIFY2(copied[row].toStdString().starts_with(listing.textOf(listing.lines[row])),
                     qPrintable(copied[row]));
    }

    void scrollingWritesTheRowsThatComeIntoSight()
    {
        QVERIFY(openLong());
        const Listing &listing = *assembly()->page().after;
        const int row = assembly()->lines() / 2;
        assembly()->setFirstVisibleLine(row);
        QTRY_COMPARE(assembly()->text(row + 2).toStdString(),
                     std::string(listing.textOf(listing.lines[row + 2])) + '\n');
    }

    void theGraphIsFoldedAroundTheSelection()
    {
        QVERIFY(openLong());
        const StepCode code = selection().code(selection().step());
        const int blocks = int(code->blocks.size());
        QVERIFY(blocks > BlockFolding::mostUnfolded);
        selection().selectLine(code.step, linesOfBlocks(*code)[0].first);
        trigger(*m_window, "fold_regions");
        QVERIFY(settle());
        QCOMPARE(int(graph()->blocks().size()), blocks);
        trigger(*m_window, "fold_regions");
        QVERIFY(settle());
        QVERIFY(graph()->blocks().size() < 50);

        const BlockItem *region = nodeWith(blocks / 2);
        const BlockRun run = region->content().run;
        QVERIFY(region->content().summary.front().startsWith(QString("%1 blocks, ").arg(run.count)));
        graph()->centerOn(region);
        QTest::mouseClick(graph()->viewport(), Qt::LeftButton, {},
                          graph()->mapFromScene(region->sceneBoundingRect().center()));
        QVERIFY(settle());
        QVERIFY(!nodeWith(run.first)->content().isRegion());
        QVERIFY(nodeWith(run.first)->isHighlighted());
        QVERIFY2(!nodeWith(0)->content().isRegion(), "the entry was open, and stays so");

        selection().selectLine(code.step, linesOfBlocks(*code)[blocks - 5].first);
        QVERIFY(settle());
        const BlockItem *selected = nodeWith(blocks - 5);
        QVERIFY(!selected->content().isRegion());
        QVERIFY(graph()->viewport()->rect().intersects(
            graph()->mapFromScene(selected->sceneBoundingRect()).boundingRect()));
        QVERIFY2(!nodeWith(run.first)->content().isRegion(), "the place before stays open");
    }

    void overlaysMarkAFoldedGraph()
    {
        QVERIFY(openLong());
        const StepCode code = selection().code(selection().step());
        const auto isHeader = [](const ResolvedEdge &edge) { return edge.edge.back && edge.to > 60; };
        const std::vector<ResolvedEdge> edges = resolveEdges(*code);
        const int header = std::ranges::find_if(edges, isHeader)->to;
        selection().selectLine(code.step, linesOfBlocks(*code)[header].first + 1);
        for (const char *overlay :
             {"overlay_dominators", "overlay_frontier", "overlay_loops", "overlay_live", "overlay_divergence"})
            trigger(*m_window, overlay);
        for (const char *kind : {"control_flow", "dominator_tree"}) {
            trigger(*m_window, kind);
            QVERIFY(settle());
            QCOMPARE(graph()->message(), "");
            QVERIFY(graph()->blocks().size() < 100);
            const QString notes = graph()->notesOf(QString::fromStdString(code->blocks[header].label)).join('|');
            QVERIFY2(notes.contains("idom " + QString::fromStdString(code->blocks[header - 1].label)),
                     qPrintable(notes));
        }
    }

    void aHungDotHoldsUpOnlyTheGraph()
    {
        const QString dot = write("dot", "#!/bin/sh\nexec sleep 600\n");
        QVERIFY(QFile::setPermissions(dot, QFile::ReadOwner | QFile::ExeOwner));
        const auto restore = qScopeGuard([this, path = qgetenv("PATH")] {
            m_window.reset();
            qputenv("PATH", path);
        });
        qputenv("PATH", m_folder->path().toUtf8() + ':' + qgetenv("PATH"));
        m_window->docks().activate(panels().graph);
        QVERIFY(m_window->workspace().open({write("a.frag", longShader(5))}));
        QTRY_COMPARE_WITH_TIMEOUT(graph()->message(), "Laying out the graph…", patience);
        type(firstLongStatement, "v = sqrt(v);");
        QTRY_VERIFY_WITH_TIMEOUT(assembly()->text().contains("math.sqt"), patience);

        GraphLayouter impatient(nullptr, std::chrono::seconds(0));
        QString failure;
        connect(&impatient, &GraphLayouter::failed, this, [&](const QString &why) { failure = why; });
        impatient.request({{{50, 20}}, {}});
        QTRY_VERIFY(failure.contains("did not lay out"));
    }
};

QTEST_MAIN(LargeShadersTest)
#include "large_shaders_test.moc"
