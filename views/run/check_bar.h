#pragma once

#include "views/common/note_bar.h"

class QProgressBar;

namespace passlens {

class Selection;

namespace exec {
struct CheckResult;
struct WrongStep;
} // namespace exec

/// The progress and the result of the search for the first wrong step.
class CheckBar : public NoteBar
{
    Q_OBJECT

public:
    CheckBar(Selection *selection, QWidget *window);

    QList<QAction *> commands() const { return {m_find, m_show}; }

private:
    void showCheck();
    void showWrongStep(const exec::WrongStep &wrong);
    void showAgreement(const exec::CheckResult &result);
    void setMood(const char *mood);

    Selection *m_selection;
    QProgressBar *m_progress;
    QAction *m_find;
    QAction *m_show;
    // Their places in the bar.
    QAction *m_progressPlace;
    QAction *m_stopPlace;
    QAction *m_showPlace;
};

} // namespace passlens
