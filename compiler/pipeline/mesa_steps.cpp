#include "compiler/pipeline/mesa_steps.h"

#include "compiler/driver/describe_pipeline.h"
#include "compiler/driver/run_driver.h"
#include "compiler/input/common/spirv_instruction.h"
#include "compiler/input/input.h"

#include <algorithm>

namespace passlens {
namespace {

using Clock = std::chrono::steady_clock;

std::optional<Message> findObstacle(const Compilation &compilation, const Request &request)
{
    if (request.api() == Api::OpenGl)
        return TR_NOOP("Mesa", "a Mesa profile runs the Vulkan driver, so the API cannot be OpenGL");
    const auto isForOpenGl = [](const LoadedModule &loaded) { return loaded.module->api == Api::OpenGl; };
    if (std::ranges::any_of(compilation.modules, isForOpenGl))
        return TR_NOOP("Mesa", "this is valid only as OpenGL, and a Mesa profile runs the Vulkan driver");
    return std::nullopt;
}

SourceLocation placeOfByte(const SpirvModule &module, size_t byte)
{
    size_t end = spirvHeaderWords;
    for (size_t index = 0; const SpirvInstruction instruction : splitInstructions(module.words)) {
        end += instruction.size();
        if (byte < end * sizeof(uint32_t))
            return module.locations[index];
        ++index;
    }
    return {};
}

driver::GivenShader shaderOf(const Compilation &compilation, const StageResult &stage)
{
    for (const LoadedModule &loaded : compilation.modules) {
        const auto entryPoint = std::ranges::find(loaded.module->entryPoints, stage.stage, &EntryPoint::stage);
        if (entryPoint != loaded.module->entryPoints.end())
            return {loaded.module, *entryPoint};
    }
    return {};
}

/// The graphics stages and the compute stage. Either may be empty.
template <typename T>
std::array<std::span<T>, 2> splitIntoPipelines(std::span<T> stages)
{
    const auto graphics = size_t(std::ranges::find(stages, Stage::Compute, &StageResult::stage) - stages.begin());
    return {stages.first(graphics), stages.subspan(graphics)};
}

Result<driver::DescribedPipeline> describe(const Compilation &compilation, std::span<const StageResult> stages,
                                           const Request &request)
{
    std::vector<driver::GivenShader> shaders;
    for (const StageResult &stage : stages)
        shaders.push_back(shaderOf(compilation, stage));
    Result<driver::DescribedPipeline> described =
        driver::describePipeline(shaders, request.specialisations, request.patchVertices);
    if (described)
        described->job.platform = request.profile.platform;
    return described;
}

/// One of the Vulkan pipelines that a compilation takes.
class MesaPipeline
{
public:
    MesaPipeline(Compilation &compilation, std::span<StageResult> stages) : m_compilation(compilation), m_stages(stages)
    {}

    void compile(const Request &request, const std::stop_token &stop)
    {
        Result<driver::DescribedPipeline> described = describe(m_compilation, m_stages, request);
        if (!described)
            return report(described.error(), m_stages.front());
        driver::DriverRun run = driver::runDriver(std::move(described->job), request.mesaDriver, stop);
        if (stop.stop_requested())
            return;

        StageResult &latest = run.refusedByte ? firstUnprinted(run.shaders) : lastPrinted(run.shaders);
        for (StageResult &stage : m_stages)
            takeSteps(stage, run, described->assumptions);
        if (run.failure && run.refusedByte)
            report({placeOfByte(*shaderOf(m_compilation, latest).module, *run.refusedByte), *run.failure}, latest);
        else if (run.failure)
            fail(latest, *run.failure);
        for (Message &said : run.said)
            report({{}, std::move(said), Severity::Warning}, latest);
        for (const StageResult &stage : m_stages) {
            if (!run.failure && stage.assemblies.empty())
                report({{},
                        {TR_NOOP("Mesa", "Mesa's driver made the pipeline, but printed no code for the {0} shader"),
                         stageSuffix(stage.stage)}},
                       stage);
        }
    }

private:
    StageResult &firstUnprinted(const std::vector<mesa::LoggedShader> &shaders) const
    {
        return *std::ranges::min_element(m_stages, {}, [&](const StageResult &stage) {
            return std::ranges::count(shaders, stage.stage, &mesa::LoggedShader::stage);
        });
    }

    /// The stage that the driver was most likely at when it ended.
    StageResult &lastPrinted(const std::vector<mesa::LoggedShader> &shaders) const
    {
        const auto lastLine = [&](const StageResult &stage) {
            const auto shader = std::ranges::find(shaders, stage.stage, &mesa::LoggedShader::stage);
            return shader == shaders.end() ? 0 : std::ranges::max(shader->places, {}, &mesa::LogPlace::line).line;
        };
        return *std::ranges::max_element(m_stages, {}, lastLine);
    }

    void takeSteps(StageResult &stage, driver::DriverRun &run, const std::multimap<Stage, Message> &assumptions)
    {
        const auto shader = std::ranges::find(run.shaders, stage.stage, &mesa::LoggedShader::stage);
        if (shader == run.shaders.end())
            return;
        std::vector<Message> &remarks = shader->steps.front().remarks;
        remarks.emplace_back(run.printsPasses
                                 ? TR_NOOP("Mesa", "Compiled by {0}.")
                                 : TR_NOOP("Mesa", "Compiled by {0}. It is a release build, so it prints no passes."),
                             run.version);
        for (const auto &[about, assumption] : assumptions) {
            if (about == stage.stage)
                remarks.push_back(assumption);
        }
        stage.assemblies = std::move(shader->assemblies);
        for (Assembly &assembly : stage.assemblies)
            assembly.step += int(stage.steps.size());
        m_compilation.order.insert(m_compilation.order.end(), shader->steps.size(), stage.stage);
        std::ranges::move(shader->steps, std::back_inserter(stage.steps));
    }

    void fail(StageResult &stage, const Message &failure)
    {
        report({{}, failure}, stage);
        Step &last = stage.steps.back();
        if (last.language != Language::Nir)
            return;
        // A pass is named before it runs, so one without a dump may not have ended.
        last.help = TR_NOOP("Mesa", "This is the last that the driver printed.");
        last.remarks.emplace_back(TR_NOOP("Mesa", "The driver failed in this step, or after it."));
        report({{},
                {TR_NOOP("Mesa", "the last step that it printed is {0} of the {1} shader"),
                 stepName(stage, int(stage.steps.size()) - 1), stageSuffix(stage.stage)},
                Severity::Warning},
               stage);
    }

    void report(Diagnostic diagnostic, const StageResult &stage)
    {
        if (diagnostic.path.empty())
            diagnostic.path = stage.sourcePaths[diagnostic.location.file];
        m_compilation.diagnostics.push_back(std::move(diagnostic));
    }

    Compilation &m_compilation;
    std::span<StageResult> m_stages;
};

} // namespace

void addMesaSteps(Compilation &compilation, const Request &request, const std::stop_token &stop)
{
    compilation.validated = false;
    if (!compilation.succeeded() || compilation.stages.empty())
        return;
    if (std::optional<Message> obstacle = findObstacle(compilation, request)) {
        compilation.diagnostics.emplace_back(SourceLocation(), std::move(*obstacle)).path = request.files.front().path;
        return;
    }
    if (!request.edits.empty()) {
        const Text ignored =
            TR_NOOP("Mesa", "Mesa's driver runs its own passes, so rules and edits of the pipeline do not apply to it");
        compilation.diagnostics.emplace_back(SourceLocation(), ignored, Severity::Warning).path =
            request.files.front().path;
    }
    const Clock::time_point start = Clock::now();
    for (const std::span<StageResult> pipeline : splitIntoPipelines(std::span(compilation.stages))) {
        if (!pipeline.empty() && compilation.succeeded())
            MesaPipeline(compilation, pipeline).compile(request, stop);
    }
    compilation.cancelled = stop.stop_requested();
    compilation.time += Clock::now() - start;
}

bool endsInMesa(const StageResult &stage)
{
    return isPrintedByMesa(stage.steps.back().language);
}

std::string recordMesaLog(const Compilation &compilation, const Request &request, const std::stop_token &stop)
{
    std::string log;
    for (const std::span<const StageResult> pipeline : splitIntoPipelines(std::span(compilation.stages))) {
        if (compilation.isLog() || std::ranges::none_of(pipeline, endsInMesa))
            continue;
        if (Result<driver::DescribedPipeline> described = describe(compilation, pipeline, request))
            log += driver::runDriver(std::move(described->job), request.mesaDriver, stop).output;
    }
    return log;
}

} // namespace passlens
