#pragma once

#include "views/graph/overlay/mark_style.h"

#include <QCoreApplication>
#include <QGraphicsItem>
#include <QWidget>

namespace passlens {

/// A sample of each mark, in rows that wrap, and under them what the overlays say of the selection.
class Legend
{
    Q_DECLARE_TR_FUNCTIONS(Legend)

public:
    Legend() = default;
    /// The tree has no control edges or regions to explain.
    Legend(const OverlayKinds &kinds, bool isTree);

    bool isEmpty() const { return m_entries.empty(); }
    qreal heightOfSamples(qreal width) const;
    qreal heightOfCaption(qreal width) const;
    /// A caption that is too long for the area is cut short.
    void paint(QPainter &painter, const QRectF &area) const;
    QString tipAt(QPointF point, qreal width) const;

    QString caption;

private:
    struct Entry
    {
        OverlayKind kind;
        MarkShape shape;
        QString text;
        QString tip;
        QString word{}; ///< The sample of a word.
    };

    static std::vector<Entry> entriesOf(OverlayKind kind);
    static qreal sampleWidth(const Entry &entry);
    static void paintSample(QPainter &painter, const Entry &entry, const QRectF &area);
    std::vector<QRectF> placeEntries(qreal width) const;

    std::vector<Entry> m_entries;
};

/// The legend under the view, where it stays in sight and covers nothing.
class LegendBar : public QWidget
{
public:
    using QWidget::QWidget;

    const Legend &legend() const { return m_legend; }
    void setLegend(Legend legend);
    void setCaption(const QString &caption);
    /// It does not depend on the caption, so that a click does not move the graph.
    int heightFor(int width, int captionLines) const;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    Legend m_legend;
};

/// The legend under the graph in its scene. It shows only where the scene is rendered without a view, as in an export.
class LegendItem : public QGraphicsItem
{
public:
    LegendItem(Legend legend, const QRectF &graph);

    QRectF boundingRect() const override { return m_area; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    Legend m_legend;
    QRectF m_area;
};

} // namespace passlens
