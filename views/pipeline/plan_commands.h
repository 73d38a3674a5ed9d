#pragma once

#include "compiler/pipeline/edited_plan.h"
#include "views/pipeline/plan_rows.h"

#include <QCoreApplication>

namespace passlens {

class EditStack;

/// What the user can do to a row of the plan, each as one step of undo. Those that give a key give the row to show.
class PlanCommands
{
    Q_DECLARE_TR_FUNCTIONS(PlanCommands)

public:
    explicit PlanCommands(EditStack *stack) : m_stack(stack) {}

    /// To turn an inserted pass off is to remove it.
    void setOn(PlanKey key, bool on, const Profile &profile);
    void setOption(PlanKey key, int value, const Profile &profile);
    PlanKey move(int entry, PlanSlot to);
    /// Moves an entry or a rule past its neighbour, in a direction of +1 or -1.
    PlanKey shift(PlanKey key, int direction);
    PlanKey insert(const std::string &pass, PlanSlot at);
    PlanKey insertAfterStep(const std::string &pass, const std::string &step);
    /// Takes back whatever the user has done to the row.
    void revert(PlanKey key);

private:
    PlanKey entryAt(PlanSlot slot) const;

    EditStack *m_stack;
};

} // namespace passlens
