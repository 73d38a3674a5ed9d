#pragma once

#include "views/code/step_view.h"
#include "views/common/panel.h"

class QActionGroup;
class QPlainTextEdit;

namespace passlens {

class TraceBar;

/// The code after the current step, with what the step is for and what it had to say.
class IrPanel : public Panel
{
    Q_OBJECT

public:
    explicit IrPanel(Selection *selection);

    StepView *view() const { return m_view; }
    /// Puts a command of the window in the title bar.
    using Panel::addTool;
    TraceBar *traceBar() const { return m_traceBar; }

signals:
    /// The width in pixels that the mode needs to be readable, or 0 if any will do.
    void widthWanted(int width);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QToolButton *addMode(const Command &command, StepView::Mode mode);
    void addDiffTools();
    void addReadingAids();
    void showStep();
    void showHelp();
    void showRemarks();
    QString comparisonText() const;
    QString numberingText() const;

    Selection *m_selection;
    StepView *m_view;
    TraceBar *m_traceBar;
    QActionGroup *m_modes;
    QAction *m_pin = nullptr;
    QLabel *m_help;
    QLabel *m_comparison;
    QPlainTextEdit *m_remarks;
    QLabel *m_analyses;
};

} // namespace passlens
