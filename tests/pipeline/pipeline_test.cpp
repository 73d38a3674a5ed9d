#include "compiler/ir/parser.h"
#include "compiler/ir/printer.h"
#include "compiler/listing/diff.h"
#include "compiler/passes/common/pass.h"
#include "compiler/pipeline/compile.h"
#include "compiler/pipeline/history.h"
#include "compiler/pipeline/pass_runner.h"
#include "compiler/profile/profile_file.h"
#include "compiler/profile/profile_keys.h"
#include "tests/pipeline/agreement.h"

#include <QDir>
#include <QTest>

#include <algorithm>
#include <set>

using namespace passlens;

namespace {

const std::string twoLines = "#version 450\n"
                             "layout(location = 0) in vec2 uv;\n"
                             "layout(location = 0) out vec2 colour;\n"
                             "void main() {\n"
                             "    vec2 wave = sin(uv);\n"
                             "    colour = -(-sqrt(wave));\n"
                             "}\n";

Request requestFor(SourceFile file, std::string_view profile = "gen9")
{
    return {{std::move(file)}, {}, {}, *loadProfile(profile), true};
}

std::string diagnosticsOf(const Compilation &compilation)
{
    std::string text;
    for (const Diagnostic &diagnostic : compilation.diagnostics)
        text += toString(diagnostic) + '\n';
    return text;
}

const Line &lineWith(const Listing &listing, std::string_view text)
{
    return *std::ranges::find_if(listing.lines,
                                 [&](const Line &line) { return listing.textOf(line).find(text) != text.npos; });
}

int countWith(const Listing &listing, const std::vector<int> &lines, std::string_view text)
{
    return int(
        std::ranges::count_if(lines, [&](int i) { return listing.textOf(listing.lines[i]).find(text) != text.npos; }));
}

void addExampleRows()
{
    QTest::addColumn<QString>("path");
    QTest::addColumn<QString>("profile");
    const QDir examples("resources/examples");
    for (const QString &name : examples.entryList(QDir::Files)) {
        for (const std::string &profile : compilerProfileNames())
            QTest::addRow("%s %s", qPrintable(name), profile.c_str()) << examples.filePath(name) << profile.c_str();
    }
}

Request requestForRow()
{
    QFETCH(QString, path);
    QFETCH(QString, profile);
    return requestFor(*readSourceFile(path.toStdString()), profile.toStdString());
}

void checkListings(const StageResult &stage, const StageResult &again)
{
    for (int step = 0; step < int(stage.steps.size()); ++step) {
        QCOMPARE(*findStep(stage, stepName(stage, step)), step);
        if (!stage.steps[step].changed)
            continue;
        const Listing listing = stage.listing(step);
        QCOMPARE(listing.text, again.listing(step).text);
        QVERIFY2(step == 0 || !diffListings(stage.listing(step - 1), listing).empty(), stepName(stage, step).c_str());
        std::set<uint64_t> keys;
        for (const Line &line : listing.lines)
            QVERIFY2(keys.insert(line.key.packed()).second, stepName(stage, step).c_str());
        if (listing.language == Language::Ir) {
            const std::string text = printShader(*stage.history->shaderAt(step), {.origins = true});
            QCOMPARE(printShader(**parseShader(text), {.origins = true}), text);
        }
    }
    QCOMPARE(stage.listing(stage.assemblies.front().step).text, stage.assemblies.front().text);
}

} // namespace

class PipelineTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPassIsInAPlan()
    {
        std::set<const Pass *> planned;
        for (const std::string &name : compilerProfileNames()) {
            for (const PlannedGroup &group : makePlan(*loadProfile(name))) {
                for (const PlannedPass &entry : group.passes) {
                    QVERIFY(entry.profileKey.empty() || findProfileKey(entry.profileKey));
                    planned.insert(findPass(entry.pass));
                }
            }
        }
        QVERIFY(!planned.contains(nullptr));
        for (const Pass *pass : allPasses())
            QCOMPARE(planned.contains(pass), !pass->isFaulty());
    }

    void examplesAgreeAtEveryStep_data() { addExampleRows(); }
    void examplesAgreeAtEveryStep()
    {
        const Compilation compilation = compile(requestForRow());
        QCOMPARE(diagnosticsOf(compilation), "");
        int compared = 0;
        for (uint32_t seed = 0; seed < 4; ++seed) {
            for (const Agreement &agreement : {compareSteps(compilation, seed), compareLinked(compilation, seed)}) {
                QVERIFY2(agreement.difference.empty(), agreement.difference.c_str());
                compared += agreement.compared;
            }
        }
        QVERIFY(compared > 0);
    }

    void everyStepListsAlikeTwice_data() { addExampleRows(); }
    void everyStepListsAlikeTwice()
    {
        const Compilation once = compile(requestForRow());
        const Compilation again = compile(requestForRow());
        for (size_t i = 0; i < once.stages.size(); ++i)
            checkListings(once.stages[i], again.stages[i]);
    }

    void historyRebuildsWhatThePassesSaw_data() { addExampleRows(); }
    void historyRebuildsWhatThePassesSaw()
    {
        const Request request = requestForRow();
        const StageResult stage = compile(request).stages.back();
        const std::unique_ptr<Shader> shader = std::move(*parseShader(stage.listing(*findStep(stage, "first")).text));
        std::vector<std::string> seen;
        StepLog log([&](const Step &) {
            seen.push_back(printShader(*shader, {.origins = true}));
            return true;
        });
        PassRunner runner(*shader, request.profile, log, false);
        QVERIFY(!runner.record({"parse"}));
        QVERIFY(!runner.run(makePlan(request.profile)));
        for (size_t step = 0; step < seen.size(); ++step)
            QCOMPARE(printShader(*runner.history()->shaderAt(int(step)), {.origins = true}), seen[step]);
    }

    void historyCostsWhatChanged()
    {
        std::string text = "shader: frag impl main () (entrypoint) { 32 %1 = undefined ";
        for (int i = 2; i <= 1000; ++i)
            text += "32 %" + std::to_string(i) + " = fneg %1 ";
        const std::unique_ptr<Shader> shader = std::move(*parseShader(text + '}'));
        History history;
        history.commit(*shader, 0);
        shader->setSource(shader->instruction(500)->use(0), shader->instruction(2));
        shader->remove(shader->instruction(7));
        history.commit(*shader, 1);
        QCOMPARE(history.recordCount(), 1001u);
        const Diff diff = diffListings(history.listingAt(0), history.listingAt(1));
        QCOMPARE(std::tuple(diff.added, diff.removed, diff.changed), std::tuple(0, 1, 1));
    }

    void linksLeadBothWays()
    {
        const Compilation compilation = compile(requestFor({"a.frag", twoLines}));
        const StageResult &stage = compilation.stages.front();
        const int last = stage.assemblies.front().step;
        const Listing spirv = stage.listing(0);
        const Listing ir = stage.listing(1);
        const Listing assembly = stage.listing(last);

        const Line &sine = lineWith(ir, "fsin");
        QCOMPARE(sine.origin.source.line, 5u);
        const std::vector<int> made = linkedLines(stage, 1, sine, last, assembly);
        QCOMPARE(countWith(assembly, made, "math.sin"), 2);
        QCOMPARE(countWith(assembly, made, "pln"), 0);

        const Line &root = lineWith(assembly, "math.sqt");
        QCOMPARE(root.origin.source.line, 6u);
        QCOMPARE(countWith(ir, linkedLines(stage, last, root, 1, ir), "fsqrt"), 1);
        QCOMPARE(countWith(ir, linkedLines(stage, last, root, 1, ir), "fsin"), 0);
        QCOMPARE(countWith(spirv, linkedLines(stage, last, root, 0, spirv), "Sqrt"), 1);
    }

    void whatHasNoCodeOfItsOwnLinksToItsUsers()
    {
        const Compilation compilation = compile(requestFor(*readSourceFile("resources/examples/loop_phi.frag")));
        const StageResult &stage = compilation.stages.front();
        const int last = stage.assemblies.front().step;
        const Listing ir = stage.listing(1);
        const Listing assembly = stage.listing(last);
        QCOMPARE(countWith(assembly, linkedLines(stage, 1, lineWith(ir, "ilt"), last, assembly), "(ge)"), 1);
        QCOMPARE(countWith(assembly, linkedLines(stage, 1, lineWith(ir, "= 0.05"), last, assembly), "0.05"), 1);
    }

    void aRuleIsNamedInItsStep()
    {
        const Compilation compilation = compile(requestFor({"a.frag", twoLines}, "tgsi"));
        const StageResult &stage = compilation.stages.front();
        const int step = *findStep(stage, "opt_algebraic");
        const Diff diff = diffListings(stage.listing(step - 1), stage.listing(step));
        QCOMPARE(std::ranges::count(diff.rows, "double_negation", &DiffRow::note), 1);
    }

    void cubeLookupsKeepTheirLevel()
    {
        const std::string text = "#version 450\n#extension GL_EXT_nonuniform_qualifier : require\n#extension "
                                 "GL_ARB_sparse_texture_clamp : require\n"
                                 "layout(binding = 0) uniform samplerCube skies[8];\nlayout(location = 0) in vec4 "
                                 "v;\nlayout(location = 1) flat in int i;\n"
                                 "layout(location = 0) out vec4 c;\nvoid main() { c = texture(skies[nonuniformEXT(i)], "
                                 "v.xyz) + textureClampARB(skies[1], v.zxy, v.w); }";
        for (const char *profile : {"gen9", "tgsi-virgl"}) {
            const Compilation compilation = compile(requestFor({"a.frag", text}, profile));
            QCOMPARE(diagnosticsOf(compilation), "");
            for (uint32_t seed = 0; seed < 8; ++seed) {
                const Agreement agreement = compareSteps(compilation, seed);
                QVERIFY2(agreement.compared > 0 && agreement.difference.empty(), agreement.difference.c_str());
            }
        }
    }

    void aPreciseClampOfNanIsOne()
    {
        const std::string text = "#version 450\nlayout(location = 0) in float x;\nlayout(location = 0) out float c;\n"
                                 "void main() { precise float clamped = max(min(x, 1), 0); c = clamped; }";
        const StageResult stage = compile(requestFor({"a.frag", text})).stages.front();
        const Outcome outcome = interpret(*stage.history->shaderAt(*findStep(stage, "last")),
                                          {.memory = {{Address::input(0, 0), 0x7fc00000}}});
        QCOMPARE(std::bit_cast<float>(outcome.written.at(Address::output(0, 0))), 1.0f);
    }

    void anInvariantOutputIsNotFused()
    {
        const auto assemblyWith = [](const std::string &qualifier) {
            const std::string text = "#version 450\nlayout(location = 0) in vec4 p;\n" + qualifier +
                                     "\nvoid main() { gl_Position = p * p.x + p.y; }";
            return compile(requestFor({"a.vert", text}, "tgsi")).stages.front().assemblies.front().text;
        };
        QVERIFY(assemblyWith("").find("MAD") != std::string::npos);
        QVERIFY(assemblyWith("invariant gl_Position;").find("MAD") == std::string::npos);
    }

    void unusualShaders_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("problem");
        QTest::newRow("indexed sample mask")
            << "a.frag"
            << "#version 450\nlayout(location = 0) flat in int i;\nvoid main() { gl_SampleMask[i] = 1; }"
            << "";
        QTest::newRow("ninth colour") << "a.frag"
                                      << "#version 450\nlayout(location = 8) out vec4 c;\nvoid main() { c = vec4(1); }"
                                      << "too large for fragment output";
        QTest::newRow("copy of a system value")
            << "a.spvasm"
            << "OpCapability Shader\nOpMemoryModel Logical GLSL450\nOpEntryPoint Vertex %main \"main\" %id %out\n"
               "OpDecorate %id BuiltIn VertexIndex\nOpDecorate %out Location 0\n%void = OpTypeVoid\n"
               "%function = OpTypeFunction %void\n%int = OpTypeInt 32 1\n%input = OpTypePointer Input %int\n"
               "%output = OpTypePointer Output %int\n%id = OpVariable %input Input\n%out = OpVariable %output Output\n"
               "%main = OpFunction %void None %function\n%start = OpLabel\nOpCopyMemory %out "
               "%id\nOpReturn\nOpFunctionEnd"
            << "";
    }

    void unusualShaders()
    {
        QFETCH(QString, name);
        QFETCH(QString, text);
        QFETCH(QString, problem);
        for (const std::string &profile : compilerProfileNames()) {
            const auto said = QString::fromStdString(
                diagnosticsOf(compile(requestFor({name.toStdString(), text.toStdString()}, profile))));
            QVERIFY2(problem.isEmpty() ? said.isEmpty() : said.contains(problem), qPrintable(said));
        }
    }

    void stepsBeforeAFailureStayOpen()
    {
        const Compilation compilation = compile(requestFor(
            {"big.comp",
             "#version 450\nlayout(local_size_x = 1) in;\nshared vec4 cache[5000];\n"
             "layout(binding = 0) buffer B { vec4 v; int i; };\nvoid main() { cache[i] = v; v = cache[1]; }\n"}));
        QVERIFY(!compilation.succeeded());
        QVERIFY2(diagnosticsOf(compilation).starts_with("big.comp:3:"), diagnosticsOf(compilation).c_str());
        const StageResult &stage = compilation.stages.front();
        QVERIFY(stage.assemblies.empty());
        QVERIFY(stage.listing(*findStep(stage, "last")).text.find("shared vec4[5000] cache") != std::string::npos);
    }

    void invalidIrNamesItsStep()
    {
        const std::unique_ptr<Shader> shader =
            std::move(*parseShader("shader: frag impl main () (entrypoint) { 32 %1 = undefined 32 %2 = fneg %1 }"));
        const Profile profile = *loadProfile("gen9");
        StepLog log;
        PassRunner runner(*shader, profile, log, true);
        QVERIFY(!runner.record({"parse"}));
        shader->remove(shader->instruction(1));
        const std::optional<Diagnostic> fault = runner.record({"careless"});
        QCOMPARE(fault->severity, Severity::Fault);
        QCOMPARE(fault->message.english(),
                 "careless left invalid IR: %2: source 0 is not a live value of this function");
        QVERIFY(log.steps().back().makeListing().text.find("fneg %1") != std::string::npos);
    }

    void cancellingStopsAfterTheStep()
    {
        std::stop_source stop;
        const Compilation compilation =
            compile(requestFor({"a.frag", twoLines}), stop.get_token(), [&](const Progress &progress) {
                if (progress.stepsDone == 5)
                    stop.request_stop();
            });
        QVERIFY(compilation.cancelled);
        QCOMPARE(compilation.stages.front().steps.size(), 5u);
    }

    void refusesTwoShadersOfOneStage()
    {
        Request request = requestFor({"a.frag", twoLines});
        request.files.push_back({"b.frag", twoLines});
        QCOMPARE(diagnosticsOf(compile(request)),
                 "b.frag:1:1: error: a pipeline has one frag shader, and a.frag is that already\n");
    }
};

QTEST_APPLESS_MAIN(PipelineTest)
#include "pipeline_test.moc"
