// Entries of the plan that are turned off, moved and inserted, and the options of passes.

#include "compiler/compare/comparison.h"
#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/pass_options.h"
#include "compiler/pipeline/edited_plan.h"
#include "compiler/pipeline/lasting_steps.h"
#include "tests/plan/verdict.h"

#include <QTest>

#include <random>

using namespace passlens;
using Texts = std::vector<std::string>;

namespace {

Request example(const std::string &name, PipelineEdits edits)
{
    return requestFor({"resources/examples/" + name}, "gen9", std::move(edits));
}

Request shaderWith(const std::string &body, PipelineEdits edits)
{
    Request request = example("algebra.frag", std::move(edits));
    request.files[0].bytes = "#version 450\nlayout(location = 0) in vec4 v;\nlayout(location = 0) out float c;\n"
                             "layout(binding = 0) buffer B { float data[]; };\nvoid main() {\n" +
                             body + "\n}\n";
    return request;
}

int runsOf(const Compilation &compilation, int entry)
{
    return int(std::ranges::count(compilation.stages.back().steps, entry, &Step::planEntry));
}

Texts orderOf(const EditedPlan &plan)
{
    Texts names;
    for (const PlannedGroup &group : plan.groups()) {
        names.emplace_back(group.name);
        for (const PlannedPass &planned : group.passes)
            names.push_back(insertionOf(planned.entry) ? '+' + std::string(planned.pass) : entryText(planned.entry));
    }
    return names;
}

} // namespace

class PlanEditsTest : public QObject
{
    Q_OBJECT

private slots:
    void mistakesAreLocated_data()
    {
        QTest::addColumn<PipelineEdits>("edits");
        QTest::addColumn<QString>("expected");
        const auto row = [](const PipelineEdits &edits, const char *expected) {
            QTest::newRow(expected) << edits << expected;
        };
        row({.skipped = {"opt_dce:9"}}, "--skip:1:9: error: the plan has opt_dce 4 times");
        row({.skipped = {"fault_stale_use:1"}}, "--skip:1:1: error: fault_stale_use is not in the plan");
        row({.inserted = {"opt_cse@optimize:start"}}, "--insert:1:9: error: no group is called 'optimize'");
        row({.inserted = {"opt_cse@opt_dce:1#0"}}, "--insert:1:19: error: expected ENTRY#ROUND, where");
        row({.inserted = {"opt_cse@opt_dce:9#1"}}, "--insert:1:17: error: the plan has opt_dce 4 times");
        row({.inserted = {"opt_cse@opt_dce+opt_if"}}, "--insert:1:9: error: expected ENTRY#ROUND+PASS");
        row({.moved = {"opt_dce@lower_io"}}, "--move:1:1: error: the plan has opt_dce 4 times");
        row({.moved = {"lower_io@lower"}}, "--move:1:15: error: lower is a group");
        row({.moved = {"lower_io@lower_io"}}, "--move:1:10: error: an entry cannot follow itself");
        row({.moved = {"lower_io"}}, "--move:1:9: error: expected ENTRY@PLACE");
        row({.options = {"inexact=off"}}, "--option:1:1: error: expected PASS.OPTION=VALUE");
        row({.options = {"opt_dce.x=1"}}, "--option:1:9: error: opt_dce has no options");
        row({.options = {"opt_algebraic.add_zer=off"}},
            "--option:1:15: error: opt_algebraic has no option 'add_zer'; did");
        row({.options = {"opt_algebraic.inexact=0"}}, "--option:1:23: error: inexact takes on or off");
        row({.options = {"opt_peephole_select.max_cost=x"}}, "--option:1:30: error: max_cost takes a number from 0");
        row({.irEdits = {{Stage::Vertex, "opt_cs", {"a.ir", ""}}}},
            "--edit-ir:1:6: error: no step of the IR is called");
    }
    void mistakesAreLocated()
    {
        QFETCH(PipelineEdits, edits);
        QFETCH(QString, expected);
        QCOMPARE(QString::fromStdString(diagnosticsOf(compile(example("unroll.frag", edits)))).left(expected.size()),
                 expected);
    }

    void eachStepIsFoundByItsLastingName()
    {
        const Compilation result = compile(example(
            "unroll.frag", {.inserted = {"opt_dce@first", "opt_dce@opt_cse:1", "opt_dce@opt_cse:1#2+opt_dce"}}));
        QCOMPARE(diagnosticsOf(result), "");
        const StageResult &stage = result.stages[0];
        for (int step = 0; step < int(stage.steps.size()); ++step) {
            const Result<int> found = findStep(stage, lastingName(stage.steps, step));
            QCOMPARE(found ? *found : -1, step);
        }
        QCOMPARE(lastingName(stage.steps, *findStep(stage, "opt_cse#2") + 2), "opt_cse:1#2+opt_dce#2");
    }

    void anInsertionKeepsToItsEntryAndRound()
    {
        const Texts inserted{"opt_licm@opt_cse:2#1"};
        for (const Texts &skipped : {Texts(), Texts{"opt_cse:1"}}) {
            const Compilation result = compile(example("unroll.frag", {.skipped = skipped, .inserted = inserted}));
            QCOMPARE(runsOf(result, entryOfInsertion(0)), 1);
            const std::vector<Step> &steps = result.stages[0].steps;
            QVERIFY(isInserted(*std::next(std::ranges::find(steps, entriesOf("opt_cse")[1], &Step::planEntry))));
        }
        const Compilation off = compile(example("unroll.frag", {.skipped = {"opt_cse:2"}, .inserted = inserted}));
        QCOMPARE(runsOf(off, entryOfInsertion(0)), 0);
        QVERIFY(diagnosticsOf(off).find("it follows opt_cse:2, which is turned off") != std::string::npos);
        QVERIFY(diagnosticsOf(compile(example("unroll.frag", {.inserted = {"opt_licm@opt_cse:2#99"}})))
                    .find("no stage runs the step opt_cse:2#99") != std::string::npos);
    }

    void oneEntryIsSkippedAndOneIsInsertedInALoop()
    {
        const Compilation result =
            compile(example("unroll.frag", {.skipped = {"opt_cse:1"}, .inserted = {"opt_licm@opt_dce:1"}}));
        QCOMPARE(diagnosticsOf(result), "");
        QCOMPARE(runsOf(result, entriesOf("opt_cse")[0]), 0);
        QVERIFY(runsOf(result, entriesOf("opt_cse")[1]) > 0 && runsOf(result, entryOfInsertion(0)) > 1);
    }

    void theEditsOfAPlanGiveThatPlanAgain()
    {
        std::mt19937 random(1);
        PipelineEdits edits;
        for (int round = 0; round < 60; ++round) {
            const EditedPlan plan(edits);
            const auto anySlot = [&](int beyond) {
                const size_t group = random() % plan.groups().size();
                return PlanSlot{int(group),
                                int(random() % std::max<size_t>(plan.groups()[group].passes.size() + beyond, 1))};
            };
            Texts expected = orderOf(plan);
            const auto placeOf = [&](PlanSlot slot) {
                return std::ranges::find(expected, plan.groups()[slot.group].name) + 1 + slot.position;
            };
            const PlanSlot from = anySlot(0);
            const PlanSlot to = anySlot(1);
            if (round % 4 == 0 || plan.groups()[from.group].passes.empty()) {
                expected.insert(placeOf(to), "+opt_dce");
                edits = plan.withInserted("opt_dce", to);
            } else {
                const std::string name = std::exchange(*placeOf(from), "");
                expected.insert(placeOf(to), name);
                std::erase(expected, "");
                edits = plan.withMoved(plan.groups()[from.group].passes[from.position].entry, to);
            }
            QCOMPARE(orderOf(EditedPlan(edits)), expected);
        }
        edits.inserted.clear();
        for (const PlannedPass &planned : planEntries())
            edits = EditedPlan(edits).isMoved(planned.entry) ? EditedPlan(edits).withMovedBack(planned.entry) : edits;
        QCOMPARE(edits.moved, Texts());
    }

    void aPreconditionNamesItsEntryAndItsProvider()
    {
        const Compilation result = compile(example("inline_return.frag", {.moved = {"lower_returns@simplify:start"}}));
        QCOMPARE(result.unmetNeeds.size(), 1u);
        QCOMPARE(result.unmetNeeds[0].planEntry, entriesOf("inline_functions")[0]);
        QCOMPARE(result.unmetNeeds[0].provider, "lower_returns");
        QVERIFY(diagnosticsOf(result).find("this 'return' is left, which lower_returns would have") !=
                std::string::npos);
    }

    void anArrayOfSamplersWithoutASizeNeedsItsBindingsToo()
    {
        Request request = shaderWith("c = texture(maps[int(v.z)], v.xy).x;", {.moved = {"lower_samplers@lower:start"}});
        std::string &source = request.files[0].bytes;
        source.insert(
            source.find("layout"),
            "#extension GL_EXT_nonuniform_qualifier : require\nlayout(binding = 1) uniform sampler2D maps[];\n");
        QCOMPARE(compile(request).unmetNeeds.at(0).provider, "assign_bindings");
    }

    void aLoweringThatIsOffIsBlamed()
    {
        const Compilation result = compile(shaderWith("c = v.x - v.y;", {.options = {"opt_algebraic.lower_fsub=off"}}));
        QVERIFY(diagnosticsOf(result).ends_with("because of the option opt_algebraic.lower_fsub=off\n"));
    }

    void aRefusalThatOnlyAnOptimisationAvoidsNamesThatPass()
    {
        const auto refusalWith = [](PipelineEdits edits) {
            Request request = shaderWith(
                "float a[20000]; a[0] = v.x; a[int(v.y)] = 1.0; c = v.z; if (v.w * 0.0 > 1.0) c = a[int(v.z)];",
                std::move(edits));
            request.profile = *loadProfile("gen9,scratch_memory=off");
            return diagnosticsOf(compile(request));
        };
        QCOMPARE(refusalWith({}), "");
        QVERIFY(refusalWith({.skipped = {"remove_dead_variables"}})
                    .ends_with("remove_dead_variables is skipped, which would have removed it\n"));
        QVERIFY(refusalWith({.moved = {"remove_dead_variables:2@inline:start"}})
                    .find("because remove_dead_variables is moved") != std::string::npos);
    }

    void eachOptionChangesTheCodeAndKeepsItRight_data()
    {
        QTest::addColumn<QString>("body");
        const char *loop = "c = 0.0; for (int i = 0; i < 4; ++i) c += sin(v.x + float(i));";
        const char *twoIfs = "c = v.z; if (v.x > 0.0) { data[0] = 1.0; c = data[9]; } %1 if (v.x > 0.0) data[1] = t;";
        QTest::newRow("opt_loop_unroll.max_iterations=3") << loop;
        QTest::newRow("opt_loop_unroll.cost_per_iteration=0") << loop;
        QTest::newRow("opt_loop_unroll.array_factor=1")
            << "float a[30]; for (int i = 0; i < 30; ++i) { vec4 t = v * float(i); a[i] = dot(sin(t), cos(t)) + "
               "dot(exp(-t * t), fract(t)); } c = a[7] + a[20];";
        QTest::newRow("opt_peephole_select.max_cost=0") << "c = v.y; if (v.x > 0.0) c = v.y * v.z;";
        QTest::newRow("opt_if.max_condition_cost=0") << "c = v.y; if (v.x > 0.0) { if (c > 0.0) data[0] = c; }";
        QTest::newRow("opt_merge_ifs.max_copied_cost=0") << QString(twoIfs).arg("float t = c * c;");
        QTest::newRow("opt_merge_ifs.max_hoisted_cost=0")
            << QString(twoIfs).arg("float t = c; c = 1.0; t = gl_FragCoord.x * 3.0;");
        QTest::newRow("opt_load_store_forward.max_values=1") << "c = data[0] * data[8]; c += sin(data[0]);";
        QTest::newRow("opt_load_store_vectorize.max_distance=0") << "c = data[0] * data[1];";
        QTest::newRow("opt_algebraic.inexact=off") << "c = v.x * 0.0;";
        QTest::newRow("opt_algebraic.multiply_by_one=off") << "c = v.x * 1.0;";
        QTest::newRow("opt_algebraic_late.inexact=off") << "c = v.x * v.y + v.z;";
    }
    void eachOptionChangesTheCodeAndKeepsItRight()
    {
        QFETCH(QString, body);
        const Request request = shaderWith(body.toStdString(), {.options = {QTest::currentDataTag()}});
        const Request plain = shaderWith(body.toStdString(), {});
        const Comparison comparison = compare({&plain, &request});
        QCOMPARE(diagnosticsOf(*comparison.side[1]), "");
        QVERIFY(comparison.stages[0].firstDifference >= 0);
        QCOMPARE(verdictOf(request, *comparison.side[1]), "agrees");
    }

    void eachOptionBelongsToAPassAndReadsBack()
    {
        for (const PassOption &option : passOptions()) {
            const Result<OptionSetting> read = parseOptionSetting(toString({&option, option.most}));
            QVERIFY(findPass(option.pass) && read && read->option == &option && read->value == option.most);
        }
    }

    void aComparisonNamesTheEditThatActsFirst()
    {
        const Request edited =
            example("unroll.frag", {.rules = {"fmin(x, y) => fmax(x, y)"}, .skipped = {"opt_sink", "opt_loop_unroll"}});
        const Request original = example("unroll.frag", {});
        const std::vector<Cause> causes = compare({&original, &edited}).stages[0].causes;
        QCOMPARE(causes.size(), 1u);
        QCOMPARE(causes[0].value[1], "--skip opt_loop_unroll");
    }
};

QTEST_GUILESS_MAIN(PlanEditsTest)
#include "plan_edits_test.moc"
