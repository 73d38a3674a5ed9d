#include "views/run/picture_view.h"

#include "views/common/panel.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QWheelEvent>

namespace passlens {
namespace {

constexpr int margin = 6;
constexpr qreal closestZoom = 64;
constexpr qreal gridZoom = 12;
constexpr int longStride = 10;

QBrush chequers()
{
    constexpr int side = 6;
    QPixmap tile(2 * side, 2 * side);
    tile.fill(theme().paper);
    QPainter painter(&tile);
    painter.fillRect(0, 0, side, side, theme().border);
    painter.fillRect(side, side, side, side, theme().border);
    return tile;
}

/// Shows on any picture.
void strokeWithHalo(QPainter &painter, const QPainterPath &path, const QPen &pen)
{
    painter.strokePath(path, QPen(QColor(0, 0, 0, 200), pen.widthF() + 2));
    painter.strokePath(path, pen);
}

QRectF atLeast(QRectF area, qreal side)
{
    const qreal x = std::max(side - area.width(), 0.0) / 2;
    const qreal y = std::max(side - area.height(), 0.0) / 2;
    return area.adjusted(-x, -y, x, y);
}

} // namespace

PictureView::PictureView()
{
    setFrameShape(NoFrame);
    setMinimumSize(120, 60);
    setAccessibleName(tr("Picture"));
    viewport()->setMouseTracking(true);
    viewport()->setCursor(Qt::CrossCursor);
}

void PictureView::setImage(const QImage &image, bool firstRowIsTop)
{
    if (std::exchange(m_image, image).size() != image.size()) {
        m_zoom.reset();
        m_hovered.reset();
    }
    m_firstRowIsTop = firstRowIsTop;
    fitScrollBars();
}

void PictureView::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    viewport()->update();
}

void PictureView::setMarks(std::vector<Mark> marks)
{
    m_marks = std::move(marks);
    std::ranges::stable_sort(m_marks, std::greater(), &Mark::passed); // A failure is drawn on top.
    viewport()->update();
}

void PictureView::setPicked(std::optional<QPoint> pixel)
{
    if (std::exchange(m_picked, pixel) == pixel)
        return;
    if (const QRect area = rectOf({pixel.value_or(QPoint()), QSize(1, 1)}).toAlignedRect();
        pixel && !viewport()->rect().intersects(area)) {
        const QPoint away = area.center() - viewport()->rect().center();
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + away.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() + away.y());
    }
    viewport()->update();
}

qreal PictureView::fittingZoom() const
{
    const QSizeF room = maximumViewportSize() - QSize(2 * margin, 2 * margin);
    const qreal zoom =
        std::min(room.width() / std::max(m_image.width(), 1), room.height() / std::max(m_image.height(), 1));
    return zoom >= 1 ? std::min(std::floor(zoom), closestZoom) : zoom; // Every pixel is then as large as the next.
}

qreal PictureView::zoom() const
{
    return m_zoom.value_or(fittingZoom());
}

QPoint PictureView::origin() const
{
    const QSize spare = viewport()->size() - m_image.size() * zoom();
    return {std::max(spare.width() / 2, margin) - horizontalScrollBar()->value(),
            std::max(spare.height() / 2, margin) - verticalScrollBar()->value()};
}

QRectF PictureView::rectOf(QRect pixels) const
{
    const int top = m_firstRowIsTop ? pixels.top() : m_image.height() - 1 - pixels.bottom();
    return {origin() + QPointF(pixels.left(), top) * zoom(), QSizeF(pixels.size()) * zoom()};
}

std::optional<QPoint> PictureView::pixelAt(QPointF point) const
{
    const QPointF within = (point - origin()) / zoom();
    const QPoint pixel(qFloor(within.x()),
                       m_firstRowIsTop ? qFloor(within.y()) : m_image.height() - 1 - qFloor(within.y()));
    return m_image.rect().contains(pixel) ? std::optional(pixel) : std::nullopt;
}

void PictureView::fitScrollBars()
{
    const QSize excess =
        m_zoom ? m_image.size() * zoom() + QSize(2 * margin, 2 * margin) - viewport()->size() : QSize(0, 0);
    horizontalScrollBar()->setRange(0, std::max(excess.width(), 0));
    verticalScrollBar()->setRange(0, std::max(excess.height(), 0));
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

void PictureView::zoomAround(QPointF point, int notches)
{
    const QPointF fixed = (point - origin()) / zoom();
    const qreal level = std::log2(zoom());
    const qreal wanted =
        std::min(std::exp2((notches > 0 ? std::floor(level) : std::ceil(level)) + notches), closestZoom);
    m_zoom = wanted > fittingZoom() ? std::optional(wanted) : std::nullopt;
    fitScrollBars();
    const QPoint scroll = (fixed * zoom() + QPoint(margin, margin) - point).toPoint();
    horizontalScrollBar()->setValue(scroll.x());
    verticalScrollBar()->setValue(scroll.y());
}

void PictureView::zoomBy(int notches)
{
    zoomAround(m_picked ? rectOf({*m_picked, QSize(1, 1)}).center() : viewport()->rect().center(), notches);
}

void PictureView::zoomToFit()
{
    m_zoom.reset();
    fitScrollBars();
}

void PictureView::paintEvent(QPaintEvent *)
{
    if (m_image.isNull())
        return paintPlaceholder(viewport(), m_placeholder);
    QPainter painter(viewport());
    const QRectF whole = rectOf(m_image.rect());
    painter.fillRect(whole.adjusted(-1, -1, 1, 1), theme().border);
    painter.setBrushOrigin(origin());
    painter.fillRect(whole, chequers());

    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom() < 1);
    painter.translate(m_firstRowIsTop ? whole.topLeft() : whole.bottomLeft());
    painter.scale(zoom(), m_firstRowIsTop ? zoom() : -zoom());
    painter.drawImage(0, 0, m_image);
    painter.restore();

    if (zoom() >= gridZoom)
        paintGrid(painter, whole & viewport()->rect());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Mark &mark : m_marks)
        paintMark(painter, mark);
    if (m_picked && m_image.rect().contains(*m_picked))
        paintPicked(painter);
}

void PictureView::paintGrid(QPainter &painter, const QRectF &shown) const
{
    const int side = int(zoom());
    const QColor colour(128, 128, 128, 70);
    for (int x = origin().x() + (int(shown.left()) - origin().x()) / side * side; x < shown.right(); x += side)
        painter.fillRect(QRectF(x, shown.top(), 1, shown.height()), colour);
    for (int y = origin().y() + (int(shown.top()) - origin().y()) / side * side; y < shown.bottom(); y += side)
        painter.fillRect(QRectF(shown.left(), y, shown.width(), 1), colour);
}

void PictureView::paintMark(QPainter &painter, const Mark &mark) const
{
    constexpr qreal badgeSide = 14;
    const QColor colour = mark.passed ? QColor(0x56cc7c) : QColor(0xff5a66);
    const QRectF area = atLeast(rectOf(mark.area), 7);
    QPainterPath outline;
    outline.addRect(area);
    strokeWithHalo(painter, outline, QPen(colour, 1.5, mark.passed ? Qt::SolidLine : Qt::DotLine));

    // Inside a large area, and beside a small one.
    QRectF badge(area.topLeft() + QPointF(3, 3), QSizeF(badgeSide, badgeSide));
    if (std::min(area.width(), area.height()) < 2 * badgeSide)
        badge.moveBottomLeft(area.topRight());
    badge.moveTop(std::max(badge.top(), qreal(origin().y() - margin)));
    painter.setPen(Qt::black);
    painter.setBrush(colour);
    painter.drawEllipse(badge);
    QFont font;
    font.setPixelSize(11);
    font.setBold(true);
    painter.setFont(font);
    painter.drawText(badge, Qt::AlignCenter, mark.passed ? "✓" : "✗");
}

void PictureView::paintPicked(QPainter &painter) const
{
    constexpr qreal arm = 7;
    const QRectF box = atLeast(rectOf({*m_picked, QSize(1, 1)}).adjusted(-1.5, -1.5, 1.5, 1.5), 7);
    QPainterPath sight;
    sight.addRect(box);
    for (const QPointF outwards : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
        sight.moveTo(box.center() + outwards * box.width() / 2);
        sight.lineTo(sight.currentPosition() + outwards * arm);
    }
    strokeWithHalo(painter, sight, QPen(Qt::white, 1.2));
}

void PictureView::hover(std::optional<QPoint> pixel)
{
    if (std::exchange(m_hovered, pixel) != pixel)
        emit hoverChanged();
}

bool PictureView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave)
        hover({});
    return QAbstractScrollArea::viewportEvent(event);
}

void PictureView::resizeEvent(QResizeEvent *)
{
    fitScrollBars();
}

void PictureView::mousePressEvent(QMouseEvent *event)
{
    m_draggedFrom = event->pos();
    m_dragging = false;
}

void PictureView::mouseMoveEvent(QMouseEvent *event)
{
    const QPoint moved = event->pos() - m_draggedFrom;
    if (event->buttons() && m_zoom && (m_dragging || moved.manhattanLength() >= QApplication::startDragDistance())) {
        m_dragging = true;
        m_draggedFrom = event->pos();
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - moved.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() - moved.y());
    }
    hover(pixelAt(event->position()));
    // With nothing to pan, a drag takes the picked pixel along.
    if (event->buttons() == Qt::LeftButton && !m_zoom && m_hovered)
        emit picked(*m_hovered);
}

void PictureView::mouseReleaseEvent(QMouseEvent *event)
{
    if (const std::optional<QPoint> pixel = pixelAt(event->position());
        pixel && !m_dragging && event->button() == Qt::LeftButton)
        emit picked(*pixel);
}

void PictureView::wheelEvent(QWheelEvent *event)
{
    // A touchpad sends fractions of a notch.
    m_wheel += event->angleDelta().y();
    if (const int notches = m_wheel / QWheelEvent::DefaultDeltasPerStep; notches != 0 && !m_image.isNull())
        zoomAround(event->position(), notches);
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
    hover(pixelAt(event->position()));
}

void PictureView::keyPressEvent(QKeyEvent *event)
{
    const int down = m_firstRowIsTop ? 1 : -1;
    QPoint move;
    switch (event->key()) {
    case Qt::Key_Left: move = {-1, 0}; break;
    case Qt::Key_Right: move = {1, 0}; break;
    case Qt::Key_Up: move = {0, -down}; break;
    case Qt::Key_Down: move = {0, down}; break;
    case Qt::Key_Return:
    case Qt::Key_Space: break;
    default: return QAbstractScrollArea::keyPressEvent(event);
    }
    if (m_image.isNull())
        return;
    const QPoint to = m_picked ? *m_picked + move * (event->modifiers().testFlag(Qt::ShiftModifier) ? longStride : 1)
                               : QPoint(m_image.width() / 2, m_image.height() / 2);
    m_hovered.reset();
    emit picked({std::clamp(to.x(), 0, m_image.width() - 1), std::clamp(to.y(), 0, m_image.height() - 1)});
}

} // namespace passlens
