// What needs Mesa's Intel Vulkan driver. Nothing here depends on its version.
#include "compiler/compare/code_diff.h"
#include "compiler/compare/corpus_report.h"
#include "compiler/compare/step_alignment.h"
#include "compiler/driver/run_driver.h"
#include "compiler/profile/profile_file.h"
#include "tests/driver/requests.h"

#include <QTest>

using namespace passlens;

namespace {

const SourceFile vertex{"a.vert", "layout(location = 0) in vec4 p;\nlayout(location = 0) out vec2 v;\n"
                                  "void main() { gl_Position = p; v = p.zw; }\n"};
const SourceFile fragment{"a.frag", "layout(constant_id = 4) const float gain = 2.0;\n"
                                    "layout(constant_id = 5) const bool waves = true;\n"
                                    "layout(location = 0) in vec2 v;\nlayout(location = 0) out float c;\n"
                                    "void main() { c = gain * (waves ? sin(v.x) : sqrt(v.y)); }\n"};
const SourceFile control{"a.tesc", "layout(vertices = 4) out;\nlayout(location = 0) in vec2 v[];\n"
                                   "layout(location = 0) out float w[];\nlayout(location = 1) patch out float n;\n"
                                   "void main() { w[gl_InvocationID] = sin(v[0].y); n = gl_PatchVerticesIn; }\n"};

QString finalNirOf(const StageResult &stage)
{
    return QString::fromStdString(stage.listing(stage.assemblies.front().step - 1).text);
}

} // namespace

class RealDriverTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (const std::optional<Diagnostic> unusable = driver::findUnusableDriver(*loadProfile("mesa-skl"), {}))
            QSKIP(unusable->message.english().c_str());
    }

    void everyProfileGivesNirAndAssembly()
    {
        for (const Profile &profile : builtInProfiles()) {
            if (profile.backend != Backend::Mesa || driver::findUnusableDriver(profile, {}))
                continue;
            const Compilation compilation = compile(requestFor({vertex, fragment}, profile.name.c_str()));
            QCOMPARE(diagnosticsOf(compilation), "");
            const StageResult &stage = compilation.stages.back();
            QVERIFY2(passesOf(stage).startsWith("spirv from_spirv"), qPrintable(passesOf(stage)));
            VERIFY_CONTAINS(finalNirOf(stage), "fsin");
            QCOMPARE(stage.assemblies[0].simdWidth, 8);
            QCOMPARE(stage.assemblies[1].simdWidth, 16);
            // Gen11 lost the instruction that interpolates.
            const bool hasPln = stage.assemblies[0].text.find("pln(") != std::string::npos;
            QCOMPARE(hasPln, profile.platform != "icl" && profile.platform != "tgl");
            QVERIFY(std::ranges::count(stage.assemblies[0].statistics, "sends", &Statistic::key) == 1);
        }
    }

    void constantsAndThePatchSizeReachTheDriver()
    {
        Request request = requestFor({fragment});
        request.specialisations = {{4, "3.5"}, {5, "false"}};
        const QString nir = finalNirOf(compile(request).stages.front());
        VERIFY_CONTAINS(nir, "0x40600000");
        QVERIFY(nir.contains("fsqrt") && !nir.contains("fsin"));

        request = requestFor({control});
        VERIFY_CONTAINS(remarksOf(compile(request).stages.front()), "none was given, so it is 4");
        const auto codeFor = [&](std::optional<uint32_t> patchVertices) {
            request.patchVertices = patchVertices;
            return compile(request).stages.front().assemblies.front().text;
        };
        QCOMPARE(codeFor({}), codeFor(4));
        QVERIFY(codeFor(7) != codeFor(4));
    }

    void theEntryPointReachesTheDriver()
    {
        Request request = requestFor({});
        request.files = {{"a.ps.hlsl", "float Wave(float v : V) : SV_Target { return sin(v); }\n"
                                       "float Root(float v : V) : SV_Target { return sqrt(v); }\n"}};
        request.input.entry = "Root";
        VERIFY_CONTAINS(finalNirOf(compile(request).stages.front()), "fsqrt");
    }

    void aLoneStageKeepsItsVaryings_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("source");
        QTest::newRow("control") << "a.tesc" << QString::fromStdString(control.bytes);
        QTest::newRow("evaluation") << "a.tese"
                                    << "layout(quads) in;\nlayout(location = 2) patch in mat2x3 m;\n"
                                       "layout(location = 0) in V { vec2 a[2]; } v[];\n"
                                       "void main() { gl_Position = vec4(sin(m[1].z + v[1].a[1].x)); }\n";
        QTest::newRow("geometry") << "a.geom"
                                  << "layout(lines) in;\nlayout(points, max_vertices = 1) out;\n"
                                     "struct S { float a; ivec2 b; };\nlayout(location = 1) in S s[];\n"
                                     "void main() { gl_Position = vec4(sin(s[1].b.y)); EmitVertex(); }\n";
        QTest::newRow("fragment") << "a.frag"
                                  << "layout(location = 0, component = 2) flat in uint u;\n"
                                     "in B { layout(location = 3) flat dvec2 d; layout(location = 1) float f; };\n"
                                     "layout(location = 2) out float c;\n"
                                     "void main() { c = sin(u + float(d.y) + f); }\n";
    }

    void aLoneStageKeepsItsVaryings()
    {
        QFETCH(QString, name);
        QFETCH(QString, source);
        const Compilation compilation = compile(requestFor({{name.toStdString(), source.toStdString()}}));
        QCOMPARE(diagnosticsOf(compilation), "");
        QCOMPARE(compilation.stages.size(), 1);
        // It would be folded if an input were undefined, and removed if the output were unused.
        VERIFY_CONTAINS(finalNirOf(compilation.stages.front()), "fsin");
        VERIFY_CONTAINS(remarksOf(compilation.stages.front()), "stand-in");
    }

    void aStandInGivesTheCodeThatTheRealStageDoes()
    {
        QCOMPARE(compile(requestFor({fragment})).stages.back().assemblies.front().text,
                 compile(requestFor({vertex, fragment})).stages.back().assemblies.front().text);
    }

    void itTakesWhatPassLensLacksAndComputeBesideGraphics()
    {
        const Compilation compilation =
            compile(requestFor({vertex,
                                {"a.comp", "#extension GL_KHR_shader_subgroup_arithmetic : require\n"
                                           "layout(local_size_x = 64) in;\nlayout(binding = 0) buffer B { int n[]; };\n"
                                           "void main() { n[0] = subgroupAdd(n[gl_LocalInvocationIndex]); }\n"}}));
        QCOMPARE(diagnosticsOf(compilation), "");
        VERIFY_CONTAINS(finalNirOf(compilation.stages[0]), "MESA_SHADER_VERTEX");
        VERIFY_CONTAINS(finalNirOf(compilation.stages[1]), "reduce");
    }

    void aLimitOfTheDeviceIsNamed()
    {
        const Compilation compilation = compile(
            requestFor({{"a.comp", "layout(set = 50, binding = 0) buffer B { int n; };\nvoid main() { n = 1; }\n"}}));
        VERIFY_CONTAINS(diagnosticsOf(compilation), "needs maxBoundDescriptorSets to be at least 51");
    }

    void aComparisonPairsTheTwoCompilers()
    {
        const Request ours = requestFor({vertex, fragment}, "gen9");
        const Request theirs = requestFor({vertex, fragment});
        const Comparison comparison = compare({&ours, &theirs});
        QVERIFY(comparison.keys.empty());
        const StageComparison &stage = comparison.stages.back();
        QCOMPARE(stage.firstDifference, 1);
        QCOMPARE(stage.causes.size(), 1);
        QCOMPARE(stage.causes.front().value, (Sides<std::string>{"intel", "mesa"}));
        QStringList pairs;
        for (const AlignedStep &row : stage.rows) {
            if (row.step[0] < 0 || row.step[1] < 0)
                continue;
            const Step &other = stage.result[1]->steps[row.step[1]];
            pairs << QString::fromStdString(stepOf(stage.result, row).pass + '|' + other.pass);
            QCOMPARE(stepOf(stage.result, row).simdWidth, other.simdWidth);
        }
        QCOMPARE(pairs.join(' '), "spirv|spirv spirv_to_ir|from_spirv convert_from_ssa|final_form "
                                  "emit_assembly|native_code emit_assembly|native_code");

        const Sides<int> last = pairIrWithNir(stage.result).back();
        const Listing ir = stage.result[0]->listing(last[0]);
        const Listing nir = stage.result[1]->listing(last[1]);
        const auto facesSine = [&](const DiffRow &row) {
            return row.before >= 0 && row.after >= 0 &&
                   ir.textOf(ir.lines[row.before]).find("fsin") != std::string::npos &&
                   nir.textOf(nir.lines[row.after]).find("fsin") != std::string::npos;
        };
        QVERIFY(std::ranges::any_of(diffByContent(ir, nir).rows, facesSine));

        const Request newer = requestFor({vertex, fragment}, "mesa-tgl");
        QCOMPARE(compare({&theirs, &newer}).stages.back().causes.front().key, "platform");
    }

    void aReportLeavesOutTheRegisters()
    {
        CorpusReport report{.profile = {*loadProfile("gen9"), *loadProfile("mesa-skl")}};
        const CorpusPipeline pipeline{"loop", {"loop"}, {"resources/examples/loop_phi.frag"}};
        compareCorpus({.pipelines = {pipeline}}, report.profile, {}, 1,
                      [&](std::vector<ShaderReport> stages) { report.addPipeline(std::move(stages)); });
        QVERIFY(report.shaders.front().hasBothSides());
        const QString text = QString::fromStdString(corpusText(report));
        VERIFY_CONTAINS(text, "total instructions in shared shaders");
        QVERIFY(!text.contains("total registers"));
    }
};

QTEST_GUILESS_MAIN(RealDriverTest)
#include "real_driver_test.moc"
