#pragma once

#include <QToolBar>

namespace passlens {

class RunState;
class Session;

/// The commonest of the menus' commands, and the profile chooser.
class ToolBar : public QToolBar
{
    Q_OBJECT

public:
    /// The window must have its menus.
    ToolBar(QWidget *window, Session *session, RunState *run);

private:
    void addLabelled(QAction *action, const QString &label);
    void addExamples(QMenu *menu);
    void addOptions(QAction *action, Session *session);
    void addInputs(QAction *action, RunState *run);
    void addProfileChooser(Session *session);
};

} // namespace passlens
