#include "views/graph/graph_view.h"

#include "views/follow/following.h"
#include "views/graph/edge_item.h"
#include "views/run/watch.h"

#include <QScrollBar>
#include <QWheelEvent>

#include <unordered_map>

namespace passlens {

GraphView::GraphView(Selection *selection) : m_selection(selection)
{
    connect(selection, &Selection::resultChanged, this, [this] {
        m_upToDate = false;
        m_anchor.reset();
    });
    connect(selection, &Selection::stepChanged, this, &GraphView::requestLayout);
    connect(selection, &Selection::focusChanged, this, &GraphView::showSelection);
    connect(&selection->watch(), &Watch::changed, this, &GraphView::showPath);
    connect(&selection->following(), &Following::sliceChanged, viewport(), qOverload<>(&QWidget::update));
}

void GraphView::requestLayout()
{
    if (std::exchange(m_upToDate, false) && m_currentBlock >= 0) {
        const BlockItem &block = *m_blocks[m_currentBlock];
        if (const QPoint corner = mapFromScene(block.pos()); shownArea().intersects(block.sceneBoundingRect()))
            m_anchor = {block.content().id, m_language, corner};
    }
    const StepCode code = isVisible() ? m_selection->code(m_selection->step()) : StepCode();
    if (!code || code->blocks.empty()) {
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
    layOut(shape);
}

void GraphView::forgetItems()
{
    m_blocks.clear();
    m_edgeItems.clear();
    m_currentBlock = -1;
}

void GraphView::build(const GraphLayout &layout)
{
    const StepCode code = m_selection->code(m_selection->step());
    const auto isFaded = [this, code](int line) {
        return m_upToDate && m_selection->following().isOutsideSlice(code, line);
    };
    for (size_t i = 0; i < m_contents.size(); ++i) {
        auto *block = new BlockItem(code, m_contents[i], isFaded);
        const QSize size = m_contents[i].size;
        block->setPos(layout.centres[i].toPoint() - QPoint(size.width(), size.height()) / 2);
        scene()->addItem(block);
        m_blocks.push_back(block);
    }
    for (size_t i = 0; i < m_edges.size(); ++i)
        scene()->addItem(m_edgeItems.emplace_back(new EdgeItem(m_edges[i], layout.routes[i])));
    m_language = code->language;
    m_upToDate = true;
    showPath();
    markSelection();

    const bool isResized = measure();
    if (const std::optional<Anchor> anchor = std::exchange(m_anchor, {}); anchor && keepPlace(*anchor))
        return;
    if (isResized)
        frame();
    showSelection();
}

/// A block that the selection has left, or that is gone, passes its place on to the one that is selected now.
bool GraphView::keepPlace(const Anchor &anchor)
{
    if (isFitting())
        return false;
    const auto same = std::ranges::find_if(m_blocks, [&](const BlockItem *block) {
        return block->content().id == anchor.block && m_language == anchor.language;
    });
    const bool sameServes = same != m_blocks.end() && (m_currentBlock < 0 || (*same)->isHighlighted());
    if (!sameServes && m_currentBlock < 0)
        return false;
    const BlockItem &block = sameServes ? **same : *m_blocks[m_currentBlock];
    pin(block.pos(), anchor.corner);
    if (m_currentBlock >= 0) {
        m_currentBlock = int(std::ranges::find(m_blocks, &block) - m_blocks.begin());
        if (!shownArea().intersects(block.mapRectToScene(block.focusRect())))
            reveal(block);
    }
    return true;
}

QSizeF GraphView::largestNode() const
{
    QSizeF largest;
    for (const BlockItem *block : m_blocks)
        largest = largest.expandedTo(block->boundingRect().size());
    return largest;
}

/// The selected block, the first changed one or the entry.
void GraphView::showStart()
{
    const auto changed = std::ranges::find_if(m_blocks, [](BlockItem *block) { return block->content().changed; });
    const BlockItem *start = m_currentBlock >= 0         ? m_blocks[m_currentBlock]
                             : changed != m_blocks.end() ? *changed
                                                         : m_blocks.front();
    centerOn(start);
    reveal(*start);
}

void GraphView::markSelection()
{
    const Highlight highlight = m_selection->highlight(m_selection->code(m_selection->step()));
    m_currentBlock = -1;
    for (int i = 0; i < int(m_blocks.size()); ++i) {
        if (m_blocks[i]->setHighlight(highlight) && m_currentBlock < 0)
            m_currentBlock = i;
    }
}

void GraphView::showSelection()
{
    if (!m_upToDate || m_blocks.empty())
        return;
    markSelection();
    // A click in the graph must not move what is under the pointer.
    if (m_currentBlock >= 0 && !isPressed())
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
    const QRectF shown = shownArea();
    QRectF wanted = block.sceneBoundingRect();
    if (wanted.height() > shown.height())
        wanted = block.mapRectToScene(block.focusRect());
    wanted.setWidth(std::min(wanted.width(), shown.width() - margin));
    if (!shown.contains(wanted))
        centerOn(wanted.center());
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

BlockItem *GraphView::blockAt(QPointF point) const
{
    const auto found =
        std::ranges::find_if(m_blocks, [&](BlockItem *block) { return block->sceneBoundingRect().contains(point); });
    return found == m_blocks.end() ? nullptr : *found;
}

void GraphView::pick(BlockItem &block, QPointF point)
{
    if (const BlockItem::Hit hit = block.press(point); hit.line >= 0 && m_upToDate)
        m_selection->selectLine(m_selection->step(), hit.line, hit.value);
}

void GraphView::click(QPointF point)
{
    if (BlockItem *block = blockAt(point))
        pick(*block, block->mapFromScene(point));
}

void GraphView::wheelEvent(QWheelEvent *event)
{
    // Where there is nothing to pan, the wheel turns the lines of a long block.
    BlockItem *block = blockAt(mapToScene(event->position().toPoint()));
    if (block && !event->modifiers().testFlag(Qt::ControlModifier) &&
        verticalScrollBar()->maximum() == verticalScrollBar()->minimum())
        block->scrollBy(-event->angleDelta().y() / 40);
    GraphCanvas::wheelEvent(event);
}

void GraphView::resizeEvent(QResizeEvent *event)
{
    GraphCanvas::resizeEvent(event);
    if (std::exchange(m_laidOutSize, size()) != size() && m_blocks.size() == 1) {
        m_upToDate = false;
        requestLayout(); // A lone block grows with the view.
    }
}

void GraphView::showEvent(QShowEvent *event)
{
    GraphCanvas::showEvent(event);
    if (!m_upToDate)
        requestLayout();
}

} // namespace passlens
