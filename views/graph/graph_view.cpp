#include "views/graph/graph_view.h"

#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/graph/overlay/legend.h"
#include "views/graph/overlay/overlay_layer.h"
#include "views/graph/scene/edge_item.h"
#include "views/state/following.h"
#include "views/state/watch.h"

#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>

namespace passlens {
namespace {

constexpr size_t mostOpenedPlaces = 3;

} // namespace

GraphView::GraphView(Selection *selection) : m_selection(selection), m_legend(new LegendBar(this))
{
    m_legend->hide();
    connect(&Appearance::instance(), &Appearance::changed, m_legend, qOverload<>(&QWidget::update));
    connect(selection, &Selection::resultChanged, this, [this] {
        m_upToDate = false;
        m_anchor.reset();
    });
    connect(selection, &Selection::restarted, this, [this] { m_opened.clear(); });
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
    m_worker.cancel();
    const StepCode code = isVisible() ? m_selection->code(m_selection->step()) : StepCode();
    if (!code || code->blocks.empty()) {
        if (code && code->language == Language::Glsl)
            return showMessage(tr("Source text has no blocks. The graph begins with the SPIR-V."));
        return showMessage(code ? tr("This step has no blocks.") : tr("No graph yet."));
    }
    const OverlayKinds kinds = shownOverlays();
    if (m_nextLayer && !m_nextLayer->serves(code, kinds, m_isTree))
        m_nextLayer.reset();
    if (m_nextLayer || kinds.empty())
        return layOutBlocks(code);
    awaitShape();
    m_worker.submit(
        [this, stage = m_selection->sharedStage(), code, kinds, isTree = m_isTree](const std::stop_token &) {
            return [this, code, layer = std::make_shared<OverlayLayer>(*stage, code, kinds, isTree)] {
                m_nextLayer = layer;
                layOutBlocks(code);
            };
        });
}

/// What is open stays so, and the selection opens another place only if it is hidden.
void GraphView::foldBlocks(const StepCode &code, std::span<const ResolvedEdge> edges)
{
    const int count = int(code->blocks.size());
    m_folding = BlockFolding(count);
    if (!m_folds || count <= BlockFolding::mostUnfolded)
        return;
    const auto indexOf = [&](Id id) {
        return int(std::ranges::find(code->blocks, id, &ListingBlock::id) - code->blocks.begin());
    };
    const auto fold = [&] {
        std::vector<int> open;
        std::ranges::transform(m_opened, std::back_inserter(open), indexOf);
        m_folding = BlockFolding(count, edges, open);
    };
    std::erase_if(m_opened, [&](Id id) { return code->language != m_language || indexOf(id) == count; });
    if (m_opened.empty())
        m_opened.push_back(code->blocks.front().id);
    fold();
    for (const int line : m_selection->highlight(code).lines) {
        const int block = code->lines[line].block;
        if (block == Line::noBlock)
            continue;
        if (m_folding.hides(block)) {
            if (m_opened.size() == mostOpenedPlaces)
                m_opened.erase(m_opened.begin());
            m_opened.push_back(code->blocks[block].id);
            fold();
        }
        break;
    }
}

void GraphView::layOutBlocks(const StepCode &code)
{
    constexpr int roomForNotes = 100;
    constexpr int rowsInTree = 3; // So that its shape can be taken in at once.
    const int room = height() - viewportMargins().bottom() - 3 * int(margin) - (m_nextLayer ? roomForNotes : 0);
    const std::vector<ResolvedEdge> edges = resolveEdges(*code);
    foldBlocks(code, edges);
    m_contents = blockContents(*code, m_folding, m_selection->diff().get(), room);
    for (size_t i = 0; m_isTree && m_contents.size() > 1 && i < m_contents.size(); ++i)
        m_contents[i].limitRows(rowsInTree);
    if (m_hidesCode)
        std::ranges::for_each(m_contents, &BlockContent::hideCode);
    if (m_nextLayer)
        m_nextLayer->makeRoom(m_contents, m_hidesCode);
    m_edges = m_isTree ? std::vector<ResolvedEdge>() : m_folding.visibleEdges(edges);
    GraphShape shape;
    for (const BlockContent &content : m_contents)
        shape.nodes.push_back(content.size);
    for (const ResolvedEdge &edge : m_edges)
        shape.edges.emplace_back(m_folding.nodeOf(edge.from), m_folding.nodeOf(edge.to));
    if (m_nextLayer)
        m_nextLayer->extend(shape, m_folding);
    // Small blocks need less room between them, unless that is for the regions of loops.
    shape.isRoomy &= !m_hidesCode || m_overlays.contains(OverlayKind::Loops);
    layOut(shape);
}

OverlayKinds GraphView::shownOverlays() const
{
    OverlayKinds kinds = m_overlays;
    if (m_isTree)
        kinds.insert(OverlayKind::Dominators);
    return kinds;
}

void GraphView::setOverlay(OverlayKind kind, bool on)
{
    if (on ? !m_overlays.insert(kind).second : m_overlays.erase(kind) == 0)
        return;
    // The blocks grow or shrink around one that is in view, the selected one if possible.
    const auto isInView = [this](const BlockItem *block) { return shownArea().intersects(block->sceneBoundingRect()); };
    const auto kept = m_currentBlock >= 0 && isInView(m_blocks[m_currentBlock])
                          ? m_blocks.begin() + m_currentBlock
                          : std::ranges::find_if(m_blocks, isInView);
    if (m_upToDate && kept != m_blocks.end())
        m_anchor = {(*kept)->content().id, m_language,
                    mapFromScene((*kept)->mapToScene((*kept)->focusRect().topLeft())), true};
    changeOverlays();
}

void GraphView::setTree(bool isTree)
{
    if (std::exchange(m_isTree, isTree) == isTree)
        return;
    m_anchor.reset();
    changeOverlays();
}

void GraphView::setHidesCode(bool hides)
{
    m_hidesCode = hides;
    m_upToDate = false;
    requestLayout();
}

void GraphView::setFolds(bool folds)
{
    m_folds = folds;
    m_opened.clear();
    requestLayout();
}

void GraphView::changeOverlays()
{
    m_legend->setLegend(Legend(shownOverlays(), m_isTree));
    setAccessibleDescription({});
    placeLegend();
    m_upToDate = false;
    requestLayout();
}

void GraphView::placeLegend()
{
    constexpr int usualCaption = 130;
    const int room = width() - verticalScrollBar()->sizeHint().width();
    const int captionWidth = int(shownOverlays().size()) * usualCaption * fontMetrics().averageCharWidth();
    const int captionLines = std::min(1 + captionWidth / room, height() > 450 ? 4 : 2);
    const int wanted = std::min(m_legend->heightFor(room, captionLines), height() / 2);
    if (viewportMargins().bottom() != wanted)
        setViewportMargins(0, 0, 0, wanted);
    m_legend->setGeometry(0, viewport()->geometry().bottom() + 1, viewport()->width(), wanted);
    m_legend->setVisible(wanted > 0);
}

void GraphView::markOverlays(const Highlight &highlight)
{
    if (!m_layer)
        return;
    const QString caption =
        m_layer->select(m_currentBlock < 0 ? -1 : m_blocks[m_currentBlock]->content().run.first, highlight);
    m_legend->setCaption(caption);
    setAccessibleDescription(caption);
    delete std::exchange(m_legendItem, nullptr);
    m_legendItem = new LegendItem(m_legend->legend(), bounds());
    scene()->addItem(m_legendItem);
}

QStringList GraphView::notesOf(const QString &label) const
{
    if (!m_layer || !m_upToDate)
        return {};
    const StepCode code = m_selection->code(m_selection->step());
    const auto found = std::ranges::find(code->blocks, label.toStdString(), &ListingBlock::label);
    return m_layer->notesOf(int(found - code->blocks.begin()));
}

QString GraphView::toolTipAt(QPointF point) const
{
    const BlockItem *block = m_layer ? blockAt(point) : nullptr;
    if (const int line = block ? block->lineAt(block->mapFromScene(point)) : -1; line >= 0) {
        const QString tip = m_layer->tipOfRow(line);
        return tip.isEmpty() ? tip : literalToolTip(tip);
    }
    for (const QGraphicsItem *item : scene()->items(point)) {
        if (!item->toolTip().isEmpty())
            return item->toolTip();
    }
    return {};
}

bool GraphView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return GraphCanvas::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), toolTipAt(mapToScene(help->pos())), viewport());
    return true;
}

void GraphView::forgetItems()
{
    m_blocks.clear();
    m_edgeItems.clear();
    m_currentBlock = -1;
    m_layer.reset();
    m_legendItem = nullptr;
    m_legend->setCaption({});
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
        scene()->addItem(m_edgeItems.emplace_back(new EdgeItem(m_edges[i].edge, layout.routes[i])));
    m_layer = m_nextLayer;
    if (m_layer)
        m_layer->build(*scene(), layout, m_folding, m_blocks, m_edges);
    const bool isResized = measure();
    m_language = code->language;
    m_upToDate = true;
    showPath();
    markSelection();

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
    if (anchor.isFirm && same != m_blocks.end()) {
        pin((*same)->mapToScene((*same)->focusRect().topLeft()), anchor.corner);
        return true;
    }
    const bool sameServes = same != m_blocks.end() && (m_currentBlock < 0 || (*same)->isHighlighted());
    if (!sameServes && m_currentBlock < 0)
        return false;
    const BlockItem &block = sameServes ? **same : *m_blocks[m_currentBlock];
    pin(block.pos(), anchor.corner);
    // After a step that removed much, that place could leave most of the view empty and the graph beyond its edge.
    const QRectF shown = shownArea();
    if (!shown.contains(bounds()) &&
        shown.intersected(bounds()).height() < std::min(shown.height(), bounds().height()) / 2)
        return false;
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
    markOverlays(highlight);
}

void GraphView::showSelection()
{
    if (!m_upToDate || m_blocks.empty())
        return;
    markSelection();
    if (m_currentBlock >= 0 && m_blocks[m_currentBlock]->content().isRegion())
        return requestLayout();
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
    for (BlockItem *block : m_blocks) // A region is entered at its first block.
        block->setVisits(path ? markOf(path->visitsOfBlock(block->content().run.first)) : VisitMark());
    for (size_t i = 0; i < m_edgeItems.size(); ++i)
        m_edgeItems[i]->setVisits(path ? markOf(path->visitsOfEdge(m_edges[i].from, m_edges[i].to)) : VisitMark());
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
    placeLegend();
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
