#include "views/state/watch.h"

#include "views/state/run_state.h"
#include "views/state/selection.h"

namespace passlens {
namespace {

constexpr size_t rememberedPlaces = 10;

} // namespace

Watch::Watch(Selection *selection) : QObject(selection), m_selection(selection)
{
    const RunState *run = &selection->run();
    // This is the first to hear of a result, so no view sees the traces of the one before.
    connect(selection, &Selection::resultChanged, this, &Watch::forget);
    connect(selection, &Selection::stepChanged, this, [this] { m_seek = {}; });
    connect(selection, &Selection::widthChanged, this, &Watch::changed);
    connect(run, &RunState::inputsChanged, this, &Watch::outdate);
    connect(run, &RunState::activityChanged, this, [this, run] {
        if (run->activity() == RunState::Activity::Stopped)
            dropOutdated();
    });
    connect(run, &RunState::inputsReplaced, this, [this] {
        m_invocations = {};
        stop();
    });
}

std::optional<exec::Invocation> Watch::invocation() const
{
    return m_selection->stage() ? m_invocations[size_t(m_selection->stage()->stage)] : std::nullopt;
}

void Watch::start(const exec::Invocation &invocation)
{
    if (!m_selection->run().selectStage(invocation.stage) ||
        std::exchange(m_invocations[size_t(invocation.stage)], invocation) == invocation)
        return;
    outdate();
    emit invocationChanged();
    emit changed();
}

void Watch::stop()
{
    if (m_selection->stage())
        m_invocations[size_t(m_selection->stage()->stage)].reset();
    forget();
    emit invocationChanged();
    emit changed();
}

void Watch::forget()
{
    m_traces.clear();
    m_places.clear();
    m_seek = {};
}

/// An outdated trace stays until the next one comes, so that the values do not flicker.
void Watch::outdate()
{
    m_seek = {};
    const std::vector<int> wanted = wantedSteps();
    std::erase_if(m_traces, [&](const Followed &followed) { return std::ranges::count(wanted, followed.step) == 0; });
    for (Followed &followed : m_traces)
        followed.outdated = true;
}

void Watch::dropOutdated()
{
    std::erase_if(m_traces, [](const Followed &followed) { return followed.outdated; });
    emit changed();
}

int Watch::assemblyStep() const
{
    const Assembly *assembly = m_selection->assembly();
    return assembly ? m_selection->lastChangeUpTo(assembly->step) : -1;
}

std::vector<int> Watch::wantedSteps() const
{
    std::vector<int> steps;
    const RunState &run = m_selection->run();
    if (!invocation() || !run.subject())
        return steps;
    for (const int step : {m_selection->step(), assemblyStep(), m_selection->baseStep()}) {
        if (step >= 0 && run.standInFor(step) == m_selection->lastChangeUpTo(step))
            steps.push_back(m_selection->lastChangeUpTo(step));
    }
    return steps;
}

int Watch::missingStep() const
{
    for (const int step : wantedSteps()) {
        if (const Followed *followed = in(step); !followed || followed->outdated)
            return step;
    }
    return -1;
}

void Watch::addTrace(int step, std::shared_ptr<const TracePath> path)
{
    const std::vector<int> wanted = wantedSteps();
    std::erase_if(m_traces, [&](const Followed &followed) {
        return followed.step == step || std::ranges::count(wanted, followed.step) == 0;
    });
    Followed &added = m_traces.emplace_back(Followed{step, std::move(path)});
    follow(added);
    if (m_seek && &added == leading())
        moveTo(std::exchange(m_seek, {})(added));
    else
        emit changed();
}

const Watch::Followed *Watch::in(int step) const
{
    if (m_traces.empty() || step < 0)
        return nullptr;
    const auto found = std::ranges::find(m_traces, m_selection->lastChangeUpTo(step), &Followed::step);
    return found == m_traces.end() ? nullptr : &*found;
}

const Watch::Followed *Watch::leading() const
{
    if (m_traces.empty())
        return nullptr;
    const int step = m_selection->step();
    const bool inAssembly = m_selection->lastChangeUpTo(m_selection->valueStep()) == assemblyStep() ||
                            m_selection->run().standInFor(step) != m_selection->lastChangeUpTo(step);
    return in(inAssembly ? assemblyStep() : step);
}

/// The same visit of the code that a line became or came from, or -1. With `exactly` that code must have run as often.
int Watch::counterpartOf(const Place &place, const Followed &followed, bool exactly) const
{
    const Line from = m_selection->code(place.step)->lines[place.line];
    const StepCode code = m_selection->code(followed.step);
    if (from.ir == 0 && m_selection->stage()->steps[place.step].language != code->language)
        return -1;
    int event = -1;
    for (const int line : linkedLines(*m_selection->stage(), place.step, from, followed.step, *code)) {
        const TracePath::Visits &visits = followed.path->visitsOfLine(line);
        if (!visits.empty() && (!exactly || int(visits.size()) == place.visits))
            event = visits[std::min(place.visit, int(visits.size()) - 1)];
    }
    return event;
}

/// Where the cursor's line has no code in the other listing, the last line before it that has some decides.
void Watch::follow(Followed &followed) const
{
    if (m_places.empty()) {
        followed.cursor = -1;
        return;
    }
    const Place &cursor = m_places.front();
    int event = -1;
    if (followed.step == cursor.step) {
        if (const TracePath::Visits &visits = followed.path->visitsOfLine(cursor.line); !visits.empty())
            event = visits[std::min(cursor.visit, int(visits.size()) - 1)];
    } else {
        for (auto place = m_places.begin(); place != m_places.end() && event < 0; ++place)
            event = counterpartOf(*place, followed, true);
        if (event < 0)
            event = m_places.size() < rememberedPlaces ? 0 : counterpartOf(cursor, followed, false);
    }
    if (event >= 0 && event < followed.path->size())
        followed.cursor = event;
}

void Watch::moveTo(int event)
{
    const Followed *lead = leading();
    if (!lead)
        return;
    m_places.clear();
    for (; event >= 0 && event < lead->path->size() && m_places.size() < rememberedPlaces; --event) {
        const int line = lead->path->event(event).line;
        const TracePath::Visits &visits = lead->path->visitsOfLine(line);
        m_places.push_back({lead->step, line, visitsUpTo(visits, event) - 1, int(visits.size())});
    }
    for (Followed &followed : m_traces)
        follow(followed);
    emit changed();
    if (!m_places.empty())
        m_selection->selectLine(lead == in(m_selection->step()) ? m_selection->step() : lead->step,
                                m_places.front().line);
}

void Watch::stepInstruction(int direction)
{
    if (const Followed *lead = leading(); lead && lead->path->size() > 0) {
        const int last = lead->path->size() - 1;
        moveTo(lead->cursor >= 0 ? std::clamp(lead->cursor + direction, 0, last) : direction > 0 ? 0 : last);
    }
}

int Watch::selectedLine(const Followed &followed) const
{
    int found = -1;
    for (const int line : m_selection->highlight(m_selection->code(followed.step)).lines) {
        if (!followed.path->visitsOfLine(line).empty())
            found = line;
    }
    return found;
}

void Watch::stepIteration(int direction)
{
    const Followed *lead = leading();
    if (!lead)
        return;
    const TracePath &path = *lead->path;
    int event = path.neighbourIteration(lead->cursor >= 0 || direction > 0 ? lead->cursor : path.size(), direction);
    // Without a cursor it starts at the selected line, if that is in a loop.
    if (const int line = lead->cursor < 0 ? selectedLine(*lead) : -1; line >= 0 && path.visitsOfLine(line).size() > 1)
        event = direction > 0 ? path.visitsOfLine(line).front() : path.visitsOfLine(line).back();
    if (event >= 0)
        moveTo(event);
}

void Watch::runToSelection()
{
    const Followed *lead = leading();
    if (const int line = lead ? selectedLine(*lead) : -1; line >= 0) {
        const TracePath::Visits &visits = lead->path->visitsOfLine(line);
        moveTo(visits[visitsUpTo(visits, lead->cursor) % visits.size()]);
    }
}

std::optional<exec::Invocation> Watch::firstPixelWithNan() const
{
    const RunState &run = m_selection->run();
    for (size_t i = 0; run.isOutcomeCurrent() && i < run.outcome()->renderings.size(); ++i) {
        const Rendering &rendering = run.outcome()->renderings[i];
        if (run.outcome()->preview->pictures[i].isTarget && rendering.nans > 0)
            return exec::Invocation{.x = uint32_t(rendering.firstNan.x()), .y = uint32_t(rendering.firstNan.y())};
    }
    return std::nullopt;
}

bool Watch::knowsNan() const
{
    return (leading() && leading()->path->trace().firstNan >= 0) || firstPixelWithNan();
}

void Watch::goToFirstNan()
{
    if (const Followed *lead = leading(); lead && lead->path->trace().firstNan >= 0)
        return moveTo(lead->path->trace().firstNan);
    if (const std::optional<exec::Invocation> pixel = firstPixelWithNan()) {
        start(*pixel);
        m_seek = [](const Followed &followed) { return followed.path->trace().firstNan; };
    }
}

void Watch::seekVisit(int step, int line, size_t visit)
{
    m_seek = [=, maker = m_selection->lastChangeUpTo(step)](const Followed &followed) {
        if (followed.step != maker)
            return -1;
        const TracePath::Visits &visits = followed.path->visitsOfLine(line);
        return visit < visits.size() ? visits[visit] : -1;
    };
    if (const Followed *lead = leading(); lead && !lead->outdated)
        moveTo(std::exchange(m_seek, {})(*lead));
}

} // namespace passlens
