#pragma once

#include "app/recovery/recovery_folder.h"

#include <QTimer>

class QAction;

namespace passlens {

class MainWindow;
class RecoveryBar;
struct ShaderOptions;

/// Keeps a record of a window's work until it is closed, brings back that of a window which never was, and holds back
/// the compile of files that have crashed one. A window without this touches nothing of the user's.
class Recovery : public QObject
{
    Q_OBJECT

public:
    /// The window, which owns it, must not have files yet.
    Recovery(MainWindow *window, const QString &folder);

    /// Opens the unsaved work that was left on these files, or without any, whatever was left. The given options come
    /// before the recorded ones. False if there is nothing, and the window is still without files.
    bool resume(const QStringList &paths, const ShaderOptions &given, const std::string &step = {});
    /// Offers the unsaved work that is still lying in the folder.
    void offerLeftovers();
    void raiseMarkOnFaults() { m_folder.mark().raiseOnFaults(); }
    /// The folder knows all that has happened.
    bool isSettled() const { return !m_writeDue.isActive() && !m_folder.isWriting() && !m_settling.isActive(); }

private:
    void addBars();
    void followWork();
    void followCompiles();
    /// Says whether they have changed.
    bool notePaths();
    void holdIfBlamed(bool areAllNew);
    bool restore(const RecoveryFolder::Leftover &leftover);
    QString describeRestored() const;
    std::optional<RecoveryFolder::Leftover> claimOffered();
    void restoreOffered();
    void discardOffered();
    void showState();

    MainWindow *m_window;
    RecoveryFolder m_folder;
    RecoveryBar *m_stateBar;
    RecoveryBar *m_offerBar;
    QAction *m_compileButton = nullptr;
    QAction *m_restore = nullptr;
    QAction *m_discard = nullptr;
    QStringList m_paths;  ///< Of the open files, as the mark has them.
    QString m_offered;    ///< The id of a leftover. It is not locked, so that another new window can take it.
    QString m_restored;   ///< What there is to say of the restored text, until it is saved or gone.
    QString m_writeError; ///< Why the newest record is not on the disk.
    bool m_isRestoring = false;
    QTimer m_writeDue;
    QTimer m_settling; ///< It runs from the start of a compile until its result is on screen.
};

} // namespace passlens
