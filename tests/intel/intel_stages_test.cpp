#include "draw.h"
#include "helpers.h"

#include "compiler/pipeline/compile.h"
#include "compiler/pipeline/history.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace passlens;
using namespace passlens::intel;

namespace {

constexpr char folder[] = "tests/intel/pipelines";

/// A .shader_test, compiled. The compiler is not told the size of its patches.
struct Pipeline
{
    explicit Pipeline(const QString &path, int registers = 128)
    {
        const QString text = contentsOf(path);
        const unsigned stated =
            QRegularExpression(R"(patch parameter vertices (\d+))").match(text).captured(1).toUInt();
        patchSize = stated != 0 ? stated : 4;
        compilation = compile({.files = {{path.toStdString(), text.toStdString()}},
                               .input = {},
                               .specialisations = {},
                               .profile = gen9(registers)});
        for (size_t index = 0; compilation.succeeded() && index < compilation.stages.size(); ++index) {
            const StageResult &stage = compilation.stages[index];
            if (stage.stage >= Stage::Fragment)
                break;
            const bool isLast =
                index + 1 == compilation.stages.size() || compilation.stages[index + 1].stage == Stage::Fragment;
            stages.emplace_back(stage.history->shaderAt(*findStep(stage, "last")), registers,
                                isLast ? VertexForm::Packed : VertexForm::Fixed);
        }
    }

    QString difference() const { return Draw(stages, patchSize).difference(); }

    Compilation compilation;
    std::vector<StageUnderTest> stages;
    unsigned patchSize = 0;
};

} // namespace

/// Runs the code of the stages before the rasteriser, one after the other, against the IR's interpreter.
class IntelStagesTest : public QObject
{
    Q_OBJECT

private slots:
    /// PASSLENS_PIPELINES names another folder of .shader_test files.
    void pipelines_data()
    {
        QTest::addColumn<QString>("path");
        for (QDirIterator files(qEnvironmentVariable("PASSLENS_PIPELINES", folder), {"*.shader_test"});
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }

    void pipelines()
    {
        QFETCH(QString, path);
        for (const int registers : {128, 32}) {
            const Pipeline pipeline(path, registers);
            const Compilation &compilation = pipeline.compilation;
            QVERIFY2(compilation.succeeded(),
                     compilation.diagnostics.empty() ? "" : toString(compilation.diagnostics.back()).c_str());
            const Draw draw(pipeline.stages, pipeline.patchSize);
            QCOMPARE(draw.difference(), "");
            QVERIFY(draw.wordsCompared() > 0);
            for (const StageResult &stage : compilation.stages)
                QCOMPARE(igaComplaints(stage.assemblies.front().text, stage.assemblies.front().instructions), "");
        }
    }

    void theDrawNoticesFaults_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("stage");
        QTest::addColumn<int>("kind");
        QTest::newRow("vertex read") << "triangles" << 1 << int(SendKind::UrbRead);
        QTest::newRow("patch write") << "triangles" << 1 << int(SendKind::UrbWrite);
        QTest::newRow("patch read") << "large_patch" << 2 << int(SendKind::UrbRead);
        QTest::newRow("barrier") << "large_patch" << 1 << int(SendKind::Barrier);
        QTest::newRow("emitted vertex") << "long_strips" << 1 << int(SendKind::UrbWrite);
    }

    /// Moves a stage's URB messages on by one slot, or turns its barriers into fences.
    void theDrawNoticesFaults()
    {
        QFETCH(QString, name);
        QFETCH(int, stage);
        QFETCH(int, kind);
        Pipeline pipeline(QString("%1/%2.shader_test").arg(folder, name));
        QVERIFY(pipeline.compilation.succeeded());
        QCOMPARE(pipeline.difference(), "");
        for (Inst &inst : pipeline.stages.at(size_t(stage)).program.code) {
            if (inst.op != Op::Send || inst.send.kind != SendKind(kind) || inst.send.endsThread)
                continue;
            ++inst.send.parameter;
            if (inst.send.kind == SendKind::Barrier)
                inst.send.kind = SendKind::Fence;
        }
        QVERIFY(!pipeline.difference().isEmpty());
    }
};

QTEST_GUILESS_MAIN(IntelStagesTest)
#include "intel_stages_test.moc"
