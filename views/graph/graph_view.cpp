#include "views/graph/graph_view.h"

#include "views/common/panel.h"
#include "views/common/theme.h"
#include "views/graph/edge_item.h"
#include "views/run/watch.h"

#include <QApplication>
#include <QScrollBar>
#include <QTimer>
#include <QWheelEvent>

#include <unordered_map>

namespace passlens {
namespace {

constexpr qreal margin = 10;
constexpr qreal faintestZoom = 0.05; // Any further out, and the blocks vanish.

} // namespace

GraphView::GraphView(Selection *selection)
    : m_selection(selection), m_layouter(new GraphLayouter(this)), m_slowTimer(new QTimer(this))
{
    setScene(new QGraphicsScene(this));
    setFrameShape(NoFrame);
    setMinimumSize(120, 60);
    setAcceptDrops(false);
    setDragMode(ScrollHandDrag);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    const auto applyTheme = [this] { setBackgroundBrush(theme().paper); };
    applyTheme();
    connect(&Appearance::instance(), &Appearance::changed, this, applyTheme);

    m_slowTimer->setSingleShot(true);
    m_slowTimer->setInterval(400);
    connect(m_slowTimer, &QTimer::timeout, this, [this] { showMessage(tr("Laying out the graph…")); });
    connect(m_layouter, &GraphLayouter::finished, this, &GraphView::build);
    connect(m_layouter, &GraphLayouter::failed, this, &GraphView::showMessage);
    connect(selection, &Selection::stepChanged, this, &GraphView::requestLayout);
    connect(selection, &Selection::focusChanged, this, &GraphView::showSelection);
    connect(&selection->watch(), &Watch::changed, this, &GraphView::showPath);
}

bool GraphView::isSettled() const
{
    return !m_layouter->isBusy();
}

void GraphView::requestLayout()
{
    m_upToDate = false;
    const StepCode code = isVisible() ? m_selection->code(m_selection->step()) : StepCode();
    if (!code || code->blocks.empty()) {
        m_layouter->cancel();
        if (code && code->language == Language::Glsl)
            return showMessage(tr("Source text has no blocks. The graph begins with the SPIR-V."));
        return showMessage(code ? tr("This step has no blocks.") : tr("No graph yet."));
    }
    m_contents = blockContents(*code, m_selection->diff().get(), height() - 3 * int(margin));
    m_edges.clear();
    GraphShape shape;
    std::unordered_map<Id, int> nodeOf;
    for (int i = 0; i < int(code->blocks.size()); ++i) {
        nodeOf[code->blocks[i].id] = i;
        shape.nodes.push_back(m_contents[i].size);
    }
    for (int i = 0; i < int(code->blocks.size()); ++i) {
        for (const Edge &edge : code->blocks[i].edges) {
            if (const auto target = nodeOf.find(edge.target); target != nodeOf.end()) {
                shape.edges.emplace_back(i, target->second);
                m_edges.push_back(edge);
            }
        }
    }
    m_ends = shape.edges;
    m_slowTimer->start();
    m_layouter->request(shape);
}

void GraphView::showMessage(const QString &message)
{
    m_slowTimer->stop();
    m_message = message;
    m_blocks.clear();
    m_edgeItems.clear();
    m_currentBlock = -1;
    scene()->clear();
    if (!message.isEmpty())
        setSceneRect(0, 0, 1, 1);
    viewport()->update();
}

void GraphView::build(const GraphLayout &layout)
{
    showMessage({});
    const StepCode code = m_selection->code(m_selection->step());
    for (size_t i = 0; i < m_contents.size(); ++i) {
        auto *block = new BlockItem(code, m_contents[i]);
        const QSize size = m_contents[i].size;
        block->setPos(layout.centres[i].toPoint() - QPoint(size.width(), size.height()) / 2);
        scene()->addItem(block);
        m_blocks.push_back(block);
    }
    for (size_t i = 0; i < m_edges.size(); ++i)
        scene()->addItem(m_edgeItems.emplace_back(new EdgeItem(m_edges[i], layout.routes[i])));
    m_upToDate = true;
    showPath();

    const QRectF bounds = scene()->itemsBoundingRect().adjusted(-margin, -margin, margin, margin);
    if (bounds != sceneRect()) {
        setSceneRect(bounds);
        frameGraph();
    }
    showSelection();
}

/// Chooses the zoom unless the user has, and starts at the selected block, the first changed one or the entry.
void GraphView::frameGraph()
{
    if (m_blocks.empty())
        return;
    if (m_zoom == Zoom::Fitting) {
        setZoom(std::min(fittingZoom(), 1.5));
    } else if (m_zoom == Zoom::Readable) {
        // If the whole graph cannot be both in view and readable, its largest block should be, with its edges.
        QSizeF largest;
        for (const BlockItem *block : m_blocks)
            largest = largest.expandedTo(block->boundingRect().size() + QSizeF(2 * margin, 6 * margin));
        const qreal forBlock = std::min({width() / largest.width(), height() / largest.height(), 0.9});
        const qreal wanted = fittingZoom() >= readableZoom ? fittingZoom() : forBlock;
        setZoom(std::clamp(wanted, readableZoom, 1.0));
    }
    const auto changed = std::ranges::find_if(m_blocks, [](BlockItem *block) { return block->content().changed; });
    const BlockItem *start = m_currentBlock >= 0         ? m_blocks[m_currentBlock]
                             : changed != m_blocks.end() ? *changed
                                                         : m_blocks.front();
    centerOn(start);
    reveal(*start);
}

void GraphView::showSelection()
{
    if (!m_upToDate || m_blocks.empty())
        return;
    const Highlight highlight = m_selection->highlight(m_selection->code(m_selection->step()));
    m_currentBlock = -1;
    for (int i = 0; i < int(m_blocks.size()); ++i) {
        if (m_blocks[i]->setHighlight(highlight) && m_currentBlock < 0)
            m_currentBlock = i;
    }
    // A click in the graph must not move what is under the pointer.
    if (m_currentBlock >= 0 && m_pressedAt.isNull())
        reveal(*m_blocks[m_currentBlock]);
}

void GraphView::showPath()
{
    if (!m_upToDate || m_blocks.empty())
        return;
    const Watch::Followed *followed = m_selection->watch().in(m_selection->step());
    const TracePath *path = followed && followed->path->size() > 0 ? followed->path.get() : nullptr;
    const auto markOf = [&](const TracePath::Visits &visits) {
        const int total = int(visits.size());
        return VisitMark{total, followed->cursor < 0 ? total : visitsUpTo(visits, followed->cursor),
                         QString::fromStdString(visitsText(visits, followed->cursor))};
    };
    for (size_t i = 0; i < m_blocks.size(); ++i)
        m_blocks[i]->setVisits(path ? markOf(path->visitsOfBlock(int(i))) : VisitMark());
    for (size_t i = 0; i < m_edgeItems.size(); ++i)
        m_edgeItems[i]->setVisits(path ? markOf(path->visitsOfEdge(m_ends[i].first, m_ends[i].second)) : VisitMark());
}

void GraphView::reveal(const BlockItem &block)
{
    const QRectF shown = mapToScene(viewport()->rect()).boundingRect();
    QRectF wanted = block.sceneBoundingRect();
    if (wanted.height() > shown.height())
        wanted = block.mapRectToScene(block.focusRect());
    wanted.setWidth(std::min(wanted.width(), shown.width() - margin));
    if (!shown.contains(wanted))
        centerOn(wanted.center());
}

qreal GraphView::fittingZoom() const
{
    const QSize room = maximumViewportSize() - QSize(2, 2);
    return std::min(room.width() / sceneRect().width(), room.height() / sceneRect().height());
}

void GraphView::setZoom(qreal zoom)
{
    const qreal bounded = std::clamp(zoom, std::clamp(fittingZoom(), faintestZoom, 0.2), 3.0);
    setTransform(QTransform::fromScale(bounded, bounded));
}

void GraphView::zoomBy(qreal factor)
{
    m_zoom = Zoom::Fixed;
    setZoom(zoom() * factor);
}

void GraphView::zoomToFit()
{
    m_zoom = Zoom::Fitting;
    frameGraph();
}

void GraphView::resetZoom()
{
    m_zoom = Zoom::Readable;
    frameGraph();
}

void GraphView::goToBlock(int direction)
{
    const int count = int(m_blocks.size());
    const int from = m_currentBlock < 0 && direction < 0 ? 0 : m_currentBlock;
    for (int distance = 1; distance <= count; ++distance) {
        BlockItem &block = *m_blocks[(from + direction * distance + count) % count];
        if (block.content().labelLine >= 0 || !block.content().lines.empty())
            return pick(block, {});
    }
}

BlockItem *GraphView::blockAt(QPoint point) const
{
    const auto found = std::ranges::find_if(
        m_blocks, [&](BlockItem *block) { return block->sceneBoundingRect().contains(mapToScene(point)); });
    return found == m_blocks.end() ? nullptr : *found;
}

void GraphView::pick(BlockItem &block, QPointF point)
{
    if (const BlockItem::Hit hit = block.press(point); hit.line >= 0 && m_upToDate)
        m_selection->selectLine(m_selection->step(), hit.line, hit.value);
}

void GraphView::mousePressEvent(QMouseEvent *event)
{
    m_pressedAt = event->pos();
    QGraphicsView::mousePressEvent(event);
}

void GraphView::mouseReleaseEvent(QMouseEvent *event)
{
    QGraphicsView::mouseReleaseEvent(event);
    const bool dragged = (event->pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance();
    if (BlockItem *block = blockAt(event->pos()); block && event->button() == Qt::LeftButton && !dragged)
        pick(*block, block->mapFromScene(mapToScene(event->pos())));
    m_pressedAt = {};
}

void GraphView::wheelEvent(QWheelEvent *event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        // Where there is nothing to pan, the wheel turns the lines of a long block.
        if (BlockItem *block = blockAt(event->position().toPoint());
            block && verticalScrollBar()->maximum() == verticalScrollBar()->minimum())
            block->scrollBy(-event->angleDelta().y() / 40);
        return QGraphicsView::wheelEvent(event);
    }
    setTransformationAnchor(AnchorUnderMouse);
    zoomBy(std::pow(1.0015, event->angleDelta().y()));
    setTransformationAnchor(AnchorViewCenter);
}

void GraphView::paintEvent(QPaintEvent *event)
{
    QGraphicsView::paintEvent(event);
    if (m_blocks.empty())
        paintPlaceholder(viewport(), m_message);
}

void GraphView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    // A scroll bar that comes or goes resizes only the viewport, and a new zoom could send it away again.
    if (std::exchange(m_framedSize, size()) == size())
        return;
    if (m_zoom != Zoom::Fixed)
        frameGraph();
    if (m_blocks.size() == 1)
        requestLayout(); // A lone block grows with the view.
}

void GraphView::showEvent(QShowEvent *event)
{
    QGraphicsView::showEvent(event);
    if (!m_upToDate)
        requestLayout();
}

} // namespace passlens
