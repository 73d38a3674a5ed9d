#include "views/graph/scene/graph_canvas.h"

#include "views/common/panel.h"
#include "views/common/text_scale.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QScrollBar>
#include <QTimer>
#include <QWheelEvent>

namespace passlens {
namespace {

constexpr qreal faintestZoom = 0.05; // Any further out, and the nodes vanish.

} // namespace

GraphCanvas::GraphCanvas() : m_layouter(new GraphLayouter(this)), m_slowTimer(new QTimer(this))
{
    setScene(new QGraphicsScene(this));
    setAccessibleName(tr("Graph"));
    setAccessibleDescription(tr("The step's code as boxes joined by arrows. The IR panel has the same code as text."));
    setFrameShape(NoFrame);
    setMinimumSize(120, 60);
    setAcceptDrops(false);
    setDragMode(ScrollHandDrag);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    const auto applyTheme = [this] { setBackgroundBrush(theme().paper); };
    applyTheme();
    connect(&Appearance::instance(), &Appearance::changed, this, applyTheme);
    followTextSize(this, [this, scale = textScale()](const QFontMetrics &) mutable {
        if (std::exchange(scale, textScale()) != textScale())
            frame();
    });

    m_slowTimer->setSingleShot(true);
    m_slowTimer->setInterval(400);
    connect(m_slowTimer, &QTimer::timeout, this, [this] { clear(tr("Laying out the graph…")); });
    connect(m_layouter, &GraphLayouter::finished, this, [this](const GraphLayout &layout) {
        clear({});
        build(layout);
    });
    connect(m_layouter, &GraphLayouter::failed, this, &GraphCanvas::showMessage);
}

void GraphCanvas::layOut(const GraphShape &shape)
{
    m_slowTimer->start();
    m_layouter->request(shape);
}

void GraphCanvas::awaitShape()
{
    m_layouter->cancel();
    m_slowTimer->start();
}

void GraphCanvas::showMessage(const QString &message)
{
    m_layouter->cancel();
    clear(message);
}

void GraphCanvas::clear(const QString &message)
{
    m_slowTimer->stop();
    m_message = message;
    forgetItems();
    scene()->clear();
    if (!message.isEmpty()) {
        m_bounds = {};
        setSceneRect(0, 0, 1, 1);
    }
    viewport()->update();
}

bool GraphCanvas::measure()
{
    const QRectF bounds = scene()->itemsBoundingRect().adjusted(-margin, -margin, margin, margin);
    return std::exchange(m_bounds, bounds) != bounds;
}

void GraphCanvas::frame()
{
    if (m_bounds.isEmpty())
        return;
    setSceneRect(m_bounds);
    if (m_zoom == Zoom::Fitting) {
        setZoom(std::min(fittingZoom(), 1.5));
    } else if (m_zoom == Zoom::Readable) {
        // If the whole graph cannot be both in view and readable, its largest node should be, with its edges.
        const QSizeF largest = largestNode() + QSizeF(2 * margin, 6 * margin);
        const int room = height() - viewportMargins().bottom();
        const qreal forNode = std::min({width() / largest.width(), room / largest.height(), 0.9 * textScale()});
        const qreal least = readableZoom * textScale();
        setZoom(std::clamp(fittingZoom() >= least ? fittingZoom() : forNode, least, textScale()));
    }
    showStart();
}

void GraphCanvas::pin(QPointF point, QPoint place)
{
    const QPointF corner = point - QPointF(place) / zoom();
    setSceneRect(m_bounds.united({corner, QSizeF(maximumViewportSize() - QSize(1, 1)) / zoom()}));
    const QPoint excess = mapFromScene(point) - place;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + excess.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + excess.y());
}

qreal GraphCanvas::fittingZoom() const
{
    const QSize room = maximumViewportSize() - QSize(2, 2);
    return m_bounds.isEmpty() ? 1 : std::min(room.width() / m_bounds.width(), room.height() / m_bounds.height());
}

void GraphCanvas::setZoom(qreal zoom)
{
    const qreal bounded = std::clamp(zoom, std::clamp(fittingZoom(), faintestZoom, 0.2), 3.0);
    setTransform(QTransform::fromScale(bounded, bounded));
}

void GraphCanvas::zoomBy(qreal factor)
{
    m_zoom = Zoom::Fixed;
    setZoom(zoom() * factor);
}

void GraphCanvas::zoomToFit()
{
    m_zoom = Zoom::Fitting;
    frame();
}

void GraphCanvas::resetZoom()
{
    m_zoom = Zoom::Readable;
    frame();
}

void GraphCanvas::mousePressEvent(QMouseEvent *event)
{
    m_pressedAt = event->pos();
    QGraphicsView::mousePressEvent(event);
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    QGraphicsView::mouseReleaseEvent(event);
    const bool dragged = (event->pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance();
    if (event->button() == Qt::LeftButton && !dragged)
        click(mapToScene(event->pos()));
    m_pressedAt = {};
}

void GraphCanvas::wheelEvent(QWheelEvent *event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        return QGraphicsView::wheelEvent(event);
    setTransformationAnchor(AnchorUnderMouse);
    zoomBy(std::pow(1.0015, event->angleDelta().y()));
    setTransformationAnchor(AnchorViewCenter);
}

void GraphCanvas::paintEvent(QPaintEvent *event)
{
    QGraphicsView::paintEvent(event);
    if (!m_message.isEmpty())
        paintPlaceholder(viewport(), m_message);
}

void GraphCanvas::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    // A scroll bar that comes or goes resizes only the viewport, and a new zoom could send it away again.
    if (std::exchange(m_framedSize, size()) != size() && m_zoom != Zoom::Fixed)
        frame();
}

} // namespace passlens
