#include "app/session_file/session_file.h"
#include "compiler/listing/machine_details.h"
#include "compiler/pipeline/edit_list.h"
#include "tests/app/window_fixture.h"
#include "views/common/text.h"
#include "views/compare/compare_panel.h"
#include "views/compare/facing_views.h"
#include "views/state/pictures.h"
#include "views/state/watch.h"

#include <QClipboard>
#include <QProcess>

using namespace passlens;

namespace {

const QByteArray including =
    "\xef\xbb\xbf#version 450\r\n"
    "#extension GL_GOOGLE_include_directive : require\r\n"
    "#include <wave.glsl> // caf\xe9\r\n"
    "layout(constant_id = 3) const float gain = 1.0;\r\n"
    "layout(binding = 0) uniform sampler2D tex;\r\n"
    "layout(location = 0) out vec4 colour;\r\n"
    "void main() { colour = texture(tex, gl_FragCoord.xy / 9.0) * wave(gl_FragCoord.x * gain); }\r\n";
const QByteArray wave = "float wave(float x) { return sin(x * SCALE); }\n";
const QString fixture = QFileInfo("tests/session/version1.passlens").absoluteFilePath();

QString programFolder()
{
    return QCoreApplication::applicationDirPath() + "/../../bin";
}

} // namespace

class SessionWindowTest : public WindowFixture
{
    Q_OBJECT

    Workspace &workspace() const { return m_window->workspace(); }
    QString sessionPath() const { return m_elsewhere.filePath("bug.passlens"); }
    void goToStep(const char *name) { selection().setStep(*findStep(*selection().stage(), name)); }

    QStringList save(const QString &path)
    {
        QFile::remove(path);
        const Answerer answerer(QMessageBox::Ok, path);
        // Typing would do this, and the file that is suggested would otherwise count in place of the typed one.
        QTimer::singleShot(0, this, [] {
            QApplication::activeModalWidget()->findChild<QAbstractItemView *>("listView")->clearSelection();
        });
        trigger(*m_window, "save_session");
        return answerer.questions;
    }

    /// In a new window, with none of the files that the test has written.
    bool reopen()
    {
        m_window.reset();
        m_folder.emplace();
        m_settings = {};
        makeWindow({});
        workspace().openExample(openingExample());
        m_window->show();
        return open({sessionPath()});
    }

    bool openIncluding()
    {
        QDir(m_folder->path()).mkdir("lib");
        write("lib/wave.glsl", wave);
        if (!open({write("a.frag", including)}))
            return false;
        CompileOptions options{.specialisations = {{3, "2.5"}}, .patchVertices = 5};
        options.input.includeFolders = {m_folder->filePath("lib").toStdString()};
        options.input.defines = {"SCALE=8.0"};
        options.input.api = Api::Vulkan;
        m_window->session().setOptions(options);
        return settle();
    }

    /// What the window shows, in words that have no path.
    QStringList picture() const
    {
        QStringList facts;
        for (const auto &document : workspace().documents())
            facts << document->name() << QByteArray::fromStdString(document->content().bytes).toHex();
        for (const StageResult &stage : selection().compilation()->stages) {
            for (int step = 0; step < int(stage.steps.size()); ++step)
                facts << toQString(stage.steps[step].pass + '\n' + stage.listing(step).text);
        }
        const Selection::Focus &focus = selection().focus();
        const CompileOptions &options = m_window->session().options();
        for (const uint64_t number : std::initializer_list<uint64_t>{
                 uint64_t(stage()), uint64_t(selection().step()), uint64_t(selection().pinnedStep()),
                 uint64_t(selection().assembly()->simdWidth), uint64_t(focus.step), focus.line.packed(),
                 focus.value.packed(), focus.source.line, focus.source.file, uint64_t(focus.operand.slot),
                 options.patchVertices.value_or(0), options.input.api.has_value(), options.input.defines.size(),
                 options.specialisations.size(), listEdits(options.edits).size(), run().inputs().size})
            facts << QString::number(number);
        facts << ir()->text() << assembly()->text() << selectedText(ir()) << selectedText(assembly()) << problems();
        return facts;
    }

    /// Runs what Copy as Command Line gives.
    QString copiedOutput() const
    {
        trigger(*m_window, "copy_command_line");
        QProcess shell;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", programFolder() + ':' + environment.value("PATH"));
        shell.setProcessEnvironment(environment);
        shell.start("sh", {"-c", QApplication::clipboard()->text()});
        shell.waitForFinished(patience);
        return shell.readAllStandardOutput() + shell.readAllStandardError();
    }

    QString listing() const { return toQString(selection().code(selection().step())->text); }

    QTemporaryDir m_elsewhere;

private slots:
    void everythingComesBackWithoutTheOriginals()
    {
        QVERIFY(openIncluding());
        const std::string binary = parseSession(*readSessionBytes(fixture.toStdString()))->sources.files[0].bytes;
        QVERIFY(workspace().add({write("quad.spv", QByteArray::fromStdString(binary))}) && settle());
        m_window->tabs().chooseStage(Stage::Fragment);
        type(5, "/* unsaved */ ");
        write("base.toml", "version = 1\nextends = 'gen11'\n[hardware]\nffma = false\n");
        m_window->session().setProfile(write("mine.toml", "version = 1\nextends = 'base.toml'\n"));
        QVERIFY(settle());
        goToStep("spirv_to_ir");
        const std::string base = listing().toStdString();
        const IrEdit text{
            Stage::Fragment, "spirv_to_ir#1", {"frag.ir", listing().replace("fsin", "fcos").toStdString()}, base};
        QVERIFY(edit({.rules = {"fcos(x) => fsqrt(x)"}, .skipped = {"opt_cse:1"}, .irEdits = {text}}));

        QImage image(3, 2, QImage::Format_ARGB32);
        image.fill(qRgba(10, 200, 30, 128));
        image.setPixel(2, 0, qRgba(255, 1, 77, 0));
        QVERIFY(image.save(m_folder->filePath("t.png")));
        const auto texture = loadPicture(m_folder->filePath("t.png"), true).texture;
        run().setInputs(
            {{{"attribute position", "-1 -1 0 1, 1 -1 0 1, -1 1 0 1, 1 1 0 1"}},
             {{"texture tex", {.picture = texture, .pictureName = "t.png", .wrap = exec::Wrap::ClampToEdge}}},
             16});
        selection().watch().start({Stage::Fragment, 0, 3, 4});
        selection().setWidth(8);
        selection().setPinnedStep(*findStep(*selection().stage(), "first"));
        goToStep("last");
        trigger(*m_window, "listing");
        clickText(ir(), lineWith(ir(), "fsqrt"), "fsqrt");
        QVERIFY(settle() && selection().sourceFile() == 1);
        const QStringList before = picture();
        const exec::Inputs inputs = run().inputs();

        QCOMPARE(save(sessionPath()), QStringList());
        QVERIFY(workspace().isModified() && !contentOf(sessionPath()).contains(m_folder->path().toUtf8()));
        QVERIFY(reopen());
        QCOMPARE(picture(), before);
        QVERIFY(workspace().documents()[1]->content().bytes == binary && !workspace().isModified());
        QCOMPARE(m_window->tabs().currentDocument()->content().bytes, wave.toStdString());
        QVERIFY((selection().watch().invocation() == exec::Invocation{Stage::Fragment, 0, 3, 4}));
        const exec::TextureChoice &choice = run().inputs().textures.at("texture tex");
        QVERIFY(choice.picture->levels[0].texels == texture->levels[0].texels &&
                choice.wrap == exec::Wrap::ClampToEdge);
        QVERIFY(run().inputs().numbers == inputs.numbers &&
                m_window->session().options().edits.irEdits[0].base == base);
        QVERIFY(m_settings.recent.first() == QStringList{sessionPath()} && m_settings.profileFiles.isEmpty());

        // Nothing is edited, so nothing is asked; and the session's options go with it.
        const Answerer answerer(QMessageBox::Cancel);
        QVERIFY(openFragment());
        QVERIFY(m_window->session().options().count() == 0 && problems().isEmpty());
    }

    void anOperandOfTheAssemblyStaysSelected()
    {
        QVERIFY(openFragment());
        const StepCode code = selection().code(selection().assembly()->step);
        const RegisterUsage &usage = *registerUsageOf(*code);
        selection().selectOperand(code.step, {usage.indexOf(usage.accessesOf(lineWith(assembly(), "mul")).back())});
        const QStringList before = picture();
        QVERIFY(save(sessionPath()).isEmpty() && reopen());
        QCOMPARE(picture(), before);
    }

    void eachKindOfComparisonComesBack()
    {
        using Kind = Opponent::Kind;
        for (const Opponent &opponent :
             {Opponent{Kind::Profile, "gen7"}, Opponent{Kind::Profile, "tgsi", true}, Opponent{Kind::OtherApi},
              Opponent{Kind::Original}, Opponent{Kind::PinnedSource}}) {
            QVERIFY(openIncluding() && edit({.rules = {"fsin(x) => fcos(x)"}}));
            m_window->compareSession().setOpponent(opponent);
            QVERIFY(settle());
            write("lib/wave.glsl", QByteArray(wave).replace("sin", "exp"));
            m_window->session().compileNow();
            QVERIFY(settle());
            const auto sides = [&] {
                const CompareState &state = m_window->compareState();
                const FacingViews &views = panels().comparison->views();
                return std::tuple(state.row(), views.leadingSide(), selectedText(views.view(1)),
                                  state.stage()->result[0]->assemblies.at(0).text,
                                  state.stage()->result[1]->assemblies.at(0).text);
            };
            m_window->compareState().setRow(7);
            QVERIFY(settle());
            Selection &right = *panels().comparison->views().selection(1);
            right.selectLine(right.step(), int(right.code(right.step())->lines.size()) - 3);
            const auto before = sides();
            const QString printed = copiedOutput();
            QVERIFY(save(sessionPath()).isEmpty() && reopen());
            QVERIFY(m_window->compareSession().opponent() == opponent && sides() == before);
            // A command for files on disk cannot say what an included file was when it was pinned.
            QVERIFY(opponent.kind == Kind::PinnedSource ? copiedOutput().contains("sides differ")
                                                        : copiedOutput() == printed);
        }
    }

    void saveWritesBackToTheSession()
    {
        QVERIFY(openIncluding() && save(sessionPath()).isEmpty() && reopen());
        QCOMPARE(tabBar()->count(), 2);
        type(5, "/* one */ ");
        m_window->tabs().choose(1);
        type(0, "float twice(float x) { return 2.0 * x; } ");
        QVERIFY(settle());
        {
            const Answerer answerer(QMessageBox::Cancel);
            QVERIFY(!workspace().mayClose());
            QCOMPARE(answerer.questions, QStringList{"Save your changes to “bug.passlens”?"});
        }
        trigger(*m_window, "save");
        QVERIFY(settle() && !workspace().isModified());
        QCOMPARE(QDir(m_elsewhere.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"bug.passlens"});
        m_window->tabs().choose(0);
        type(7, "float uses() { return twice(1.0); }");
        QVERIFY(settle() && problems().isEmpty());

        QFile file(sessionPath());
        QVERIFY(file.open(QIODevice::Append) && file.write("# Someone else's\n") > 0 && file.flush());
        {
            const Answerer answerer(QMessageBox::No);
            trigger(*m_window, "save");
            QVERIFY(answerer.questions.size() == 1 && workspace().isModified());
        }
        QVERIFY(reopen());
        QVERIFY(workspace().documents()[0]->editor()->text().contains("/* one */"));
        QVERIFY(workspace().includes()[0]->editor()->text().contains("twice"));
    }

    void aChangedSettingIsNotLostUnasked()
    {
        trigger(*m_window, "overlay_loops");
        QVERIFY(save(sessionPath()).isEmpty() && reopen());
        QVERIFY(m_window->findChild<QAction *>("overlay_loops")->isChecked());
        goToStep("last");
        QVERIFY(!m_window->isWindowModified());
        trigger(*m_window, "next_profile");
        QVERIFY(settle() && m_window->isWindowModified());
        {
            const Answerer answerer(QMessageBox::Cancel);
            QVERIFY(!workspace().mayClose());
        }
        const Answerer answerer(QMessageBox::Save);
        QVERIFY(workspace().mayClose() && !m_window->isWindowModified());
        QVERIFY(contentOf(sessionPath()).contains("gen11"));
    }

    void savingUnderAnotherNameMovesThere()
    {
        QVERIFY(openFragment() && save(sessionPath()).isEmpty() && reopen());
        const QByteArray handout = contentOf(sessionPath());
        type(4, "/* mine */");
        QVERIFY(settle() && save(m_elsewhere.filePath("mine")).isEmpty() && settle());
        QCOMPARE(toQString(workspace().sessionFile()->path), m_elsewhere.filePath("mine.passlens"));
        QVERIFY(!workspace().isModified() && editor()->text().contains("/* mine */"));
        QCOMPARE(contentOf(sessionPath()), handout);
    }

    void copyAsCommandLineStaysTrue()
    {
        QVERIFY(openIncluding() && edit({.rules = {"fsin(x) => fcos(x)"}}) && save(sessionPath()).isEmpty() &&
                reopen());
        trigger(*m_window, "listing");
        goToStep("last");
        QCOMPARE(copiedOutput(), listing());
        QVERIFY(QApplication::clipboard()->text().contains(sessionPath()) && listing().contains("fcos"));
        QVERIFY(edit({}));
        QCOMPARE(copiedOutput(), listing());
        QVERIFY(listing().contains("fsin"));
    }

    void whatIsGoneIsAWarning()
    {
        const QString path = write("x.passlens", "format = 1\n[view]\nstep = 'opt_gone'\npinned_step = 'opt_cse#99'\n"
                                                 "[view.selection]\nstep = 'last'\nvalue = '%999'\nsource_line = 5\n"
                                                 "[[files]]\nname = 'a.frag'\ntext = '''\n" +
                                                     fragment + "'''");
        QVERIFY(open({path}) && selection().stage() && selection().sourceLine() == 5);
        QList<uint32_t> lines;
        for (const Diagnostic &problem : m_window->session().problems()) {
            QVERIFY(problem.severity == Severity::Warning && toQString(problem.path) == path);
            lines << problem.location.line;
        }
        QCOMPARE(lines, QList<uint32_t>({3, 4, 5}));
    }

    void aBadSessionLeavesTheWindowAsItWas()
    {
        QVERIFY(openFragment());
        const Answerer answerer(QMessageBox::Ok);
        QVERIFY(!open({write("x.passlens", "format = 1\nfils = 1")}) && !workspace().add({fixture}));
        QVERIFY(answerer.questions.value(0).contains("x.passlens:2:1") &&
                answerer.questions.value(1).contains("by itself"));
        QCOMPARE(workspace().documents()[0]->name(), "a.frag");
    }

    void theProgramOpensOne()
    {
        const auto status = [&](const QStringList &more) {
            return QProcess::execute(programFolder() + "/passlens",
                                     QStringList{fixture, "--screenshot", m_folder->filePath("w.png")} + more);
        };
        QCOMPARE(status({}), 0);
        QCOMPARE(QImage(m_folder->filePath("w.png")).width(), 1920);
        QCOMPARE(status({"--step", "nonsense"}), 1);
    }
};

QTEST_MAIN(SessionWindowTest)
#include "session_window_test.moc"
