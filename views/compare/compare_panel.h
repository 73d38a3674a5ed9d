#pragma once

#include "views/common/panel.h"
#include "views/compare/compared.h"

namespace passlens {

class CompareState;
class FacingViews;
class SideHeading;
class TabStrip;

/// The verdict of a comparison, its stages, and the code of its two sides.
class ComparePanel : public Panel
{
    Q_OBJECT

public:
    explicit ComparePanel(CompareState *state);

    FacingViews &views() const { return *m_views; }
    const SideHeading &heading(int side) const { return *m_headings[side]; }
    QString verdict() const { return m_verdict->text(); }
    /// A button in the title bar, for a command of the window.
    void addCommandButton(QAction *command);
    /// The same, just above the code.
    void addViewButton(QAction *command);

private:
    void addSides();
    void showStage();
    void showHeadings();
    void showStageTabs();
    void showStatus();
    void showCode();
    QString differenceText() const;

    CompareState *m_state;
    QLabel *m_obstacle;
    QLabel *m_verdict;
    TabStrip *m_stages;
    Sides<SideHeading *> m_headings;
    QLabel *m_step;
    FacingViews *m_views;
    QList<QAction *> m_moves;
};

} // namespace passlens
