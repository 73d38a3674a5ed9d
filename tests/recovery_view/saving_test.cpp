#include "app/window/exporter.h"
#include "tests/app/window_fixture.h"
#include "views/common/save_file.h"
#include "views/lessons/lesson_panel.h"
#include "views/lessons/lesson_view.h"
#include "views/profile/profile_panel.h"

#include <QDesktopServices>
#include <QProcess>
#include <QScopeGuard>
#include <QStringEncoder>

#include <csignal>

#include <sys/resource.h>
#include <sys/stat.h>

using namespace passlens;

namespace {

/// While it lives, a write fails once a file has this size, here and in new children. That holds for root too.
class FullDisk
{
public:
    explicit FullDisk(rlim_t bytes = 64)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{bytes, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_before); }

private:
    rlimit m_before{};
};

QByteArray utf16(const QString &text, QStringConverter::Encoding order)
{
    return QStringEncoder(order, QStringConverter::Flag::WriteBom).encode(text);
}

} // namespace

/// What is written, what is asked before work goes, and what a stranger's file cannot do.
class SavingTest : public WindowFixture
{
    Q_OBJECT

    QStringList files() const { return QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden | QDir::System); }
    QLineEdit *ruleField() const { return panels().pipeline->findChild<QLineEdit *>("rule"); }

    QString answer(const char *command, const QString &path = {})
    {
        const Answerer user(QMessageBox::Ok, path);
        trigger(*m_window, command);
        return user.questions.join('\n');
    }

    /// Its complaint, or nothing if it succeeds.
    QString cli(const QStringList &arguments)
    {
        QProcess program;
        program.setWorkingDirectory(m_folder->path());
        program.setChildProcessModifier([] { std::signal(SIGXFSZ, SIG_DFL); });
        program.start(QCoreApplication::applicationDirPath() + "/../../bin/passlens-cli", arguments);
        program.waitForFinished(patience);
        return QString::number(program.exitCode()).remove('0') + program.readAllStandardError();
    }

    QList<QUrl> m_openedUrls;

public slots:
    void openUrl(const QUrl &url) { m_openedUrls << url; }

private slots:
    void aSaveChangesOnlyWhatWasTyped_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("LF, none at the end") << QByteArray("a\nb") << QByteArray("a\nx\nb");
        QTest::newRow("CR") << QByteArray("a\rb\r") << QByteArray("a\rx\rb\r");
        QTest::newRow("mixed") << QByteArray("a\nb\r\nc\rd") << QByteArray("a\nx\r\nb\r\nc\rd");
        QTest::newRow("not UTF-8") << QByteArray("\xe9\n\xff\0\xc3", 5) << QByteArray("\xe9\nx\n\xff\0\xc3", 7);
        QTest::newRow("mark") << QByteArray("\xef\xbb\xbf.\r\n") << QByteArray("\xef\xbb\xbf.\r\nx\r\n");
        for (const auto order : {QStringConverter::Utf16LE, QStringConverter::Utf16BE})
            QTest::newRow(QStringConverter::nameForEncoding(order))
                << utf16("é\r\n波😀", order) << utf16("é\r\nx\r\n波😀", order);
        QTest::newRow("broken UTF-16") << QByteArray("\xff\xfe\n\0\x01", 5) << QByteArray("\xff\xfe\nx\n\0\x01", 7);
    }

    void aSaveChangesOnlyWhatWasTyped()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const QString path = write("a.frag", before);
        QVERIFY(open({path}));
        type(1, "x\r");
        QCOMPARE(answer("save"), QString());
        QCOMPARE(contentOf(path), after);
    }

    void linksAndPermissionsStay()
    {
        const QString real = write("real.frag", fragment);
        const QString link = m_folder->filePath("a.frag");
        QVERIFY(QFile::link("real.frag", link) && chmod(qPrintable(real), 0750) == 0 && open({link}));
        const QFile::Permissions permissions = QFile::permissions(real);
        type(1, "/* mine */");
        QCOMPARE(answer("save"), QString());
        QVERIFY(QFileInfo(link).isSymLink() && contentOf(real).contains("mine"));
        QCOMPARE(QFile::permissions(real), permissions);

        QVERIFY(QFile::link("real.html", m_folder->filePath("a.html")));
        QCOMPARE(cli({"export", "a.frag", "--html", "a.html"}), QString());
        QVERIFY(chmod(qPrintable(m_folder->filePath("real.html")), 0750) == 0);
        QCOMPARE(cli({"export", "a.frag", "--html", "a.html"}), QString());
        QVERIFY(QFileInfo(m_folder->filePath("a.html")).isSymLink());
        QCOMPARE(QFile::permissions(m_folder->filePath("real.html")), permissions);
    }

    void aFailedWriteLeavesTheOldFile_data()
    {
        QTest::addColumn<bool>("isFull");
        QTest::newRow("full disk") << true;
        QTest::newRow("read-only") << false;
    }

    void aFailedWriteLeavesTheOldFile()
    {
        QFETCH(bool, isFull);
        const QString source = write("a.frag", fragment);
        const QByteArray session = "format = 1\n[[files]]\nname = 'a.frag'\ntext = '''\n" + fragment + "'''";
        const QString sessionPath = write("s.passlens", session);
        const QStringList others{write("frag.simd8.asm", "old"), write("a.html", "old"),
                                 write("own.toml", "version = 1\nextends = 'gen9'\n"), write("window.ini", "old")};
        QByteArrayList old;
        for (const QString &path : others + QStringList{source, sessionPath}) {
            old << contentOf(path);
            QVERIFY(isFull || chmod(qPrintable(path), 0444) == 0);
        }
        const QStringList names = files();
        QStringList complaints;
        {
            const FullDisk disk(isFull ? 20 : 1 << 30);
            for (const QString &path : {source, sessionPath}) {
                Answerer user(QMessageBox::Discard);
                open({path});
                user.stop();
                type(1, "/* mine */");
                complaints << answer("save") + (m_window->isWindowModified() ? "" : " lost");
            }
            if (!panels().profile->saveAs(others[2]))
                complaints << textsIn(*panels().profile);
            complaints << saveSettings(m_settings, others[3]).value_or("") << cli({"compile", "a.frag", "--out", "."})
                       << cli({"export", "a.frag", "--html", "a.html"})
                       << cli({"session", "a.frag", "--out", "s.passlens"});
        }
        const QString cause = isFull ? "too large" : "read-only";
        QCOMPARE(complaints.size(), 7);
        for (const QString &complaint : complaints.first(3))
            QVERIFY2(complaint.contains(cause) && !complaint.endsWith("lost"), qPrintable(complaint));
        QVERIFY(!complaints[3].isEmpty());
        for (const QString &complaint : complaints.last(3))
            QVERIFY2(complaint.startsWith('1') && complaint.contains("cannot write"), qPrintable(complaint));
        for (const QString &path : others + QStringList{source, sessionPath})
            QCOMPARE(contentOf(path), old.takeFirst());
        QCOMPARE(files(), names);
    }

    void aPipeIsNeverReplaced()
    {
        const QString pipe = m_folder->filePath("pipe");
        QVERIFY(mkfifo(qPrintable(pipe), 0600) == 0 && saveFile(pipe, "text") && !QFileInfo(pipe).isFile());
    }

    void aTypedRuleIsNotDroppedUnasked()
    {
        QVERIFY(openFragment() && enter(ruleField(), "fsin(x) => fcos(x)"));
        {
            const Answerer user(QMessageBox::No);
            QVERIFY(!m_window->close() && user.questions.value(0).contains("begun to type"));
        }
        QTest::keyClick(ruleField(), Qt::Key_Return);
        {
            const Answerer user(QMessageBox::Cancel);
            QVERIFY(!m_window->close() && !openFragment() && !m_window->workspace().openExample(openingExample()));
            QCOMPARE(user.questions.filter("rules").size(), 3);
        }
        const Answerer user(QMessageBox::Save, m_folder->filePath("kept"));
        QVERIFY(m_window->close() && contentOf(m_folder->filePath("kept.passlens")).contains("fcos(x)"));
    }

    void anEditedProfileStaysInTheListAndIsAskedForAtTheEnd()
    {
        emit panels().profile->specChosen("gen9,float64=off");
        m_window->session().setProfile("gen9,int64=off"); // As an example would.
        QVERIFY(openFragment() && m_window->knownProfiles().specs().contains("gen9,float64=off"));
        const Answerer user(QMessageBox::No);
        QVERIFY(!m_window->close() && user.questions.value(0).contains("float64=off"));
        m_window->session().setProfile("gen9,float64=off");
        QVERIFY(settle() && panels().profile->saveAs(m_folder->filePath("own.toml")) && m_window->close());
    }

    void closingAsksAboutAnExport()
    {
        answer("export_page", m_folder->filePath("out.html"));
        const Answerer user(QMessageBox::No);
        QVERIFY(!m_window->close() && user.questions.value(0).contains("still being exported"));
        QTRY_VERIFY_WITH_TIMEOUT(!m_window->findChild<Exporter *>()->isBusy(), patience);
        QVERIFY(m_window->close() && contentOf(m_folder->filePath("out.html")).startsWith("<!doctype"));
    }

    void aStrangersFileStartsNothing()
    {
        const QByteArray script = "#!/bin/sh\ntouch '" + m_folder->filePath("ran").toUtf8() + "'\n";
        for (const char *name : {"dot", "passlens-mesa-host", "run.sh"})
            QVERIFY(chmod(qPrintable(write(name, script)), 0755) == 0);
        const QByteArray named = m_folder->filePath("run.sh").toUtf8();
        const auto back = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QDir::setCurrent(m_folder->path());
        QDesktopServices::setUrlHandler("file", this, "openUrl");
        QDesktopServices::setUrlHandler("https", this, "openUrl");

        const QByteArray shader = "[[files]]\nname = 'a.frag'\ntext = '''\n" + fragment + "'''\n";
        const QByteArray profile = "profile = 'p.toml'\n[[profiles]]\nname = 'p.toml'\ntext = '''version = 1\n";
        for (const QByteArray &attempt :
             QByteArrayList{"mesa_driver = '@'", "[options]\nmesa_driver = '@'", "[environment]\nLD_PRELOAD = '@'",
                            "profile = '@'", "profile = 'mesa-skl,driver=@'",
                            "[compare]\nwith = 'profile'\nprofile = 'mesa-skl:@'",
                            profile + "extends = 'mesa-skl'\ndriver = '@''''",
                            profile + "backend = 'mesa'\nplatform = '@''''", profile + "extends = '@''''"}) {
            const Answerer user(QMessageBox::Ok);
            const QByteArray text = "format = 1\n" + QByteArray(attempt).replace("@", named) + '\n' + shader;
            QVERIFY2(!open({write("s.passlens", text)}) && !user.questions.value(0).contains("not TOML"), attempt);
        }
        QVERIFY(open({write("s.passlens",
                            "format = 1\n" + shader + "[[includes]]\nname = 'dot'\ntext = '''" + script + "'''")}));

        LessonPanel *lesson = panels().lesson;
        QVERIFY(QFile::link(QFileInfo(QCoreApplication::applicationFilePath()).path(), "outside"));
        for (const QByteArray &key :
             QByteArrayList{"mesa-driver=run.sh", "profile=" + named, "file=outside/saving_test"})
            QVERIFY2(lesson->open(write("l.md", "[a](passlens:file=a.frag&" + key + ")")), key);
        write("a.frag", fragment);
        write("p.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='77' height='77'/>");
        QVERIFY(QImage(77, 77, QImage::Format_Mono).save("p.png") && mkfifo("pipe.png", 0600) == 0);
        QVERIFY(!lesson->open(
            write("l.md", "[a](file://" + named +
                              ") [b](run.sh) <a href='run.sh'>c</a> ![d](p.svg) "
                              "![e](pipe.png) ![f](p.png) [g](passlens:file=a.frag) [h](https://example.invalid/)")));
        QVERIFY(settle() && m_openedUrls.isEmpty() && lesson->view()->lesson().links.size() == 2);
        const auto widthOf = [&](const char *name) {
            return lesson->view()
                ->document()
                ->resource(QTextDocument::ImageResource, QUrl(name))
                .value<QImage>()
                .width();
        };
        QVERIFY(widthOf("p.png") == 77 && widthOf("p.svg") != 77 && widthOf("pipe.png") > 0);
        for (const int link : {0, 1})
            emit lesson->view()->linkChosen(link);
        QVERIFY(settle() && selection().stage() && m_window->session().mesaDriver().empty());
        QCOMPARE(m_openedUrls, QList{QUrl("https://example.invalid/")});
        QVERIFY(!QFile::exists("ran"));
        QVERIFY(QProcess::execute(named) == 0 && QFile::exists("ran"));
        QDesktopServices::unsetUrlHandler("file");
        QDesktopServices::unsetUrlHandler("https");
    }
};

QTEST_MAIN(SavingTest)
#include "saving_test.moc"
