#include "views/export/scene_picture.h"

#include "views/common/theme.h"

#include <QBuffer>
#include <QGraphicsScene>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>
#include <QSvgGenerator>

#include <cmath>

namespace passlens {
namespace {

constexpr int margin = 12;
constexpr int pixelsPerInch = 96;
constexpr qreal wantedScale = 2;
constexpr qreal leastScale = 0.75;

QRect areaOf(const QGraphicsScene &scene)
{
    return scene.itemsBoundingRect().toAlignedRect().adjusted(-margin, -margin, margin, margin);
}

void draw(QGraphicsScene &scene, QPaintDevice &device, QSize size)
{
    QPainter painter(&device);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.fillRect(QRect({}, size), theme().paper);
    scene.render(&painter, QRect({}, size), areaOf(scene));
}

/// Qt's SVG generator ignores clipping before 6.7. This stands in front of one, and cuts each shape to the clip.
class ClippingEngine : public QPaintEngine
{
public:
    explicit ClippingEngine(QPaintDevice *target) : QPaintEngine(AllFeatures), m_target(target) {}

    bool begin(QPaintDevice *) override { return m_painter.begin(m_target); }
    bool end() override { return m_painter.end(); }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState &) override {}

    void drawPath(const QPainterPath &path) override
    {
        const bool isCut = painter()->hasClipping() && painter()->brush().style() != Qt::NoBrush &&
                           !painter()->clipBoundingRect().contains(path.boundingRect());
        target().drawPath(isCut ? path.intersected(painter()->clipPath()) : path);
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF *points, int count, PolygonDrawMode mode) override
    {
        if (mode == PolylineMode)
            target().drawPolyline(points, count);
        else
            target().drawPolygon(points, count);
    }

    void drawPixmap(const QRectF &area, const QPixmap &pixmap, const QRectF &part) override
    {
        target().drawPixmap(area, pixmap, part);
    }

    void drawTextItem(const QPointF &point, const QTextItem &item) override
    {
        // XML has no way to spell these, and a shader's names may hold them.
        static const QRegularExpression notInXml(R"([\x00-\x1f\x{fffe}\x{ffff}])");
        target().setFont(item.font());
        m_painter.drawText(point, item.text().replace(notInXml, QChar(QChar::ReplacementCharacter)));
    }

private:
    QPainter &target()
    {
        m_painter.setPen(painter()->pen());
        m_painter.setBrush(painter()->brush());
        m_painter.setOpacity(painter()->opacity());
        m_painter.setTransform(painter()->combinedTransform());
        return m_painter;
    }

    QPaintDevice *m_target;
    QPainter m_painter;
};

class ClippingSvg : public QPaintDevice
{
public:
    explicit ClippingSvg(QSvgGenerator *generator) : m_engine(generator), m_size(generator->size()) {}

    QPaintEngine *paintEngine() const override { return &m_engine; }

protected:
    int metric(PaintDeviceMetric metric) const override
    {
        switch (metric) {
        case PdmWidth: return m_size.width();
        case PdmHeight: return m_size.height();
        case PdmDpiX:
        case PdmDpiY: return pixelsPerInch;
        case PdmDevicePixelRatio: return 1;
        default: return QPaintDevice::metric(metric);
        }
    }

private:
    mutable ClippingEngine m_engine;
    QSize m_size;
};

} // namespace

QByteArray sceneSvg(QGraphicsScene &scene)
{
    const QSize size = areaOf(scene).size();
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(pixelsPerInch);
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    generator.setTitle("PassLens");
    ClippingSvg device(&generator);
    draw(scene, device, size);
    // The reader may lack our font, and the columns need one of fixed width. Qt's own reader takes no list of fonts.
    const QByteArray family = Appearance::instance().codeFont().family().toUtf8();
    return buffer.buffer().replace("font-family=\"" + family + '"', "font-family=\"monospace\"");
}

QImage sceneImage(QGraphicsScene &scene)
{
    const QSizeF size = areaOf(scene).size();
    const qreal scale = std::min({wantedScale, maxPictureSide / std::max(size.width(), size.height()),
                                  std::sqrt(maxPicturePixels / (size.width() * size.height()))});
    if (scale < leastScale)
        return {};
    QImage image(int(size.width() * scale), int(size.height() * scale), QImage::Format_RGB32);
    draw(scene, image, image.size());
    return image;
}

} // namespace passlens
