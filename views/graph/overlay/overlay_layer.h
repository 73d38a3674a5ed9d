#pragma once

#include "views/graph/overlay/overlay.h"
#include "views/graph/scene/block_item.h"
#include "views/graph/scene/graph_layout.h"

#include <QCoreApplication>

#include <map>

namespace passlens {

class NoteItem;

/// The overlays of one step, and their items in the scene.
class OverlayLayer
{
    Q_DECLARE_TR_FUNCTIONS(OverlayLayer)

public:
    /// Runs the analyses, which is work for another thread.
    OverlayLayer(const StageResult &stage, const StepCode &code, const OverlayKinds &kinds, bool isTree);

    /// Whether it would come out the same again.
    bool serves(const StepCode &code, const OverlayKinds &kinds, bool isTree) const;

    /// Makes the blocks large enough for their notes.
    void makeRoom(std::vector<BlockContent> &contents, bool isNarrow) const;
    /// Adds the arrows of the dominator tree after the control edges, and the loops.
    void extend(GraphShape &shape, const BlockFolding &folding) const;
    /// The scene has the folding's nodes, and then these edges of control.
    void build(QGraphicsScene &scene, const GraphLayout &layout, const BlockFolding &folding,
               const std::vector<BlockItem *> &nodes, std::span<const ResolvedEdge> edges);
    /// Gives what the overlays have to say of the selection.
    QString select(int block, const Highlight &highlight);

    QString tipOfRow(int line) const;
    /// The block's notes from top to bottom, each with its tags in brackets.
    QStringList notesOf(int block) const;

private:
    std::vector<ResolvedEdge> treeEdges(const BlockFolding &folding) const;
    /// Those that are drawn as regions, each after the one around it.
    std::vector<int> shownLoops(const BlockFolding &folding) const;
    void addNotes(BlockItem &item);
    void addMarks(OverlayKind kind, const OverlayMarks &marks, qreal frameDistance);

    std::shared_ptr<const OverlayBasis> m_basis;
    OverlayKinds m_kinds;
    bool m_isTree;
    std::vector<std::unique_ptr<Overlay>> m_overlays;

    // These are the scene's, and build() forgets those of the scene before.
    QGraphicsScene *m_scene = nullptr;
    BlockFolding m_folding;
    std::vector<BlockItem *> m_nodes;
    std::multimap<BlockEdge, QPainterPath> m_paths;
    std::map<std::tuple<int, bool, OverlayKind>, NoteItem *> m_notes; ///< By block, and whether it is below.
    std::vector<QGraphicsItem *> m_marks;
};

} // namespace passlens
