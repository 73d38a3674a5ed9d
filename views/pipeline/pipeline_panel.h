#pragma once

#include "views/common/panel.h"
#include "views/pipeline/plan_commands.h"

class QLineEdit;

namespace passlens {

class EditStack;
class PlanTree;
class RuleField;
class Selection;

/// The plan, to look at and to edit. It owns the window's edits of the pipeline.
class PipelinePanel : public Panel
{
    Q_OBJECT

public:
    explicit PipelinePanel(Selection *selection);

    EditStack *stack() const { return m_stack; }
    /// The newest compilation, even if the other panels show an older one, and the edits that it had.
    void setResult(std::shared_ptr<const Compilation> compilation, const PipelineEdits &edits);
    /// Whether PassLens's own compiler is at work. Mesa's has no plan that could be edited.
    bool hasPlan() const { return whyNoPlan().isEmpty(); }
    /// Goes to the row that a problem is about. False if it is about none.
    bool showProblem(const Diagnostic &problem);
    /// Takes the keyboard to the user's rule with this text, unless it has been changed or removed since.
    void showRule(const std::string &text);
    /// Those that act on the current row. They are not among actions(), since their keys work only in the plan.
    const QList<QAction *> &rowCommands() const { return m_rowCommands; }
    /// Those that act on the selection's step.
    const QList<QAction *> &stepCommands() const { return m_stepCommands; }
    /// Puts a command of the window beside the panel's own.
    void addButton(QAction *command);
    int wantedLines() const override { return 26; }

signals:
    void irEditWanted(size_t index);

private:
    void addStackCommands();
    void addRowCommands();
    void addStepCommands();
    void addFilter();
    QString whyNoPlan() const;
    Profile profile() const;
    /// The entry of the plan that ran the selection's step, or -1.
    int entryOfStep() const;
    void showPlan();
    void showBanner(const QString &text);
    void enableCommands();
    void reveal(PlanKey key);
    void openRow();
    void insertAtRow();
    void insertAfterStep();

    Selection *m_selection;
    EditStack *m_stack;
    PlanCommands m_commands;
    PlanTree *m_tree;
    RuleField *m_rule;
    QLineEdit *m_filter;
    QLabel *m_banner;
    QList<QAction *> m_rowCommands;
    QList<QAction *> m_stepCommands;
    std::vector<std::pair<QAction *, std::function<bool()>>> m_conditions; ///< When each command applies.
    std::shared_ptr<const Compilation> m_compilation;
    PipelineEdits m_compiledEdits;
};

} // namespace passlens
