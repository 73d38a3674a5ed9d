#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace passlens {

class MainWindow;

/// The commands that choose a profile, and what to compare it with.
class ProfileMenus : public QObject
{
    Q_OBJECT

public:
    /// Adds the Compare menu to the menu bar, and fills `profiles`. The window must have the panels' commands.
    ProfileMenus(MainWindow *window, QMenu *profiles);

private:
    void addProfileCommands(QMenu *menu);
    void chooseMesaDriver();
    void addOpponents(QMenu *menu);
    void addComparisonCommands(QMenu *menu);
    void addMoves(QMenu *menu);
    /// Keeps the head of a menu filled with a switch for each known profile.
    void listProfiles(QMenu *menu, const std::function<QString()> &current,
                      const std::function<void(const QString &)> &choose);
    QAction *command(const char *id) const;

    MainWindow *m_window;
};

} // namespace passlens
