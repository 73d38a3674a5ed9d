#include "views/run/check_bar.h"

#include "views/common/panel.h"
#include "views/common/text.h"
#include "views/state/run_state.h"
#include "views/state/selection.h"

#include <QProgressBar>
#include <QStyle>
#include <QToolButton>

namespace passlens {
namespace {

using Phase = RunState::Check::Phase;

QToolButton *textButton(const QString &text)
{
    auto *button = new QToolButton;
    button->setObjectName("framed");
    button->setText(text);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

} // namespace

CheckBar::CheckBar(Selection *selection, QWidget *window)
    : NoteBar("check_bar", tr("First Wrong Step"), window), m_selection(selection), m_progress(new QProgressBar)
{
    RunState *run = &selection->run();
    m_find = addCommand(window, {"find_wrong_step", tr("&Find First Wrong Step"), {tr("Ctrl+B")}},
                        [run] { emit run->checkWanted(); });
    m_show = addCommand(window, {"show_wrong_step", tr("&Go to Wrong Step"), {tr("Ctrl+Shift+B")}},
                        [run] { run->goToWrongStep(); });
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(220);
    m_progressPlace = addWidget(m_progress);
    QToolButton *stop = textButton(tr("Stop"));
    connect(stop, &QToolButton::clicked, run, &RunState::stopWanted);
    m_stopPlace = addWidget(stop);
    QToolButton *show = textButton(tr("Go There"));
    show->setToolTip(m_show->toolTip());
    connect(show, &QToolButton::clicked, m_show, &QAction::trigger);
    m_showPlace = addWidget(show);
    addCloseButton(tr("Hide"), [this, run] {
        if (run->check().phase == Phase::Running)
            emit run->stopWanted();
        setOpen(false);
    });
    connect(run, &RunState::checkChanged, this, &CheckBar::showCheck);
    showCheck();
}

void CheckBar::showCheck()
{
    const RunState::Check &check = m_selection->run().check();
    m_show->setEnabled(check.result.wrong.has_value());
    m_showPlace->setVisible(check.result.wrong.has_value());
    m_progressPlace->setVisible(check.phase == Phase::Running);
    m_stopPlace->setVisible(check.phase == Phase::Running);
    m_progress->setRange(0, check.total);
    m_progress->setValue(check.done);
    setMood(check.result.wrong || check.result.failure || check.result.runaway ? "bad"
            : check.result.agreed > 0                                          ? "good"
                                                                               : "");
    if (check.phase == Phase::Running)
        setText(tr("Looking for a wrong step…"), tr("Every step runs on your inputs, and then on seeded ones."));
    else if (check.phase == Phase::Stopped)
        setText(tr("Stopped."), tr("The search for a wrong step did not finish."));
    else if (check.result.wrong)
        showWrongStep(*check.result.wrong);
    else if (check.result.failure)
        setText(tr("Nothing was compared:"), tr("%1.").arg(translated(*check.result.failure)));
    else
        showAgreement(check.result);
    setOpen(check.phase != Phase::None);
}

void CheckBar::showWrongStep(const exec::WrongStep &wrong)
{
    const std::vector<StageResult> &stages = m_selection->compilation()->stages;
    const StageResult &stage = *std::ranges::find(stages, wrong.step.stage, &StageResult::stage);
    QString text = wrong.seed ? tr("With the inputs of seed %1, %2.").arg(*wrong.seed).arg(translated(wrong.what))
                              : tr("After it, %1.").arg(translated(wrong.what));
    if (const auto &value = wrong.value) {
        text +=
            '\n' + tr("The first value that differs is “%1”, at %2: expected %3, observed %4.")
                       .arg(toQString(value->instruction).simplified(), translated(exec::describe(value->invocation)),
                            toQString(value->expected), toQString(value->observed));
    }
    setText(tr("✗ %1 is the first wrong step (%2, step %3).")
                .arg(toQString(stage.steps[wrong.step.step].pass), toQString(stageSuffix(stage.stage)))
                .arg(wrong.step.step),
            text);
}

void CheckBar::showAgreement(const exec::CheckResult &result)
{
    QStringList sentences;
    if (result.agreed == 0)
        sentences << tr("The shader wrote no value that could be compared.");
    else
        sentences << tr("%L1 values agree across %2 versions of the code.").arg(result.agreed).arg(result.moments);
    if (result.leftOut != 0)
        sentences << tr("Left out as undefined, ill-conditioned or out of budget: %L1.").arg(result.leftOut);
    if (result.abandoned != 0)
        sentences << tr("Invocations that ran out of budget: %L1.").arg(result.abandoned);
    if (m_selection->compilation() && !m_selection->compilation()->succeeded())
        sentences << tr("The compilation stopped early, and Problems says why.");
    if (const std::optional<exec::StepRef> step = result.runaway) {
        const StageResult &stage =
            *std::ranges::find(m_selection->compilation()->stages, step->stage, &StageResult::stage);
        return setText(tr("After %1 (%2, step %3), a loop no longer ends.")
                           .arg(toQString(stage.steps[step->step].pass), toQString(stageSuffix(stage.stage)))
                           .arg(step->step),
                       sentences.join(' '));
    }
    setText(result.agreed == 0 ? tr("Nothing was compared.") : tr("✓ No wrong step was found."), sentences.join(' '));
}

void CheckBar::setMood(const char *mood)
{
    if (property("mood").toString() == mood)
        return;
    setProperty("mood", mood);
    style()->polish(this);
}

} // namespace passlens
