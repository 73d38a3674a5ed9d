#pragma once

#include "views/graph/block_item.h"
#include "views/graph/graph_canvas.h"

namespace passlens {

class EdgeItem;

/// The control-flow graph of the current step.
class GraphView : public GraphCanvas
{
    Q_OBJECT

public:
    explicit GraphView(Selection *selection);

    const std::vector<BlockItem *> &blocks() const { return m_blocks; }
    const std::vector<EdgeItem *> &edges() const { return m_edgeItems; }

    /// Selects the next block in the order of the listing, in a direction of +1 or -1.
    void goToBlock(int direction);

protected:
    void build(const GraphLayout &layout) override;
    void forgetItems() override;
    QSizeF largestNode() const override;
    void showStart() override;
    void click(QPointF point) override;
    void wheelEvent(QWheelEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    /// Where the selected block stood before the step changed.
    struct Anchor
    {
        Id block = 0;
        Language language = Language::Ir;
        QPoint corner; ///< In the viewport.
    };

    void requestLayout();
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
    std::vector<Edge> m_edges;
    std::vector<std::pair<int, int>> m_ends; ///< The blocks that each edge joins.
    std::vector<BlockItem *> m_blocks;
    std::vector<EdgeItem *> m_edgeItems;
    int m_currentBlock = -1;
    Language m_language = Language::Ir; ///< Of the scene.
    std::optional<Anchor> m_anchor;
    bool m_upToDate = false; ///< The scene shows the current step.
    QSize m_laidOutSize;
};

} // namespace passlens
