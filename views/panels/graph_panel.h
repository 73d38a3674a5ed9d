#pragma once

#include "views/common/panel.h"

class QStackedWidget;

namespace passlens {

class FlowView;
class GraphCanvas;
class GraphView;
class Selection;

/// The control flow of the current step or its dominator tree, with their overlays, or the data flow of the selected
/// value.
class GraphPanel : public Panel
{
    Q_OBJECT

public:
    explicit GraphPanel(Selection *selection);

    GraphView *view() const { return m_view; }
    FlowView *flowView() const { return m_flow; }
    bool isSettled() const;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void addKinds();
    void addOverlays();
    GraphCanvas *shown() const;
    void updateTitle();

    Selection *m_selection;
    GraphView *m_view;
    FlowView *m_flow;
    QStackedWidget *m_stack;
    QList<QToolButton *> m_zoomButtons;
    QAction *m_controlFlow = nullptr;
};

} // namespace passlens
