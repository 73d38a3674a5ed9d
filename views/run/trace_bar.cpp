#include "views/run/trace_bar.h"

#include "views/common/panel.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/state/run_state.h"
#include "views/state/selection.h"
#include "views/state/watch.h"

#include <QBoxLayout>
#include <QSlider>
#include <QToolButton>

namespace passlens {

TraceBar::TraceBar(Selection *selection)
    : m_selection(selection), m_watch(&selection->watch()), m_name(new ElidedLabel), m_position(new ElidedLabel),
      m_note(makeExplanation()), m_slider(new QSlider(Qt::Horizontal))
{
    setObjectName("traceBar");
    QFont bold;
    bold.setBold(true);
    m_name->setFont(bold);
    m_position->setObjectName("detail");
    m_slider->setAccessibleName(tr("Position in the trace"));
    m_slider->setFocusPolicy(Qt::NoFocus);
    m_slider->setMinimumWidth(30);
    connect(m_slider, &QSlider::valueChanged, m_watch, &Watch::moveTo);

    QAction *next =
        addMove({"next_instruction", tr("&Next Instruction"), {tr("F10")}}, [this] { m_watch->stepInstruction(1); });
    QAction *previous = addMove({"previous_instruction", tr("Pre&vious Instruction"), {tr("Shift+F10")}},
                                [this] { m_watch->stepInstruction(-1); });
    m_iterationMoves = {
        addMove({"next_iteration", tr("Next I&teration"), {tr("Alt+.")}}, [this] { m_watch->stepIteration(1); }),
        addMove({"previous_iteration", tr("Previous Ite&ration"), {tr("Alt+,")}},
                [this] { m_watch->stepIteration(-1); })};
    addMove({"run_to_line", tr("Go to Selected &Line"), {tr("Alt+Return")}}, [this] { m_watch->runToSelection(); });
    QAction *start =
        addMove({"trace_start", tr("Go to the &Beginning"), {tr("Alt+[")}}, [this] { m_watch->moveTo(0); });
    QAction *end = addMove({"trace_end", tr("Go to the &End"), {tr("Alt+]")}}, [this] { m_watch->moveTo(-1); });
    m_nan = addCommand(this, {"first_nan", tr("Go to First N&aN"), {tr("Alt+N")}}, [this] { m_watch->goToFirstNan(); });
    m_nan->setIconText(tr("NaN"));
    m_stop = addCommand(this, {"stop_watching", tr("Stop Watc&hing"), {tr("Ctrl+Shift+Return")}},
                        [this] { m_watch->stop(); });
    m_stop->setIcon(themedIcon("close"));

    auto *row = new QHBoxLayout;
    row->setContentsMargins(8, 2, 4, 2);
    row->setSpacing(0);
    row->addWidget(m_name);
    row->addSpacing(8);
    row->addWidget(m_position);
    row->addSpacing(6);
    row->addWidget(m_slider, 1);
    row->addSpacing(4);
    for (QAction *action :
         {start, m_iterationMoves.last(), previous, next, m_iterationMoves.first(), end, m_nan, m_stop})
        row->addWidget(buttonFor(action));
    auto *rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 0, 0, 1);
    rows->setSpacing(0);
    rows->addLayout(row);
    rows->addWidget(m_note);

    connect(m_watch, &Watch::changed, this, &TraceBar::showWatch);
    connect(selection, &Selection::focusChanged, this, &TraceBar::showWatch);
    connect(&selection->run(), &RunState::outcomeChanged, this, &TraceBar::showWatch);
    connect(&selection->run(), &RunState::activityChanged, this, &TraceBar::showWatch);
    showWatch();
}

QAction *TraceBar::addMove(const Command &command, const std::function<void()> &move)
{
    return m_moves.emplace_back(addCommand(this, command, move));
}

QString TraceBar::caption() const
{
    return QStringList{m_name->text(), m_position->text(), m_note->text()}.join(' ').trimmed();
}

void TraceBar::showWatch()
{
    const std::optional<exec::Invocation> invocation = m_watch->invocation();
    const Watch::Followed *lead = m_watch->leading();
    const int events = lead ? lead->path->size() : 0;
    for (QAction *move : m_moves)
        move->setEnabled(events > 0 && (!m_iterationMoves.contains(move) || lead->path->hasLoops()));
    m_nan->setEnabled(m_watch->knowsNan());
    m_stop->setEnabled(invocation.has_value());
    setVisible(invocation.has_value());
    if (!invocation)
        return;
    m_name->setText(translated(exec::describe(*invocation)));
    m_position->setText(position());
    // Or the slider would move under the pointer that drags it.
    m_position->setFixedWidth(std::max(fontMetrics().horizontalAdvance(m_position->text()),
                                       fontMetrics().horizontalAdvance(tr("%1 of %2").arg(events).arg(events))) +
                              4);
    m_note->setText(note());
    m_note->setVisible(!m_note->text().isEmpty());
    const QSignalBlocker quiet(m_slider);
    m_slider->setEnabled(events > 0);
    m_slider->setRange(0, events);
    m_slider->setValue(lead && lead->cursor >= 0 ? lead->cursor : events);
}

QString TraceBar::position() const
{
    const Watch::Followed *lead = m_watch->leading();
    const RunState::Activity activity = m_selection->run().activity();
    if (!lead || lead->outdated) {
        if (activity != RunState::Activity::Idle)
            return activity == RunState::Activity::Running ? tr("running…") : tr("stopped");
    }
    if (!lead || lead->path->size() == 0)
        return {};
    const QString place =
        lead->cursor < 0 ? tr("at the end") : tr("%1 of %2").arg(lead->cursor + 1).arg(lead->path->size());
    return lead == m_watch->in(m_selection->step()) ? place : tr("assembly, %1").arg(place);
}

QString TraceBar::note() const
{
    const RunState &run = m_selection->run();
    const int step = m_selection->step();
    if (run.obstacle())
        return tr("There are no values: %1.").arg(translated(*run.obstacle()));
    if (run.subject() && run.standInFor(step) != m_selection->lastChangeUpTo(step))
        return tr("This step's code cannot be executed. The IR and the assembly have values.");
    const Watch::Followed *lead = m_watch->leading();
    if (lead && lead->path->size() == 0 && lead->path->trace().wasCutShort)
        return tr("The run ended before it got there. Click the entry in Problems to watch where it ended.");
    if (lead && lead->path->size() == 0)
        return tr("The shader did not run there. Pick another place in the preview.");
    if (lead && lead->path->trace().truncated)
        return tr("The invocation ran on, but its trace ends after %1 entries.").arg(lead->path->size());
    return {};
}

} // namespace passlens
