#pragma once

#include <QAbstractScrollArea>

#include <optional>

namespace passlens {

/// An image whose pixels stay square and sharp at any zoom, and can be picked. Points are pixels of the image,
/// counted from its first row.
class PictureView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    struct Mark
    {
        QRect area;
        bool passed = true;
    };

    PictureView();

    const QImage &image() const { return m_image; }
    void setImage(const QImage &image, bool firstRowIsTop);
    void setPlaceholder(const QString &text);
    void setMarks(std::vector<Mark> marks);
    void setPicked(std::optional<QPoint> pixel);
    std::optional<QPoint> pickedPixel() const { return m_picked; }
    std::optional<QPoint> hovered() const { return m_hovered; }

    /// In the viewport.
    QRectF rectOf(QRect pixels) const;
    qreal zoom() const;
    /// Keeps the picked pixel in its place.
    void zoomBy(int notches);
    void zoomToFit();

signals:
    void hoverChanged();
    void picked(QPoint pixel);

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    qreal fittingZoom() const;
    QPoint origin() const;
    std::optional<QPoint> pixelAt(QPointF point) const;
    void zoomAround(QPointF point, int notches);
    void fitScrollBars();
    void hover(std::optional<QPoint> pixel);
    void paintGrid(QPainter &painter, const QRectF &shown) const;
    void paintMark(QPainter &painter, const Mark &mark) const;
    void paintPicked(QPainter &painter) const;

    QImage m_image;
    bool m_firstRowIsTop = true;
    QString m_placeholder;
    std::vector<Mark> m_marks;
    std::optional<QPoint> m_picked;
    std::optional<QPoint> m_hovered;
    std::optional<qreal> m_zoom; ///< Without one the image fits.
    QPoint m_draggedFrom;
    bool m_dragging = false;
    int m_wheel = 0;
};

} // namespace passlens
