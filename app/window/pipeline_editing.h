#pragma once

#include "app/documents/ir_texts.h"

#include <QObject>

class QAction;
class QLineEdit;
class QMenu;

namespace passlens {

class MainWindow;
struct WorkRecord;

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

    /// Of the IR and the rules that the user has typed: whether any is in no file.
    bool hasUnsavedWork() const;
    void noteSavedIn(const QString &session);
    /// Adds what is typed, and is not among the session's options.
    void describeWork(WorkRecord &record) const;
    void restoreWork(const WorkRecord &record);

signals:
    /// What describeWork() or hasUnsavedWork() gives may have.
    void workChanged();

private:
    void guardWork();
    /// Those of m_typedRules that are in force.
    std::vector<std::string> unsavedRules() const;
    bool mayDropRules();
    bool mayDropUnfinishedRule();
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
    QLineEdit *m_ruleField;
    std::vector<std::string> m_typedRules; ///< Since the files were opened, or a session was saved.
    QAction *m_editIr;
    QAction *m_copy;
    bool m_justOpened = false;
};

} // namespace passlens
