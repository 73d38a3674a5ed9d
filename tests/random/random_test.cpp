// Compiles random programs with validation, and runs the IR of every step that changed it.
// Also puts random control flow through the optimisations in a random order, which a user may choose too.
// Then executes random pipelines with many invocations, at every step and as assembly.
// PASSLENS_SEEDS=FIRST-LAST chooses other programs. A failure prints its program.

#include "compiler/ir/printer.h"
#include "compiler/ir/validator.h"
#include "compiler/passes/common/pass.h"
#include "compiler/pipeline/compile.h"
#include "compiler/pipeline/history.h"
#include "tests/oracle/interpreter.h"
#include "tests/random/execution.h"
#include "tests/random/flow_generator.h"
#include "tests/random/memory_generator.h"
#include "tests/random/program_generator.h"

#include <QTest>

#include <random>
#include <set>

using namespace passlens;

namespace {

struct Run
{
    Environment environment;
    Outcome expected;
};

std::vector<Run> runsOf(const Shader &shader)
{
    std::vector<Run> runs;
    for (uint32_t seed = 1; seed <= 3; ++seed) {
        Environment environment = seededEnvironment(shader, seed);
        environment.budget = 20'000'000;
        runs.push_back({environment, interpret(shader, environment)});
    }
    return runs;
}

std::optional<std::string> findWrongRun(const Shader &shader, const std::vector<Run> &runs)
{
    for (const Run &run : runs) {
        if (run.expected.outOfBounds || run.expected.end == Outcome::End::OutOfBudget)
            return "the program's results are undefined";
        if (std::optional<std::string> difference = findDifference(run.expected, interpret(shader, run.environment)))
            return difference;
    }
    return std::nullopt;
}

bool contains(const Shader &shader, Opcode opcode)
{
    for (const Block *block : shader.entryPoint()->blocks()) {
        for (const Instruction *instruction : block->instructions()) {
            if (instruction->opcode() == opcode)
                return true;
        }
    }
    return false;
}

std::optional<std::string> findWrongStep(const StageResult &stage)
{
    std::vector<Run> runs;
    for (int step = 0; step < int(stage.steps.size()); ++step) {
        if (stage.steps[step].language != Language::Ir || !stage.steps[step].changed)
            continue;
        const std::unique_ptr<Shader> shader = stage.history->shaderAt(step);
        if (runs.empty())
            runs = runsOf(*shader);
        if (const std::optional<std::string> difference = findWrongRun(*shader, runs))
            return stepName(stage, step) + ": " + *difference;
    }
    return std::nullopt;
}

std::optional<std::string> findFault(const std::string &program, const Profile &profile)
{
    Request request;
    request.files.push_back({"random.frag", program});
    request.profile = profile;
    request.validate = true;
    const Compilation compilation = compile(request);
    if (!compilation.succeeded())
        return toString(compilation.diagnostics.back());
    const StageResult &stage = compilation.stages.front();
    if (!profile.loopContinue && contains(*stage.history->shaderAt(int(stage.steps.size()) - 1), Opcode::Continue))
        return "the back end received a continue";
    return findWrongStep(stage);
}

std::vector<std::string_view> randomPlan(uint32_t seed)
{
    constexpr std::string_view choices[] = {"lower_alu_to_scalar",
                                            "lower_phis_to_scalar",
                                            "copy_prop",
                                            "opt_remove_phis",
                                            "opt_dce",
                                            "opt_cse",
                                            "opt_peephole_select",
                                            "opt_algebraic",
                                            "opt_constant_folding",
                                            "opt_undef",
                                            "opt_dead_cf",
                                            "opt_if",
                                            "opt_loop_unroll",
                                            "opt_merge_ifs",
                                            "opt_load_store_forward",
                                            "opt_load_store_vectorize",
                                            "opt_hoist_common",
                                            "opt_licm",
                                            "opt_sink",
                                            "lower_continue"};
    std::mt19937 random(seed);
    std::vector<std::string_view> plan{"lower_vars_to_ssa"};
    for (auto count = random() % 56; count > 0; --count)
        plan.push_back(choices[random() % std::size(choices)]);
    plan.insert(plan.end(), {"lower_continue", "opt_if", "lower_bool_to_int32", "convert_from_ssa"});
    return plan;
}

/// Forwarding removes many of the hazards that merging must see, so it comes first only sometimes.
std::vector<std::string_view> memoryPlan(uint32_t seed)
{
    return {"lower_vars_to_ssa",        "copy_prop", seed % 2 ? "opt_load_store_forward" : "opt_cse",
            "opt_load_store_vectorize", "copy_prop", "opt_load_store_forward",
            "opt_load_store_vectorize", "opt_licm",  "opt_sink"};
}

std::optional<std::string> findWrongPass(Shader &shader, const std::vector<std::string_view> &plan)
{
    const Profile profile = *loadProfile("gen9");
    const std::vector<Run> runs = runsOf(shader);
    for (const std::string_view name : plan) {
        const std::string before = printShader(shader);
        shader.clearChanges();
        PassContext context{profile};
        const bool progress = runPass(*findPass(name), shader, context);
        std::optional<std::string> fault;
        if (progress == shader.changes().empty())
            fault = "its progress is not what it reported";
        else if (const std::vector<ValidationError> errors = validate(shader); !errors.empty())
            fault = toString(errors.front());
        else if (name == "lower_continue" && contains(shader, Opcode::Continue))
            fault = "a continue remains";
        else if (progress)
            fault = findWrongRun(shader, runs);
        if (fault) {
            std::fputs(before.c_str(), stderr);
            return std::string(name) + ": " + *fault;
        }
    }
    return std::nullopt;
}

void addSeeds(const char *usual)
{
    QTest::addColumn<uint>("seed");
    const QString range = qEnvironmentVariable("PASSLENS_SEEDS", usual);
    for (uint seed = range.section('-', 0, 0).toUInt(); seed <= range.section('-', -1).toUInt(); ++seed)
        QTest::addRow("%u", seed) << seed;
}

} // namespace

class RandomTest : public QObject
{
    Q_OBJECT

private slots:
    void passesWorkInAnyOrder_data() { addSeeds("1-300"); }

    void passesWorkInAnyOrder()
    {
        QFETCH(uint, seed);
        const std::optional<std::string> fault = findWrongPass(*generateControlFlow(seed), randomPlan(seed));
        QVERIFY2(!fault, fault.value_or("").c_str());
    }

    void memoryPassesRespectAliasing_data() { addSeeds("1-300"); }

    void memoryPassesRespectAliasing()
    {
        QFETCH(uint, seed);
        const std::optional<std::string> fault = findWrongPass(*generateMemoryTraffic(seed), memoryPlan(seed));
        QVERIFY2(!fault, fault.value_or("").c_str());
    }

    /// Without this, the generators could drift until the tests above showed nothing about a pass.
    void programsReachTheOptimisations()
    {
        std::set<std::string> effective;
        for (uint32_t seed = 1; seed <= 40; ++seed) {
            const std::string program = generateProgram(loneFragmentFrame, seed, true);
            const Compilation compilation = compile({{{"random.frag", program}}, {}, {}, *loadProfile("gen9")});
            for (const Step &step : compilation.stages.at(0).steps) {
                if (step.changed)
                    effective.insert(step.pass);
            }
        }
        for (const char *pass : {"opt_matrix_chains", "opt_array_copies", "opt_load_store_forward", "opt_merge_ifs",
                                 "opt_load_store_vectorize", "opt_hoist_common", "opt_licm", "opt_share_factors",
                                 "opt_regroup_sums", "opt_sink"})
            QVERIFY2(effective.contains(pass), pass);
    }

    void everyStepKeepsTheResults_data() { addSeeds("1-40"); }

    void everyStepKeepsTheResults()
    {
        QFETCH(uint, seed);
        for (const char *name : {"gen9", "gen12", "tgsi", "tgsi-virgl"}) {
            const Profile profile = *loadProfile(name);
            const std::string program = generateProgram(loneFragmentFrame, seed, profile.nativeInt64);
            const std::optional<std::string> fault = findFault(program, profile);
            if (fault)
                std::fputs(program.c_str(), stderr); // Qt Test would cut it short.
            QVERIFY2(!fault, (name + (": " + fault.value_or(""))).c_str());
        }
    }

    void executorsAgreeWithTheOracle_data() { addSeeds("1-12"); }

    void executorsAgreeWithTheOracle()
    {
        QFETCH(uint, seed);
        for (const char *profile : {"gen9", "tgsi"}) {
            const std::optional<std::string> fault = compareWithOracle(seed, profile);
            QVERIFY2(!fault, (profile + (": " + fault.value_or(""))).c_str());
        }
    }

    void pipelinesAgreeAtEveryStepAndAsAssembly_data() { addSeeds("1-10"); }

    void pipelinesAgreeAtEveryStepAndAsAssembly()
    {
        QFETCH(uint, seed);
        for (const char *profile : {"gen7.5,float64=on,int64=on", "gen8", "gen9", "gen9,registers=32", "gen11",
                                    "gen12,registers=32", "tgsi", "tgsi-basic"}) {
            const std::optional<std::string> fault = checkRandomPipeline(seed, profile);
            QVERIFY2(!fault, (profile + (": " + fault.value_or(""))).c_str());
        }
    }
};

QTEST_APPLESS_MAIN(RandomTest)
#include "random_test.moc"
