#include "app/common/view_switches.h"
#include "tests/app/window_fixture.h"
#include "views/compare/compare_panel.h"
#include "views/lessons/lesson_panel.h"
#include "views/lessons/lesson_view.h"
#include "views/state/watch.h"

using namespace passlens;

/// The built-in lessons, and those of a teacher.
class LessonsTest : public WindowFixture
{
    Q_OBJECT

    LessonPanel *panel() const { return panels().lesson; }
    const Lesson &lesson() const { return panel()->view()->lesson(); }

    QString complaint() const
    {
        const auto *label = panel()->findChild<QLabel *>("explanation");
        return label->isHidden() ? QString() : label->text();
    }

    bool click(int link)
    {
        LessonView *view = panel()->view();
        view->setCurrentLink(link); // It scrolls there.
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->positionOf(link));
        return settle();
    }

    QString comparedStep() const
    {
        const CompareState &state = m_window->compareState();
        const AlignedStep &row = state.stage()->rows[state.row()];
        const int side = row.step[0] >= 0 ? 0 : 1;
        return QString::fromStdString(stepName(*state.stage()->result[side], row.step[side]));
    }

    /// What the window shows, read from its panels.
    QString sight() const
    {
        QStringList facts{m_window->tabs().currentDocument()->name(), m_window->session().profile()};
        if (m_window->compareState().isOn())
            return (facts << "against" << m_window->compareSession().opponent().spec << comparedStep()).join(' ');
        facts << QString::fromStdString(selection().stage()->name().text())
              << QString::fromStdString(stepName(*selection().stage(), selection().step()));
        if (selection().focus().line)
            facts << "|" << selectedText(ir()).join(" / ").section(" ✗", 0, 0).simplified(); // Less what a check left.
        else if (!editor()->selectedLines().empty())
            facts << "| source:" << selectedText(editor()).join(" / ").simplified();
        if (!problems().isEmpty())
            facts << "| problem:" << problems().first();
        return facts.join(' ');
    }

    void checkViews(const Scene &scene)
    {
        const Scene::Pointer &pointer = scene.pointer;
        QCOMPARE(complaint(), QString());
        QVERIFY(panel()->isInSight());
        QVERIFY(pointer.panel.isEmpty() || m_window->findChild<Panel *>(pointer.panel)->isInSight());
        if (m_window->compareState().isOn())
            return;
        QVERIFY(isSwitchedOn(*m_window, scene.view) && isSwitchedOn(*m_window, pointer.graph));
        for (const QString &overlay : overlayNames())
            QCOMPARE(isSwitchedOn(*m_window, "overlay_" + overlay), pointer.overlays.contains(overlay));
        QCOMPARE(selection().pinnedStep() >= 0, !scene.pin.empty());
        QVERIFY(!pointer.pixel || selection().watch().leading());
        QVERIFY(!pointer.checks || run().check().phase == RunState::Check::Phase::Done);
        QVERIFY(!pointer.checks || bool(run().wrongStep()) != (scene.options.edits.rules[0].ends_with("fabs(x)")));
    }

    static QStringList addressesIn(const QString &path)
    {
        QStringList addresses;
        const Result<Lesson> read = readLesson(path);
        for (const Lesson::Link &link : read->links)
            addresses << link.address;
        return addresses;
    }

private slots:
    void everyLinkSelectsWhatItShould_data()
    {
        QTest::addColumn<QString>("path");
        QVERIFY(builtInLessonPaths().size() >= 10);
        for (const QString &path : builtInLessonPaths())
            QTest::newRow(qPrintable(QFileInfo(path).baseName())) << path;
    }

    /// PASSLENS_UPDATE_TESTS=lessons writes the files in tests/app/lessons again, to be read against the prose.
    void everyLinkSelectsWhatItShould()
    {
        QFETCH(QString, path);
        QVERIFY(!panel()->open(path));
        QVERIFY(lesson().markdown.section("\n## ", -1).startsWith("Try it"));
        QStringList seen;
        std::map<int, QString> sights;
        for (int link = 0; link < int(lesson().links.size()); ++link) {
            const Lesson::Link &written = lesson().links[link];
            const auto *scene = std::get_if<Scene>(&written.target);
            if (!scene) {
                QVERIFY(readLesson(std::get<Lesson::OtherLesson>(written.target).path));
                continue;
            }
            QVERIFY(click(link));
            checkViews(*scene);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("line %1").arg(written.line)));
            sights[link] = sight();
            seen << panel()->view()->toPlainText().mid(written.start, written.end - written.start) + "\n    " + sight();
        }

        QFile expected("tests/app/lessons/" + QFileInfo(path).baseName() + ".txt");
        const QString text = seen.join('\n') + '\n';
        if (qgetenv("PASSLENS_UPDATE_TESTS") == "lessons" && expected.open(QIODevice::WriteOnly)) {
            expected.write(text.toUtf8());
            expected.close();
        }
        QCOMPARE(text.split('\n'), QString::fromUtf8(contentOf(expected.fileName())).split('\n'));

        // A link means the same wherever the reader comes from.
        for (auto at = sights.rbegin(); at != sights.rend(); ++at) {
            QVERIFY(click(at->first));
            QCOMPARE(sight(), at->second);
        }
    }

    void theContentsListEveryLesson()
    {
        trigger(*m_window, "lesson_contents");
        QStringList listed;
        for (const Lesson::Link &link : lesson().links)
            listed << std::get<Lesson::OtherLesson>(link.target).path;
        QCOMPARE(listed, builtInLessonPaths());
        QVERIFY(click(1));
        QCOMPARE(lesson().title, "Dominance");
        QCOMPARE(panel()->caption(), QString("Lesson 2 of %1").arg(listed.size()));
    }

    void translationsHaveTheSameLinks()
    {
        for (const QString language : {"de", "zh_CN"}) {
            for (const QString &english : builtInLessonPaths() + QStringList{lessonContentsPath()}) {
                const QString path = QString(english).replace("/en/", '/' + language + '/');
                QVERIFY2(readLesson(path), qPrintable(path));
                QCOMPARE(addressesIn(path), addressesIn(english));
            }
        }
    }

    void theGraphIsPlainAgainAfterALesson()
    {
        QVERIFY(!panel()->open(builtInLessonPaths()[1]) && click(1));
        QVERIFY(isSwitchedOn(*m_window, "bare_blocks") && isSwitchedOn(*m_window, "overlay_dominators"));
        trigger(*m_window, "close_lesson");
        QVERIFY(!isSwitchedOn(*m_window, "bare_blocks") && !isSwitchedOn(*m_window, "overlay_dominators"));
    }

    void oneKeyGoesThroughTheCourse()
    {
        for (int press = 0; press < 3; ++press) {
            QTest::keyClick(m_window.get(), Qt::Key_J, Qt::AltModifier);
            QVERIFY(settle());
        }
        QVERIFY(selectedText(ir()).join("").contains("store_deref"));
        QTest::keyClick(m_window.get(), Qt::Key_K, Qt::AltModifier);
        QCOMPARE(panel()->view()->currentLink(), 0);
        QVERIFY(click(int(lesson().links.size()) - 2));
        trigger(*m_window, "next_link");
        QCOMPARE(lesson().title, "Dominance");
    }

    void theReadersEditsStayUntilTheyAgreeToLoseThem()
    {
        QVERIFY(!panel()->open(builtInLessonPaths().first()) && click(0));
        type(13, "// ");
        QVERIFY(settle() && click(2));
        QVERIFY(complaint().contains("no line with “load_deref”"));
        {
            const Answerer answerer(QMessageBox::Cancel);
            QVERIFY(click(0));
            QCOMPARE(answerer.questions.size(), 1);
            QVERIFY(editor()->isModified());
        }
        const Answerer answerer(QMessageBox::Discard);
        QVERIFY(click(0) && click(2));
        QCOMPARE(complaint(), QString());
    }

    void aLinkPutsBackTheOptionsThatItsProseIsAbout()
    {
        write("own.toml", "version = 1\nextends = \"gen11\"\n");
        QVERIFY(!panel()->open(write("own.md", "[a](passlens:example=unroll.frag&against=own.toml) [b](passlens:)")));
        QVERIFY(click(0));
        const QString before = sight();
        QVERIFY(before.contains("own.toml"));
        trigger(*m_window, "teaching_layout");
        m_window->session().setProfile("tgsi");
        QVERIFY(edit({.skipped = {"opt_cse"}}) && click(1));
        QCOMPARE(sight(), before);
        QVERIFY(m_window->session().options().edits.empty());
    }

    void aTeachersLessonOpensHerOwnShader_data()
    {
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<QByteArray>("lineEnd");
        QTest::newRow("clean") << QByteArray() << QByteArray("\n");
        QTest::newRow("from Windows") << QByteArray("\xef\xbb\xbf") << QByteArray("\r\n");
    }

    void aTeachersLessonOpensHerOwnShader()
    {
        QFETCH(QByteArray, start);
        QFETCH(QByteArray, lineEnd);
        write("wäve.frag", fragment);
        QByteArray text =
            "# Wellen\n\n<b>[Open `it`][it]</b>, [run](file:///bin/true), [lost](passlens:step=nowhere).\n\n"
            "[it]: passlens:file=wäve.frag&profile=tgsi&step=last&select=fsin\n";
        const Answerer answerer(QMessageBox::Ok, write("own.md", start + text.replace("\n", lineEnd)));
        trigger(*m_window, "open_lesson");
        QCOMPARE(lesson().title, "Wellen");
        QVERIFY(panel()->view()->toPlainText().contains("<b>Open it</b>"));
        QCOMPARE(lesson().links.size(), 2u);
        QVERIFY(click(0));
        QVERIFY2(sight().startsWith("wäve.frag tgsi frag") && sight().contains("fsin"), qPrintable(sight()));
        QVERIFY(click(1));
        QVERIFY(complaint().contains("no step “nowhere”"));
    }

    void aWrongLinkIsRefusedAtItsLine_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *settings, const char *reason) {
            QTest::newRow(settings) << QByteArray(settings) << reason;
        };
        row("step=last", "must name either");
        row("example=a&file=b", "must name either");
        row("example=a&mesa-driver=x.so", "no key 'mesa-driver'");
        row("file=/etc/a.frag", "outside the lesson's folder");
        row("example=a&against=../own.toml", "outside the lesson's folder");
        row("example=a&view=chart", "listing, diff, side_by_side");
        row("example=a&run=quit", "not 'quit'");
        row("example=a&line=x", "needs a number");
        row("example=a&patch-vertices=33", "from 1 to 32");
        row("example=a&skip=opt_nothing", "opt_nothing");
    }

    void aWrongLinkIsRefusedAtItsLine()
    {
        QFETCH(QByteArray, settings);
        QFETCH(QString, reason);
        const auto problem = panel()->open(write("bad.md", "# Bad\n\nSee\n[this](passlens:" + settings + ").\n"));
        QVERIFY(problem && !panel()->isVisible());
        const QString text = QString::fromStdString(toString(*problem));
        QVERIFY2(text.contains("bad.md:4") && text.contains(reason), qPrintable(text));
    }

    void aLessonFollowsItsFile()
    {
        QVERIFY(!panel()->open(write("own.md", "# First")));
        replaceByRename("own.md", "# Second");
        QTRY_COMPARE(lesson().title, "Second");
        replaceByRename("own.md", "# Third\n[x](passlens:colour=red)");
        QTRY_VERIFY(complaint().contains("own.md:2"));
        QCOMPARE(lesson().title, "Second");
    }

    void whatIsNoLessonIsRefused()
    {
        QVERIFY(panel()->open(m_folder->filePath("missing.md")));
        QVERIFY(panel()->open(write("huge.md", QByteArray(Lesson::maxBytes + 1, 'x'))));
    }
};

QTEST_MAIN(LessonsTest)
#include "lessons_test.moc"
