#pragma once

#include "compiler/support/diagnostic.h"
#include "views/common/panel.h"

#include <optional>

class QStackedWidget;

namespace passlens {

class Selection;
class SourceEditor;
class TabStrip;

struct SourceTab
{
    QString label; ///< Short, so that five fit in a narrow panel.
    QString title;
    QString toolTip;
    SourceEditor *editor = nullptr; ///< The stages of one file share theirs.
    int file = -1;                  ///< Index into the source paths of the selection's stage, if it is among them.
    QString note{};                 ///< Stands above the editor.
    std::optional<Severity> worstProblem{};
};

/// The editors of the open files, with a tab for each stage and for each included file that was opened.
class SourcePanel : public Panel
{
    Q_OBJECT

public:
    explicit SourcePanel(Selection *selection);

    void setTabs(const std::vector<SourceTab> &tabs, int current);
    /// Null if no file is open.
    SourceEditor *editor() const;
    /// Offers a command in the tabs' menu and, if it has an icon, in the title bar.
    void addFileCommand(QAction *command);

signals:
    void tabChosen(int tab);
    /// The user has put the caret on a line of the current editor, which counts from 1.
    void linePicked(uint32_t line);

private:
    void addStageCommand(const Command &command, int direction);
    void showTabMenu(QPoint point);
    void showTints();
    void showSlice();
    void showSelection(bool reveal);
    void showPlaceInLog();

    Selection *m_selection;
    TabStrip *m_strip;
    QLabel *m_note;
    QStackedWidget *m_editors;
    int m_file = -1; ///< That of the current tab.
    bool m_isPicking = false;
};

} // namespace passlens
