#include "views/graph/overlay/overlay_layer.h"

#include "views/graph/overlay/overlay_items.h"

#include <QGraphicsScene>

#include <numeric>
#include <set>

namespace passlens {
namespace {

std::unique_ptr<Overlay> makeOverlay(OverlayKind kind, const std::shared_ptr<const OverlayBasis> &basis,
                                     const StageResult &stage, int step)
{
    switch (kind) {
    case OverlayKind::Live: return makeLiveOverlay(basis);
    case OverlayKind::Dominators: return makeDominatorOverlay(basis);
    case OverlayKind::Frontier: return makeFrontierOverlay(basis);
    case OverlayKind::Loops: return makeLoopOverlay(basis);
    case OverlayKind::Divergence: break;
    }
    return makeDivergenceOverlay(basis, stage, step);
}

GraphLayout::Route outlineOf(const QRectF &area, qreal radius)
{
    QPainterPath path;
    path.addRoundedRect(area, radius, radius);
    return {path, {}};
}

} // namespace

OverlayLayer::OverlayLayer(const StageResult &stage, const StepCode &code, const OverlayKinds &kinds, bool isTree)
    : m_basis(std::make_shared<const OverlayBasis>(code.listing)), m_kinds(kinds), m_isTree(isTree)
{
    for (const OverlayKind kind : kinds)
        m_overlays.push_back(makeOverlay(kind, m_basis, stage, code.step));
}

bool OverlayLayer::serves(const StepCode &code, const OverlayKinds &kinds, bool isTree) const
{
    return code.listing == m_basis->listing && kinds == m_kinds && isTree == m_isTree;
}

void OverlayLayer::makeRoom(std::vector<BlockContent> &contents, bool isNarrow) const
{
    for (const auto &overlay : m_overlays) {
        for (BlockContent &content : contents)
            content.addIndent(overlay->indent());
    }
    for (const auto &overlay : m_overlays) {
        const qreal roomForTags =
            NoteItem::widthOfTags(isNarrow ? NoteItem::shortened(overlay->widestTags()) : overlay->widestTags());
        for (BlockContent &content : contents) {
            for (const bool above : {true, false}) {
                if (const BlockNote &note = overlay->noteOf(content.run.first, above);
                    !note.text.isEmpty() && !content.isRegion())
                    content.addNote(above, NoteItem::widthFor(note, roomForTags));
            }
        }
    }
}

std::vector<ResolvedEdge> OverlayLayer::treeEdges(const BlockFolding &folding) const
{
    std::vector<ResolvedEdge> edges;
    std::set<std::pair<int, int>> joined;
    for (int block = 0; m_kinds.contains(OverlayKind::Dominators) && block < m_basis->graph.size(); ++block) {
        const int parent = m_basis->graph.dominators().parentOf(block);
        if (parent >= 0 && folding.nodeOf(parent) != folding.nodeOf(block) &&
            joined.emplace(folding.nodeOf(parent), folding.nodeOf(block)).second)
            edges.push_back({parent, block, {}});
    }
    return edges;
}

std::vector<int> OverlayLayer::shownLoops(const BlockFolding &folding) const
{
    std::vector<int> shown;
    const std::vector<NaturalLoop> &loops = m_basis->graph.loops();
    for (int loop = 0; !m_isTree && m_kinds.contains(OverlayKind::Loops) && loop < int(loops.size()); ++loop) {
        if (!folding.hides(loops[loop].header))
            shown.push_back(loop);
    }
    return shown;
}

void OverlayLayer::extend(GraphShape &shape, const BlockFolding &folding) const
{
    const std::vector<ResolvedEdge> tree = treeEdges(folding);
    for (const ResolvedEdge &edge : tree)
        shape.edges.emplace_back(folding.nodeOf(edge.from), folding.nodeOf(edge.to));
    shape.lightEdges = m_isTree ? 0 : int(tree.size());
    shape.isRoomy = true;
    if (m_isTree || !m_kinds.contains(OverlayKind::Loops))
        return;
    shape.keepsOrder = true; // Left to itself, Graphviz may put an inner loop above the header of the outer one.
    const std::vector<NaturalLoop> &loops = m_basis->graph.loops();
    const std::vector<int> shown = shownLoops(folding);
    const auto groupAround = [&](int loop) {
        while (loop >= 0 && folding.hides(loops[loop].header))
            loop = loops[loop].parent;
        return loop < 0 ? -1 : int(std::ranges::lower_bound(shown, loop) - shown.begin());
    };
    for (const int loop : shown)
        shape.groups.push_back({groupAround(loops[loop].parent)});
    for (int node = 0; node < int(folding.nodes().size()); ++node) {
        if (const int group = groupAround(m_basis->graph.loopOf(folding.nodes()[node].first)); group >= 0)
            shape.groups[group].nodes.push_back(node);
    }
}

void OverlayLayer::build(QGraphicsScene &scene, const GraphLayout &layout, const BlockFolding &folding,
                         const std::vector<BlockItem *> &nodes, std::span<const ResolvedEdge> edges)
{
    m_scene = &scene;
    m_folding = folding;
    m_nodes = nodes;
    m_paths.clear();
    m_notes.clear();
    m_marks.clear();
    for (size_t i = 0; i < edges.size(); ++i)
        m_paths.emplace(BlockEdge(edges[i].from, edges[i].to), layout.routes[i].path);
    for (BlockItem *node : nodes) {
        if (!node->content().isRegion())
            addNotes(*node);
    }
    for (size_t route = edges.size(); const ResolvedEdge &edge : treeEdges(folding)) {
        const QString tip = tr("%1 is the immediate dominator of %2. This is not an edge of control.")
                                .arg(m_basis->nameOf(edge.from), m_basis->nameOf(edge.to));
        scene.addItem(new PathMark(OverlayKind::Dominators, MarkShape::Arrow, layout.routes[route++], tip));
    }
    for (size_t group = 0; const int loop : shownLoops(folding)) {
        const NoteItem *header = m_notes.at({m_basis->graph.loops()[loop].header, false, OverlayKind::Loops});
        auto *region = new PathMark(OverlayKind::Loops, MarkShape::Region, outlineOf(layout.groups[group++], 10), {});
        region->setToolTip(header->toolTip());
        scene.addItem(region);
    }
}

void OverlayLayer::addNotes(BlockItem &item)
{
    const int block = item.content().run.first;
    const auto add = [&](const Overlay &overlay, bool above, int &row) {
        if (const BlockNote &note = overlay.noteOf(block, above); !note.text.isEmpty())
            m_notes[{block, !above, overlay.kind()}] =
                new NoteItem(overlay.kind(), note, item.noteRect(above, row++), &item);
    };
    // Rows count from the instructions outwards, so the live values are next to them on both sides.
    for (int above = 0, below = 0; const auto &overlay : m_overlays) {
        add(*overlay, true, above);
        add(*overlay, false, below);
    }
    item.setRowPainter([this](QPainter &painter, const QRectF &row, int line) {
        for (const auto &overlay : m_overlays)
            overlay->paintRow(painter, row, line);
    });
}

QString OverlayLayer::select(int block, const Highlight &highlight)
{
    qDeleteAll(std::exchange(m_marks, {}));
    for (const auto &[place, note] : m_notes)
        note->clearTags();
    QMap<Overlay::Topic, QStringList> captions;
    qreal frameDistance = 4;
    for (const auto &overlay : m_overlays) {
        const OverlayMarks marks = overlay->select(block, highlight);
        addMarks(overlay->kind(), marks, frameDistance);
        if (overlay->kind() == OverlayKind::Dominators || overlay->kind() == OverlayKind::Frontier)
            frameDistance += 4;
        captions[marks.topic] << marks.caption;
    }
    return std::accumulate(captions.begin(), captions.end(), QStringList()).join(' ');
}

void OverlayLayer::addMarks(OverlayKind kind, const OverlayMarks &marks, qreal frameDistance)
{
    for (const OverlayMarks::Tag &tag : marks.tags) {
        if (!m_folding.hides(tag.block))
            m_notes.at({tag.block, !tag.isAbove, kind})->addTag(tag);
    }
    // A region has the frame of the first block in it that has one.
    std::set<int> framedRegions;
    for (const OverlayMarks::Frame &frame : marks.frames) {
        const int node = m_folding.nodeOf(frame.block);
        const BlockItem &block = *m_nodes[node];
        if (block.content().isRegion() && !framedRegions.insert(node).second)
            continue;
        const QRectF area = QRectF(block.pos(), block.content().size) + (QMarginsF() + frameDistance);
        m_scene->addItem(
            m_marks.emplace_back(new PathMark(kind, frame.shape, outlineOf(area, 5 + frameDistance), frame.tip)));
    }
    for (const OverlayMarks::Band &band : marks.bands) {
        for (auto [edge, end] = m_paths.equal_range(band.edge); edge != end; ++edge) {
            const QPainterPath &path = edge->second;
            if (band.label.isEmpty()) {
                m_marks.push_back(new PathMark(kind, band.shape, {path, {}}, band.tip));
            } else {
                // Past the letter of a branch, but near enough to be seen with the block that it leaves.
                const QPointF centre = path.pointAtPercent(path.percentAtLength(std::min(path.length() - 6, 34.0)));
                m_marks.push_back(new LabelMark(kind, band.label, centre, band.tip));
            }
            m_scene->addItem(m_marks.back());
        }
    }
}

QString OverlayLayer::tipOfRow(int line) const
{
    QStringList tips;
    for (const auto &overlay : m_overlays)
        tips << overlay->tipOfRow(line);
    tips.removeAll(QString());
    return tips.join('\n');
}

QStringList OverlayLayer::notesOf(int block) const
{
    std::map<qreal, QString> byTop;
    for (const auto &[place, note] : m_notes) {
        if (std::get<int>(place) == block)
            byTop[note->boundingRect().top()] = note->text();
    }
    QStringList notes;
    for (const auto &[top, text] : byTop)
        notes << text;
    return notes;
}

} // namespace passlens
