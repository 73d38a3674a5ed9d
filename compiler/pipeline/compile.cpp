#include "compiler/pipeline/compile.h"

#include "compiler/input/input.h"
#include "compiler/input/load_for_driver.h"
#include "compiler/passes/common/linkage.h"
#include "compiler/pipeline/blame.h"
#include "compiler/pipeline/experiment.h"
#include "compiler/pipeline/log_compilation.h"
#include "compiler/pipeline/mesa_steps.h"
#include "compiler/pipeline/stage_compiler.h"
#include "compiler/spirv/gate.h"
#include "compiler/spirv/spirv_to_ir.h"
#include "compiler/support/allowance.h"

#include <algorithm>

namespace passlens {
namespace {

using Clock = std::chrono::steady_clock;

/// Whether the outputs of one stage reach another, if the pipeline has none between them.
bool feeds(Stage producer, Stage consumer)
{
    return consumer != Stage::Compute && (producer != Stage::TessControl || consumer == Stage::TessEval);
}

class Compiler
{
public:
    Compiler(const Request &request, Experiment *experiment, const std::stop_token &stop,
             const std::function<void(const Progress &)> &onProgress)
        : m_request(request), m_experiment(experiment), m_stop(stop), m_onProgress(onProgress)
    {}

    Compilation run()
    {
        const Clock::time_point start = Clock::now();
        const Allowance allowance(m_stop);
        m_result.profile = m_request.profile;
        m_result.validated = m_request.validates();
        load();
        // A file that did not load may be the stage between two others.
        m_links = m_result.succeeded() && !m_stop.stop_requested();
        m_result.isWhole = m_links;
        m_result.patchVertices = m_request.patchVertices;
        warnOfMissingEvaluationStage();
        for (const std::unique_ptr<StageCompiler> &stage : m_stages)
            stage->import();
        for (size_t i = 0; const Sweep &sweep : makeSweeps(m_request.profile))
            runSweep(m_experiment ? m_experiment->enter(i++) : sweep);
        if (m_experiment)
            finishExperiment();
        for (size_t i = 0; i < m_stages.size() && !m_stop.stop_requested(); ++i)
            m_stages[i]->generate(neighboursOf(i));
        for (const std::unique_ptr<StageCompiler> &stage : m_stages) {
            if (stage->hasSteps())
                m_result.stages.push_back(stage->finish());
        }
        m_result.cancelled = m_stop.stop_requested();
        if (m_result.succeeded())
            warnOfUnusedSpecialisations();
        m_result.time = Clock::now() - start;
        return std::move(m_result);
    }

private:
    void load()
    {
        InputOptions options = m_request.input;
        options.api = m_request.api();
        LoadedProgram program = loadForDriver(m_request.files, options, findOpenGlModuleRefusal(m_request.profile));
        m_result.modules = std::move(program.modules);
        if (!m_stop.stop_requested())
            m_result.diagnostics = std::move(program.diagnostics);
        for (const LoadedModule &loaded : m_result.modules) {
            for (const EntryPoint &entryPoint : loaded.module->entryPoints)
                addStage(loaded, entryPoint);
        }
        std::ranges::stable_sort(m_stages, {}, &StageCompiler::stage);
    }

    void addStage(const LoadedModule &loaded, const EntryPoint &entryPoint)
    {
        const Stage stage = entryPoint.stage;
        if (const auto twin = std::ranges::find(m_stages, stage, &StageCompiler::stage); twin != m_stages.end()) {
            Diagnostic &error =
                m_result.diagnostics.emplace_back(SourceLocation(), secondShaderMessage(**twin, loaded.file));
            error.path = m_request.files[loaded.file].path;
            return;
        }
        const auto observer = [this, stage](const Step &step) {
            m_result.order.push_back(stage);
            if (m_onProgress)
                m_onProgress({stage, step.pass, int(m_result.order.size())});
            return !m_stop.stop_requested();
        };
        m_stages.push_back(std::make_unique<StageCompiler>(m_request, m_experiment, loaded, entryPoint, observer,
                                                           m_result.diagnostics));
    }

    Message secondShaderMessage(const StageCompiler &first, int file) const
    {
        if (first.file() == file)
            return {TR_NOOP("Pipeline", "the module has several {0} entry points; choose one with --entry"),
                    stageSuffix(first.stage())};
        return {TR_NOOP("Pipeline", "a pipeline has one {0} shader, and {1} is that already"),
                stageSuffix(first.stage()), m_request.files[first.file()].path};
    }

    bool feedsNext(size_t i) const
    {
        return m_links && i + 1 < m_stages.size() && feeds(m_stages[i]->stage(), m_stages[i + 1]->stage());
    }

    Neighbours neighboursOf(size_t i) const
    {
        return {i > 0 && feedsNext(i - 1) ? m_stages[i - 1]->shader() : nullptr,
                feedsNext(i) ? m_stages[i + 1]->shader() : nullptr};
    }

    std::optional<Linkage> linkageOf(size_t i) const
    {
        const auto [previous, next] = neighboursOf(i);
        if (!previous && !next)
            return std::nullopt;
        Linkage linkage(previous, next);
        if (previous)
            linkage.previousPaths = m_stages[i - 1]->sourcePaths();
        return linkage;
    }

    void runSweep(const Sweep &sweep)
    {
        std::vector<std::optional<Linkage>> linkages;
        for (size_t i = 0; i < m_stages.size(); ++i)
            linkages.push_back(linkageOf(i));
        for (size_t turn = 0; turn < m_stages.size() && !m_stop.stop_requested(); ++turn) {
            const size_t i = sweep.backwards ? m_stages.size() - 1 - turn : turn;
            std::optional<Linkage> &linkage = linkages[i];
            // A neighbour that has failed in this sweep may be half way through a pass.
            if (linkage && linkage->previous)
                linkage->previous = m_stages[i - 1]->shader();
            if (linkage && linkage->next)
                linkage->next = m_stages[i + 1]->shader();
            m_stages[i]->run(sweep, linkage ? &*linkage : nullptr);
        }
    }

    void finishExperiment()
    {
        m_experiment->leaveSweeps();
        for (size_t i = 0; i < m_stages.size() && !m_stop.stop_requested(); ++i) {
            const std::optional<Linkage> linkage = linkageOf(i);
            m_stages[i]->finishExperiment(linkage ? &*linkage : nullptr);
        }
    }

    void warn(Message message)
    {
        m_result.diagnostics.emplace_back(SourceLocation(), std::move(message), Severity::Warning);
    }

    void warnOfMissingEvaluationStage()
    {
        for (size_t i = 0; m_links && i + 1 < m_stages.size(); ++i) {
            if (feedsNext(i) || m_stages[i + 1]->stage() == Stage::Compute)
                continue;
            warn({TR_NOOP("Pipeline", "there is no tese shader, so the tesc shader is not linked with the {0} shader"),
                  stageSuffix(m_stages[i + 1]->stage())});
            m_result.diagnostics.back().path = m_request.files[m_stages[i]->file()].path;
        }
    }

    void warnOfUnusedSpecialisations()
    {
        for (const auto &given : m_request.specialisations) {
            const auto hasIt = [&](const LoadedModule &loaded) {
                return hasSpecialisationConstant(*loaded.module, given.first);
            };
            if (std::ranges::none_of(m_result.modules, hasIt))
                warn({TR_NOOP("Pipeline", "no stage has the specialisation constant {0}"), given.first});
        }
    }

    const Request &m_request;
    Experiment *m_experiment;
    const std::stop_token &m_stop;
    const std::function<void(const Progress &)> &m_onProgress;
    Compilation m_result;
    std::vector<std::unique_ptr<StageCompiler>> m_stages; ///< In pipeline order.
    bool m_links = false;
};

Compilation refuse(const Request &request, Diagnostic error)
{
    Compilation result;
    result.profile = request.profile;
    result.diagnostics.push_back(std::move(error));
    return result;
}

Compilation compileEdited(const Request &request, const std::stop_token &stop,
                          const std::function<void(const Progress &)> &onProgress)
{
    Experiment experiment(request.edits, request.profile);
    Compilation result;
    do {
        experiment.restart();
        result = Compiler(request, &experiment, stop, onProgress).run();
    } while (!result.cancelled && !Allowance::current()->isSpent() && experiment.anchorToIdleRuns(result));
    result.validated = true;
    result.unmetNeeds = experiment.unmetNeeds();
    // After a failure an edit may only have missed its turn.
    if (result.succeeded())
        std::ranges::move(experiment.findWarnings(result), std::back_inserter(result.diagnostics));
    return result;
}

Compilation compileAnyKind(const Request &request, const std::stop_token &stop,
                           const std::function<void(const Progress &)> &onProgress)
{
    if (opensLog(request))
        return compileLog(request, stop);
    const auto irText = std::ranges::find(request.files, InputKind::IrText, inputKind);
    if (request.profile.backend == Backend::Mesa && irText != request.files.end()) {
        Diagnostic error({}, TR_NOOP("Pipeline", "Mesa's driver takes SPIR-V, and cannot continue from IR text"));
        error.path = irText->path;
        return refuse(request, std::move(error));
    }
    if (request.profile.backend == Backend::Mesa) {
        Compilation loaded = Compiler(request, nullptr, stop, onProgress).run();
        addMesaSteps(loaded, request, stop);
        return loaded;
    }
    if (request.edits.empty() && irText == request.files.end())
        return Compiler(request, nullptr, stop, onProgress).run();
    if (std::optional<Diagnostic> error = checkEdits(request.edits))
        return refuse(request, std::move(*error));
    // The search for the edit to blame gets the time that is left. A trial that runs out of it says nothing.
    const Allowance allowance(stop);
    Compilation result = compileEdited(request, stop, onProgress);
    blameEdits(request.edits, result, [&](PipelineEdits fewer) {
        Request trial = request;
        trial.edits = std::move(fewer);
        Compilation tried = compileEdited(trial, stop, {});
        tried.cancelled |= Allowance::current()->isSpent();
        return tried;
    });
    return result;
}

} // namespace

Compilation compile(const Request &request, const std::stop_token &stop,
                    const std::function<void(const Progress &)> &onProgress)
{
    Compilation result;
    // Each step has a guard of its own, which keeps the steps before it. This one is for what lies between them.
    if (std::optional<Diagnostic> failure =
            attempt("compile", [&] { result = compileAnyKind(request, stop, onProgress); })) {
        result = refuse(request, std::move(*failure));
        result.cancelled = stop.stop_requested();
    }
    return result;
}

} // namespace passlens
