#include "window_fixture.h"

#include "compiler/profile/profile_file.h"
#include "views/compare/compare_panel.h"
#include "views/compare/differing_keys_panel.h"
#include "views/compare/side_heading.h"
#include "views/corpus/change_plot.h"
#include "views/corpus/corpus_window.h"
#include "views/corpus/shaders_panel.h"
#include "views/corpus/totals_panel.h"
#include "views/matrix/matrix_model.h"
#include "views/matrix/matrix_panel.h"
#include "views/profile/profile_panel.h"

#include <QCheckBox>
#include <QComboBox>

using namespace passlens;

namespace {

using Kind = Opponent::Kind;

const QByteArray doubles = QByteArray(fragment).replace("root * wave", "float(double(root) * 1.1lf)");

} // namespace

class ComparingTest : public WindowFixture
{
    Q_OBJECT

    bool compareWith(const Opponent &opponent)
    {
        m_window->compareSession().setOpponent(opponent);
        return settle();
    }

    QString verdict() const { return panels().comparison->verdict(); }

    CorpusWindow *reportOnFolder(const QString &second)
    {
        CorpusWindow *report = m_window->showCorpusReport();
        report->findChild<QComboBox *>("corpus_second")->setEditText(second);
        report->start(m_folder->path());
        return QTest::qWaitFor([&] { return !report->isBusy(); }, patience) ? report : nullptr;
    }

private slots:
    void widthsAreComparedWithTheirLike()
    {
        QVERIFY(openFragment());
        QVERIFY(compareWith({Kind::Profile, "gen9,pln=off"}));
        const CompareState &state = m_window->compareState();
        const auto widthOn = [&](int side) {
            return state.stage()->result[side]->steps[state.stage()->rows[state.row()].step[side]].simdWidth;
        };
        trigger(*m_window, "compare_assembly");
        trigger(*m_window, "next_width");
        QCOMPARE(pass(), "emit_assembly");
        QVERIFY(widthOn(0) == 16 && widthOn(1) == 16);
        QVERIFY(textsIn(panels().comparison->heading(1)).contains("SIMD16"));
        type(6, "root += 1.0; ");
        QVERIFY(settle());
        QVERIFY(widthOn(0) == 16 && widthOn(1) == 16 && pass() == "emit_assembly");
    }

    void twoProfilesOpenAtTheirFirstDifference()
    {
        QVERIFY(openFragment());
        QVERIFY(compareWith({Kind::Profile, "gen9,pln=off,fpow=off"}));
        QCOMPARE(verdict(), "The code first differs at lower_interpolation, because pln is off instead of on; "
                            "gen9,pln=off,fpow=off ends with 2 more instructions.");
        const CompareState &state = m_window->compareState();
        QCOMPARE(state.row(), state.stage()->firstDifference);
        QVERIFY(textsIn(panels().comparison->heading(1)).contains("gen9,pln=off,fpow=off"));
        QCOMPARE(columnText(panels().differingKeys->table(), 0), QStringList({"pln", "fpow"}));
        QVERIFY(panels().comparison->isInSight() && !panels().ir->isInSight());

        trigger(*m_window, "swap_sides");
        QVERIFY(settle());
        QCOMPARE(m_window->session().profile(), "gen9,pln=off,fpow=off");
        QVERIFY(verdict().endsWith("gen9 ends with 2 fewer instructions."));

        trigger(*m_window, "compare_off");
        QVERIFY(!panels().comparison->isInSight() && panels().ir->isInSight());
    }

    void twoSpecsOnTheCommandLineOpenAComparison()
    {
        ShaderOptions options;
        options.profile = "gen7.5";
        options.secondProfile = "gen8";
        makeWindow(options);
        QVERIFY(m_window->workspace().open({write("a.vert", vertex)}));
        m_window->show();
        QVERIFY(settle());
        QVERIFY(panels().comparison->isInSight() && panels().comparison->isAncestorOf(m_window->focusWidget()));
        QVERIFY(textsIn(panels().comparison->heading(0)).contains("scalar form"));
        QVERIFY(!textsIn(panels().comparison->heading(1)).contains("scalar form"));
        QVERIFY(textsIn(*panels().assembly).contains("scalar form"));
    }

    void intelStandsBesideTgsiAndOneApiBesideTheOther()
    {
        QVERIFY(openFragment());
        QVERIFY(compareWith({Kind::Profile, "tgsi"}));
        trigger(*m_window, "compare_assembly");
        QVERIFY(settle());
        QString shown;
        for (const CodeView *view : panels().comparison->findChildren<CodeView *>())
            shown += view->text();
        QVERIFY(shown.contains("math.sqt") && shown.contains("SQRT"));

        QVERIFY(compareWith({Kind::OtherApi}));
        QVERIFY2(verdict().contains("the API is OpenGL instead of Vulkan"), qPrintable(verdict()));
    }

    void anEditIsComparedWithThePinnedSource()
    {
        QVERIFY(openFragment());
        trigger(*m_window, "compare_source");
        QVERIFY(settle());
        QVERIFY(verdict().startsWith("The code is that of the pinned source"));
        type(6, "wave = cos(wave);");
        QVERIFY(settle());
        QVERIFY2(verdict().endsWith("ends with 1 more instruction."), qPrintable(verdict()));

        type(6, "oops ");
        QVERIFY(settle());
        QVERIFY(m_window->compareState().isStale());
    }

    void aPinHoldsIncludedFilesToo()
    {
        write("f.glsl", "float f(float x) { return x; }\n");
        QVERIFY(open({write("a.frag", QByteArray(fragment)
                                          .replace("void main", "#include \"f.glsl\"\nvoid main")
                                          .replace("root * wave", "f(root)"))}));
        trigger(*m_window, "compare_source");
        QVERIFY(settle());
        replaceByRename("f.glsl", "float f(float x) { return sin(x); }\n");
        QTRY_VERIFY_WITH_TIMEOUT(verdict().endsWith("ends with 1 more instruction."), patience);
    }

    void eachSpecOfAReportKeepsItsApiInTheWindow()
    {
        write("a.frag",
              QByteArray(fragment).replace("    colour = ", "#ifdef VULKAN\nwave = cos(wave);\n#endif\ncolour = "));
        m_window->session().setApi(Api::OpenGl);
        for (const char *second : {"gen9", "gen9:vulkan"}) {
            CorpusWindow *report = reportOnFolder(second);
            QCOMPARE(report->report().profile[0].spec, "gen9:gl");
            QCOMPARE(report->report().totals()[CorpusOutcome::Hurt], 1);
            report->findChild<ShadersPanel *>()->openRow(0);
            QVERIFY(settle());
            QVERIFY2(verdict().endsWith("Vulkan ends with 1 more instruction."), qPrintable(verdict()));
        }
        trigger(*m_window, "swap_sides");
        QVERIFY(settle());
        QVERIFY2(verdict().endsWith("OpenGL ends with 1 instruction fewer."), qPrintable(verdict()));
    }

    void profileFilesAreFollowedOnDisk()
    {
        const QByteArray text = "version = 1\nextends = 'gen9'\n[hardware]\npln = false\n";
        const QString path = write("mine.toml", text);
        QVERIFY(openFragment());
        for (const QString &spec : {QDir::current().relativeFilePath(path), path, QString("gen9")})
            m_window->session().setProfile(spec);
        QCOMPARE(m_window->knownProfiles().specs().filter("mine.toml"), QStringList{path});

        trigger(*m_window, "show_matrix");
        const auto lastResult = [this] {
            return columnText(panels().matrix->table(), MatrixModel::ResultColumn).value(9);
        };
        QTRY_VERIFY_WITH_TIMEOUT(!lastResult().isEmpty(), patience);
        QVERIFY(!lastResult().contains("gen9"));
        replaceByRename("mine.toml", QByteArray(text).replace("false", "true"));
        QTRY_VERIFY_WITH_TIMEOUT(lastResult().contains("gen9"), patience);

        replaceByRename("mine.toml", QByteArray(text).replace("pln", "plm"));
        m_window->session().setProfile(path);
        QVERIFY(settle());
        QVERIFY(textsIn(*panels().profile).contains("did you mean 'pln'?"));
        QVERIFY(textsIn(*m_window).contains("The profile mine.toml has an error"));
    }

    void aKeyRecompilesAtOnce()
    {
        QVERIFY(openFragment());
        trigger(*m_window, "show_profile");
        QTRY_VERIFY(panels().profile->findChild<QWidget *>("pln"));
        QVERIFY(assembly()->text().contains("pln"));
        panels().profile->findChild<QWidget *>("pln")->findChild<QCheckBox *>()->click();
        QVERIFY(settle());
        QCOMPARE(m_window->session().profile(), "gen9,pln=off");
        QVERIFY(!assembly()->text().contains("pln ("));
    }

    void theMatrixHasEveryProfileAndLeadsToAComparison()
    {
        QVERIFY(open({write("a.frag", doubles)}));
        TableView *table = panels().matrix->table();
        QCOMPARE(table->model()->rowCount(), 0);
        trigger(*m_window, "show_matrix");
        QTRY_COMPARE_WITH_TIMEOUT(table->model()->rowCount(), int(compilerProfileNames().size()), patience);
        const QStringList results = columnText(table, MatrixModel::ResultColumn);
        QCOMPARE(results[0], "Refused: float64");
        QVERIFY2(results[6].startsWith("Same as tgsi-basic"), qPrintable(results[6]));
        QCOMPARE(columnText(table, MatrixModel::FirstMeasureColumn)[3].toInt(),
                 selection().stage()->assemblies.front().instructions);

        clickRow(table, 1);
        QVERIFY(textsIn(*panels().matrix).contains("a.frag:7"));
        trigger(*m_window, "compare_matrix_row");
        QVERIFY(settle());
        QCOMPARE(verdict(), "The shader compiles for gen9, but gen7.5 refuses it because float64 is off.");
    }

    void aCorpusIsSortedFilteredPlottedAndOpened()
    {
        write("a.vert", vertex);
        write("a.frag", fragment);
        write("<b>bad.frag", "not GLSL");
        write("wide.frag", doubles);
        CorpusWindow *report = reportOnFolder("gen9,pln=off,float64=off");
        QVERIFY(report);
        TableView *table = report->findChild<ShadersPanel *>()->table();
        new QAbstractItemModelTester(table->model(), table->model());
        QCOMPARE(columnText(table, CorpusModel::OutcomeColumn),
                 QStringList({"Hurt", "Identical", "Lost", "Refused by both"}));
        QVERIFY(textsIn(*report).contains("Lost to float64 (1)."));
        QCOMPARE(columnText(report->findChild<TotalsPanel *>()->table(), 5), QStringList({"1", "0", "0"}));

        clickRow(table, 0);
        table->sortByColumn(CorpusModel::NameColumn, Qt::DescendingOrder);
        QCOMPARE(columnText(table, CorpusModel::NameColumn).first(), "wide.frag");
        QCOMPARE(table->currentIndex().siblingAtColumn(CorpusModel::OutcomeColumn).data(), "Hurt");
        trigger(*report, "only_hurt");
        QCOMPARE(columnText(table, CorpusModel::StageColumn), QStringList{"frag"});

        QVERIFY(report->save(m_folder->filePath("report.json")));
        QVERIFY(contentOf(m_folder->filePath("report.json")).contains(R"("lost":1)"));

        auto *plot = report->findChild<ChangePlot *>();
        QTest::mouseDClick(plot, Qt::LeftButton, {}, plot->placeOf(0)->toPoint());
        QVERIFY(settle());
        QCOMPARE(m_window->workspace().documents().size(), 2u);
        QVERIFY(m_window->compareState().stage()->stage == Stage::Fragment);
        QVERIFY(verdict().contains("because pln is off"));
    }

    void aReportCanBeCancelledAndSurvivesAWrongPath()
    {
        write("a.frag", fragment);
        const QString list = write("long.list", QByteArray("a.frag\n").repeated(100'000));
        CorpusWindow *report = m_window->showCorpusReport();
        report->start(list);
        QTRY_VERIFY_WITH_TIMEOUT(report->report().pipelinesDone > 0, patience);
        report->findChild<QPushButton *>("start_report")->click();
        QVERIFY(!report->isBusy() && report->report().isPartial());
        QVERIFY(textsIn(*report).contains("Cancelled after"));

        const size_t done = report->report().pipelinesDone;
        report->start(m_folder->filePath("absent.list"));
        QTRY_VERIFY_WITH_TIMEOUT(textsIn(*report).contains("absent.list"), patience);
        QCOMPARE(report->report().pipelinesDone, done);
    }
};

QTEST_MAIN(ComparingTest)
#include "comparing_test.moc"
