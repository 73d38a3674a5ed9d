#pragma once

#include "compiler/pipeline/edits.h"

#include <QObject>

#include <map>

class QWidget;

namespace passlens {

class EditStack;
class IrEditPanel;
class Workspace;

/// Keeps the IR that the user has typed from being lost: saves it, and asks before it goes.
class IrTexts : public QObject
{
    Q_OBJECT

public:
    IrTexts(QWidget *window, Workspace *workspace, const IrEditPanel *panel, const EditStack *stack);

    /// The stack has started afresh, with texts that are all from files or from a session.
    void startAfresh();
    /// A session file has the texts that are on the stack.
    void noteSavedIn(const QString &session);
    /// Saves the editor's text, valid or not, to the file that its edit came from or last went to, or else a valid
    /// one to the open session. Asks if there is neither.
    void save();
    void saveAs();
    /// Offers to save the text, unless a file has it. False if the user wants to keep it.
    bool mayDrop(const IrEdit &edit);
    /// The same for all edits, and for the editor's text.
    bool mayDropAll();
    bool hasUnsaved() const;

signals:
    void saved();

private:
    /// All edits, with the editor's text in place of the one that it stems from.
    std::vector<IrEdit> texts() const;
    bool isSaved(const IrEdit &edit) const;
    /// Empty if it has none.
    QString fileOf(const IrEdit &edit) const;
    bool askAndWrite(const IrEdit &edit);
    bool write(const IrEdit &edit, const QString &path);

    QWidget *m_window;
    Workspace *m_workspace;
    const IrEditPanel *m_panel;
    const EditStack *m_stack;
    std::map<std::pair<Stage, std::string>, QString> m_files; ///< By the edit's stage and step.
    std::map<QString, std::string> m_contents;                ///< What each of the files holds.
    std::map<QString, std::vector<IrEdit>> m_sessions;        ///< What each session file holds.
};

} // namespace passlens
