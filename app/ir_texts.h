#pragma once

#include "compiler/pipeline/edits.h"

#include <QCoreApplication>

#include <map>

class QWidget;

namespace passlens {

class EditStack;
class IrEditPanel;

/// Keeps the IR that the user has typed from being lost: saves it, and asks before it goes.
class IrTexts
{
    Q_DECLARE_TR_FUNCTIONS(IrTexts)

public:
    IrTexts(QWidget *window, const IrEditPanel *panel, const EditStack *stack);

    /// The stack has started afresh, with texts that are all from files.
    void startAfresh();
    /// Saves the editor's text, valid or not, to the file that its edit came from or last went to. Asks if there is
    /// none.
    void save();
    void saveAs();
    /// Offers to save the text, unless a file has it. False if the user wants to keep it.
    bool mayDrop(const IrEdit &edit);
    /// The same for all edits, and for the editor's text.
    bool mayDropAll();

private:
    /// Empty if it has none.
    QString fileOf(const IrEdit &edit) const;
    bool askAndWrite(const IrEdit &edit);
    bool write(const IrEdit &edit, const QString &path);

    QWidget *m_window;
    const IrEditPanel *m_panel;
    const EditStack *m_stack;
    std::map<std::pair<Stage, std::string>, QString> m_files; ///< By the edit's stage and step.
    std::map<QString, std::string> m_contents;                ///< What each of the files holds.
};

} // namespace passlens
