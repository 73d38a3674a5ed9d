#pragma once

#include <QObject>
#include <QPointer>

class QLineEdit;
class QMenu;

namespace passlens {

class CodeWidget;
class MainWindow;
class SourceEditor;

/// Fills the menu bar with the window's own commands and with those of the panels.
class Menus : public QObject
{
    Q_OBJECT

public:
    explicit Menus(MainWindow *window);

private:
    void addFileMenu();
    void addPipelineFileCommands(QMenu *menu);
    void addExamples(QMenu *menu);
    void fillRecent(QMenu *menu);
    void addEditMenu();
    void addViewMenu();
    void addPanelMenu(QMenu *menu);
    void addLayoutMenu(QMenu *menu);
    void addGoMenu();
    void addPipelineMenu();
    void addRunMenu();
    void followFocus(QWidget *focused);
    /// The code view or editor that editing commands are for.
    CodeWidget *code() const;
    /// The one that undo is for.
    SourceEditor *editor() const;
    /// The keyboard is in the Edit IR panel, and that has a text to save.
    bool editsIr() const;
    /// What code() gives, with its panel brought into view.
    CodeWidget *shownCode() const;

    MainWindow *m_window;
    QPointer<QWidget> m_focused; ///< Outside the menus.
    QPointer<QLineEdit> m_focusedField;
    QPointer<CodeWidget> m_focusedCode;
    bool m_editsPipeline = false; ///< The keyboard is where undo means the edits of the pipeline.
};

} // namespace passlens
