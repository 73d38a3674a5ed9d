// What needs no Mesa: refusals, and drivers that are missing or go wrong.
#include "compiler/compare/comparison.h"
#include "compiler/compare/corpus_report.h"
#include "compiler/compare/matrix.h"
#include "compiler/driver/find_driver.h"
#include "compiler/pipeline/mesa_steps.h"
#include "tests/driver/requests.h"

#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <future>

#include <fcntl.h>
#include <unistd.h>

using namespace passlens;

#define NEEDS_HOST()                                                                                                   \
    if (!driver::findHost())                                                                                           \
    QSKIP("passlens-mesa-host is not built")

class DriverTest : public QObject
{
    Q_OBJECT

    static QString fakeBuild() { return QCoreApplication::applicationDirPath() + "/fake-mesa"; }
    static QString fakeLibrary() { return fakeBuild() + "/src/intel/vulkan/libvulkan_intel.so"; }

    static Request requestOn(const QString &driver)
    {
        Request request = requestFor({{"a.comp", "void main() {}\n"}});
        request.mesaDriver = driver.toStdString();
        return request;
    }

    static Compilation compileOnFake(const char *behaviour)
    {
        qputenv("FAKE_DRIVER", behaviour);
        return compile(requestOn(fakeBuild()));
    }

    QString write(const QString &name, const QByteArray &bytes)
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) >= 0 ? file.fileName() : "";
    }

    QTemporaryDir m_folder;

private slots:
    void init()
    {
        qunsetenv("FAKE_DRIVER");
        qunsetenv("PASSLENS_MESA_SECONDS");
        qputenv("FAKE_DRIVER_PATH", qPrintable(m_folder.filePath("pid")));
        QFile::remove(m_folder.filePath("pid"));
    }

    void whatVulkanCannotTakeIsRefusedAfterTheModule()
    {
        const SourceFile loose{"a.frag", "uniform vec4 u;\nout vec4 c;\nvoid main() { c = u; }\n"};
        const Compilation openGl = compile(requestFor({loose}));
        VERIFY_CONTAINS(diagnosticsOf(openGl), "a.frag:1:1: error: this is valid only as OpenGL");
        VERIFY_CONTAINS(passesOf(openGl.stages.front()), "spirv");
        VERIFY_CONTAINS(diagnosticsOf(compile(requestFor({loose}, "mesa-skl:gl"))), "the API cannot be OpenGL");
    }

    void editsApplyOnlyToOurOwnCompiler()
    {
        NEEDS_HOST();
        Request mesa = requestOn(fakeBuild());
        mesa.edits.skipped = {"opt_cse"};
        Request ours = mesa;
        ours.profile = *loadProfile("gen9");
        const Comparison comparison = compare({&ours, &mesa});
        QVERIFY(comparison.side[0]->succeeded() && comparison.side[1]->succeeded());
        QCOMPARE(diagnosticsOf(*comparison.side[0]), "");
        VERIFY_CONTAINS(diagnosticsOf(*comparison.side[1]), "warning: Mesa's driver runs its own passes");
        VERIFY_CONTAINS(passesOf(comparison.side[1]->stages.front()), "native_code");
        QCOMPARE(comparison.stages.front().causes.at(0).kind, Cause::Kind::Backend);
    }

    void theLogIsWhatThePipelinePrinted()
    {
        NEEDS_HOST();
        const auto logOf = [](const char *behaviour) {
            return QString::fromStdString(recordMesaLog(compileOnFake(behaviour), requestOn(fakeBuild())));
        };
        const QString whole = logOf("");
        QVERIFY(whole.startsWith("NIR (from SPIR-V)") && whole.contains("nir_copy_prop") && whole.contains("END B0"));
        QVERIFY(!whole.contains("ineg"));
        VERIFY_CONTAINS(logOf("crash"), "Assertion `live' failed");
        QCOMPARE(logOf("stillborn"), "");
    }

    void theMockRemembersHowABufferIsTiled()
    {
        NEEDS_HOST();
        VERIFY_CONTAINS(diagnosticsOf(compileOnFake("tiling, then crash")), "the tiling was 0 and is 1");
    }

    void theRemarksAreOnTheFirstNir()
    {
        NEEDS_HOST();
        const Compilation compilation = compileOnFake("early");
        const StageResult &stage = compilation.stages.front();
        VERIFY_CONTAINS(passesOf(stage), "spirv nir_lower_returns from_spirv");
        QCOMPARE(*findStep(stage, "first"), 1);
        QCOMPARE(stage.steps[1].remarks.at(0).english(), "Compiled by Mesa 99.0-fake.");
    }

    void aPipelineThatNoApplicationCouldMakeIsRefused()
    {
        const Compilation clash = compile(requestFor(
            {{"a.vert", "layout(binding = 1) uniform Camera { vec4 p; };\nvoid main() { gl_Position = p; }\n"},
             {"a.frag", "layout(binding = 1) uniform sampler2D wood;\nlayout(location = 0) out vec4 c;\n"
                        "void main() { c = texture(wood, vec2(0)); }\n"}}));
        VERIFY_CONTAINS(diagnosticsOf(clash), "error: 'wood' and 'Camera' both have binding 1 of set 0");

        Request wrong = requestFor({{"a.comp", "layout(constant_id = 2) const int n = 1;\nshared int a[n];\n"
                                               "void main() { a[0] = n; }\n"}});
        wrong.specialisations[2] = "many";
        VERIFY_CONTAINS(diagnosticsOf(compile(wrong)), "specialisation constant 2 has the type int");
    }

    void aLayoutThatWouldExhaustTheDriverIsRefused()
    {
        const auto withArrays = [](const std::string &declarations) {
            return diagnosticsOf(compile(requestFor({{"a.comp", declarations + "\nvoid main() {}\n"}})));
        };
        const std::string first = "layout(binding = 0) uniform sampler2D a[3000000];";
        QVERIFY(!withArrays(first).contains("descriptors"));
        VERIFY_CONTAINS(withArrays(first + "layout(binding = 1) uniform sampler2D b[3000000];"),
                        "error: with 'b' the pipeline has 6000000 descriptors");

        Request far = requestFor({});
        far.files = {{"a.spvasm", R"(OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
OpExecutionMode %main LocalSize 1 1 1
OpName %far "far"
OpDecorate %far DescriptorSet 0
OpDecorate %far Binding 4000000000
%void = OpTypeVoid
%type = OpTypeFunction %void
%sampler = OpTypeSampler
%pointer = OpTypePointer UniformConstant %sampler
%far = OpVariable %pointer UniformConstant
%main = OpFunction %void None %type
%entry = OpLabel
OpReturn
OpFunctionEnd
)"}};
        VERIFY_CONTAINS(diagnosticsOf(compile(far)), "error: 'far' has binding 4000000000");
    }

    void aMissingDriverIsNamed()
    {
        NEEDS_HOST();
        const auto said = [](const QString &driver) { return diagnosticsOf(compile(requestOn(driver))); };
        VERIFY_CONTAINS(said(m_folder.filePath("absent.so")), "absent.so: No such file");
        VERIFY_CONTAINS(said(m_folder.path()), "there is no libvulkan_intel.so in");
        VERIFY_CONTAINS(said(write("text.so", "no library")), "cannot load the Mesa driver");
        VERIFY_CONTAINS(said(write("list.json", "[1, 2")), "it has no ICD.library_path");
        VERIFY_CONTAINS(said(write("number.json", R"({"ICD": {"library_path": 3}})")), "it has no ICD.library_path");
        VERIFY_CONTAINS(said(write("maths.json", R"({"ICD": {"library_path": "libm.so.6"}})")),
                        "is not one of Mesa's Vulkan drivers");

        const Request request = requestOn(m_folder.path());
        QCOMPARE(passesOf(compile(request).stages.front()), "spirv");
        QVERIFY(findUnusableSide({*loadProfile("gen9"), request.profile}, request));
        QVERIFY(!findUnusableSide({*loadProfile("gen9"), request.profile}, requestOn(fakeBuild())));
    }

    void aBuildIsFoundByFolderLibraryOrManifest()
    {
        NEEDS_HOST();
        QVERIFY(QFile::copy(fakeLibrary(), m_folder.filePath("own $(x) ;.so")));
        for (const QString &driver : {fakeBuild(), fakeLibrary(), QDir::current().relativeFilePath(fakeLibrary()),
                                      write("icd.json", R"({"ICD": {"library_path": "./own $(x) ;.so"}})")}) {
            const Compilation compilation = compile(requestOn(driver));
            QCOMPARE(diagnosticsOf(compilation), "");
            VERIFY_CONTAINS(remarksOf(compilation.stages.front()), "Mesa 99.0-fake");
        }
    }

    void aDebugBuildGivesEveryPassInOrder()
    {
        NEEDS_HOST();
        const Compilation debug = compileOnFake("");
        const StageResult &stage = debug.stages.front();
        QCOMPARE(passesOf(stage),
                 "spirv from_spirv nir_copy_prop nir_opt_algebraic nir_opt_dce final_form native_code");
        QVERIFY(stage.listing(1).text.find("iadd") != std::string::npos);
        QVERIFY(!stage.steps[2].changed);
        QVERIFY(stage.listing(3).text.find("ishl") != std::string::npos);
        QCOMPARE(stage.assemblies.front().simdWidth, 16);
        QCOMPARE(stage.assemblies.front().step, 6);
        QCOMPARE(debug.order.size(), stage.steps.size());
        QVERIFY(!remarksOf(stage).contains("release build"));

        const Compilation release = compileOnFake("release");
        QCOMPARE(passesOf(release.stages.front()), "spirv from_spirv final_form native_code");
        VERIFY_CONTAINS(remarksOf(release.stages.front()), "release build");
    }

    void aCrashKeepsWhatWasPrinted()
    {
        NEEDS_HOST();
        const Compilation crashed = compileOnFake("crash");
        QCOMPARE(diagnosticsOf(crashed),
                 "a.comp:1:1: error: Mesa's driver crashed while compiling (Aborted)\n"
                 "a.comp:1:1: warning: the last step that it printed is nir_opt_dce#1 of the comp shader\n"
                 "a.comp:1:1: warning: Mesa says: fake: nir_opt_dce.c:12: Assertion `live' failed.");
        QCOMPARE(passesOf(crashed.stages.front()), "spirv from_spirv nir_copy_prop nir_opt_algebraic nir_opt_dce");
        QVERIFY(crashed.stages.front().assemblies.empty());

        VERIFY_CONTAINS(diagnosticsOf(compileOnFake("stillborn")), "crashed while starting (Segmentation fault)");
        VERIFY_CONTAINS(diagnosticsOf(compileOnFake("exit")), "error: Mesa's driver ended its process with status 0");
        VERIFY_CONTAINS(diagnosticsOf(compileOnFake("silent")), "printed no code for the comp shader");
    }

    void aHangIsEndedByTheLimit()
    {
        NEEDS_HOST();
        qputenv("PASSLENS_MESA_SECONDS", "3");
        const Compilation hung = compileOnFake("hang");
        VERIFY_CONTAINS(diagnosticsOf(hung), "had not finished compiling after 3 s");
        VERIFY_CONTAINS(diagnosticsOf(hung), "Mesa says: waiting for a fence");
        VERIFY_CONTAINS(passesOf(hung.stages.front()), "nir_opt_algebraic");

        qputenv("PASSLENS_MESA_SECONDS", "soon");
        VERIFY_CONTAINS(diagnosticsOf(compileOnFake("")), "not 'soon'");
    }

    void cancellingKillsTheChild()
    {
        NEEDS_HOST();
        qputenv("FAKE_DRIVER", "hang");
        std::stop_source stop;
        auto result = std::async(std::launch::async, [&] { return compile(requestOn(fakeBuild()), stop.get_token()); });
        QFile file(m_folder.filePath("pid"));
        QTRY_VERIFY_WITH_TIMEOUT(file.size() > 0, 30'000);
        stop.request_stop();
        const Compilation compilation = result.get();
        QVERIFY(compilation.cancelled);
        QCOMPARE(diagnosticsOf(compilation), "");
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(!QFile::exists("/proc/" + file.readAll()));
    }

    void theDriverCannotOpenADevice()
    {
        NEEDS_HOST();
        const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
        if (terminal < 0 || unlockpt(terminal) != 0)
            QSKIP("no pseudo-terminal can be made to stand for a device");
        qputenv("FAKE_DRIVER_PATH", ptsname(terminal));
        VERIFY_CONTAINS(diagnosticsOf(compileOnFake("device, then crash")), "the device is shut");
        close(terminal);
        qputenv("FAKE_DRIVER_PATH", qPrintable(write("plain", "")));
        VERIFY_CONTAINS(diagnosticsOf(compileOnFake("device, then crash")), "the device is open");
    }

    void theMatrixRunsMesaOnlyWhenAsked()
    {
        NEEDS_HOST();
        const Request request = requestOn(fakeBuild());
        const std::vector<std::string> specs{"gen9", "mesa-skl", "mesa-tgl"};
        QCOMPARE(makeMatrix(request, specs).rows.size(), 2);
        const Matrix all = makeMatrix(request, specs, {}, true);
        QCOMPARE(all.codeGroups({}), (std::vector{0, 1, 1}));
    }
};

QTEST_GUILESS_MAIN(DriverTest)
#include "driver_test.moc"
