#pragma once

#include "views/graph/scene/graph_layout.h"

#include <QGraphicsView>

namespace passlens {

/// What all graphs share: waiting for a layout, zooming, panning and clicking.
class GraphCanvas : public QGraphicsView
{
    Q_OBJECT

public:
    /// Below this zoom the instructions are hard to read, so only the user goes there.
    static constexpr qreal readableZoom = 0.8;

    GraphCanvas();

    /// False while a layout is under way.
    virtual bool isSettled() const { return !m_layouter->isBusy(); }
    const QString &message() const { return m_message; }

    qreal zoom() const { return transform().m11(); }
    void zoomBy(qreal factor);
    /// Keeps as much of each graph in view as can be made out.
    void zoomToFit();
    /// Goes back to choosing a readable zoom for each graph.
    void resetZoom();

protected:
    static constexpr qreal margin = 10;

    /// The scene keeps the previous graph until the layout comes, and then build() fills it anew.
    void layOut(const GraphShape &shape);
    /// Withdraws a layout that is under way, because another shape is being worked out.
    void awaitShape();
    /// In place of a graph. It withdraws a layout that is under way.
    void showMessage(const QString &message);
    /// Takes note of the new items, and says whether they fill another area than the last.
    bool measure();
    /// Chooses the zoom unless the user has, and goes to the start.
    void frame();
    /// Scrolls a point of the scene to a point of the viewport, past the graph's edge if need be.
    void pin(QPointF point, QPoint place);
    const QRectF &bounds() const { return m_bounds; }
    QRectF shownArea() const { return mapToScene(viewport()->rect()).boundingRect(); }
    bool isFitting() const { return m_zoom == Zoom::Fitting; }
    bool isPressed() const { return !m_pressedAt.isNull(); }

    virtual void build(const GraphLayout &layout) = 0;
    /// The scene is about to delete them.
    virtual void forgetItems() = 0;
    virtual QSizeF largestNode() const = 0;
    virtual void showStart() = 0;
    virtual void click(QPointF point) = 0;

    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    enum class Zoom : uint8_t { Readable, Fitting, Fixed };

    void clear(const QString &message);
    qreal fittingZoom() const;
    void setZoom(qreal zoom);

    GraphLayouter *m_layouter;
    QTimer *m_slowTimer;
    QString m_message;
    QRectF m_bounds; ///< Of the graph with its margin. Empty if there is none.
    Zoom m_zoom = Zoom::Readable;
    QSize m_framedSize;
    QPoint m_pressedAt;
};

} // namespace passlens
