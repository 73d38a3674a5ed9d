#include "views/panels/graph_panel.h"

#include "views/common/theme.h"
#include "views/follow/flow_view.h"
#include "views/graph/graph_view.h"

#include <QActionGroup>
#include <QMenu>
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
    addOverlays();

    constexpr qreal notch = 1.25;
    m_zoomButtons << buttonFor(
        addCommand(this, {"zoom_out", tr("Zoom &Out"), {tr("Alt+-")}}, [this] { shown()->zoomBy(1 / notch); }));
    m_zoomButtons << buttonFor(
        addCommand(this, {"zoom_in", tr("Zoom &In"), {tr("Alt+="), tr("Alt++")}}, [this] { shown()->zoomBy(notch); }));
    for (QToolButton *button : m_zoomButtons)
        addTool(button);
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
    const auto add = [&](const Command &command, const QString &label, GraphCanvas *canvas, bool isTree) {
        QAction *action = addSwitch(this, command, kinds->actions().isEmpty(), [this, canvas, isTree](bool) {
            if (canvas == m_view)
                m_view->setTree(isTree);
            m_stack->setCurrentWidget(canvas);
            setFocusProxy(canvas);
            updateTitle();
            if (!isInSight())
                emit activationWanted();
        });
        action->setIconText(label);
        addTool(buttonFor(kinds->addAction(action)));
        return action;
    };
    m_controlFlow = add({"control_flow", tr("&Control Flow"), {tr("Ctrl+5")}}, tr("Control"), m_view, false);
    add({"data_flow", tr("&Data Flow"), {tr("Ctrl+6")}}, tr("Data"), m_flow, false);
    add({"dominator_tree", tr("Dominator &Tree"), {tr("Ctrl+7")}}, tr("Tree"), m_view, true);
    addSeparator();
}

void GraphPanel::addOverlays()
{
    auto *button = new QToolButton;
    auto *menu = new QMenu(button);
    button->setObjectName("overlays");
    button->setText(tr("Overlays"));
    button->setToolTip(button->text());
    button->setIcon(themedIcon("overlays"));
    button->setFocusPolicy(Qt::NoFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    addTool(button);

    const auto add = [&](const Command &command, OverlayKind kind) {
        menu->addAction(addSwitch(this, command, false, [this, kind](bool on) {
            m_view->setOverlay(kind, on);
            if (on && shown() == m_flow)
                m_controlFlow->trigger();
            else if (on && !isInSight())
                emit activationWanted();
        }));
    };
    add({"overlay_dominators", tr("Do&minators"), {tr("Ctrl+G, D")}}, OverlayKind::Dominators);
    add({"overlay_frontier", tr("Dominance Fronti&er"), {tr("Ctrl+G, F")}}, OverlayKind::Frontier);
    add({"overlay_loops", tr("&Loops"), {tr("Ctrl+G, L")}}, OverlayKind::Loops);
    add({"overlay_live", tr("Live &Values"), {tr("Ctrl+G, V")}}, OverlayKind::Live);
    add({"overlay_divergence", tr("Diver&gence"), {tr("Ctrl+G, I")}}, OverlayKind::Divergence);
    menu->addSeparator();
    menu->addAction(addSwitch(this, {"bare_blocks", tr("&Blocks Without Code"), {tr("Ctrl+G, B")}}, false,
                              [this](bool on) { m_view->setHidesCode(on); }));
    menu->addAction(addSwitch(this, {"fold_regions", tr("Fold Large Grap&hs"), {tr("Ctrl+G, R")}}, true,
                              [this](bool on) { m_view->setFolds(on); }));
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

void GraphPanel::resizeEvent(QResizeEvent *event)
{
    Panel::resizeEvent(event);
    // Where the title bar is short, the title and its detail matter more than two buttons that the wheel replaces.
    int wanted = fontMetrics().horizontalAdvance(tr("Dominator tree") + tr("%1 blocks"));
    for (const QToolButton *button : titleBar()->findChildren<QToolButton *>())
        wanted += button->sizeHint().width() + 6;
    for (QToolButton *button : m_zoomButtons)
        button->setVisible(wanted <= width());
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
    setTitle(m_view->isTree() ? tr("Dominator tree") : tr("Control flow"), facts.join(" · "));
}

} // namespace passlens
