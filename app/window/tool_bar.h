#pragma once

#include <QToolBar>

namespace passlens {

class MainWindow;
class RunState;
class Session;

/// The commonest of the menus' commands, and the choosers of the profile and its opponent.
class ToolBar : public QToolBar
{
    Q_OBJECT

public:
    /// The window must have its menus.
    explicit ToolBar(MainWindow *window);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitLabels();
    void fitLabelsIfChanged();
    int neededWidth() const;
    void addLabelled(QAction *action, const QString &label);
    QAction *addMenu(QMenu *menu, const QString &icon, const QString &label);
    void addOptions(QAction *action, Session *session);
    void addInputs(QAction *action, RunState *run);
    void addProfileChooser(MainWindow *window);
    void addOpponentChooser(MainWindow *window);
    void addDescription(Session *session);

    QStringList m_fittedLabels;
};

} // namespace passlens
