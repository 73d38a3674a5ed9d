#include "views/panels/graph_panel.h"

#include "views/graph/graph_view.h"

#include <QToolButton>

namespace passlens {

GraphPanel::GraphPanel(Selection *selection)
    : Panel("graph", tr("Control flow")), m_selection(selection), m_view(new GraphView(selection))
{
    addContent(m_view, 1);
    setFocusProxy(m_view);

    constexpr qreal notch = 1.25;
    addTool(buttonFor(
        addCommand(this, {"zoom_out", tr("Zoom &Out"), {tr("Alt+-")}}, [this] { m_view->zoomBy(1 / notch); })));
    addTool(buttonFor(
        addCommand(this, {"zoom_in", tr("Zoom &In"), {tr("Alt+="), tr("Alt++")}}, [this] { m_view->zoomBy(notch); })));
    addTool(buttonFor(addCommand(this, {"zoom_fit", tr("&Fit"), {tr("Alt+9")}}, [this] { m_view->zoomToFit(); })));
    addCommand(this, {"zoom_reset", tr("&Readable Zoom"), {tr("Alt+0")}}, [this] { m_view->resetZoom(); });
    addSeparator();
    addCommand(this, {"next_block", tr("&Next Block"), {tr("F6")}}, [this] { m_view->goToBlock(1); });
    addCommand(this, {"previous_block", tr("&Previous Block"), {tr("Shift+F6")}}, [this] { m_view->goToBlock(-1); });

    connect(selection, &Selection::stepChanged, this, &GraphPanel::updateTitle);
    connect(selection, &Selection::staleChanged, this, &Panel::setStale);
}

void GraphPanel::updateTitle()
{
    QStringList facts;
    if (const StepCode code = m_selection->code(m_selection->step()); code && !code->blocks.empty())
        facts << (code->blocks.size() == 1 ? tr("1 block") : tr("%1 blocks").arg(code->blocks.size()));
    if (const auto diff = m_selection->diff(); diff && !diff->changedBlocks.empty())
        facts << tr("%1 changed").arg(diff->changedBlocks.size());
    setTitle(windowTitle(), facts.join(" · "));
}

} // namespace passlens
