#include "tests/app/window_fixture.h"
#include "views/lessons/lesson_panel.h"

#include <QDockWidget>

using namespace passlens;

/// The layouts for debugging, teaching and comparing, and the lesson's place beside them.
class LayoutsTest : public WindowFixture
{
    Q_OBJECT

    QString inSight()
    {
        settle();
        QCoreApplication::processEvents();
        QStringList ids;
        for (const Panel *panel : panels().all() + QList<Panel *>{panels().lesson}) {
            if (panel->isInSight())
                ids << panel->objectName();
        }
        return ids.join(' ');
    }

private slots:
    void eachLayoutShowsItsPanels_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QByteArray>("command");
        QTest::addColumn<QString>("shown");
        const auto row = [](QSize size, const char *command, const char *shown) {
            QTest::addRow("%s at %d", command, size.width()) << size << QByteArray(command) << shown;
        };
        row({1920, 1080}, "debugging_layout", "source steps ir problems preview history pipeline");
        row({1366, 768}, "debugging_layout", "source steps ir problems preview history");
        row({1920, 1080}, "teaching_layout", "source steps ir graph uses");
        row({1366, 768}, "teaching_layout", "source steps ir graph uses");
        row({1920, 1080}, "comparing_layout", "source problems profile aligned_steps comparison differing_keys");
        row({1366, 768}, "comparing_layout", "source aligned_steps comparison differing_keys");
    }

    void eachLayoutShowsItsPanels()
    {
        QFETCH(QSize, size);
        QFETCH(QByteArray, command);
        QFETCH(QString, shown);
        m_window->resize(size);
        trigger(*m_window, command);
        QCOMPARE(inSight(), shown);
        QCOMPARE(m_window->size(), size);
        for (Panel *panel : panels().all()) {
            m_window->docks().activate(panel);
            QTRY_VERIFY2(panel->isInSight(), qPrintable(panel->objectName()));
        }
    }

    void aLayoutForOneCompilationEndsAComparison()
    {
        const QString standard = inSight();
        trigger(*m_window, "comparing_layout");
        QCOMPARE(m_window->compareSession().opponent().spec, "gen12");
        trigger(*m_window, "teaching_layout");
        QVERIFY(!m_window->compareState().isOn());
        QCOMPARE(inSight(), "source steps ir graph uses");
        trigger(*m_window, "reset_layout");
        QCOMPARE(inSight(), standard);
    }

    void aLessonBorrowsTheWindow()
    {
        trigger(*m_window, "debugging_layout");
        const QString own = inSight();
        const QByteArray state = m_window->docks().state();
        trigger(*m_window, "lesson_contents");
        QCOMPARE(inSight(), "source steps ir graph uses lesson");
        QCOMPARE(m_window->size(), QSize(1366, 768));
        QCOMPARE(m_window->docks().state(), state);

        trigger(*m_window, "comparing_layout");
        QCOMPARE(inSight(), "source aligned_steps comparison differing_keys lesson");
        trigger(*m_window, "close_lesson");
        QCOMPARE(inSight(), "source aligned_steps comparison differing_keys");
        trigger(*m_window, "compare_off");
        QCOMPARE(inSight(), own);
    }

    void sideBySideTakesAColumnWhileTeaching()
    {
        trigger(*m_window, "lesson_contents");
        inSight();
        const int source = panels().source->width();
        const int ir = panels().ir->width();
        trigger(*m_window, "side_by_side");
        QCOMPARE(inSight(), "source steps ir graph lesson");
        QVERIFY(panels().ir->width() > ir * 3 / 2 && panels().source->width() > source * 9 / 10);
        trigger(*m_window, "diff");
        QCOMPARE(inSight(), "source steps ir graph uses lesson");
    }

    void aLessonStaysBesideAMaximisedPanel()
    {
        trigger(*m_window, "lesson_contents");
        m_window->docks().toggleMaximised(m_window->findChild<Panel *>("graph"));
        QCOMPARE(inSight(), "graph lesson");
        trigger(*m_window, "maximise_panel");
        QCOMPARE(inSight(), "source steps ir graph uses lesson");
    }
};

QTEST_MAIN(LayoutsTest)
#include "layouts_test.moc"
