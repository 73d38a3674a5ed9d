#include "views/state/trail.h"

#include "compiler/pipeline/lasting_steps.h"

namespace passlens {
namespace {

constexpr size_t mostPlaces = 200;

} // namespace

Trail::Trail(Selection *selection) : QObject(selection), m_selection(selection)
{
    m_pending.setSingleShot(true);
    connect(&m_pending, &QTimer::timeout, this, &Trail::note);
    connect(selection, &Selection::stepChanged, &m_pending, qOverload<>(&QTimer::start));
    connect(selection, &Selection::focusChanged, &m_pending, qOverload<>(&QTimer::start));
    connect(selection, &Selection::restarted, this, &Trail::forget);
}

void Trail::forget()
{
    m_places.clear();
    m_current = -1;
    emit changed();
}

Trail::Place Trail::here() const
{
    const StageResult &stage = *m_selection->stage();
    const Selection::Focus &focus = m_selection->focus();
    return {m_selection->sharedStage(), int(&stage - m_selection->compilation()->stages.data()),
            lastingName(stage.steps, m_selection->step()), focus,
            focus.step >= 0 ? m_selection->code(focus.step)->findLine(focus.line) : int(focus.source.line)};
}

void Trail::note()
{
    if (!m_selection->stage())
        return;
    Place place = here();
    if (m_current >= 0) {
        // A new compile, or a move of the caret to the next line, is still the same place.
        Place &last = m_places[m_current];
        const bool isRecompiled = last.result.lock().get() != m_selection->stage();
        const bool isNear =
            last.step == place.step && last.focus.step == place.focus.step && std::abs(last.line - place.line) <= 1;
        if (last.stageIndex == place.stageIndex && (isRecompiled || isNear)) {
            last = std::move(place);
            return;
        }
    }
    m_places.resize(m_current + 1);
    if (m_places.size() == mostPlaces)
        m_places.erase(m_places.begin());
    m_places.push_back(std::move(place));
    m_current = int(m_places.size()) - 1;
    emit changed();
}

bool Trail::canGo(int direction) const
{
    return m_current + direction >= 0 && m_current + direction < int(m_places.size());
}

void Trail::go(int direction)
{
    if (m_pending.isActive())
        note();
    if (!canGo(direction) || !m_selection->stage())
        return;
    m_current += direction;
    const Place place = m_places[m_current];
    if (place.stageIndex != here().stageIndex && place.stageIndex < int(m_selection->compilation()->stages.size()))
        emit stageWanted(place.stageIndex);
    if (const Result<int> step = findStep(*m_selection->stage(), place.step))
        m_selection->setStep(*step);
    const bool idsHold = place.result.lock().get() == m_selection->stage();
    m_selection->setFocus(idsHold ? place.focus : Selection::Focus{.source = place.focus.source});
    m_pending.stop();
    m_places[m_current] = here();
    emit changed();
}

} // namespace passlens
