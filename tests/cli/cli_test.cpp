#include "tests/mesa/samples.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace {

struct Run
{
    int status;
    QString out;
    QString errors;

    QList<QStringList> rows() const
    {
        QList<QStringList> table;
        for (const QString &line : out.split('\n', Qt::SkipEmptyParts))
            table.append(line.split('\t'));
        return table;
    }
};

} // namespace

class CliTest : public QObject
{
    Q_OBJECT

    void write(const QString &name, const QByteArray &bytes)
    {
        QFile file(m_folder.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    Run cli(const QString &arguments,
            const QString &program = QCoreApplication::applicationDirPath() + "/../../bin/passlens-cli")
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(program, QProcess::splitCommand(arguments));
        const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        write("a.vert", "#version 450\nlayout(location = 0) in vec4 p;\nlayout(location = 0) out float x;\n"
                        "void main() { gl_Position = p; x = p.x; }\n");
        write("a.frag",
              "#version 450\nlayout(constant_id = 3) const float level = 0.25;\nlayout(location = 0) in float x;\n"
              "layout(location = 0) out float c;\nvoid main() {\n    c = level;\n    while (c < x) c = sin(c) + 1.0 * "
              "c;\n}\n");
        write("bad.frag", "#version 450\nvoid main() {\n    missing = 1;\n}\n");
    }

    void aPassThatThrowsGivesStatus3_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("printed");
        QTest::newRow("compile") << "compile a.frag"
                                 << "";
        QTest::newRow("steps") << "steps a.vert a.frag"
                               << "opt_constant_arrays";
        QTest::newRow("show") << "show a.frag --step last"
                              << "fsin";
        QTest::newRow("history") << "history a.frag --step first --value fsin"
                                 << "spirv_to_ir";
        QTest::newRow("find") << "find a.frag --text fsin"
                              << "spirv_to_ir";
        QTest::newRow("check") << "check a.frag"
                               << "";
        QTest::newRow("export") << "export a.frag --html thrown.html"
                                << "";
        QTest::newRow("compare") << "compare a.frag --profile gen9 --profile gen12"
                                 << "";
        QTest::newRow("compare a list") << "compare --list thrown.list --profile gen9 --profile gen12"
                                        << "";
        QTest::newRow("stats") << "stats --list thrown.list"
                               << "";
        QTest::newRow("run") << "run thrown.shader_test"
                             << "fail";
    }

    void aPassThatThrowsGivesStatus3()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, printed);
        write("thrown.list", "a.frag\n");
        write("thrown.shader_test", "[require]\nGLSL >= 1.10\n[vertex shader passthrough]\n[fragment shader]\n"
                                    "void main() { gl_FragColor = vec4(1.0); }\n"
                                    "[test]\ndraw rect -1 -1 2 2\nprobe all rgba 1 1 1 1\n");
        const Run run = cli(arguments, QCoreApplication::applicationDirPath() + "/../throwing-cli");
        QCOMPARE(run.status, 3);
        QVERIFY2(run.errors.contains("opt_undef") && run.errors.contains("half done"), qPrintable(run.errors));
        QVERIFY2(run.out.contains(printed), qPrintable(run.out));
    }

    void anEmptyValueDoesNotTakeTheNextArgument()
    {
        const Run run = cli("compile --out= taken a.frag");
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains("--out: there is no value"), qPrintable(run.errors));
        QVERIFY(!QFile::exists(m_folder.filePath("taken")));
        QCOMPARE(cli("compile -D EMPTY= a.frag").status, 0);
    }

    void logsAreListedShownAndCompared()
    {
        write("a.log", passlens::sampleLog("print"));
        write("b.log", passlens::sampleLog("print").replace("fadd", "fmax"));
        write("intel.log", passlens::sampleLog("intel").repeated(2));
        const Run steps = cli("steps a.log");
        QCOMPARE(steps.rows()[3].join(' '), "vert 2 nir_copy_prop yes 6 0 vert 2 24");
        QCOMPARE(steps.errors, "a.log: note: 2 shaders, 16 passes, 8 dumps (5 differ from the one before)\n");
        const QString diff = cli("show a.log --stage frag --step opt_dce --as diff").out;
        QVERIFY2(diff.count("\n-") == 1 && !diff.contains("\n+"), qPrintable(diff));
        QVERIFY(cli("show intel.log --entry frag#2 --step native_code --as json").out.contains(R"("mesa_eu")"));
        QVERIFY(cli("compare a.log b.log").out.contains("frag: first differs at nir_opt_algebraic#1 (line"));
        const QByteArray one = passlens::sampleLog("glsl");
        const QByteArray other = QByteArray(one).replace("0x747ed1a5", "0x12345678").replace("flt", "fge");
        write("forth.log", one + other);
        write("back.log", other + one);
        QVERIFY(cli("compare forth.log back.log --entry frag#2").out.contains("frag#2: the same at every step"));
        QCOMPARE(cli("compile intel.log --out code").status, 0);
        QVERIFY(QFile::exists(m_folder.filePath("code/frag#2.simd16.asm")));

        for (const char *refused : {"compile a.log", "check a.log", "run a.log", "steps a.log a.frag"})
            QVERIFY2(cli(refused).status == 1, refused);
        for (const char *misuse : {"compare a.log", "compare a.log a.frag", "show a.log --step 0 --as bindings"})
            QVERIFY2(cli(misuse).status == 2, misuse);
    }

    void aCutLogIsTheSameUntilTheCut()
    {
        const QByteArray whole = passlens::sampleLog("print");
        write("whole.log", whole + whole);
        write("cut.log", whole.left(whole.indexOf("fadd")));
        const QString text = cli("compare whole.log cut.log").out;
        QVERIFY2(text.contains("frag#1: the same until B is cut off") && !text.contains("first differs") &&
                     text.contains("frag#2: B is cut off before it"),
                 qPrintable(text));
        const QJsonDocument json = QJsonDocument::fromJson(cli("compare cut.log whole.log --as json").out.toUtf8());
        QVERIFY(json["stages"][1]["first_difference"].isNull());
        QCOMPARE(json["stages"][1]["cut_off"]["side"].toString(), "a");
        QCOMPARE(json["stages"][1]["cut_off"]["step"].toInt(), 4);
    }

    void optionsThatALogIgnoresGetAWarning()
    {
        write("a.log", passlens::sampleLog("print"));
        for (const QString command : {"steps a.log ", "compare a.log a.log "}) {
            for (const char *option : {"--profile gen9", "-D X", "--spec 1=2", "--skip opt_cse"}) {
                const Run run = cli(command + option);
                QCOMPARE(run.status, 0);
                QVERIFY2((run.errors + run.out).contains("no effect on a log"), option);
            }
        }
        QCOMPARE(cli("show a.log --stage frag --step last").errors, "");
        QCOMPARE(cli("compile a.frag --profile gen9").errors, "");
    }

    void whatMesaPrintsIsSavedAsALog()
    {
        QCOMPARE(cli("compile a.frag --save-log saved.log").status, 2);
        QVERIFY(cli("compile --profile mesa-skl --save-log a.vert a.frag").errors.contains("would overwrite a.vert"));
        if (const Run driver = cli("profiles mesa-skl"); !driver.out.contains("library"))
            QSKIP(qPrintable(driver.errors));
        const Run run = cli("compile a.vert a.frag --profile mesa-skl --save-log saved.log");
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.contains("Native code"));
        QCOMPARE(cli("compile saved.log").out, run.out);
        QCOMPARE(cli("compile a.frag --profile mesa-skl --save-log a.vert/saved.log").status, 1);
    }

    void compareNamesTheFirstDifferenceAndItsKey()
    {
        const Run text = cli("compare a.vert a.frag --profile gen9 --profile gen9,pln=off");
        QCOMPARE(text.status, 0);
        QVERIFY2(text.out.contains("lower_interpolation") && text.out.contains("pln"), qPrintable(text.out));

        const QJsonDocument json = QJsonDocument::fromJson(
            cli("compare a.vert a.frag --profile gen9 --profile gen9,pln=off --as json").out.toUtf8());
        QCOMPARE(json["b"]["spec"].toString(), "gen9,pln=off");
        QCOMPARE(json["stages"][0]["same_assembly"].toBool(), true);
        QCOMPARE(json["stages"][1]["first_difference"]["pass"].toString(), "lower_interpolation");
        QCOMPARE(json["stages"][1]["first_difference"]["causes"][0]["key"].toString(), "pln");

        QCOMPARE(cli("compare a.frag --profile gen9").status, 2);
        QCOMPARE(cli("compare --profile gen9 --profile gen8").status, 2);
        QCOMPARE(cli("compare bad.frag --profile gen9 --profile gen8").status, 1);
    }

    void aMesaDriverThatDoesNotStartIsOneError()
    {
        write("mesa.list", "a.vert a.frag\na.frag\n");
        for (const QString command : {"compare --list mesa.list --profile gen9", "compare a.frag --profile gen9",
                                      "stats --list mesa.list", "compile a.frag"}) {
            const Run run = cli(command + " --profile mesa-skl --mesa-driver absent");
            QCOMPARE(run.status, 1);
            QCOMPARE(run.errors.count("error: "), 1);
            QCOMPARE(run.out, "");
        }
    }

    void mesaIsComparedButNotExecuted()
    {
        write("m.shader_test", "[compute shader]\n#version 430\nvoid main() {}\n");
        QVERIFY(cli("run m.shader_test --profile mesa-skl").out.contains("skip: what Mesa's driver prints"));
        if (const Run driver = cli("profiles mesa-skl"); !driver.out.contains("library"))
            QSKIP(qPrintable(driver.errors));
        const Run check = cli("check a.frag --profile mesa-skl");
        QCOMPARE(check.status, 1);
        QVERIFY2(check.errors.contains("not executed"), qPrintable(check.errors));

        const Run text = cli("compare a.vert a.frag --profile gen9 --profile mesa-skl");
        QCOMPARE(text.status, 0);
        QVERIFY2(text.out.contains("because of backend (intel -> mesa)"), qPrintable(text.out));
        QVERIFY2(text.out.contains(QRegularExpression("fsin.*\\|.*fsin")), qPrintable(text.out));
        QVERIFY2(text.out.contains(QRegularExpression("A: .*SIMD16 +\\| B: .*SIMD16")), qPrintable(text.out));
    }

    void historyFindAndBlameFollowAValue()
    {
        const Run history = cli("history a.vert a.frag --step first --value fmul");
        QCOMPARE(history.status, 0);
        QCOMPARE(history.rows()[1], (QStringList{"frag", "", "", "source", "a.frag:7", ""}));
        QVERIFY2(history.out.contains(QRegularExpression(R"(opt_algebraic\treplaced by\t.*\t\w+: fmul\(.*=> x)")),
                 qPrintable(history.out));
        QCOMPARE(cli("history a.frag --step first --value %9999").status, 2);
        QCOMPARE(cli("history a.frag --step nothing --value %1").status, 2);

        const QList<QStringList> found = cli("find a.frag --text fmul").rows();
        QCOMPARE(found.size(), 3);
        QCOMPARE(found[2].mid(2, 4), (QStringList{"opt_algebraic", "0", "1", "0"}));
        QCOMPARE(cli("find a.frag --text fmul --partial").rows()[1][2], "spirv");

        QVERIFY(cli("show a.frag --step lower_vars_to_ssa --as blame")
                    .out.contains(QRegularExpression("lower_vars_to_ssa .* = phi")));
        const QJsonDocument step =
            QJsonDocument::fromJson(cli("show a.frag --step opt_algebraic --as json").out.toUtf8());
        QCOMPARE(step["analyses"]["invalidated"].toArray(), (QJsonArray{"loops", "liveness"}));
    }

    void compareReportsOnAList()
    {
        write("compare.list", "a.vert a.frag\nbad.frag\nabsent.frag\n");
        const Run text = cli("compare --list compare.list --profile gen9 --profile gen9,pln=off");
        QCOMPARE(text.status, 0);
        QVERIFY(text.out.contains("instructions hurt: a.vert+a.frag frag"));
        QVERIFY(text.out.contains("refused by both: 2"));

        const QString asJson = "compare --list compare.list --profile gen9,pln=off --profile gen9 --as json --jobs ";
        QCOMPARE(cli(asJson + '1').out, cli(asJson + '3').out);
        const QJsonDocument json = QJsonDocument::fromJson(cli(asJson + '2').out.toUtf8());
        QCOMPARE(json["counts"]["helped"].toInt(), 1);
        QCOMPARE(json["shaders"][2]["a"]["refusal"]["line"].toInt(), 3);
        QCOMPARE(cli("compare --list absent.list --profile gen9 --profile gen8").status, 1);
    }

    void compileWritesAFileForEachStage()
    {
        QCOMPARE(cli("compile a.frag a.vert --out intel").status, 0);
        QCOMPARE(QDir(m_folder.filePath("intel")).entryList(QDir::Files),
                 QStringList({"frag.simd16.asm", "frag.simd8.asm", "vert.simd8.asm"}));
        QCOMPARE(cli("compile a.frag a.vert --profile tgsi --out tgsi").status, 0);
        QFile vertex(m_folder.filePath("tgsi/vert.tgsi"));
        QVERIFY(vertex.open(QIODevice::ReadOnly));
        QCOMPARE(QString(vertex.readAll()), cli("show a.vert a.frag --profile tgsi --stage vert --step " +
                                                cli("steps a.vert a.frag --profile tgsi --stage vert").rows().last()[1])
                                                .out);
    }

    void stepsAndShowAgree()
    {
        const QList<QStringList> rows = cli("steps a.frag").rows();
        QCOMPARE(rows[0], QStringList({"stage", "number", "pass", "changed", "instructions", "microseconds"}));
        QCOMPARE(rows[2].first(4), QStringList({"frag", "1", "spirv_to_ir", "yes"}));
        QCOMPARE(cli("show a.frag --step 1").out, cli("show a.frag --step first").out);
        QCOMPARE(cli("show a.frag --step emit_assembly").out + '\n' + cli("show a.frag --step " + rows.last()[1]).out,
                 cli("compile a.frag").out);
        QVERIFY(cli("show a.frag --step select_instructions#2 --as diff").out.contains("@store_output"));
        QVERIFY(cli("show a.frag --step 0").out.contains("OpEntryPoint"));
        QVERIFY(cli("show a.frag --step last").out.contains("@store_reg"));
    }

    void stepsMarksWhatWasInserted()
    {
        const QList<QStringList> rows = cli("steps a.frag --insert opt_cse@first").rows();
        QCOMPARE(rows[0].last(), "inserted");
        QCOMPARE(rows[3][2], "opt_cse");
        QCOMPARE(QStringList({rows[2].last(), rows[3].last(), rows[4].last()}), QStringList({"no", "yes", "no"}));
    }

    void planListsEntriesAndOptionsAsEdited()
    {
        const QList<QStringList> rows = cli("plan --move opt_dce:2@inline:start --skip lower_returns").rows();
        QCOMPARE(rows[1], QStringList({"inline", "no", "opt_dce:2", "yes", "", "moved"}));
        QCOMPARE(rows[2], QStringList({"inline", "no", "lower_returns", "no", "", "skipped"}));
        QCOMPARE(cli("plan opt_peephole_select --option opt_peephole_select.max_cost=3").rows()[1].first(3),
                 QStringList({"opt_peephole_select.max_cost", "3", "0 to 1000"}));
    }

    void whatShowPrintsOpensAndTakesThePlaceOfAStep()
    {
        write("both.ir", cli("show a.vert a.frag --step last").out.toUtf8());
        QVERIFY(cli("check both.ir").out.contains("values agree"));
        write("cos.ir", cli("show a.frag --step opt_dce").out.replace("fsin", "fcos").toUtf8());
        QVERIFY(cli("check a.frag --edit-ir cos.ir@opt_dce").out.contains("(edit_ir#1) is the first that is wrong"));
        QVERIFY(cli("compare a.frag --original --edit-ir cos.ir@opt_dce")
                    .out.contains("because of the edit --edit-ir cos.ir@opt_dce"));
        write("edited.list", "a.frag\n");
        QVERIFY(cli("compare --list edited.list --original --rule \"fsin(x) => fcos(fcos(x))\" --as json")
                    .out.contains(R"("hurt":1)"));
    }

    void runGivesALineForEachTest()
    {
        const QByteArray start = "[vertex shader passthrough]\n[fragment shader]\n"
                                 "void main() { gl_FragColor = vec4(1); }\n[test]\ndraw rect -1 -1 2 2\n";
        write("right.shader_test", start + "probe all rgb 1 1 1\n");
        write("wrong.shader_test", start + "probe all rgb 1 0 1\n");
        write("odd.shader_test", start + "dance\n");
        const Run skipped = cli("run right.shader_test odd.shader_test");
        QCOMPARE(skipped.out, "right.shader_test: pass\nodd.shader_test: skip: line 6: unknown command 'dance'\n");
        QCOMPARE(skipped.status, 0);
        const Run failed = cli("run wrong.shader_test a.frag right.shader_test --on last");
        QCOMPARE(failed.out, "wrong.shader_test: fail: line 6: the pixel (0, 0) is 1 1 1, but the probe expects 1 0 1\n"
                             "a.frag: fail: this is not a .shader_test\nright.shader_test: pass\n");
        QCOMPARE(failed.status, 1);
        QCOMPARE(cli("run right.shader_test --on some").status, 2);
    }

    void checkCountsValuesOrNamesAStep()
    {
        write("three.comp", "#version 450\nlayout(local_size_x = 3) in; layout(binding = 0) buffer B { float x[]; };\n"
                            "void main() { x[gl_LocalInvocationIndex] = floor(x[9]) - 7; }\n");
        const Run right = cli("check three.comp --seeds 1");
        QVERIFY(right.out.startsWith("3 values agree"));
        QCOMPARE(right.status, 0);
        const Run wrong = cli("check three.comp --rule ffloor(x)=>fceil(x)");
        QVERIFY(wrong.out.contains("(opt_algebraic#1) is the first that is wrong"));
        QCOMPARE(wrong.status, 1);
    }

    void aTestIsOneLinkedPipeline()
    {
        write("patch.shader_test",
              "[require]\nGLSL >= 4.00\n[vertex shader passthrough]\n[tessellation control shader]\n"
              "layout(vertices = 7) out;\nvoid main() { gl_TessLevelOuter[0] = gl_PatchVerticesIn; }\n"
              "[tessellation evaluation shader]\nlayout(isolines) in;\nvoid main() { gl_Position = "
              "vec4(gl_PatchVerticesIn); }\n");
        const QString show = "show patch.shader_test --step lower_patch_vertices";
        QCOMPARE(cli(show).status, 0);
        QCOMPARE(cli(show).out.count("shader: "), 2);
        QVERIFY(cli(show + " --stage tese").out.contains("= 7)"));
        QVERIFY(cli(show + " --stage tesc").out.contains("@load_patch_vertices_in"));
        QVERIFY(cli(show + " --stage tesc --patch-vertices 9").out.contains("= 9)"));
        QVERIFY(cli(show).errors.startsWith("tesc lower_patch_vertices: note: "));
        QVERIFY(cli(show + " --stage tesc --patch-vertices 010").out.contains("= 10)"));
        QCOMPARE(cli(show + " --patch-vertices 33").status, 2);
    }

    void showListsTheBindings()
    {
        write("lights.frag",
              "#version 400\nstruct Light { sampler2D cookie; samplerCube shadow; };\nuniform Light lights[2];\n"
              "uniform int i;\nout vec4 c;\nvoid main() { c = texture(lights[i].shadow, vec3(1)); }\n");
        const QList<QStringList> rows = cli("show lights.frag --step lower_samplers --as bindings").rows();
        QCOMPARE(rows.value(4),
                 QStringList({"frag", "texture", "3", "lights[1].shadow", "samplerCube", "0", "0", "2", "2"}));
    }

    void showPicksAStage()
    {
        const Run run = cli("show a.vert a.frag --stage frag --step first");
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.contains("shader: frag") && !run.out.contains("shader: vert"));
    }

    void showAsDiffDotAndJson()
    {
        const QString diff = cli("show a.frag --step lower_vars_to_ssa --as diff").out;
        QVERIFY(diff.contains(QRegularExpression("\n\\+ .* phi ")));
        QVERIFY(diff.contains(QRegularExpression("\n- .*@store_deref")));

        write("graph.dot", cli("show a.frag --step last --as dot").out.toUtf8());
        const Run layout = cli("-Tplain graph.dot", "dot");
        QCOMPARE(layout.errors, "");
        QCOMPARE(layout.out.count(" dashed "), 1);

        const QJsonObject json =
            QJsonDocument::fromJson(cli("show a.frag --step copy_prop#2 --as json").out.toUtf8()).object();
        QCOMPARE(json["pass"], "copy_prop");
        int lineOfSine = 0;
        for (const QJsonValue line : json["lines"].toArray())
            lineOfSine += line["text"].toString().contains("fsin") ? line["line"].toInt() : 0;
        QCOMPARE(lineOfSine, 7);
    }

    void specSetsAConstant() { QVERIFY(cli("show a.frag --step first --spec 3=7.5").out.contains("= 7.5)")); }

    void statsGoesOnAfterARefusal()
    {
        QVERIFY(QDir(m_folder.path()).mkdir("lists"));
        write("lists/all", "\xEF\xBB\xBF../bad.frag\r\n\r\n../a.vert ../a.frag");
        const Run run = cli("stats --list lists/all --jobs 2");
        QCOMPARE(run.status, 1);
        QVERIFY(run.errors.contains("bad.frag:3:"));
        const QList<QStringList> rows = run.rows();
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows[0].first(4), QStringList({"pipeline", "stage", "simd", "instructions"}));
        QCOMPARE(rows[3].first(4),
                 QStringList({"../a.vert+../a.frag", "frag", "16", cli("steps a.vert a.frag").rows().last()[4]}));
        QCOMPARE(rows[2].size(), rows[0].size());
    }

    void profilesListsNamesAndKeys()
    {
        QVERIFY(cli("profiles").out.contains("tgsi-virgl"));
        QVERIFY(cli("profiles tgsi").out.contains("scalar=off"));
    }

    void exitStatus_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *arguments, int status, const char *message) {
            QTest::newRow(arguments) << arguments << status << message;
        };
        row("compile bad.frag", 1, "^bad.frag:3:\\d+: error: .*missing");
        row("compile absent.frag", 1, "^absent.frag:1:1: error: cannot read");
        row("compile a.frag --out a.vert", 1, "cannot write");
        row("compile", 2, "FILE");
        row("compile a.frag --profile gen99", 2, "no profile 'gen99'");
        row("compile a.frag --spec 3", 2, "ID=VALUE");
        row("compile a.frag --spec 0x3=1", 2, "ID=VALUE"); // An id is decimal, as in a session.
        row("show a.frag --step opt_magic", 2, "opt_magic");
        row("show a.frag --step opt_dce#99", 2, "opt_dce#99");
        row("compile a.frag --stage vert", 2, "no vert shader");
        row("compile a.frag --spec 99=1", 0, "warning: .* 99");
        row("compile a.frag --rule \"fmul(x, y) => fad(x, y)\"", 2, "^--rule:1:15: error: .*'fadd'.*\n.*\n {18}\\^");
        row("compile a.frag --skip opt_dce --skip opt_ded_cf", 2, "^--skip:2:1: error: .*'opt_dead_cf'");
        row("compile a.frag --insert opt_dce", 2, "^--insert:1:8: error: expected PASS@STEP");
        row("compile --skip lower_io a.frag", 1, "^a.frag:\\d+:\\d+: error: .* which lower_io would have lowered");
        row("compile a.frag --insert fault_stale_use@first", 1, "fault_stale_use left invalid IR");
        row("compile a.frag --rule \"fcos(x) => x\"", 0, "^--rule:1:1: warning: .* matched nothing");
        row("compile a.frag --edit-ir absent.ir@first", 2, "absent.ir: cannot read");
        row("compile a.frag --edit-ir a.vert@first", 2, "a.vert names no stage");
        row("compare a.frag --original --profile gen9 --profile gen12", 2, "or else --original");
        row("show a.frag --step last --as diff --base spirv", 2, "another language");
        row("explode", 2, "^passlens-cli: error: .*explode");
        row("compile --version", 0, "^$");
    }

    void exitStatus()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const Run run = cli(arguments);
        QTEST(run.status, "status");
        QVERIFY2(run.errors.contains(QRegularExpression(message)), qPrintable(run.errors));
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
