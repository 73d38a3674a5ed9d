#pragma once

#include "compiler/pipeline/edits.h"

#include <QObject>

#include <set>

class QAction;
class QMenu;

namespace passlens {

class MainWindow;

/// Joins the Pipeline and Edit IR panels to the session, and asks before text that was typed there is lost.
class PipelineEditing : public QObject
{
    Q_OBJECT

public:
    explicit PipelineEditing(MainWindow *window);

    /// Once the commands that show the panels exist.
    void fillMenu(QMenu *menu);
    QAction *copyCommand() const { return m_copy; }
    /// Shows the edit that a problem is about. Says whether the problem has no place in the source besides.
    bool goTo(const Diagnostic &problem, bool edit);

private:
    void startAfresh();
    void showResult();
    void anchorIrEdits();
    void addWindowCommands(QMenu *menu);
    void showBesideOriginal(bool on);
    /// Opens the editor at the selection's step and line.
    void editStep();
    void openIrEdit(const IrEdit &edit);
    /// Offers to save the text, unless a file has it. False if the user wants to keep it.
    bool mayDrop(const IrEdit &edit);
    bool mayClose();
    bool save(const IrEdit &edit);

    MainWindow *m_window;
    QAction *m_editIr;
    QAction *m_copy;
    std::set<std::string> m_savedTexts;
    bool m_justOpened = false;
};

} // namespace passlens
