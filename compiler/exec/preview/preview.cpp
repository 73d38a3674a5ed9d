#include "compiler/exec/preview/preview.h"

#include "compiler/exec/preview/line_finder.h"
#include "compiler/exec/preview/scene.h"
#include "compiler/exec/preview/tables.h"
#include "compiler/exec/program/texture_formats.h"
#include "compiler/support/allowance.h"

#include <algorithm>

namespace passlens::exec {
namespace {

/// Far more than a preview's shader needs, and spent within a second.
constexpr uint32_t previewLoopBudget = 1 << 17;

uint32_t loopBudgetFor(const Scene &scene)
{
    return scene.script ? RunSettings().loopBudget : previewLoopBudget;
}

const Moment &momentAt(const Subject &subject, StepRef step)
{
    return subject.moments[momentOf(subject.moments, step)];
}

/// A target for each colour location, in a format that keeps every bit.
class Targets
{
public:
    Targets(const Shader *fragment, uint32_t size)
    {
        if (!fragment)
            return;
        for (const VaryingInfo &output : listVaryings(*fragment, Mode::ShaderOut)) {
            const uint32_t location = output.firstWord / 4;
            if (location >= maxColourTargets || m_targets[location])
                continue;
            const ImageFormat format = widestFormatOf(output.base);
            m_targets[location] = std::make_shared<Texture>(Texture::make(Dim::D2, false, format, {size, size, 1}));
            m_pictures.push_back({output.name, m_targets[location]});
        }
    }

    /// A channel that the shader leaves out is 0, or 1 if it is alpha.
    void write(const FragmentBatch &batch, const FragmentResults &results)
    {
        for (size_t target = 0; target < m_targets.size(); ++target) {
            if (!m_targets[target])
                continue;
            Texture::Level &level = m_targets[target]->levels.front();
            const uint32_t one = m_targets[target]->format == ImageFormat::Rgba32f ? std::bit_cast<uint32_t>(1.0f) : 1;
            for (LaneMask lanes = results.live; lanes; lanes &= lanes - 1) {
                const int lane = std::countr_zero(lanes);
                Words4 &texel = level.texels[size_t(batch.y[lane]) * level.size[0] + batch.x[lane]];
                for (size_t i = 0; i < texel.size(); ++i) {
                    texel[i] = results.colourWritten[target][i] >> lane & 1 ? results.colours[target][i][lane]
                               : i == 3                                     ? one
                                                                            : 0;
                }
            }
        }
    }

    const std::vector<Picture> &pictures() const { return m_pictures; }

private:
    std::array<std::shared_ptr<Texture>, maxColourTargets> m_targets;
    std::vector<Picture> m_pictures;
};

/// What was drawn before a limit ran out stays with the listeners.
ScriptResult playWithinLimits(const Subject &subject, const Scene &scene, const Snapshot &snapshot, Monitor &monitor,
                              const Listeners &listeners = {})
{
    const Allowance allowance;
    ScriptResult result;
    if (const std::optional<Diagnostic> failure =
            attempt("run", [&] { result = play(subject, scene, snapshot, monitor, listeners); })) {
        monitor.fail({}, failure->message);
        result.verdict = {Verdict::Kind::Fail, 0, failure->message};
        if (!scene.script)
            result.resources = scene.resources.copy(subject.reflection);
    }
    return result;
}

std::vector<Problem> listProblems(const Subject &subject, const Moment &moment, const Monitor &monitor)
{
    std::vector<Problem> problems;
    std::map<Stage, LineFinder> finders;
    for (const Incident &incident : monitor.incidents()) {
        const Stage stage = incident.invocation.stage;
        const int step = moment.steps[size_t(stage)];
        Problem &problem = problems.emplace_back(Problem{incident, {stage, step}});
        if (step < 0)
            continue;
        if (!finders.contains(stage))
            finders.emplace(stage, subject.stage(stage).listing(step));
        const LineFinder &finder = finders.at(stage);
        problem.line = finder.lineOf(incident.place);
        problem.instruction = finder.textAt(problem.line);
        problem.source = finder.sourceAt(problem.line);
    }
    return problems;
}

void addResources(const Reflection &reflection, const Resources &resources, Preview &preview)
{
    for (size_t i = 0; i < resources.textures.size(); ++i) {
        if (reflection.textures[i].kind == Type::Kind::Image)
            preview.pictures.push_back({reflection.textures[i].name, resources.textures[i], false});
    }
    preview.buffers = tabulateBuffers(reflection, resources);
}

} // namespace

Preview preview(const Subject &subject, StepRef step, const Inputs &inputs, const std::stop_token &stop)
{
    const auto start = std::chrono::steady_clock::now();
    Preview made{.moment = momentAt(subject, step), .firstRowIsTop = !subject.reflection.openGl};
    const Result<Snapshot> snapshot = Snapshot::load(*subject.compilation, made.moment);
    if (!snapshot) {
        made.failure = snapshot.error().message;
        return made;
    }
    const Scene scene = Scene::of(subject, inputs);
    Targets targets(scene.script ? nullptr : snapshot->shader(Stage::Fragment), scene.size);
    std::map<Stage, VertexTable> vertices;
    for (const StageResult &stage : subject.compilation->stages) {
        if (stage.stage < Stage::Fragment)
            vertices.emplace(stage.stage, *snapshot->shader(stage.stage));
    }

    Monitor monitor({.loopBudget = loopBudgetFor(scene), .stop = stop});
    ScriptResult result =
        playWithinLimits(subject, scene, *snapshot, monitor,
                         {[&](const Invocation &invocation, uint32_t, const Varyings &vertex) {
                              vertices.at(invocation.stage).add(invocation, vertex);
                          },
                          [&](const auto &batch, const auto &results) { targets.write(batch, results); }});

    made.pictures = targets.pictures();
    if (scene.script) {
        if (result.target && snapshot->shader(Stage::Fragment))
            made.pictures.push_back({"framebuffer", result.target});
        made.verdict = result.verdict;
        made.probes = std::move(result.probes);
    }
    addResources(subject.reflection, result.resources, made);
    if (!scene.script) {
        const std::vector<Table> before = tabulateBuffers(subject.reflection, scene.resources);
        for (size_t i = 0; i < made.buffers.size(); ++i)
            made.buffers[i].isWritten =
                !std::ranges::equal(made.buffers[i].rows, before[i].rows, {}, &Table::Row::cells, &Table::Row::cells);
    }
    for (auto &[stage, table] : vertices)
        made.invocations[stage] = table.take();
    if (const Shader *compute = snapshot->shader(Stage::Compute))
        made.invocations[Stage::Compute] = tabulateWorkgroups(compute->info(), monitor.invocationCount(Stage::Compute));
    made.problems = listProblems(subject, made.moment, monitor);
    for (const Incident &incident : monitor.incidents()) {
        if (incident.kind >= Incident::Kind::OutOfBudget && !made.failure)
            made.failure = describe(incident);
    }
    made.time = std::chrono::steady_clock::now() - start;
    return made;
}

Trace trace(const Subject &subject, StepRef step, const Inputs &inputs, const Invocation &invocation,
            const std::stop_token &stop)
{
    const Moment &moment = momentAt(subject, step);
    Trace made{invocation, {invocation.stage, moment.steps[size_t(invocation.stage)]}};
    const Result<Snapshot> snapshot = Snapshot::load(*subject.compilation, moment);
    if (!snapshot || made.step.step < 0)
        return made;
    const Scene scene = Scene::of(subject, inputs);
    Monitor monitor({.loopBudget = loopBudgetFor(scene), .watch = invocation, .stop = stop});
    playWithinLimits(subject, scene, *snapshot, monitor);

    const LineFinder finder(subject.stage(invocation.stage).listing(made.step.step));
    for (const TraceEntry &entry : monitor.traced()) {
        const int line = finder.lineOf(entry.place);
        if (line < 0)
            continue;
        if (made.firstNan < 0 && hasNan(entry))
            made.firstNan = int(made.events.size());
        made.events.push_back({line, valueText(entry), hasNan(entry)});
    }
    made.wasCutShort = monitor.halted();
    made.truncated = monitor.traced().size() == Monitor::maxTraceEntries;
    return made;
}

} // namespace passlens::exec
