#pragma once

#include "compiler/support/diagnostic.h"
#include "views/common/panel.h"

class QStackedWidget;
class QTabBar;

namespace passlens {

class Selection;
class SourceEditor;

struct SourceTab
{
    QString label;
    QString path;
    SourceEditor *editor = nullptr; ///< The stages of one module share theirs.
};

/// The editors of the open files, with a tab for each stage.
class SourcePanel : public Panel
{
    Q_OBJECT

public:
    explicit SourcePanel(Selection *selection);

    void setTabs(const std::vector<SourceTab> &tabs, int current);
    /// Null if no file is open.
    SourceEditor *editor() const;
    void showProblem(const Diagnostic &problem, bool edit);

signals:
    void tabChosen(int tab);

private:
    void addStageCommand(const Command &command, int direction);
    void showTints();
    void showSelection(bool reveal);

    Selection *m_selection;
    QTabBar *m_tabBar;
    QStackedWidget *m_editors;
    std::vector<SourceTab> m_tabs;
};

} // namespace passlens
