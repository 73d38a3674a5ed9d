#pragma once

#include "app/documents/ir_texts.h"

#include <QObject>

class QAction;
class QMenu;

namespace passlens {

class MainWindow;

/// Joins the Pipeline and Edit IR panels to the session.
class PipelineEditing : public QObject
{
    Q_OBJECT

public:
    explicit PipelineEditing(MainWindow *window);

    /// Once the commands that show the panels exist.
    void fillMenu(QMenu *menu);
    IrTexts &irTexts() { return m_texts; }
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

    MainWindow *m_window;
    IrTexts m_texts;
    QAction *m_editIr;
    QAction *m_copy;
    bool m_justOpened = false;
};

} // namespace passlens
