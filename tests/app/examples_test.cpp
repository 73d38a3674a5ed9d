#include "app/window/example_note.h"
#include "tests/app/window_fixture.h"
#include "views/panels/steps_panel.h"
#include "views/state/run_state.h"

#include <QDirIterator>

using namespace passlens;

/// The examples and their notes.
class ExamplesTest : public WindowFixture
{
    Q_OBJECT

private slots:
    void everyExampleOpensAtAStepThatChangesIt_data()
    {
        QTest::addColumn<QString>("path");
        for (const ExampleGroup &group : exampleGroups()) {
            for (const Example &example : group.examples)
                QTest::newRow(example.path) << example.path;
        }
    }

    void everyExampleOpensAtAStepThatChangesIt()
    {
        QFETCH(QString, path);
        const Example &example = exampleAt(path);
        for (const char *before :
             *example.profile ? QList<const char *>{"tgsi-basic"} : QList<const char *>{"gen9", "tgsi", "tgsi-basic"}) {
            m_window->session().setProfile(before);
            QVERIFY(openExample(path));
            QCOMPARE(problems(), QStringList());
            QCOMPARE(m_window->session().profile(), *example.profile ? example.profile : before);
            QCOMPARE(stage(), example.stage.value_or(stage()));
            QCOMPARE(pass().toStdString(), example.step);
            QVERIFY(m_window->findChild<Panel *>(example.panel)->isInSight());
            QVERIFY(m_window->note()->isVisible());
            QCOMPARE(m_window->compareState().isOn(), *example.opponent != 0);
            if (const CompareState &compared = m_window->compareState(); compared.isOn()) {
                QCOMPARE(compared.row(), compared.stage()->firstDifference);
                continue;
            }
            QVERIFY2(!selection().diff() || !selection().diff()->empty(), before);
            QVERIFY(selection().stage()->steps[selection().step()].changed);
            QVERIFY(ir()->lines() > 3 && assembly()->lines() > 3);
            QVERIFY(!ir()->selectedLines().empty() && !editor()->selectedLines().empty());
            QVERIFY(ir()->page().rows[ir()->selectedLines().back()].isChange() || !selection().diff());
            QVERIFY(run().isOutcomeCurrent() && !run().outcome()->preview->failure);
            const std::vector<Rendering> &pictures = run().outcome()->renderings;
            QVERIFY(stage() != Stage::Fragment || !pictures.front().isBlank);
        }
    }

    void everyExampleIsInTheMenu()
    {
        for (QDirIterator files(":/examples", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            QCOMPARE(contentOf(file.filePath()), textOf(file.fileName()));
        }
    }

    void theNoteGoesWithItsExample()
    {
        trigger(*m_window, "example_note");
        QVERIFY(!m_window->note()->isVisible());
        QVERIFY(openExample("unroll") && m_window->note()->isVisible());
        trigger(*m_window, "maximise_panel");
        QVERIFY(openFragment());
        trigger(*m_window, "maximise_panel");
        QVERIFY(!m_window->note()->isVisible());
    }

    void theFirstNoteLeavesTheWindowItsSize()
    {
        makeWindow({});
        QVERIFY(openFragment());
        m_window->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_window.get()));
        const QSize size = m_window->size();
        QVERIFY(openExample("workgroup_size"));
        QCOMPARE(m_window->size(), size);
    }

    void openingDropsTheFilterOfTheSteps()
    {
        auto *filter = panels().steps->findChild<QLineEdit *>();
        filter->setText("link");
        QVERIFY(openExample("unroll"));
        QCOMPARE(filter->text(), "");
    }
};

QTEST_MAIN(ExamplesTest)
#include "examples_test.moc"
