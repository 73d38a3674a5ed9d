#include "compiler/exec/preview/preview.h"
#include "compiler/exec/script/run_test.h"
#include "compiler/exec/verify/check.h"
#include "compiler/ir/parser.h"
#include "compiler/passes/common/pass.h"
#include "compiler/pipeline/compile.h"
#include "compiler/pipeline/pass_runner.h"
#include "compiler/profile/profile_file.h"
#include "compiler/support/allowance.h"
#include "tests/input/input_helpers.h"

#include <thread>

using namespace passlens;
using namespace std::chrono_literals;

namespace {

constexpr size_t muchMemory = size_t(4) << 30;
constexpr std::string_view moduleStart =
    "OpCapability Shader\nOpMemoryModel Logical GLSL450\n"
    "OpEntryPoint GLCompute %main \"main\"\nOpExecutionMode %main LocalSize 1 1 1\n"
    "%void = OpTypeVoid\n%fn = OpTypeFunction %void\n";
using PassFunction = bool (*)(Shader &, PassContext &);

/// In the pattern, $ is the number of the copy, and @ is one more.
std::string repeat(int count, const QString &pattern)
{
    QString text;
    for (int i = 0; i < count; ++i)
        text += QString(pattern).replace('$', QString::number(i)).replace('@', QString::number(i + 1));
    return text.toStdString();
}

SourceFile fragment(const std::string &body, const std::string &before = "")
{
    return {"a.frag", "#version 450\nlayout(location = 0) in float v; layout(location = 0) out float x;\n" + before +
                          "\nvoid main() { x = v;\n" + body + "\n}\n"};
}

Request requestFor(SourceFile file, std::string_view profile = "gen9")
{
    return {{std::move(file)}, {}, {}, *loadProfile(profile), false};
}

std::string diagnosticsOf(const Compilation &compilation)
{
    std::string text;
    for (const Diagnostic &diagnostic : compilation.diagnostics)
        text += toString(diagnostic) + '\n';
    return text;
}

bool recurseForEver(Shader &shader, PassContext &context)
{
    [[maybe_unused]] volatile char frame[256] = {};
    shader.edit(shader.instruction(2));
    return shader.instructionCount() == 0 || (recurseForEver(shader, context) && frame[0] == 0);
}

/// A pass that goes wrong, after a step that went well.
struct BadRun
{
    BadRun(PassFunction run, Allowance::Size size, const std::stop_token &stop = {})
    {
        const std::unique_ptr<Shader> shader =
            std::move(*parseShader("shader: frag impl main () (entrypoint) { 32 %1 = undefined 32 %2 = fneg %1 }"));
        const Profile profile = *loadProfile("gen9");
        StepLog log;
        PassRunner runner(*shader, profile, log, true);
        runner.record({"parse"});
        const Allowance allowance(stop, size);
        failure = runner.runAs({"opt_wrong", run, NoAnalyses, {}}, {});
        steps = log.takeSteps();
    }

    bool keepsTheEarlierStep() const
    {
        return steps.size() == 1 && steps[0].makeListing().text.find("fneg %1") != std::string::npos;
    }

    std::optional<Diagnostic> failure;
    std::vector<Step> steps;
};

bool rewriteForEver(Shader &shader, PassContext &)
{
    while (shader.instructionCount() > 0)
        shader.edit(shader.instruction(2)).opcode = Opcode::Fabs;
    return true;
}

const SourceFile longRun{"a.shader_test", "[require]\nGLSL >= 4.50\n[compute shader]\nlayout(local_size_x = 256) in;\n"
                                          "layout(std430, binding = 0) buffer B { float x; };\n"
                                          "void main() { for (int i = 0; i < 100000; ++i) x = sin(x); }\n"
                                          "[test]\nssbo 0 16\ncompute 512 512 1\n"};

} // namespace

class LimitsTest : public QObject
{
    Q_OBJECT

private slots:
    void aPassThatThrowsIsAFault()
    {
        const PassFunction passes[] = {
            [](Shader &shader, PassContext &) -> bool {
                shader.remove(shader.instruction(2));
                throw std::out_of_range("half done");
            },
            [](Shader &, PassContext &context) { return context.patchVertices.value() > 0; },
            [](Shader &, PassContext &) -> bool { throw std::bad_alloc(); },
            [](Shader &, PassContext &) -> bool { throw std::length_error("too long"); },
        };
        for (const PassFunction pass : passes) {
            const BadRun run(pass, {1h, muchMemory});
            QCOMPARE(run.failure->severity, Severity::Fault);
            VERIFY_HAS(run.failure->message.english(), "internal fault in opt_wrong: ");
            QVERIFY(run.keepsTheEarlierStep());
        }
    }

    void aPassThatNeverEndsIsAFault()
    {
        const BadRun run(rewriteForEver, {0.1s, muchMemory});
        QCOMPARE(run.failure->severity, Severity::Fault);
        QCOMPARE(run.failure->message.english(),
                 "opt_wrong does not seem to end: the limit of 0.1 s of processor time ran out in opt_wrong");
        QVERIFY(run.keepsTheEarlierStep());
    }

    void aPassCannotTakeAllMemory()
    {
        const auto grow = [](Shader &shader, PassContext &) {
            while (shader.instructionCount() > 0)
                shader.create(shader.edit(shader.instruction(1)), 0);
            return true;
        };
        const BadRun run(grow, {1h, 50 << 20});
        VERIFY_HAS(run.failure->message.english(), "the limit of 50 MB of memory ran out in opt_wrong");
        QVERIFY(run.keepsTheEarlierStep());
    }

    void aPassCannotOverflowTheStack()
    {
#ifdef __SANITIZE_THREAD__
        QSKIP("The sanitiser's own record of calls ends before the stack does");
#endif
        std::optional<BadRun> run;
        std::jthread([&] { run.emplace(recurseForEver, Allowance::Size{1h, muchMemory}); }).join();
        VERIFY_HAS(run->failure->message.english(), "MB of stack ran out in opt_wrong");
        QVERIFY(run->keepsTheEarlierStep());
    }

    void aPassIsCancelledInTheMiddle()
    {
        static std::stop_source stop;
        const auto cancelAndGoOn = [](Shader &shader, PassContext &context) {
            stop.request_stop();
            return rewriteForEver(shader, context);
        };
        QCOMPARE(BadRun(cancelAndGoOn, {1h, muchMemory}, stop.get_token()).failure->message.english(),
                 "opt_wrong was cancelled");
    }

    void noExceptionLeavesCompile_data()
    {
        QTest::addColumn<QString>("profile");
        QTest::newRow("Intel") << "gen9";
        QTest::newRow("TGSI") << "tgsi";
    }

    /// The observer is called at the end of each step, so it can throw in the place of any.
    void noExceptionLeavesCompile()
    {
        QFETCH(QString, profile);
        const Request request = requestFor(fragment("x = sin(x);"), profile.toStdString());
        const std::vector<Step> whole = compile(request).stages.at(0).steps;
        for (size_t step = 1; step < whole.size(); ++step) {
            const Compilation compilation = compile(request, {}, [&](const Progress &progress) {
                if (size_t(progress.stepsDone) == step + 1)
                    throw std::out_of_range("wrong");
            });
            QCOMPARE(diagnosticsOf(compilation),
                     "a.frag:1:1: error: internal fault in " + whole[step].pass + ": wrong\n");
            QCOMPARE(compilation.diagnostics[0].severity, Severity::Fault);
            QVERIFY(!compilation.stages.at(0).listing(int(step) - 1).lines.empty());
        }
        const Compilation early = compile(request, {}, [](const Progress &) { throw std::bad_alloc(); });
        QCOMPARE(early.diagnostics.at(0).severity, Severity::Fault);
    }

    void runningOutOfTimeKeepsTheStepsAndIsSaidOnce()
    {
        Request request = requestFor(fragment("x = sin(x);"));
        request.files.push_back({"a.vert", "#version 450\nlayout(location = 0) out float v; void main() { v = 1; }"});
        const Allowance allowance({}, {1h, muchMemory});
        const Compilation compilation = compile(request, {}, [](const Progress &progress) {
            if (progress.stepsDone == 10) {
                Allowance::current()->charge(1h);
                Allowance::current()->check();
            }
        });
        QCOMPARE(compilation.diagnostics.size(), 1u);
        QCOMPARE(compilation.diagnostics[0].severity, Severity::Fault); // One pass took it all.
        QCOMPARE(compilation.order.size(), 10u);
        QCOMPARE(compilation.stages.size(), 2u);
    }

    void refusesWhatIsPastALimit_data()
    {
        QTest::addColumn<SourceFile>("file");
        QTest::addColumn<QString>("refusal");
        const auto row = [](const char *name, const SourceFile &file, const QString &refusal) {
            QTest::newRow(name) << file << refusal;
        };
        row("returns",
            fragment("x = f(x);", "float f(float a) {" + repeat(2100, "if (a > $) return a;") + "return 0; }"),
            "a.frag:3:1: error: lower_returns nests ifs and loops deeper than the limit of 2048");
        row("calls", fragment("f40();", "void f0() { x = sin(x); }" + repeat(40, "void f@() { f$(); f$(); }")),
            "past the limit of 500000 instructions");
        row("an expression", fragment("x = x" + repeat(3000, " + v") + ';'), "limit of 4000 tokens");
        row("dimensions", fragment("float a" + repeat(300, "[1]") + "; x = a" + repeat(300, "[0]") + ';'),
            "error: invalid SPIR-V: The number of indexes");
        // Each merge block stands before the blocks that it follows.
        row("nesting that the order of the blocks hides",
            {"a.spvasm", std::string(moduleStart) +
                             "%bool = OpTypeBool\n%yes = OpConstantTrue %bool\n%main = OpFunction %void None %fn\n" +
                             repeat(1000, "%t$ = OpLabel\nOpSelectionMerge %m@ None\n"
                                          "OpBranchConditional %yes %t@ %m@\n%m@ = OpLabel\nOpReturn\n") +
                             "%t1000 = OpLabel\nOpReturn\nOpFunctionEnd\n"},
            "error: ifs and loops are nested deeper than the limit of 256");
        row("stages", {"a.ir", repeat(7, "shader: comp\nimpl main () (entrypoint) {\n}\n")},
            "a.ir:19:1: error: the file has more stages than the limit of 6");
    }

    void refusesWhatIsPastALimit()
    {
        QFETCH(SourceFile, file);
        QFETCH(QString, refusal);
        const Compilation compilation = compile(requestFor(file));
        VERIFY_HAS(diagnosticsOf(compilation), refusal.toStdString());
        QCOMPARE(compilation.diagnostics.back().severity, Severity::Error);
    }

    void aFewTypesCannotKeepTheValidatorBusy()
    {
        const Allowance allowance({}, {0.2s, muchMemory});
        VERIFY_HAS(problemsOf({"a.spvasm", std::string(moduleStart) + "%s0 = OpTypeInt 32 0\n" +
                                               repeat(60, "%s@ = OpTypeStruct %s$ %s$\n") +
                                               "%null = OpConstantNull %s60\n%main = OpFunction %void None %fn\n"
                                               "%entry = OpLabel\nOpReturn\nOpFunctionEnd\n"}),
                   "the limit of 0.2 s of processor time ran out in SPIRV-Tools");
    }

    void aRunEndsAtTheLimit()
    {
        for (const char *profile : {"gen9", "tgsi"}) {
            const auto compilation = std::make_shared<const Compilation>(compile(requestFor(longRun, profile)));
            for (const exec::RunOn on : {exec::RunOn::FirstIr, exec::RunOn::Assembly}) {
                const Allowance allowance({}, {0.05s, muchMemory});
                VERIFY_HAS(toString(exec::runTest(longRun, *compilation, on)), "processor time ran out in run");
            }
        }
    }

    void aPreviewAndACheckEndAtTheLimit()
    {
        const auto compilation = std::make_shared<const Compilation>(compile(requestFor(longRun)));
        const std::shared_ptr<const exec::Subject> subject = *exec::Subject::prepare(compilation, {&longRun, 1});
        {
            const Allowance allowance({}, {0.05s, muchMemory});
            const exec::Preview made =
                exec::preview(*subject, {Stage::Compute, *findStep(compilation->stages[0], "last")}, {});
            VERIFY_HAS(made.failure.value().english(), "processor time ran out in run");
        }
        const Allowance allowance({}, {0.05s, muchMemory});
        VERIFY_HAS(exec::check(*subject, {.inputs = exec::Inputs()}).failure.value().english(),
                   "processor time ran out in check");
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
