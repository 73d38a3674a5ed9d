#include "app/window/pipeline_editing.h"
#include "app/window/recovery.h"
#include "app/window/recovery_bar.h"
#include "app/window/work_snapshot.h"
#include "tests/app/window_fixture.h"
#include "views/pipeline/ir_edit_panel.h"

#include <QProcess>
#include <QSignalSpy>

#include <csignal>

#include <sys/resource.h>

using namespace passlens;

/// A window that is destroyed without being closed leaves what a killed one does.
class RecoveryTest : public WindowFixture
{
    Q_OBJECT

    QDir folder() const { return m_folder->filePath("passlens/recovery"); }
    QStringList left(const QString &pattern = "*") const { return folder().entryList({pattern}, QDir::Files); }
    Workspace &workspace() const { return m_window->workspace(); }
    Session &session() const { return m_window->session(); }
    QLineEdit *ruleField() const { return panels().pipeline->findChild<QLineEdit *>("rule"); }

    bool rest()
    {
        return QTest::qWaitFor([&] { return m_window->isSettled() && m_window->findChild<Recovery *>()->isSettled(); },
                               patience);
    }

    /// As main() does. The window before it dies.
    void launch(const QStringList &paths = {}, const ShaderOptions &options = {})
    {
        m_window.reset();
        makeWindow(options);
        auto *recovery = new Recovery(m_window.get(), folder().path());
        if (!recovery->resume(paths, options) && !workspace().open(paths))
            workspace().openExample(openingExample());
        recovery->offerLeftovers();
        m_window->show();
    }

    bool start(const QStringList &paths = {}, const ShaderOptions &options = {})
    {
        launch(paths, options);
        return rest();
    }

    bool restart(const QStringList &paths = {}) { return rest() && start(paths); }

    QString said(const char *id) const
    {
        const auto *bar = m_window->findChild<RecoveryBar *>(id);
        return bar->isVisible() ? bar->text() : QString();
    }

    bool closeWith(QMessageBox::StandardButton answer)
    {
        const Answerer user(answer);
        return m_window->close();
    }

private slots:
    void everyTextComesBackWithItsOptions()
    {
        write("wave.h", "// caf\xe9\r\n");
        const QByteArray including = QByteArray(fragment).replace("void", "#include \"wave.h\"\nvoid");
        QVERIFY(start({write("a.vert", vertex), write("a.frag", including)}));
        m_window->tabs().chooseStage(Stage::Fragment);
        type(5, "/* mine */");
        workspace().findOrInclude(m_folder->filePath("wave.h"))->editor()->append("// too");
        CompileOptions options{.specialisations = {{3, "2.5"}}, .patchVertices = 5};
        options.input.defines = {"A=1"};
        session().setOptions(options);
        session().setProfile("gen12:vulkan,float64=off");
        QVERIFY(enter(ruleField(), "fsin(x) => fcos(x)"));
        QTest::keyClick(ruleField(), Qt::Key_Return);
        QVERIFY(enter(ruleField(), "fneg("));
        selection().setStep(*findStep(*selection().stage(), "lower_vars_to_ssa#1"));
        trigger(*m_window, "edit_ir");
        SourceEditor *typed = panels().irEdit->editor();
        retype(*typed, typed->text().replace("fsqrt", "fexp2").toStdString());
        QVERIFY(settle());
        typed->append("not IR yet");
        QVERIFY(rest());
        const QByteArrayList before = recordText(describeWork(*m_window)).split('\n');
        const QString code = assembly()->text();

        for (int kills = 0; kills < 2; ++kills) {
            QVERIFY(restart());
            QCOMPARE(recordText(describeWork(*m_window)).split('\n'), before);
        }
        QCOMPARE(assembly()->text(), code);
        QVERIFY2(code.contains("math.exp"), qPrintable(problems().join('\n')));
        QVERIFY(editor()->text().contains("mine"));
        QCOMPARE(workspace().includes().at(0)->source().bytes, std::string("// caf\xe9\r\n// too"));
        QVERIFY(panels().irEdit->editor()->text().endsWith("not IR yet") && ruleField()->text() == "fneg(");
        QVERIFY(said("recovery_state").contains("is back") && left("*.json").size() == 1);
        QCOMPARE(contentOf(m_folder->filePath("a.frag")), including);
        editor()->undo();
        QCOMPARE(editor()->content(), including.toStdString());
    }

    void anEditedExampleComesBackUntilItIsDiscarded()
    {
        QVERIFY(start() && openExample("wrong_rule"));
        type(1, "/* mine */");
        QVERIFY(restart());
        QVERIFY(editor()->text().contains("mine") && m_window->isWindowModified());
        QVERIFY(session().options().edits == exampleAt("wrong_rule").edits);
        QVERIFY(!closeWith(QMessageBox::Cancel) && left("*.json").size() == 1);
        QVERIFY(closeWith(QMessageBox::Discard));
        QCOMPARE(left(), QStringList());
    }

    void textThatIsSavedOrDiscardedLeavesTheRecord()
    {
        QVERIFY(start({write("a.frag", fragment)}));
        const auto isRecorded = [&] { return contentOf(folder().filePath(left("*.json").value(0))).contains("mine"); };
        type(1, "/* mine */");
        QVERIFY(restart() && isRecorded());
        trigger(*m_window, "save");
        QVERIFY(rest() && !isRecorded() && said("recovery_state").isEmpty());
        type(1, " ");
        QVERIFY(rest() && isRecorded());
        const Answerer user(QMessageBox::Discard);
        QVERIFY(openExample("unroll") && rest() && !isRecorded());
    }

    void typingThatGoesOnIsRecordedMeanwhile()
    {
        QVERIFY(start({write("a.frag", fragment)}));
        QTimer typist;
        typist.callOnTimeout([this] { editor()->append("// more\n"); });
        typist.start(5);
        QTRY_VERIFY_WITH_TIMEOUT(contentOf(folder().filePath(left("*.json").value(0))).contains("more"), patience);
    }

    void aChangeOnDiskIsNotWrittenOverUnasked()
    {
        const QString path = write("a.frag", fragment);
        QVERIFY(start({path}));
        type(1, "/* mine */");
        QVERIFY(rest());
        m_window.reset();
        write("a.frag", fragment + "// theirs");
        QVERIFY(start({path}) && restart() && said("recovery_state").contains("changed on disk"));
        const Answerer user(QMessageBox::No);
        trigger(*m_window, "save");
        QVERIFY(user.questions.size() == 1 && contentOf(path).endsWith("theirs") && editor()->text().contains("mine"));
        editor()->undo();
        QVERIFY(editor()->text().endsWith("theirs"));
    }

    void aSessionComesBackEvenIfItsFileIsGone()
    {
        const QString path = write("bug.passlens", contentOf("tests/session/version1.passlens"));
        QVERIFY(start({path}) && restart() && workspace().sessionFile() && !workspace().isModified());
        session().setProfile("gen7");
        QVERIFY(restart({path}) && session().profile() == "gen7" && workspace().isModified());
        workspace().documents().back()->editor()->append("// mine");
        const size_t count = workspace().documents().size();
        QVERIFY(rest() && QFile::remove(path) && restart());
        QVERIFY(!workspace().sessionFile() && workspace().documents().size() == count);
        QVERIFY(workspace().documents().back()->isModified() &&
                workspace().documents().back()->editor()->text().endsWith("mine"));
    }

    void otherFilesLeaveTheWorkOnOffer()
    {
        QVERIFY(start({write("a.frag", fragment)}));
        type(1, "/* mine */");
        const QString other = write("b.vert", vertex);
        QVERIFY(restart({other}) && editor()->content() == vertex.toStdString());
        QVERIFY(said("recovery_offer").contains("a.frag") && m_window->close() && start({other}));
        trigger(*m_window, "restore_work");
        QVERIFY(rest() && editor()->text().contains("mine") && said("recovery_offer").isEmpty());

        QVERIFY(restart({other}));
        const Answerer user(QMessageBox::Yes);
        trigger(*m_window, "discard_work");
        QVERIFY(user.questions.size() == 1 && m_window->close());
        QCOMPARE(left(), QStringList());
    }

    void eachWindowHasItsOwn()
    {
        QVERIFY(start({write("a.frag", fragment)}));
        type(1, "/* first */");
        QVERIFY(rest());
        std::unique_ptr<MainWindow> first = std::move(m_window);
        QVERIFY(start() && !m_window->isWindowModified() && said("recovery_offer").isEmpty());
        type(1, "/* second */");
        QVERIFY(rest());
        first.reset();
        QVERIFY(start() && !said("recovery_offer").isEmpty());
        const QString texts = editor()->text();
        first = std::move(m_window);
        QVERIFY(start() && (texts + editor()->text()).contains("first") &&
                (texts + editor()->text()).contains("second"));
    }

    void aFileThatWasBeingCompiledWaitsToBeAskedFor()
    {
        const QString path = write("a.frag", fragment);
        launch({path}); // It dies before it has a result or a record.
        QVERIFY(start() && session().isHeld() && said("recovery_state").contains("a.frag"));
        const QSignalSpy compiles(&session(), &Session::started);
        type(1, "/* mine */");
        trigger(*m_window, "next_profile");
        trigger(*m_window, "save");
        QVERIFY(rest() && compiles.isEmpty() && !session().newest() && contentOf(path).contains("mine"));

        QVERIFY(m_window->close() && start({path}) && session().isHeld());
        QVERIFY(openExample("unroll") && selection().stage() && said("recovery_state").isEmpty());
        QVERIFY(QFile::link(path, m_folder->filePath("link.frag")) && open({m_folder->filePath("link.frag")}));
        QVERIFY(session().isHeld() && !selection().stage());
        trigger(*m_window, "compile");
        QVERIFY(rest() && selection().stage() && said("recovery_state").isEmpty());
        QVERIFY(restart({path}) && selection().stage() && m_window->close());
        QCOMPARE(left(), QStringList());
    }

    void onlyAFaultBlamesTheFilesOfAnIdleProgram_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("kill") << SIGKILL;
        QTest::newRow("terminate") << SIGTERM;
        QTest::newRow("abort") << SIGABRT;
    }

    void onlyAFaultBlamesTheFilesOfAnIdleProgram()
    {
        QFETCH(int, signal);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", m_folder->path());
        QProcess program;
        program.setProcessEnvironment(environment);
        program.setChildProcessModifier([] {
            const rlimit none{};
            setrlimit(RLIMIT_CORE, &none);
        });
        program.start(QCoreApplication::applicationDirPath() + "/../../bin/passlens", {write("a.frag", fragment)});
        const auto holds = [&](const char *pattern) { return contentOf(folder().filePath(left(pattern).value(0))); };
        QTRY_VERIFY_WITH_TIMEOUT(holds("*.json").contains("a.frag") && holds("*.mark").startsWith('0'), patience);
        QVERIFY(start() && workspace().documents()[0]->name() != "a.frag" && m_window->close());

        QVERIFY(kill(pid_t(program.processId()), signal) == 0 && program.waitForFinished(patience));
        QVERIFY(start() && workspace().documents()[0]->name() == "a.frag");
        QCOMPARE(session().isHeld(), signal == SIGABRT);
        QCOMPARE(selection().stage() == nullptr, signal == SIGABRT);
    }

    void readsVersion1AndLeavesWhatItCannotRead()
    {
        const QByteArray fixture = contentOf("tests/recovery_view/version1.json");
        QVERIFY(folder().mkpath("."));
        write("passlens/recovery/old.json", fixture);
        write("passlens/recovery/newer.json", QByteArray(fixture).replace("\"format\": 1", "\"format\": 2"));
        write("passlens/recovery/cut.json", fixture.left(300));
        QVERIFY(start() && selection().stage() && stage() == Stage::Fragment && pass() == "opt_algebraic");
        const CompileOptions &options = session().options();
        QVERIFY(options.count() == 6 && options.edits.skipped.size() == 1 && options.edits.options.size() == 1);
        QVERIFY(assembly()->text().contains("cos") && session().profile() == "gen12");
        QVERIFY(workspace().documents()[0]->isMissing() && run().inputs().numbers.at("uniform x") == "0.25");
        QCOMPARE(workspace().includes().at(0)->source().bytes, std::string("// caf\xe9\r\n"));
        QVERIFY(panels().irEdit->editor()->text() == "half typed" && ruleField()->text() == "fneg(");
        QCOMPARE(m_window->knownProfiles().unsavedEdit(), "gen9,float64=off");
        QVERIFY(!folder().exists("old.json") && folder().exists("newer.json") && folder().exists("cut.json"));
    }

    void aFolderThatCannotBeWrittenIsReported()
    {
        write("passlens", "a file where the folder should be");
        QVERIFY(start() && said("recovery_state").isEmpty());
        type(1, " ");
        QVERIFY(rest() && said("recovery_state").contains("would not outlast"));
    }
};

QTEST_MAIN(RecoveryTest)
#include "recovery_test.moc"
