#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace passlens {

class Selection;
class Session;

/// Sums up the last compile, and shows the progress of a slow one.
class StatusBar : public QStatusBar
{
    Q_OBJECT

public:
    StatusBar(Session *session, Selection *selection);

private:
    void showProgress(const QString &text);
    void showOutcome(const QString &text);
    QString summary() const;

    Session *m_session;
    Selection *m_selection;
    QLabel *m_text;
    QProgressBar *m_progress;
    QTimer m_patience;
};

} // namespace passlens
