// The user's edits of the pipeline, and the faulty passes that prove that the checkers can fail.

#include "compiler/exec/verify/check.h"
#include "compiler/listing/formats.h"
#include "compiler/pipeline/compile.h"

#include <QRegularExpression>
#include <QTest>

#include <algorithm>
#include <set>

using namespace passlens;

namespace {

const QString examples = "resources/examples/";
const QString samplerArrays = "lowerings/sampler_arrays.frag";
const QString patchSize = "lowerings/patch_size.shader_test";
const QStringList variedExamples = {"inline_return.frag", "switch_fallthrough.frag", "reduction.comp", samplerArrays,
                                    "pipelines/five_stages.shader_test"};

Request requestFor(const QString &example, PipelineEdits edits, const QString &profile = "gen9")
{
    return {.files = {*readSourceFile((examples + example).toStdString())},
            .input = {},
            .specialisations = {},
            .profile = *loadProfile(profile.toStdString()),
            .edits = std::move(edits)};
}

Request requestForBody(const std::string &body, PipelineEdits edits)
{
    Request request = requestFor("algebra.frag", std::move(edits));
    request.files[0].bytes = "#version 450\nlayout(location = 0) in vec4 v;\nlayout(location = 0) out float c;\n"
                             "void main() {\n" +
                             body + "\n}\n";
    return request;
}

QString diagnosticsOf(const Compilation &compilation)
{
    QString text;
    for (const Diagnostic &diagnostic : compilation.diagnostics)
        text += QString::fromStdString(toString(diagnostic)) + '\n';
    return text;
}

/// Each inserted step of a stage, as PASS@PASS#N.
QStringList insertionsOf(const StageResult &stage)
{
    QStringList found;
    for (int i = 0; i < int(stage.steps.size()); ++i) {
        if (isInserted(stage.steps[i]))
            found.append(QString::fromStdString(stage.steps[i].pass + '@' + stepName(stage, i - 1)));
    }
    return found;
}

QString textAt(const StageResult &stage, std::string_view step)
{
    return QString::fromStdString(stage.listing(*findStep(stage, step)).text);
}

std::vector<std::string> honestPasses()
{
    std::vector<std::string> names;
    for (const std::string_view name : passNames()) {
        if (!name.starts_with("fault_"))
            names.emplace_back(name);
    }
    return names;
}

bool hasFault(const Compilation &compilation)
{
    return std::ranges::count(compilation.diagnostics, Severity::Fault, &Diagnostic::severity) != 0;
}

/// The pass that `check` names, or "agrees".
QString verdictOf(const Request &request, Compilation compilation, std::optional<uint32_t> seeds = {})
{
    const auto subject = exec::Subject::prepare(std::make_shared<Compilation>(std::move(compilation)), request.files);
    if (!subject)
        return QString::fromStdString(toString(subject.error()));
    const exec::CheckResult result = exec::check(**subject, {.seeds = seeds});
    if (!result.wrong)
        return result.agreed > 0 ? "agrees" : "nothing was compared";
    const exec::StepRef step = result.wrong->step;
    const std::vector<StageResult> &stages = (*subject)->compilation->stages;
    return QString::fromStdString(std::ranges::find(stages, step.stage, &StageResult::stage)->steps[step.step].pass);
}

/// Edits that leave the code as it is need no check of their own.
class EditChecker
{
public:
    explicit EditChecker(const Request &plain) { isNew(compile(plain)); }

    void verify(const Request &request, const Compilation &compilation, const std::string &edit)
    {
        QVERIFY2(!hasFault(compilation), qPrintable(diagnosticsOf(compilation)));
        if (!compilation.succeeded() || !isNew(compilation))
            return;
        const QString verdict = verdictOf(request, compilation, 1);
        QVERIFY2(verdict == "agrees", (edit + ": " + verdict.toStdString()).c_str());
    }

    bool hasCheckedAny() const { return m_seen.size() > 1; }

private:
    bool isNew(const Compilation &compilation)
    {
        std::string code;
        for (const StageResult &stage : compilation.stages)
            code += stage.assemblies.front().text;
        return m_seen.insert(code).second;
    }

    std::set<std::string> m_seen;
};

void addExampleRows(const QStringList &names)
{
    QTest::addColumn<QString>("example");
    QTest::addColumn<QString>("profile");
    for (const QString &name : names) {
        for (const char *profile : {"gen9", "tgsi"})
            QTest::addRow("%s %s", qPrintable(name), profile) << name << profile;
    }
}

} // namespace

#define VERIFY_MATCHES(text, pattern) QVERIFY2((text).contains(QRegularExpression(pattern)), qPrintable(text))

class FaultsTest : public QObject
{
    Q_OBJECT

private slots:
    void malformedEditsAreLocated_data()
    {
        QTest::addColumn<PipelineEdits>("edits");
        QTest::addColumn<QString>("expected");
        const auto rule = [](const char *text, const char *expected) {
            QTest::addRow("rule %s", text) << PipelineEdits{.rules = {text}} << QString("^--rule:1:") + expected;
        };
        rule("", "1: error: expected an opcode");
        rule("fmul(x, y)", "11: error: expected '=>'");
        rule("fmul(x, y) => fdda(x, y)", "15: error: unknown opcode 'fdda'");
        rule("fmul(x, y) => FADD(x, y)", "15: .*did you mean 'fadd'");
        rule("fmul(x, y) => z", "15: .*not in the pattern");
        rule("fmul(x, y) => flt(x, y)", "15: .*replacement is a 1-bit value");
        rule("fmul(x, y) => true", "15: .*replacement is a 1-bit value");
        rule("flt(x, y) => 1.0", "14: .*a boolean is needed");
        rule("fmul(x, y) => bcsel(x, y, y)", "15: .*source 1 of bcsel is a 32-bit value");
        rule("fneg(flt(x, y)) => x", "1: .*source 1 of fneg is a boolean");
        rule("fadd(x:32, y:64) => x", "1: .*source 2 of fadd is a 64-bit value");
        rule("fmul(x, 2) => fadd(x, x)", "9: .*write 2.0");
        rule("imul(x, y) => iadd(x, 1.0)", "23: .*write an integer");
        rule("fmul(x, y) => 1", "15: .*write 1.0");
        const auto insertion = [](const char *text, const char *expected) {
            QTest::addRow("insert %s", text) << PipelineEdits{.inserted = {text}} << QString("^--insert:1:") + expected;
        };
        insertion("@first", "1: .*expected the name of a pass");
        insertion("opt_dce@", "9: .*expected PASS@STEP");
        insertion("nir_opt_dce@first", "1: .*did you mean 'opt_dce'");
        insertion("opt_dce@frist", "9: .*did you mean 'first'");
        insertion("opt_dce@emit_assembly", "9: .*no step of the IR");
        insertion("opt_dce@-1", "9: .*not the number of a step");
        insertion("opt_dce@99999999999", "9: .*not the number of a step");
        insertion("opt_dce@opt_cse#0", "17: .*counts from 1");
        insertion("opt_dce@last#2", "9: .*has no runs");
        QTest::newRow("second skip") << PipelineEdits{.skipped = {"opt_dce", " copyprop"}}
                                     << "^--skip:2:2: .*'copy_prop'";
        QTest::newRow("long rule") << PipelineEdits{.rules = {std::string(100'000, ' ')}} << "at most 4096 characters";
        QTest::newRow("many skips") << PipelineEdits{.skipped = {513, "opt_dce"}}
                                    << "^--skip:513:1: .*at most 512 times";
    }
    void malformedEditsAreLocated()
    {
        QFETCH(PipelineEdits, edits);
        QFETCH(QString, expected);
        const std::optional<Diagnostic> error = checkEdits(edits);
        QVERIFY(error);
        const QString text = QString::fromStdString(toString(*error));
        VERIFY_MATCHES(text, expected);
        QCOMPARE(diagnosticsOf(compile(requestFor("algebra.frag", edits))), text + '\n');
    }

    void aRuleComesBeforeTheBuiltInOnes()
    {
        // lower_fsub would take the subtraction, and the second rule the first one's match.
        const Compilation compilation = compile(
            requestForBody("c = v.x - v.y;", {.rules = {"fsub(x, y) => fmax(x, y)", "fsub(x, y) => fmin(x, y)"}}));
        QCOMPARE(diagnosticsOf(compilation),
                 "--rule:2:1: warning: the rule 'fsub(x, y) => fmin(x, y)' matched nothing\n");
        const StageResult &stage = compilation.stages[0];
        VERIFY_MATCHES(textAt(stage, "last"), "fmax");
        VERIFY_MATCHES(QString::fromStdString(diffText(stage.listing(*findStep(stage, "opt_algebraic") - 1),
                                                       stage.listing(*findStep(stage, "opt_algebraic")))),
                       "fmax.*user_rule_1");
    }

    void aRuleMatchesOnlyWhereItsReplacementFits()
    {
        const Compilation compilation = compile(requestForBody("c = float(double(v.x) * double(v.y)) + v.z * v.w;",
                                                               {.rules = {"fmul(x, y) => i2f32(f2i32(x))"}}));
        QCOMPARE(diagnosticsOf(compilation), "");
        const QString last = textAt(compilation.stages[0], "last");
        VERIFY_MATCHES(last, "64 +%\\d+ = fmul");
        QCOMPARE(last.count("fmul"), 1);
    }

    void aRuleThatNeverSettlesIsRefused_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("fadd(x, y) => fadd(y, x)") << "matches again";
        QTest::newRow("fadd(x, y) => fadd(fadd(x, y), fadd(y, x))") << "matches again|grown the code";
        QTest::newRow("fadd(x, y) => fadd(fsin(fsin(fsin(x))), fcos(fcos(y)))") << "grown the code";
        QTest::newRow("fadd(x, y) => fsub(x, fneg(y))") << "built-in rule lower_fsub";
        QTest::newRow("fadd(x, x) => fadd(fsin(x), fsin(x))") << "another pass keeps undoing it";
    }
    void aRuleThatNeverSettlesIsRefused()
    {
        QFETCH(QString, cause);
        const Compilation compilation =
            compile(requestForBody("float x = v.x; c = x + x;", {.rules = {QTest::currentDataTag()}}));
        VERIFY_MATCHES(diagnosticsOf(compilation), ":5:\\d+: error: the rule .* never settles: .*(" + cause + ')');
    }

    void anInsertionFollowsTheStepThatShowFinds()
    {
        const StageResult plain = compile(requestFor("unroll.frag", {})).stages[0];
        // Among these are a pass whose first run changes nothing, and one that never changes anything.
        for (const std::string step : {"first", "last", "7", "opt_dce#2", "opt_constant_folding", "opt_deref"}) {
            const Compilation edited = compile(requestFor("unroll.frag", {.inserted = {"lower_int64 @ " + step}}));
            QCOMPARE(diagnosticsOf(edited), "");
            QCOMPARE(insertionsOf(edited.stages[0]),
                     {QString::fromStdString("lower_int64@" + stepName(plain, *findStep(plain, step)))});
        }
    }

    void insertionsKeepTheirOrderAndCanFollowEachOther()
    {
        const Compilation compilation =
            compile(requestFor("unroll.frag", {.inserted = {"opt_cse@first", "opt_dce@first", "opt_undef@opt_cse#1"}}));
        QCOMPARE(insertionsOf(compilation.stages[0]),
                 QStringList({"opt_cse@spirv_to_ir#1", "opt_undef@opt_cse#1", "opt_dce@opt_undef#1"}));
    }

    void anInsertionIsInEachStageThatHasItsStep()
    {
        const Compilation compilation =
            compile(requestFor("pipelines/five_stages.shader_test", {.inserted = {"opt_dce@lower_patch_vertices"}}));
        QCOMPARE(compilation.stages.size(), 5u);
        for (const StageResult &stage : compilation.stages)
            QCOMPARE(insertionsOf(stage).size(), stage.stage == Stage::TessControl || stage.stage == Stage::TessEval);
    }

    void aPassCanBeMoved()
    {
        const Compilation compilation =
            compile(requestFor("unroll.frag", {.skipped = {"lower_io"}, .inserted = {"lower_io@lower_tex"}}));
        QCOMPARE(diagnosticsOf(compilation), "");
        const StageResult &stage = compilation.stages[0];
        QCOMPARE(std::ranges::count(stage.steps, "lower_io", &Step::pass), 1);
        QCOMPARE(*findStep(stage, "lower_io"), *findStep(stage, "lower_tex") + 1);
    }

    void editsWithoutEffectAreWarnedOf()
    {
        const Compilation compilation = compile(
            requestFor("unroll.frag",
                       {.skipped = {"opt_undef", "lower_demote"},
                        .inserted = {"opt_dce@0", "opt_dce@opt_undef", "opt_dce@opt_if#99", "opt_dce@link_varyings"}}));
        QVERIFY(compilation.succeeded());
        VERIFY_MATCHES(diagnosticsOf(compilation), "^--skip:2:1: warning: .* does not run lower_demote\n"
                                                   "--insert:1:1: warning: .* with the number 0\n"
                                                   "--insert:2:1: warning: .* opt_undef is skipped\n"
                                                   "--insert:3:1: warning: .* runs opt_if 99 times\n"
                                                   "--insert:4:1: warning: .* runs link_varyings\n$");
    }

    void whatIsLeftIsNamed_data()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<PipelineEdits>("edits");
        QTest::addColumn<QString>("expected");
        const auto skip = [](const char *pass, const char *example, const char *expected) {
            QTest::newRow(pass) << example << PipelineEdits{.skipped = {pass}} << expected;
        };
        skip("lower_samplers", "lowerings/sampler_arrays.frag",
             ":15:.* 'lights.*cascade.*' is left, which lower_samplers");
        skip("assign_bindings", "lowerings/sampler_arrays.frag",
             "lower_samplers cannot run: 'lights' .* assign_bindings");
        skip("inline_functions", "inline_return.frag", "the function '\\w+.*' is left, which inline_functions");
        skip("convert_from_ssa", "loop_phi.frag", "select_instructions cannot run: this 'phi' .* convert_from_ssa");
        skip("compact_varyings", "lowerings/patch_size.shader_test", "'point' is left .* compact_varyings");
        skip("lower_alu_to_scalar", "loop_phi.frag", "this 'fdot2' is left, which lower_alu_to_scalar");
        const auto insert = [](const char *text, const char *expected) {
            QTest::newRow(text) << "pipelines/linking.shader_test" << PipelineEdits{.inserted = {text}} << expected;
        };
        insert("lower_io@lower_system_values", "link_varyings cannot run after lower_io");
        insert("remove_unused_varyings@last", "cannot be inserted here");
        insert("compact_varyings@first", "cannot be inserted in a linked stage");
    }
    void whatIsLeftIsNamed()
    {
        QFETCH(QString, example);
        QFETCH(PipelineEdits, edits);
        QFETCH(QString, expected);
        const Compilation compilation = compile(requestFor(example, edits));
        QVERIFY(!compilation.succeeded() && !hasFault(compilation));
        VERIFY_MATCHES(diagnosticsOf(compilation), expected);
    }

    void anySkipGivesRightCodeOrNamesThePass_data() { addExampleRows(variedExamples); }
    void anySkipGivesRightCodeOrNamesThePass()
    {
        QFETCH(QString, example);
        QFETCH(QString, profile);
        EditChecker checker(requestFor(example, {}, profile));
        for (const std::string &pass : honestPasses()) {
            const Request request = requestFor(example, {.skipped = {pass}}, profile);
            const Compilation compilation = compile(request);
            checker.verify(request, compilation, pass);
            if (!compilation.succeeded())
                VERIFY_MATCHES(diagnosticsOf(compilation), "(which|because) " + QString::fromStdString(pass) + ' ');
        }
        QVERIFY(checker.hasCheckedAny());
    }

    void anyInsertionGivesRightCodeOrAnError_data() { addExampleRows(variedExamples); }
    void anyInsertionGivesRightCodeOrAnError()
    {
        QFETCH(QString, example);
        QFETCH(QString, profile);
        EditChecker checker(requestFor(example, {}, profile));
        int compiled = 0;
        for (const std::string &pass : honestPasses()) {
            for (const char *step : {"@first", "@opt_loop_unroll#1", "@last"}) {
                const Request request = requestFor(example, {.inserted = {pass + step}}, profile);
                const Compilation compilation = compile(request);
                checker.verify(request, compilation, pass + step);
                compiled += compilation.succeeded();
            }
        }
        QVERIFY(compiled > 2 * int(honestPasses().size()));
    }

    void theValidatorNamesAFault_data()
    {
        QTest::addColumn<QString>("complaint");
        for (const char *step : {"first", "opt_if", "assign_bindings", "lower_samplers", "last"}) {
            QTest::addRow("fault_stale_use@%s", step) << "its use list holds";
            QTest::addRow("fault_stale_dominance@%s", step) << "the cached dominance of 'main' is stale";
        }
    }
    void theValidatorNamesAFault()
    {
        QFETCH(QString, complaint);
        const QString insertion = QTest::currentDataTag();
        const QString pass = insertion.section('@', 0, 0);
        // The request does not ask for validation.
        const Compilation compilation = compile(requestFor(samplerArrays, {.inserted = {insertion.toStdString()}}));
        VERIFY_MATCHES(diagnosticsOf(compilation), "error: " + pass + " left invalid IR: .*" + complaint);
        QVERIFY(!hasFault(compilation));
        const StageResult &stage = compilation.stages[0];
        QCOMPARE(QString::fromStdString(stage.steps.back().pass), pass);
        VERIFY_MATCHES(textAt(stage, "last"), "impl main");
    }

    void checkNamesAFault_data()
    {
        QTest::addColumn<Request>("request");
        QTest::addColumn<QString>("culprit");
        for (const char *profile : {"gen9", "tgsi"}) {
            const auto fault = [&](const QString &example, const std::string &pass, const std::string &step) {
                QTest::addRow("%s@%s %s", pass.c_str(), step.c_str(), profile)
                    << requestFor(example, {.inserted = {pass + '@' + step}}, profile) << pass.c_str();
            };
            for (const char *step : {"first", "lower_explicit_io", "lower_samplers", "last"})
                fault(samplerArrays, "fault_sampler_stride", step);
            for (const char *step : {"first", "lower_system_values", "lower_patch_vertices"})
                fault(patchSize, "fault_patch_vertices", step);
            fault(samplerArrays, "fault_stale_use", "lower_samplers");
            fault(patchSize, "fault_stale_dominance", "first");
            QTest::addRow("rule %s", profile)
                << requestFor("unroll.frag", {.rules = {"fmul(x, y) => fadd(x, y)"}}, profile) << "opt_algebraic";
        }
        // Constant indices leave no offset, but only another base.
        for (const std::string step : {"first", "lower_samplers"}) {
            Request request = requestFor(samplerArrays, {.inserted = {"fault_sampler_stride@" + step}});
            request.files[0].bytes = "#version 450\nlayout(binding = 0) uniform sampler2D maps[3];\n"
                                     "layout(location = 0) in vec2 uv;\nlayout(location = 0) out vec4 c;\n"
                                     "vec4 look(sampler2D map) { return texture(map, uv); }\n"
                                     "void main() { c = look(maps[1]); }\n";
            QTest::addRow("constant index @%s", step.c_str()) << request << "fault_sampler_stride";
        }
    }
    void checkNamesAFault()
    {
        QFETCH(Request, request);
        QTEST(verdictOf(request, compile(request)), "culprit");
        request.edits = {};
        request.validate = true;
        QCOMPARE(verdictOf(request, compile(request)), "agrees");
    }

    void checkAcceptsARightRule()
    {
        const Request request = requestFor("algebra.frag", {.rules = {"imul(x, 8) => t = iadd(x, x); ishl(t, 2)"}});
        const Compilation compilation = compile(request);
        QCOMPARE(diagnosticsOf(compilation), "");
        QCOMPARE(verdictOf(request, compilation), "agrees");
    }

    void aFaultSaysWhyItFoundNothing_data()
    {
        QTest::addColumn<Request>("request");
        QTest::addColumn<QString>("why");
        const auto row = [](const char *name, const Request &request, const char *why) {
            QTest::newRow(name) << request << why;
        };
        row("use", requestForBody("", {.inserted = {"fault_stale_use@first"}}), "no instruction reads");
        row("dominance", requestForBody("", {.inserted = {"fault_stale_dominance@first"}}), "no store");
        row("stride", requestFor("texture_lowering.frag", {.inserted = {"fault_sampler_stride@last"}}), "no array");
        row("stage", requestFor("unroll.frag", {.inserted = {"fault_patch_vertices@first"}}), "only the evaluation");
        Request equalSizes = requestFor(patchSize, {.inserted = {"fault_patch_vertices@first"}});
        equalSizes.patchVertices = 4;
        row("equal sizes", equalSizes, "both patches have 4 vertices");
        row("folded", requestFor(patchSize, {.inserted = {"fault_patch_vertices@last"}}), "folded");
    }
    void aFaultSaysWhyItFoundNothing()
    {
        QFETCH(Request, request);
        QFETCH(QString, why);
        const Compilation compilation = compile(request);
        QCOMPARE(diagnosticsOf(compilation), "");
        QString remarks;
        for (const StageResult &stage : compilation.stages) {
            const Step &step = *std::ranges::find_if(stage.steps, isInserted);
            QVERIFY(!step.changed);
            remarks += QString::fromStdString(step.remarks.back().english());
        }
        VERIFY_MATCHES(remarks, "nothing to break: [^.]*" + why);
    }
};

QTEST_GUILESS_MAIN(FaultsTest)
#include "faults_test.moc"
