#pragma once

#include "compiler/input/input.h"
#include "compiler/ir/neighbours.h"
#include "compiler/pipeline/compile.h"
#include "compiler/pipeline/pass_runner.h"

namespace passlens {

/// Takes one stage from its module to its assembly, in parts, between which the other stages have their turns.
/// After a failure or a cancellation, every part does nothing. The thread must have an Allowance.
class StageCompiler
{
public:
    /// Adds to `diagnostics` as it goes. The experiment is null unless the request has edits or IR text.
    StageCompiler(const Request &request, Experiment *experiment, LoadedModule loaded, EntryPoint entryPoint,
                  StepLog::Observer observer, std::vector<Diagnostic> &diagnostics);
    ~StageCompiler();

    void import();
    /// The linkage is null for a stage without neighbours.
    void run(const Sweep &sweep, const Linkage *linkage);
    /// Between the sweeps of an edited plan and the back end.
    void finishExperiment(const Linkage *linkage);
    void generate(Neighbours neighbours);
    StageResult finish();

    Stage stage() const { return m_entryPoint.stage; }
    bool hasSteps() const { return !m_log.steps().empty(); }
    int file() const { return m_loaded.file; }
    const std::vector<std::string> &sourcePaths() const { return m_loaded.module->sourcePaths; }
    /// Null before the import, and after a failure.
    const Shader *shader() const { return m_failed ? nullptr : m_shader.get(); }

private:
    void importText();
    void translate();
    void runPasses(const std::function<std::optional<Diagnostic>()> &passes);
    void checkBackEndNeeds(Neighbours neighbours);
    void keepSampleShading();
    void runBackEnd(Neighbours neighbours);
    /// What the work throws fails the stage, and leaves it the steps so far.
    void guarded(std::string_view name, const std::function<void()> &work);
    /// Says whether to go on, and starts the clock of the next step.
    bool resume();
    void report(Diagnostic diagnostic);
    void failIf(std::optional<Diagnostic> failure);

    const Request &m_request;
    Experiment *m_experiment;
    LoadedModule m_loaded;
    EntryPoint m_entryPoint;
    StepLog m_log;
    std::vector<Diagnostic> &m_diagnostics;
    std::unique_ptr<Shader> m_shader;
    std::optional<PassRunner> m_runner;
    std::vector<Assembly> m_assemblies;
    bool m_failed = false;
};

} // namespace passlens
