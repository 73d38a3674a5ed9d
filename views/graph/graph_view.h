#pragma once

#include "views/common/worker.h"
#include "views/graph/overlay/overlay_kind.h"
#include "views/graph/scene/block_item.h"
#include "views/graph/scene/graph_canvas.h"

namespace passlens {

class EdgeItem;
class LegendBar;
class OverlayLayer;

/// The blocks of the current step, as its control-flow graph or as its dominator tree, with any overlays.
class GraphView : public GraphCanvas
{
    Q_OBJECT

public:
    explicit GraphView(Selection *selection);

    bool isSettled() const override { return GraphCanvas::isSettled() && !m_worker.isBusy(); }
    const std::vector<BlockItem *> &blocks() const { return m_blocks; }
    const std::vector<EdgeItem *> &edges() const { return m_edgeItems; }

    /// Selects the next block in the order of the listing, in a direction of +1 or -1.
    void goToBlock(int direction);

    const OverlayKinds &overlays() const { return m_overlays; }
    void setOverlay(OverlayKind kind, bool on);
    bool isTree() const { return m_isTree; }
    void setTree(bool isTree);
    /// Blocks then have only their names and what the overlays write.
    void setHidesCode(bool hides);
    /// Whether a large graph is folded around the selection. Turning it on forgets where the user has been.
    void setFolds(bool folds);
    /// What the overlays write in the block with this label, such as "idom b2 [▲ dominator]". What they say of the
    /// selection is the view's accessible description.
    QStringList notesOf(const QString &label) const;
    /// What explains the mark at a point of the scene, as rich text. Empty if there is none.
    QString toolTipAt(QPointF point) const;

protected:
    void build(const GraphLayout &layout) override;
    void forgetItems() override;
    QSizeF largestNode() const override;
    void showStart() override;
    void click(QPointF point) override;
    bool viewportEvent(QEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    /// Where the selected block stood before the step changed.
    struct Anchor
    {
        Id block = 0;
        Language language = Language::Ir;
        QPoint corner;       ///< In the viewport.
        bool isFirm = false; ///< The step is the same. The corner is that of the block's focus, and it always stays.
    };

    void requestLayout();
    void foldBlocks(const StepCode &code, std::span<const ResolvedEdge> edges);
    void layOutBlocks(const StepCode &code);
    /// The tree always has that of the dominators.
    OverlayKinds shownOverlays() const;
    void changeOverlays();
    void placeLegend();
    void markOverlays(const Highlight &highlight);
    void showSelection();
    void markSelection();
    void showPath();
    bool keepPlace(const Anchor &anchor);
    void reveal(const BlockItem &block);
    BlockItem *blockAt(QPointF point) const;
    void pick(BlockItem &block, QPointF point);

    Selection *m_selection;
    // What is being laid out. The scene keeps the previous graph until the layout comes.
    std::vector<BlockContent> m_contents;
    BlockFolding m_folding;
    std::vector<ResolvedEdge> m_edges;
    std::vector<BlockItem *> m_blocks;
    std::vector<EdgeItem *> m_edgeItems;
    int m_currentBlock = -1;
    Language m_language = Language::Ir; ///< Of the scene.
    std::optional<Anchor> m_anchor;
    bool m_upToDate = false; ///< The scene shows the current step.
    QSize m_laidOutSize;

    OverlayKinds m_overlays;
    bool m_isTree = false;
    bool m_hidesCode = false;
    bool m_folds = true;
    std::vector<Id> m_opened;                  ///< The blocks around which the graph is unfolded, the latest last.
    std::shared_ptr<OverlayLayer> m_nextLayer; ///< Of what is being laid out. Null without overlays.
    std::shared_ptr<OverlayLayer> m_layer;     ///< Of the scene.
    LegendBar *m_legend;
    QGraphicsItem *m_legendItem = nullptr;
    Worker m_worker;
};

} // namespace passlens
