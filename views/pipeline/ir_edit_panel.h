#pragma once

#include "compiler/pipeline/edits.h"
#include "views/common/panel.h"
#include "views/common/worker.h"

#include <QTimer>

class QListWidget;

namespace passlens {

class EditStack;
class Selection;
class SourceEditor;

/// An editor for the IR after one step. Whenever its text is valid, that text is the step's edit on the stack.
class IrEditPanel : public Panel
{
    Q_OBJECT

public:
    IrEditPanel(Selection *selection, EditStack *stack);

    SourceEditor *editor() const { return m_editor; }
    /// The edit of the selection's step, or of which that step is the result. It is new if there is none yet.
    IrEdit editOfStep() const;
    /// Drops any text that is not applied, unless it is for the same step.
    void open(const IrEdit &edit);
    bool isOpenAt(const IrEdit &edit) const;
    /// Drops it too.
    void closeEdit();
    /// With the editor's text. None if no step is open.
    std::optional<IrEdit> current() const;
    /// The editor's text, unless that is what the compiler has.
    std::optional<IrEdit> unapplied() const;
    bool isBusy() const { return m_typingPause.isActive() || m_worker.isBusy(); }
    int wantedLines() const override { return 30; }

signals:
    void saveWanted();

private:
    /// The open step's edit on the stack, or null. It lasts until the stack changes.
    const IrEdit *editInForce() const;
    /// The step's own text in the result on screen. None if that lacks the step.
    const std::optional<std::string> &textOfStep();
    void load(const std::string &text);
    void check();
    void apply(const std::string &text);
    void followStack();
    void followResult();
    void followStepsText();
    void showErrors(std::vector<Diagnostic> errors);
    void showState();
    void explainState();

    Selection *m_selection;
    EditStack *m_stack;
    SourceEditor *m_editor;
    QLabel *m_state;
    QListWidget *m_errorList;
    QAction *m_remove = nullptr;
    QAction *m_save = nullptr;
    std::optional<IrEdit> m_open; ///< Its text is the last that was applied, or else the step's own.
    std::vector<Diagnostic> m_errors;
    std::optional<std::string> m_textOfStep; ///< It takes a listing of the whole shader, so it is made once.
    bool m_knowsTextOfStep = false;
    int m_run = 0;              ///< What is typed from one opening to the next is one step of undo.
    bool m_showsResult = false; ///< The selection is to go to the edit's step once that is there.
    QTimer m_typingPause;
    Worker m_worker;
};

} // namespace passlens
