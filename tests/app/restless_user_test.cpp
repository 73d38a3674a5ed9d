#include "compiler/listing/widths.h"
#include "tests/app/long_shader.h"
#include "tests/app/window_fixture.h"
#include "views/graph/graph_view.h"
#include "views/panels/graph_panel.h"
#include "views/panels/steps_panel.h"

#include <random>
#include <thread>

using namespace passlens;

/// Types, clicks and changes the profile without ever waiting. PASSLENS_SEEDS runs more sequences.
class RestlessUserTest : public WindowFixture
{
    Q_OBJECT

    int below(qsizetype count) { return int(m_random() % size_t(count)); }

    template <typename Item>
    Item oneOf(const QList<Item> &items)
    {
        return items[below(items.size())];
    }

    void clickIn(QWidget *widget)
    {
        if (widget->isVisible() && !widget->rect().isEmpty())
            QTest::mouseClick(widget, Qt::LeftButton, {}, {below(widget->width()), below(widget->height())});
    }

    void typeSomething()
    {
        const QList<const char *> pieces{" ", "v = sin(v);", "if (v.x > 1.0) ", "{", "v.x = ", "/*", "#define v", "1"};
        type(firstLongStatement - 1 + below(10), oneOf(pieces));
    }

    void useCommand()
    {
        const QList<const char *> commands{"next_changed_step",
                                           "previous_changed_step",
                                           "next_step",
                                           "listing",
                                           "diff",
                                           "side_by_side",
                                           "pin",
                                           "blame",
                                           "slice",
                                           "dense_numbers",
                                           "next_width",
                                           "next_change",
                                           "next_use",
                                           "definition",
                                           "next_block",
                                           "next_stage",
                                           "data_flow",
                                           "control_flow",
                                           "dominator_tree",
                                           "overlay_loops",
                                           "overlay_live",
                                           "overlay_divergence",
                                           "fold_regions",
                                           "fold_lines"};
        trigger(*m_window, oneOf(commands));
    }

    void doSomething()
    {
        const QStringList profiles{"gen9", "gen12", "gen7", "tgsi", "tgsi-basic", "gen9:gl", "gen9,registers=32"};
        const QList<std::function<void()>> actions{
            [this] { typeSomething(); },
            [this] { editor()->undo(); },
            [this] { editor()->undo(); },
            [this] { useCommand(); },
            [this] { useCommand(); },
            [this] { clickIn(panels().steps->findChild<TableView *>()->viewport()); },
            [this] {
                clickIn(oneOf<CodeWidget *>({ir(), assembly(), editor()})->viewport());
            },
            [this] { clickIn(panels().graph->view()->viewport()); },
            [this] { m_window->docks().activate(oneOf(panels().all())); },
            [&] { m_window->session().setProfile(oneOf(profiles)); },
            [&] {
                m_window->compareSession().setOpponent(
                    below(3) == 0 ? Opponent{Opponent::Kind::Profile, oneOf(profiles)} : Opponent());
            },
            [this] { emit run().checkWanted(); },
            [this] { m_window->session().compileNow(); },
        };
        oneOf(actions)();
        QTest::qWait(oneOf<int>({0, 0, 1, 5, 30, 120}));
    }

    std::mt19937 m_random;

private slots:
    void theWindowEndsUpRightAndClosesInTheMiddleOfACompile_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(qEnvironmentVariableIntValue("PASSLENS_SEEDS"), 4); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void theWindowEndsUpRightAndClosesInTheMiddleOfACompile()
    {
        QFETCH(int, seed);
        m_random.seed(seed);
        const QByteArray text = longShader(seed % 4 == 0 ? 220 : 12);
        QVERIFY(open({write("a.frag", text), write("a.vert", vertex)}));
        m_window->tabs().chooseStage(Stage::Fragment);
        for (int action = 0; action < 80; ++action)
            doSomething();

        // Whatever was under way, the window comes to show what a fresh compile of the last request gives.
        m_window->compareSession().setOpponent({});
        emit run().stopWanted();
        for (const auto &document : m_window->workspace().documents()) {
            while (document->editor()->isUndoAvailable())
                document->editor()->undo();
        }
        m_window->session().setWholeSpec("gen9");
        QVERIFY(
            QTest::qWaitFor([this] { return !m_window->session().isBusy() && !selection().isSeeking(); }, patience));
        m_window->tabs().chooseStage(Stage::Fragment);
        QCOMPARE(editor()->content(), text.toStdString());
        const Compilation fresh = compile(*m_window->session().request());
        QVERIFY(fresh.succeeded() && !selection().isStale());
        QCOMPARE(assembly()->page().after->text,
                 assemblyNear(fresh.stages.back().assemblies, selection().assembly()->simdWidth)->text);
        QCOMPARE(selection().codeWithIds(selection().step())->text,
                 fresh.stages.back().listing(selection().step()).text);
        QCOMPARE(ir()->page().after.step, selection().step());

        for (int action = 0; action < 10; ++action)
            doSomething();
        const Answerer discard(QMessageBox::Discard);
        m_window->session().compileNow();
        std::this_thread::sleep_for(std::chrono::milliseconds(below(20)));
        QVERIFY(m_window->session().isBusy());
        QVERIFY(m_window->close());
        m_window.reset();
    }
};

QTEST_MAIN(RestlessUserTest)
#include "restless_user_test.moc"
