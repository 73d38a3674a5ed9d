#include "compiler/listing/formats.h"
#include "tests/app/window_fixture.h"
#include "views/compare/compare_panel.h"
#include "views/compare/facing_views.h"

#include <QClipboard>
#include <QProcess>

using namespace passlens;

/// Runs what Copy as Command Line gives, and compares its output with the panels.
class CopyCommandTest : public WindowFixture
{
    Q_OBJECT

    QString copied() const
    {
        trigger(*m_window, "copy_command_line");
        return QApplication::clipboard()->text();
    }

    /// In another folder than the window's, and with nothing left behind.
    QString output() const
    {
        const QTemporaryDir scratch;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", PASSLENS_CLI_FOLDER ":" + environment.value("PATH"));
        environment.insert("TMPDIR", scratch.path());
        QProcess shell;
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(scratch.path());
        shell.start("sh", {"-c", copied()});
        if (!shell.waitForFinished(patience) || shell.exitCode() != 0 || !QDir(scratch.path()).isEmpty())
            return copied() + "\nfailed: " + shell.readAllStandardError();
        return shell.readAllStandardOutput();
    }

    void goToStep(const char *name) { selection().setStep(*findStep(*selection().stage(), name)); }

    void verifyListing()
    {
        trigger(*m_window, "listing");
        QVERIFY(ir()->lines() > 5);
        QCOMPARE(output().trimmed(), ir()->text().remove(QRegularExpression(" *◂.*")).trimmed());
    }

    void verifyDiff()
    {
        trigger(*m_window, "diff");
        QVERIFY(!selection().diff()->empty());
        QCOMPARE(output().toStdString(),
                 diffText(*selection().code(selection().baseStep()), *selection().code(selection().step())));
    }

    /// Each line that the command gives to a side is in that side's view.
    void verifyComparison(const QString &cause)
    {
        QVERIFY(settle());
        const QString text = output();
        QVERIFY2(text.contains(cause) && text.contains("\n+ "), qPrintable(text));
        for (const QString &line : text.split('\n')) {
            if (line.startsWith("- ") || line.startsWith("+ "))
                QVERIFY2(panels().comparison->views().view(line[0] == '+')->text().contains(line.mid(2).trimmed()),
                         qPrintable(line));
        }
    }

private slots:
    void aSavedFileIsNamedWithItsOptionsAndEdits()
    {
        const QString path = write("it's a $x & `y`.frag", QByteArray(fragment).replace("sin(v.y)", "WAVE"));
        QVERIFY(open({path}) && enter(field("macros"), R"("WAVE=sin(v.y * 8.0) + 0.0")"));
        m_window->session().setProfile("tgsi:gl,ffma=off");
        QVERIFY(edit({.rules = {"fsin(x) => t = fadd(x, 1.0); fcos(t)"},
                      .skipped = {"opt_cse:1"},
                      .inserted = {"opt_dce@opt_algebraic#1"},
                      .moved = {"opt_algebraic:1@optimise:start"},
                      .options = {"opt_algebraic.add_zero=off"}}));
        goToStep("opt_algebraic");
        QVERIFY(copied().startsWith("passlens-cli show '") && !copied().contains('\n'));
        verifyListing();
        verifyDiff();
        selection().setPinnedStep(*findStep(*selection().stage(), "first"));
        goToStep("last");
        verifyDiff();
        selection().setStep(selection().assembly()->step);
        verifyListing();
    }

    void anExampleComesAlongWithItsStage()
    {
        QVERIFY(openExample("patch_size"));
        m_window->tabs().chooseStage(Stage::TessControl);
        goToStep("last");
        verifyListing();
    }

    void unsavedTextComesAlongAndFindsItsIncludes()
    {
        write("scale.h", "const float scale = 3.5;\n");
        const QByteArray source = QByteArray(fragment)
                                      .replace("void", "#include \"scale.h\"\n// 100% \\n '\t\xe9\nvoid")
                                      .replace("\n", "\r\n");
        m_window->workspace().adopt({{write("a.vert", vertex).toStdString(), vertex.toStdString()},
                                     {write("no stage", source).toStdString(), source.toStdString()}},
                                    {{m_folder->filePath("no stage").toStdString(), Stage::Fragment}}, "last");
        QVERIFY(settle());
        m_window->tabs().chooseStage(Stage::Fragment);
        type(8, "wave *= scale;");
        QVERIFY(settle() && problems().isEmpty());
        verifyListing();
        QVERIFY(ir()->text().contains("3.5"));
        // The panels keep the last good result, and so does the command.
        type(8, "broken");
        QVERIFY(settle() && selection().isStale());
        verifyListing();
    }

    void anEditOfTheIrComesAlong()
    {
        QVERIFY(openFragment());
        const std::string text =
            QString::fromStdString(selection().code(*findStep(*selection().stage(), "first"))->text)
                .replace("fsqrt", "fcos")
                .toStdString();
        QVERIFY(edit({.irEdits = {{Stage::Fragment, "lower_returns:1#1", {"frag.ir", text}}}}));
        goToStep("edit_ir");
        verifyDiff();
    }

    void aLogIsNamedWithItsShader()
    {
        const QByteArray once = contentOf("tests/mesa/logs/print.log");
        QVERIFY(open({write("twice.log", once + once)}));
        m_window->tabs().choose(int(selection().compilation()->stages.size()) - 1);
        selection().setStep(1);
        verifyListing();
    }

    void eachKindOfComparisonHasItsCommand()
    {
        QVERIFY(openExample("unroll") && edit({.skipped = {"opt_loop_unroll"}}));
        trigger(*m_window, "compare_original");
        verifyComparison("because of the edit --skip opt_loop_unroll");
        QVERIFY(openFragment());
        m_window->compareSession().setOpponent({Opponent::Kind::Profile, "tgsi"});
        verifyComparison("because of indirect_io");
        trigger(*m_window, "compare_source");
        type(6, "wave += 1.0;");
        verifyComparison("because of the source");
    }
};

QTEST_MAIN(CopyCommandTest)
#include "copy_command_test.moc"
