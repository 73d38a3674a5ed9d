#pragma once

#include "compiler/exec/preview/preview.h"
#include "compiler/exec/verify/check.h"
#include "views/state/outcome.h"

#include <QObject>

namespace passlens {

class Selection;

/// The part of the selection that is about running the shader: the user's inputs, and the results that the views show.
/// It runs nothing itself. Whoever does finds out here what is missing, and hands it in.
class RunState : public QObject
{
    Q_OBJECT

public:
    enum class Activity : uint8_t {
        Idle,
        Running, ///< For long enough to be noticed.
        Stopped, ///< By the user. The next change starts it again.
    };

    struct Check
    {
        enum class Phase : uint8_t { None, Running, Stopped, Done };

        Phase phase = Phase::None;
        int done = 0;
        int total = 0;
        exec::CheckResult result{};
    };

    explicit RunState(Selection *selection);

    /// Forgets everything, because the files are others.
    void startAfresh(exec::Inputs inputs = {});

    const exec::Inputs &inputs() const { return m_inputs; }
    void setInputs(exec::Inputs inputs);

    /// Null until the shown compilation is prepared, and if it cannot be run.
    const std::shared_ptr<const exec::Subject> &subject() const { return m_subject; }
    /// Why it cannot be run.
    const std::optional<Message> &obstacle() const { return m_obstacle; }
    void setSubject(const Result<std::shared_ptr<const exec::Subject>> &subject);

    // Views say what is in sight.
    bool showsInputs() const { return m_showsInputs; }
    void setShowsInputs(bool shown);
    bool showsPreview() const { return m_showsPreview; }
    void setShowsPreview(bool shown);

    /// The newest, which stays while the next is being made. It may be null.
    const std::shared_ptr<const Outcome> &outcome() const { return m_outcome; }
    /// It is of the shown compilation, the selected step and the present inputs.
    bool isOutcomeCurrent() const;
    void setOutcome(std::shared_ptr<const Outcome> outcome);
    /// The step itself, or for machine IR the IR that it was made from.
    exec::StepRef stepToRun(int step) const;
    /// The index of the subject's moment that shows a step of the selected stage.
    size_t momentOf(int step) const;
    /// The step of the selected stage whose code runs in a step's place. For executable code that is the step which
    /// made it.
    int standInFor(int step) const;

    Activity activity() const { return m_activity; }
    void setActivity(Activity activity);

    const Check &check() const { return m_check; }
    void setCheck(Check check);
    /// Null unless the check has found one.
    const exec::WrongStep *wrongStep() const;
    /// The first wrong value, if it is in the listing of this step of the selected stage.
    const exec::WrongStep::Value *wrongValueIn(int step) const;
    void goToWrongStep();
    void goTo(const exec::Problem &problem);
    /// Selects a stage. False if the compilation has no such one.
    bool selectStage(Stage stage);

signals:
    void inputsChanged();
    /// Other files have brought other inputs. inputsChanged() follows it.
    void inputsReplaced();
    void subjectChanged();
    void sightChanged();
    /// There is another outcome, or isOutcomeCurrent() may have changed.
    void outcomeChanged();
    void activityChanged();
    void checkChanged();

    // What the user asks for.
    void stageWanted(passlens::Stage stage);
    void runWanted();
    void checkWanted();
    void stopWanted();

private:
    void followResult();
    void goTo(exec::StepRef step, int line);

    Selection *m_selection;
    exec::Inputs m_inputs;
    std::shared_ptr<const exec::Subject> m_subject;
    std::optional<Message> m_obstacle;
    std::shared_ptr<const Outcome> m_outcome;
    Check m_check;
    Activity m_activity = Activity::Idle;
    bool m_showsInputs = false;
    bool m_showsPreview = false;
};

/// How many of the inputs are not at their default.
int editedCount(const exec::Inputs &inputs);

} // namespace passlens
