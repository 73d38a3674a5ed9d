#pragma once

#include "views/graph/block_item.h"

#include <QGraphicsView>

namespace passlens {

class EdgeItem;
class GraphLayouter;
struct GraphLayout;

/// The control-flow graph of the current step.
class GraphView : public QGraphicsView
{
    Q_OBJECT

public:
    /// Below this zoom the instructions are hard to read, so only the user goes there.
    static constexpr qreal readableZoom = 0.8;

    explicit GraphView(Selection *selection);

    /// False while a layout is under way.
    bool isSettled() const;
    const QString &message() const { return m_message; }
    const std::vector<BlockItem *> &blocks() const { return m_blocks; }
    const std::vector<EdgeItem *> &edges() const { return m_edgeItems; }

    qreal zoom() const { return transform().m11(); }
    void zoomBy(qreal factor);
    /// Keeps as much of each graph in view as can be made out.
    void zoomToFit();
    /// Goes back to choosing a readable zoom for each graph.
    void resetZoom();
    /// Selects the next block in the order of the listing, in a direction of +1 or -1.
    void goToBlock(int direction);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    enum class Zoom : uint8_t { Readable, Fitting, Fixed };

    void requestLayout();
    void build(const GraphLayout &layout);
    void showMessage(const QString &message);
    void showSelection();
    void showPath();
    void frameGraph();
    void reveal(const BlockItem &block);
    qreal fittingZoom() const;
    void setZoom(qreal zoom);
    BlockItem *blockAt(QPoint point) const;
    void pick(BlockItem &block, QPointF point);

    Selection *m_selection;
    GraphLayouter *m_layouter;
    QTimer *m_slowTimer;
    QString m_message;
    // What is being laid out. The scene keeps the previous graph until the layout comes.
    std::vector<BlockContent> m_contents;
    std::vector<Edge> m_edges;
    std::vector<std::pair<int, int>> m_ends; ///< The blocks that each edge joins.
    std::vector<BlockItem *> m_blocks;
    std::vector<EdgeItem *> m_edgeItems;
    int m_currentBlock = -1;
    bool m_upToDate = false; ///< The scene shows the current step.
    Zoom m_zoom = Zoom::Readable;
    QSize m_framedSize;
    QPoint m_pressedAt;
};

} // namespace passlens
