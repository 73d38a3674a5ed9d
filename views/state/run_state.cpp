#include "views/state/run_state.h"

#include "compiler/listing/widths.h"
#include "views/state/selection.h"
#include "views/state/watch.h"

namespace passlens {

int editedCount(const exec::Inputs &inputs)
{
    const exec::Inputs usual;
    return int(inputs.numbers.size() + inputs.textures.size()) + (inputs.size != usual.size) +
           (inputs.workgroups != usual.workgroups);
}

RunState::RunState(Selection *selection) : QObject(selection), m_selection(selection)
{
    connect(selection, &Selection::compilationChanged, this, &RunState::followResult);
    connect(selection, &Selection::stepChanged, this, &RunState::outcomeChanged);
    connect(this, &RunState::inputsChanged, this, &RunState::outcomeChanged);
    connect(this, &RunState::subjectChanged, this, &RunState::outcomeChanged);
}

void RunState::startAfresh(exec::Inputs inputs)
{
    m_inputs = std::move(inputs);
    m_outcome.reset();
    emit inputsReplaced();
    emit inputsChanged();
}

/// Views hear of this with the result, whose steps they do not know yet.
void RunState::followResult()
{
    m_subject.reset();
    m_obstacle.reset();
    if (std::exchange(m_check, {}).phase != Check::Phase::None)
        QMetaObject::invokeMethod(this, &RunState::checkChanged, Qt::QueuedConnection);
}

void RunState::setInputs(exec::Inputs inputs)
{
    if (std::exchange(m_inputs, std::move(inputs)) != m_inputs)
        emit inputsChanged();
}

void RunState::setSubject(const Result<std::shared_ptr<const exec::Subject>> &subject)
{
    if (subject) {
        m_subject = *subject;
    } else {
        m_obstacle = subject.error().message;
        m_outcome.reset();
    }
    emit subjectChanged();
}

void RunState::setShowsInputs(bool shown)
{
    if (std::exchange(m_showsInputs, shown) != shown)
        emit sightChanged();
}

void RunState::setShowsPreview(bool shown)
{
    if (std::exchange(m_showsPreview, shown) != shown)
        emit sightChanged();
}

exec::StepRef RunState::stepToRun(int step) const
{
    // The assembly of a narrower width may be the last code that can run, but this machine IR did not come from it.
    const StageResult &stage = *m_selection->stage();
    while (stage.steps[step].language == Language::MachineIr)
        step = stepBefore(stage.steps, step);
    return {stage.stage, step};
}

size_t RunState::momentOf(int step) const
{
    return exec::momentOf(m_subject->moments, stepToRun(step));
}

int RunState::standInFor(int step) const
{
    return m_selection->lastChangeUpTo(m_subject->moments[momentOf(step)].steps[size_t(m_selection->stage()->stage)]);
}

bool RunState::isOutcomeCurrent() const
{
    return m_outcome && m_outcome->subject == m_subject && m_selection->stage() && m_outcome->inputs == m_inputs &&
           m_outcome->moment == momentOf(m_selection->step());
}

void RunState::setOutcome(std::shared_ptr<const Outcome> outcome)
{
    m_outcome = std::move(outcome);
    emit outcomeChanged();
}

void RunState::setActivity(Activity activity)
{
    if (std::exchange(m_activity, activity) != activity)
        emit activityChanged();
}

void RunState::setCheck(Check check)
{
    m_check = std::move(check);
    emit checkChanged();
}

const exec::WrongStep *RunState::wrongStep() const
{
    return m_check.result.wrong ? &*m_check.result.wrong : nullptr;
}

const exec::WrongStep::Value *RunState::wrongValueIn(int step) const
{
    const exec::WrongStep *wrong = wrongStep();
    const StageResult *stage = m_selection->stage();
    const bool isHere = wrong && wrong->value && stage && step >= 0 && stage->stage == wrong->step.stage &&
                        m_selection->lastChangeUpTo(step) == m_selection->lastChangeUpTo(wrong->step.step);
    return isHere ? &*wrong->value : nullptr;
}

bool RunState::selectStage(Stage stage)
{
    const auto isSelected = [&] { return m_selection->stage() && m_selection->stage()->stage == stage; };
    if (!isSelected())
        emit stageWanted(stage);
    return isSelected();
}

void RunState::goTo(exec::StepRef step, int line)
{
    if (!selectStage(step.stage))
        return;
    if (m_selection->lastChangeUpTo(m_selection->step()) != step.step)
        m_selection->setStep(step.step);
    if (line >= 0)
        m_selection->selectLine(m_selection->step(), line);
}

void RunState::goToWrongStep()
{
    const exec::WrongStep *wrong = wrongStep();
    if (!wrong || !selectStage(wrong->step.stage))
        return;
    m_selection->setStep(wrong->step.step);
    if (!wrong->value)
        return;
    goTo(wrong->step, wrong->value->line);
    // A trace is of the user's inputs, and would contradict what a seed has shown.
    Watch &watch = m_selection->watch();
    if (wrong->seed)
        return watch.stop();
    watch.start(wrong->value->invocation);
    watch.seekVisit(wrong->step.step, wrong->value->line, wrong->value->visit);
}

void RunState::goTo(const exec::Problem &problem)
{
    goTo(problem.step, problem.line);
    if (problem.incident.kind != exec::Incident::Kind::Fault)
        m_selection->watch().start(problem.incident.invocation);
}

} // namespace passlens
