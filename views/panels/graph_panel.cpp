#include "views/panels/graph_panel.h"

#include "views/follow/flow_view.h"
#include "views/graph/graph_view.h"

#include <QActionGroup>
#include <QStackedWidget>
#include <QToolButton>

namespace passlens {

GraphPanel::GraphPanel(Selection *selection)
    : Panel("graph", tr("Graph")), m_selection(selection), m_view(new GraphView(selection)),
      m_flow(new FlowView(selection)), m_stack(new QStackedWidget)
{
    m_stack->addWidget(m_view);
    m_stack->addWidget(m_flow);
    addContent(m_stack, 1);
    setFocusProxy(m_view);
    addKinds();

    constexpr qreal notch = 1.25;
    addTool(buttonFor(
        addCommand(this, {"zoom_out", tr("Zoom &Out"), {tr("Alt+-")}}, [this] { shown()->zoomBy(1 / notch); })));
    addTool(buttonFor(
        addCommand(this, {"zoom_in", tr("Zoom &In"), {tr("Alt+="), tr("Alt++")}}, [this] { shown()->zoomBy(notch); })));
    addTool(buttonFor(addCommand(this, {"zoom_fit", tr("&Fit"), {tr("Alt+9")}}, [this] { shown()->zoomToFit(); })));
    addCommand(this, {"zoom_reset", tr("&Readable Zoom"), {tr("Alt+0")}}, [this] { shown()->resetZoom(); });
    addSeparator();
    addCommand(this, {"next_block", tr("&Next Block"), {tr("F6")}}, [this] { m_view->goToBlock(1); });
    addCommand(this, {"previous_block", tr("&Previous Block"), {tr("Shift+F6")}}, [this] { m_view->goToBlock(-1); });

    connect(selection, &Selection::stepChanged, this, &GraphPanel::updateTitle);
    connect(selection, &Selection::staleChanged, this, &Panel::setStale);
    connect(m_flow, &FlowView::changed, this, &GraphPanel::updateTitle);
    updateTitle();
}

void GraphPanel::addKinds()
{
    auto *kinds = new QActionGroup(this);
    const auto add = [&](const Command &command, const QString &label, GraphCanvas *canvas) {
        QAction *action = addSwitch(this, command, canvas == m_view, [this, canvas](bool) {
            m_stack->setCurrentWidget(canvas);
            setFocusProxy(canvas);
            updateTitle();
            if (!isInSight())
                emit activationWanted();
        });
        action->setIconText(label);
        addTool(buttonFor(kinds->addAction(action)));
    };
    add({"control_flow", tr("&Control Flow"), {tr("Ctrl+5")}}, tr("Control"), m_view);
    add({"data_flow", tr("&Data Flow"), {tr("Ctrl+6")}}, tr("Data"), m_flow);
    addSeparator();
}

GraphCanvas *GraphPanel::shown() const
{
    return static_cast<GraphCanvas *>(m_stack->currentWidget());
}

bool GraphPanel::isSettled() const
{
    return m_view->isSettled() && m_flow->isSettled();
}

void GraphPanel::updateTitle()
{
    if (shown() == m_flow)
        return setTitle(tr("Data flow"), m_flow->extent());
    QStringList facts;
    if (const StepCode code = m_selection->code(m_selection->step()); code && !code->blocks.empty())
        facts << (code->blocks.size() == 1 ? tr("1 block") : tr("%1 blocks").arg(code->blocks.size()));
    if (const auto diff = m_selection->diff(); diff && !diff->changedBlocks.empty())
        facts << tr("%1 changed").arg(diff->changedBlocks.size());
    setTitle(tr("Control flow"), facts.join(" · "));
}

} // namespace passlens
