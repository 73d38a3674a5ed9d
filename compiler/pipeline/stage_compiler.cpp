#include "compiler/pipeline/stage_compiler.h"

#include "compiler/input/input.h"
#include "compiler/input/ir/read_ir.h"
#include "compiler/intel/intel.h"
#include "compiler/ir/sample_shading.h"
#include "compiler/ir/shader.h"
#include "compiler/passes/common/linkage.h"
#include "compiler/passes/common/varyings.h"
#include "compiler/pipeline/experiment.h"
#include "compiler/pipeline/history.h"
#include "compiler/pipeline/prerequisites.h"
#include "compiler/spirv/gate.h"
#include "compiler/spirv/spirv_to_ir.h"
#include "compiler/support/allowance.h"
#include "compiler/tgsi/tgsi.h"

namespace passlens {
namespace {

constexpr Text importGroup = TR_NOOP("Plan", "Import");
constexpr std::string_view backEndName = "back_end";

} // namespace

StageCompiler::StageCompiler(const Request &request, Experiment *experiment, LoadedModule loaded, EntryPoint entryPoint,
                             StepLog::Observer observer, std::vector<Diagnostic> &diagnostics)
    : m_request(request), m_experiment(experiment), m_loaded(std::move(loaded)), m_entryPoint(std::move(entryPoint)),
      m_log(std::move(observer)), m_diagnostics(diagnostics)
{}

StageCompiler::~StageCompiler() = default;

void StageCompiler::import()
{
    const std::shared_ptr<const SpirvModule> module = m_loaded.module;
    m_log.restartClock();
    if (!module->irText.empty()) {
        if (resume())
            guarded("read_ir", [&] { importText(); });
        return;
    }
    for (Step step : module->sourceSteps) {
        step.group = importGroup;
        m_log.add(std::move(step));
    }
    m_log.add({.pass = "spirv",
               .help = TR_NOOP("Pass", "The SPIR-V module that the compiler starts from, checked by SPIRV-Tools."),
               .group = importGroup,
               .language = Language::Spirv,
               .instructions = int(module->locations.size()),
               .makeListing = [module] { return listModule(*module); },
               .time = m_loaded.time});
    if (resume()) // Mesa's driver goes on from here by itself, and decides what it accepts.
        guarded("spirv_to_ir", [&] { translate(); });
}

void StageCompiler::translate()
{
    const SpirvModule &module = *m_loaded.module;
    for (Diagnostic &refusal : findMissingFeatures(module, m_entryPoint, m_request.profile))
        failIf(std::move(refusal));
    if (!resume())
        return;

    Result<std::unique_ptr<Shader>> imported = spirvToIr(module, m_entryPoint, m_request.specialisations);
    if (!imported)
        return failIf(imported.error());
    m_shader = std::move(*imported);
    m_runner.emplace(*m_shader, m_request.profile, m_log, m_request.validates(), m_request.patchVertices, m_experiment);
    failIf(m_runner->record(
        {.pass = "spirv_to_ir",
         .help = TR_NOOP("Pass", "Translates the module into IR: control flow becomes a tree of ifs and loops, and "
                                 "variables are reached through derefs."),
         .group = importGroup}));
}

void StageCompiler::importText()
{
    m_shader = readIr(m_loaded.module->irText).shader;
    m_runner.emplace(*m_shader, m_request.profile, m_log, true, m_request.patchVertices, m_experiment);
    Step step{.pass = "read_ir",
              .help = TR_NOOP("Pass", "The IR as the file has it. It goes through the whole plan, and the passes whose "
                                      "work is done leave it alone."),
              .group = importGroup};
    if (findLoweredWords(*m_shader).any()) {
        m_experiment->leaveOutLinking();
        step.remarks.emplace_back(TR_NOOP("Pipeline", "Its inputs or outputs are lowered to locations, so the groups "
                                                      "that link stages are left out."));
    }
    failIf(m_runner->record(std::move(step)));
}

void StageCompiler::run(const Sweep &sweep, const Linkage *linkage)
{
    if (resume())
        runPasses([&] { return m_runner->run(sweep.groups, linkage); });
}

void StageCompiler::finishExperiment(const Linkage *linkage)
{
    if (resume())
        runPasses([&] { return m_runner->finishExperiment(linkage); });
    if (resume())
        guarded(backEndName, [&] { checkBackEndNeeds(linkage ? Neighbours(*linkage) : Neighbours()); });
}

void StageCompiler::checkBackEndNeeds(Neighbours neighbours)
{
    const std::unique_ptr<Shader> copy = m_runner->history()->shaderAt(int(m_log.steps().size()) - 1);
    if (std::optional<Unmet> unmet = checkBackEndPrerequisites({*m_shader, m_request.profile, neighbours}, *copy))
        failIf(m_experiment->noteUnmet(-1, std::move(*unmet)));
}

void StageCompiler::runPasses(const std::function<std::optional<Diagnostic>()> &passes)
{
    guarded("run_passes", [&] {
        std::optional<Diagnostic> failure = passes();
        for (Diagnostic &warning : m_runner->takeWarnings())
            report(std::move(warning));
        failIf(std::move(failure));
    });
}

void StageCompiler::generate(Neighbours neighbours)
{
    if (resume())
        guarded(backEndName, [&] { keepSampleShading(); });
    if (resume())
        guarded(backEndName, [&] { runBackEnd(neighbours); });
}

void StageCompiler::keepSampleShading()
{
    if (!restoreSampleShading(*m_shader))
        return;
    failIf(m_runner->record(
        {.pass = "keep_sample_shading",
         .help = TR_NOOP("Pass", "The source asks to run once for each sample, but optimisation removed all that said "
                                 "so. A load of the sample's number tells the back end."),
         .group = m_log.steps().back().group}));
}

void StageCompiler::runBackEnd(Neighbours neighbours)
{
    const auto backEnd = m_request.profile.backend == Backend::Tgsi ? tgsi::generate : intel::generate;
    Result<std::vector<Assembly>> assemblies = backEnd(*m_shader, m_request.profile, m_log, neighbours);
    if (!assemblies)
        return failIf(assemblies.error());
    m_assemblies = std::move(*assemblies);
    if (m_request.profile.backend == Backend::Intel) {
        for (Diagnostic &warning : intel::findWarnings(*m_shader, m_request.profile))
            report(std::move(warning));
    }
}

StageResult StageCompiler::finish()
{
    return {.stage = stage(),
            .file = file(),
            .entryPoint = m_entryPoint.name,
            .sourcePaths = sourcePaths(),
            .steps = m_log.takeSteps(),
            .assemblies = std::move(m_assemblies),
            .history = m_runner ? m_runner->history() : nullptr,
            .invalidity = m_runner ? m_runner->invalidity() : std::nullopt,
            .violations = m_runner ? m_runner->violations() : std::vector<Violation>()};
}

void StageCompiler::guarded(std::string_view name, const std::function<void()> &work)
{
    if (std::optional<Diagnostic> failure = attempt(name, work))
        failIf(std::move(failure));
}

bool StageCompiler::resume()
{
    m_log.restartClock();
    return !m_failed && !m_log.cancelled() && !Allowance::current()->isSpent() &&
           m_request.profile.backend != Backend::Mesa;
}

void StageCompiler::report(Diagnostic diagnostic)
{
    if (diagnostic.path.empty())
        diagnostic.path = sourcePaths()[diagnostic.location.file];
    m_diagnostics.push_back(std::move(diagnostic));
}

void StageCompiler::failIf(std::optional<Diagnostic> failure)
{
    m_failed = failure.has_value();
    if (failure && !m_log.cancelled() && !Allowance::current()->stop().stop_requested())
        report(std::move(*failure));
}

} // namespace passlens
