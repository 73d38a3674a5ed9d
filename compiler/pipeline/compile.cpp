#include "compiler/pipeline/compile.h"

#include "compiler/intel/intel.h"
#include "compiler/ir/shader.h"
#include "compiler/pipeline/pass_runner.h"
#include "compiler/spirv/spirv_to_ir.h"
#include "compiler/tgsi/tgsi.h"

#include <algorithm>

namespace passlens {
namespace {

using Clock = std::chrono::steady_clock;

constexpr Text importGroup = TR_NOOP("Plan", "Import");

class Compiler
{
public:
    Compiler(const Request &request, const std::stop_token &stop,
             const std::function<void(const Progress &)> &onProgress)
        : m_request(request), m_stop(stop), m_onProgress(onProgress), m_unmatched(request.specialisations)
    {}

    Compilation run()
    {
        const Clock::time_point start = Clock::now();
        m_result.profile = m_request.profile;
        m_result.validated = m_request.validate;
        for (size_t file = 0; file < m_request.files.size() && !m_stop.stop_requested(); ++file)
            compileFile(int(file));
        std::ranges::stable_sort(m_result.stages, {}, &StageResult::stage);
        m_result.cancelled = m_stop.stop_requested();
        for (const auto &given : m_result.succeeded() ? m_unmatched : Specialisations()) {
            m_result.diagnostics.push_back(
                {{},
                 {TR_NOOP("Pipeline", "no stage has the specialisation constant {0}"), given.first},
                 Severity::Warning});
        }
        m_result.time = Clock::now() - start;
        return std::move(m_result);
    }

private:
    void compileFile(int file)
    {
        const SourceFile &source = m_request.files[file];
        if (m_request.profile.api == Api::OpenGl)
            return report({{}, TR_NOOP("Pipeline", "OpenGL shaders are not supported; use the Vulkan API")},
                          {source.path});

        const Clock::time_point start = Clock::now();
        const LoadedInput input = loadInput(source, m_request.input);
        const Clock::duration loadTime = Clock::now() - start;
        m_result.diagnostics.insert(m_result.diagnostics.end(), input.diagnostics.begin(), input.diagnostics.end());
        if (!input.module)
            return;
        std::erase_if(m_unmatched,
                      [&](const auto &given) { return hasSpecialisationConstant(*input.module, given.first); });
        for (const EntryPoint &entryPoint : input.module->entryPoints) {
            const auto twin = std::ranges::find(m_result.stages, entryPoint.stage, &StageResult::stage);
            if (twin == m_result.stages.end())
                compileStage(file, input.module, entryPoint, loadTime);
            else
                report({{}, secondShaderMessage(*twin, file)}, {source.path});
        }
    }

    Message secondShaderMessage(const StageResult &first, int file) const
    {
        if (first.file == file)
            return {TR_NOOP("Pipeline", "the module has several {0} entry points; choose one with --entry"),
                    stageSuffix(first.stage)};
        return {TR_NOOP("Pipeline", "a pipeline has one {0} shader, and {1} is that already"), stageSuffix(first.stage),
                m_request.files[first.file].path};
    }

    void compileStage(int file, const std::shared_ptr<const SpirvModule> &module, const EntryPoint &entryPoint,
                      Clock::duration loadTime)
    {
        StageResult &stage = m_result.stages.emplace_back();
        stage.stage = entryPoint.stage;
        stage.file = file;
        stage.entryPoint = entryPoint.name;
        stage.sourcePaths = module->sourcePaths;

        StepLog log([&](const Step &step) {
            ++m_stepsDone;
            if (m_onProgress)
                m_onProgress({stage.stage, step.pass, m_stepsDone});
            return !m_stop.stop_requested();
        });
        log.add({.pass = "spirv",
                 .help = TR_NOOP("Pass", "The SPIR-V module that the compiler starts from, checked by SPIRV-Tools."),
                 .group = importGroup,
                 .language = Language::Spirv,
                 .instructions = int(module->locations.size()),
                 .makeListing = [module] { return listModule(*module); },
                 .time = loadTime});
        const std::optional<Diagnostic> failure = translate(*module, entryPoint, log, stage);
        if (failure && !log.cancelled())
            report(*failure, stage.sourcePaths);
        stage.steps = log.takeSteps();
    }

    std::optional<Diagnostic> translate(const SpirvModule &module, const EntryPoint &entryPoint, StepLog &log,
                                        StageResult &stage) const
    {
        const Result<std::unique_ptr<Shader>> imported = spirvToIr(module, entryPoint, m_request.specialisations);
        if (!imported)
            return imported.error();
        Shader &shader = **imported;
        const Profile &profile = m_request.profile;

        PassRunner runner(shader, profile, log, m_request.validate);
        stage.history = runner.history();
        std::optional<Diagnostic> failure = runner.record(
            {.pass = "spirv_to_ir",
             .help = TR_NOOP("Pass", "Translates the module into IR: control flow becomes a tree of ifs and loops, and "
                                     "variables are reached through derefs."),
             .group = importGroup});
        if (!failure)
            failure = runner.run(makePlan(profile));
        if (failure || log.cancelled())
            return failure;

        Result<std::vector<Assembly>> assemblies =
            (profile.backend == Backend::Intel ? intel::generate : tgsi::generate)(shader, profile, log);
        if (!assemblies)
            return assemblies.error();
        stage.assemblies = std::move(*assemblies);
        return std::nullopt;
    }

    void report(Diagnostic diagnostic, const std::vector<std::string> &sourcePaths)
    {
        if (diagnostic.path.empty())
            diagnostic.path = sourcePaths[diagnostic.location.file];
        m_result.diagnostics.push_back(std::move(diagnostic));
    }

    const Request &m_request;
    const std::stop_token &m_stop;
    const std::function<void(const Progress &)> &m_onProgress;
    Specialisations m_unmatched; ///< Those that no module so far has a constant for.
    Compilation m_result;
    int m_stepsDone = 0;
};

} // namespace

Compilation compile(const Request &request, const std::stop_token &stop,
                    const std::function<void(const Progress &)> &onProgress)
{
    return Compiler(request, stop, onProgress).run();
}

} // namespace passlens
