#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace {

const QByteArray shader = "#version 450\r\n"
                          "#extension GL_GOOGLE_include_directive : require\r\n"
                          "#include <wave.glsl>\r\n"
                          "layout(constant_id = 3) const float gain = 1.0;\r\n"
                          "layout(binding = 0) uniform Settings { int key; };\r\n"
                          "layout(location = 0) in vec4 v;\r\n"
                          "layout(location = 0) out float colour;\r\n"
                          "void main() { colour = key == 123456 ? sqrt(v.y) : wave(v.x) * gain; }\r\n";
const QString files = "author/a.vert author/a.glsl --stage-of author/a.glsl=frag -I author/lib -D SCALE=8.0 "
                      "--spec 3=2.5 --skip opt_cse:1 ";

struct Run
{
    int status;
    QString out;
    QString errors;
};

} // namespace

class SessionCliTest : public QObject
{
    Q_OBJECT

    void write(const QString &name, const QByteArray &bytes, QIODevice::OpenMode mode = QIODevice::WriteOnly)
    {
        QDir().mkpath(QFileInfo(m_folder->filePath(name)).path());
        QFile file(m_folder->filePath(name));
        QVERIFY(file.open(mode));
        file.write(bytes);
    }

    Run cli(const QString &arguments)
    {
        QProcess process;
        process.setWorkingDirectory(m_folder->path());
        process.start(QCoreApplication::applicationDirPath() + "/../../bin/passlens-cli",
                      QProcess::splitCommand(arguments));
        const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    /// What a command that must succeed prints, without the times of `steps`.
    QString output(const QString &arguments)
    {
        Run run = cli(arguments);
        if (run.status != 0)
            QTest::qFail(qPrintable(arguments + ": " + run.errors), __FILE__, __LINE__);
        return arguments.startsWith("steps") ? run.out.remove(QRegularExpression("\t\\d+(?=\n)")) : run.out;
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        m_folder.emplace();
        write("author/a.glsl", shader);
        write("author/a.vert", "#version 450\nlayout(location = 0) in vec4 p;\nlayout(location = 0) out vec4 v;\n"
                               "void main() { gl_Position = p; v = abs(p) + 2.0; }\n");
        write("author/lib/wave.glsl", "float wave(float x) { return sin(x * SCALE); }\n");
        write("author/mine.toml", "version = 1\nextends = 'gen12'\n[hardware]\nffma = false\n");
    }

    void everyCommandPrintsWhatItDidForTheFiles()
    {
        const QString options = files + "--profile author/mine.toml";
        const QStringList commands{"compile", "steps", "show --step opt_algebraic --as diff", "find --text fsin",
                                   "check --seeds 2"};
        QStringList before;
        for (const QString &command : commands)
            before << output(command + ' ' + options);
        output("session " + options + " --out x.passlens");
        QVERIFY(QDir(m_folder->filePath("author")).removeRecursively());
        for (const QString &command : commands)
            QCOMPARE(output(command + " x.passlens"), before[commands.indexOf(command)]);
        QCOMPARE(output("plan x.passlens"), output("plan --skip opt_cse:1 --profile gen12,ffma=off"));
    }

    void optionsOverrideOrAdd()
    {
        output("session " + files + "--out x.passlens");
        const QString more = " --profile tgsi -D SCALE=3.0 --spec 3=7.0 --rule \"fsin(x) => fcos(x)\"";
        const QString expected = output("compile " + QString(files).remove("-D SCALE=8.0") + more);
        QVERIFY(expected.contains("COS"));
        QCOMPARE(output("compile x.passlens" + more), expected);
        output("session x.passlens --out x.passlens" + more);
        QCOMPARE(output("compile x.passlens"), expected);
    }

    void showAndHistoryTakeTheView()
    {
        output("session " + files + "--step last --only frag --out x.passlens");
        const QString listing = output("show " + files + "--step last --only frag");
        QCOMPARE(output("show x.passlens"), listing);
        QCOMPARE(output("show x.passlens --only vert"), output("show " + files + "--step last --only vert"));
        QCOMPARE(cli("history x.passlens").status, 2);

        const QString value = QRegularExpression("(%\\d+) = fsin").match(listing).captured(1);
        write("x.passlens", "[view.selection]\nvalue = '" + value.toUtf8() + "'\n", QIODevice::Append);
        const QString story = output("history " + files + "--step last --only frag --value " + value);
        QCOMPARE(output("history x.passlens"), QString(story).replace("author/", "x.passlens/"));
    }

    void aStepThatIsGoneIsAWarning()
    {
        output("session " + files + "--step opt_algebraic --only frag --out x.passlens");
        const Run run = cli("show x.passlens --skip opt_algebraic");
        QCOMPARE(run.status, 0);
        QVERIFY2(run.errors.contains(QRegularExpression("^x.passlens:\\d+:8: warning: no step")),
                 qPrintable(run.errors));
        QCOMPARE(run.out, output("show x.passlens --skip opt_algebraic --step last --only frag"));
        QCOMPARE(cli("show x.passlens --step nonsense").status, 2);
    }

    void compareTakesBothSides()
    {
        write("old/a.glsl", QByteArray(shader).replace("sqrt", "cos"));
        const QString pinned = "--pinned author/a.vert --pinned old/a.glsl --stage-of old/a.glsl=frag";
        for (const QString &sides : {QString("--profile gen8 --profile gen11"), QString("--original"), pinned}) {
            output("session " + files + sides + " --out x.passlens");
            QCOMPARE(output("compare x.passlens --step last"), output("compare " + files + sides + " --step last"));
            QCOMPARE(output("compile x.passlens --profile gen9"), output("compile " + files));
        }
        output("session " + files + "--out x.passlens");
        write("x.passlens", "[compare]\nwith = 'other_api'\n", QIODevice::Append);
        QCOMPARE(output("compare x.passlens"), output("compare " + files + "--profile gen9:vulkan --profile gen9:gl"));
    }

    void checkAlsoTriesTheInputs()
    {
        output("session " + files + "--rule \"fsqrt(x) => x\" --out x.passlens");
        QCOMPARE(cli("check x.passlens --seeds 2").status, 0);
        write("x.passlens", "[inputs.numbers]\n'buffer 0.0 key' = '123456'\n", QIODevice::Append);
        const Run run = cli("check x.passlens --seeds 2");
        QVERIFY2(run.status == 1 && run.out.contains("opt_algebraic"), qPrintable(run.out + run.errors));
    }

    void misuseWritesNothing()
    {
        write("mesa.log", "shader: MESA_SHADER_FRAGMENT\n");
        QCOMPARE(cli("session " + files + "--out author/a.vert").status, 2);
        QCOMPARE(cli("session " + files + "--step nonsense --out x.passlens").status, 2);
        QVERIFY(cli("session mesa.log --out x.passlens").errors.contains("cannot hold a log"));
        QCOMPARE(cli("session " + files + "--out missing/x.passlens").status, 1);
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files), QStringList{"mesa.log"});
        output("session " + files + "--out X.PASSLENS");
        QVERIFY(cli("compile X.PASSLENS author/a.vert").errors.contains("by itself"));
    }
};

QTEST_GUILESS_MAIN(SessionCliTest)
#include "session_cli_test.moc"
