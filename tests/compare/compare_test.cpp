#include "compiler/compare/code_diff.h"
#include "compiler/compare/corpus_report.h"
#include "compiler/compare/matrix.h"
#include "compiler/compare/step_alignment.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace passlens;

namespace {

std::string fragment(const std::string &expression)
{
    return "#version 450\nlayout(location = 0) in vec4 v;\nlayout(location = 0) out float colour;\n"
           "void main() {\n    colour = " +
           expression + ";\n}\n";
}

const std::string blend = fragment("mix(v.x, v.y, v.z)");
const std::string doubles = fragment("float(double(v.x) * 1.1lf)");
const std::string vertex = "#version 450\nlayout(location = 0) in vec4 p;\nlayout(location = 0) out vec4 v;\n"
                           "void main() { gl_Position = v = p; }\n";

Request requestFor(const std::string &source, const char *spec)
{
    return {.files = {{"a.frag", source}}, .input = {}, .specialisations = {}, .profile = *loadProfile(spec)};
}

Comparison compared(const Request &a, const Request &b)
{
    return compare({&a, &b});
}

/// "PASS: CAUSE...", or nothing if the sides agree.
std::string firstDifference(const Comparison &comparison)
{
    const StageComparison &stage = comparison.stages.back();
    if (stage.firstDifference < 0)
        return {};
    std::string text = stepOf(stage.result, stage.rows[stage.firstDifference]).pass + ':';
    for (const Cause &cause : stage.causes)
        text.append(" ").append(cause.key);
    return text;
}

} // namespace

class CompareTest : public QObject
{
    Q_OBJECT

    std::string write(const QString &name, const std::string &bytes)
    {
        QDir().mkpath(QFileInfo(m_folder->filePath(name)).path());
        QFile file(m_folder->filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes.data(), qint64(bytes.size())) >= 0
                   ? file.fileName().toStdString()
                   : "";
    }

    static QStringList namesIn(const std::string &path)
    {
        QStringList names;
        const Result<Corpus> corpus = readCorpus(path);
        for (const CorpusPipeline &pipeline : corpus->pipelines)
            names << pipeline.name.c_str();
        return names;
    }

    CorpusReport reportOn(const char *first, const char *second)
    {
        const Corpus corpus = *readCorpus(m_folder->path().toStdString());
        CorpusReport report{.profile = {*loadProfile(first), *loadProfile(second)},
                            .pipelineCount = corpus.pipelines.size()};
        compareCorpus(corpus, report.profile, {}, 3, [&](auto stages) { report.addPipeline(std::move(stages)); });
        return report;
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void theFirstDifferenceHasItsCause_data()
    {
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *second, const char *expected) { QTest::newRow(second) << second << expected; };
        row("gen9", "");
        row("gen9,fpow=off,float64=off", "");
        row("gen9,pln=off,fpow=off", "lower_interpolation: pln");
        row("gen11", "opt_algebraic: flrp");
    }

    void theFirstDifferenceHasItsCause()
    {
        QFETCH(QString, second);
        QFETCH(QString, expected);
        const Comparison result = compared(requestFor(blend, "gen9"), requestFor(blend, qPrintable(second)));
        QCOMPARE(firstDifference(result).c_str(), expected);
        QCOMPARE(result.stages.front().sameAssembly, expected.isEmpty());
    }

    void theSourceAndTheApiAreCausesToo()
    {
        QCOMPARE(firstDifference(compared(requestFor(blend, "gen9"), requestFor(fragment("v.x"), "gen9"))),
                 "spirv: source");
        QCOMPARE(firstDifference(compared(requestFor(blend, "gen9"), requestFor(blend + "// A note.\n", "gen9"))), "");
        QCOMPARE(firstDifference(compared(requestFor(blend, "gen9:gl"), requestFor(blend, "gen9:vulkan"))),
                 "spirv: api");
    }

    void everyStepOfBothSidesHasOneRowInItsOrder()
    {
        for (const char *second : {"gen7", "gen12", "tgsi"}) {
            const Comparison result = compared(requestFor(blend, "gen9"), requestFor(blend, second));
            const StageComparison &stage = result.stages.front();
            Sides<int> next{};
            for (const AlignedStep &row : stage.rows) {
                for (const int side : {0, 1}) {
                    if (row.step[side] >= 0)
                        QCOMPARE(row.step[side], next[side]++);
                }
            }
            for (const int side : {0, 1})
                QCOMPARE(size_t(next[side]), stage.result[side]->steps.size());
        }
    }

    void sidesThatAgreeAgainHaveALastingDifference()
    {
        const Comparison result = compared(requestFor(blend, "gen9"), requestFor(blend, "tgsi"));
        const StageComparison &stage = result.stages.front();
        QCOMPARE(firstDifference(result), "lower_io_to_temporaries: indirect_io");
        QCOMPARE(stepOf(stage.result, stage.rows.at(stage.lastingDifference)).pass, "select_instructions");
        QCOMPARE(stage.lastingCauses.front().key, "backend");

        const Comparison apis = compared(requestFor(blend, "gen9:gl"), requestFor(blend, "gen9:vulkan"));
        const auto isEqualIr = [&](const AlignedStep &row) {
            return stepOf(apis.stages.front().result, row).language == Language::Ir && !row.differs;
        };
        QVERIFY(std::ranges::any_of(apis.stages.front().rows, isEqualIr));
    }

    void aKeyThatMattersOnlyToTheSecondSideIsFound()
    {
        const Comparison result =
            compared(requestFor(doubles, "gen9"), requestFor(doubles, "gen9,native_float64=off,dword_multiply=off"));
        QCOMPARE(result.keys.back().cause.key, "dword_multiply");
        QCOMPARE(result.keys.back().triedOn, 1);
        QVERIFY(*result.keys.back().effect->instructions < 0);
    }

    void aKeyThatOnlySwapsARefusalSaysSo()
    {
        const Comparison result = compared(requestFor(doubles, "gen7"), requestFor(doubles, "gen9"));
        QCOMPARE(result.keys.front().cause.key, "float64");
        QVERIFY(result.keys.front().effect->remaining);
    }

    void aRefusalIsTracedToItsKey()
    {
        const Comparison result = compared(requestFor(doubles, "gen8"), requestFor(doubles, "gen7.5"));
        QVERIFY(result.side[0]->succeeded() && !result.side[1]->succeeded());
        QCOMPARE(result.keys.front().cause.key, "float64");
        QVERIFY(result.keys.front().effect->kind == KeyEffect::Kind::Refuses);
    }

    void renumberedValuesAreNoChange()
    {
        const Compilation a = compile(requestFor(fragment("sin(v.x) * cos(v.y) + v.z"), "gen9"));
        const Compilation b = compile(requestFor(fragment("sin(sqrt(v.x)) * cos(v.y) + v.z"), "gen9"));
        const auto lastIr = [](const Compilation &compilation) {
            const StageResult &stage = compilation.stages.front();
            int step = int(stage.steps.size()) - 1;
            while (stage.steps[step].language != Language::Ir)
                --step;
            return stage.listing(step);
        };
        const Diff diff = diffByContent(lastIr(a), lastIr(b));
        QCOMPARE(diff.added, 1);
        QCOMPARE(diff.removed, 0);
        QCOMPARE(diff.changed, 1);
    }

    void dependenciesAreTheKeysThatChangeSomething()
    {
        std::set<std::string_view> keys;
        findDependencies(requestFor(doubles, "gen9"), [&](const KeyEffect &effect) { keys.insert(effect.key); });
        QVERIFY(keys.contains("float64") && keys.contains("native_float64") && keys.contains("pln"));
        QVERIFY(!keys.contains("flrp") && !keys.contains("tessellation"));
    }

    void theMatrixGroupsIdenticalCode()
    {
        const std::string specs[] = {"gen7", "gen9", "gen9,fpow=off", "gen9", "gen12", "tgsi", "absent.toml"};
        const Matrix matrix = makeMatrix(requestFor(doubles, "gen9"), specs);
        QCOMPARE(matrix.codeGroups({}), (std::vector{-1, 0, 0, 1, 2, -1}));
        QCOMPARE(matrix.rows[0].summary.refusal->profileKey, "float64");
        QVERIFY(matrix.rows[1].isInUse && !matrix.rows[2].isInUse && !matrix.rows[5].isLoaded);
        QCOMPARE((*matrix.rows[1].code({}))[Measure::Instructions],
                 compile(requestFor(doubles, "gen9")).stages.front().assemblies.front().instructions);
    }

    void aFolderIsGroupedIntoPipelines()
    {
        for (const char *name : {"a.vert", "a.frag", "a.comp", "b.frag", "deep/a.frag", "c.vert.spv", "c.frag.spv",
                                 "t.shader_test", "common.glsl", "notes.txt", ".git/x.frag"})
            write(name, "");
        QVERIFY(QFile::link(m_folder->path(), m_folder->filePath("deep/again")));
        QCOMPARE(namesIn(m_folder->path().toStdString()),
                 QStringList(
                     {"a.comp", "a.vert+a.frag", "b.frag", "c.vert.spv+c.frag.spv", "deep/a.frag", "t.shader_test"}));
    }

    void aListIsReadAsPeopleSaveIt()
    {
        write("my sky.frag", "");
        const std::string list =
            write("all.list", "\xEF\xBB\xBF# All\r\n\r\n a.vert\ta.frag # two\r\n\"b c.vert\" d.frag\r\nmy sky.frag");
        QCOMPARE(namesIn(list), QStringList({"a.vert+a.frag", "b c.vert+d.frag", "my sky.frag"}));
        QVERIFY(!readCorpus(write("a.frag", blend)));
        QVERIFY(!readCorpusToCompare(write("empty.list", "# Nothing\n")));
    }

    void aReportCountsEachOutcome()
    {
        write("a.vert", vertex);
        write("a.frag", blend);
        write("b.frag", "not GLSL");
        write("c.frag", doubles);
        const CorpusReport report = reportOn("gen9", "gen9,pln=off,float64=off");
        QVERIFY(!report.isPartial());
        const CorpusTotals totals = report.totals();
        QCOMPARE(totals.outcomes, (std::array{0, 1, 1, 0, 1, 1}));
        QCOMPARE(totals.lostByKey.at("float64"), 1);
        // Each of the three inputs takes two mads instead of a pln.
        QCOMPARE(totals[Measure::Instructions].all[1] - totals[Measure::Instructions].all[0], 3);
        QCOMPARE(reportOn("gen9,pln=off,float64=off", "gen9").totals().outcomes, (std::array{1, 0, 1, 1, 0, 1}));
    }

    void aStoppedRunReportsNoMore()
    {
        for (int i = 0; i < 20; ++i)
            write(QString("%1.frag").arg(i), blend);
        std::stop_source stop;
        int done = 0;
        const auto count = [&](const auto &) {
            if (++done == 3)
                stop.request_stop();
        };
        compareCorpus(*readCorpus(m_folder->path().toStdString()), {*loadProfile("gen9"), *loadProfile("gen8")}, {}, 2,
                      count, stop.get_token());
        QCOMPARE(done, 3);
    }
};

QTEST_APPLESS_MAIN(CompareTest)
#include "compare_test.moc"
