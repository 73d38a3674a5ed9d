#pragma once

#include "views/graph/overlay/overlay.h"
#include "views/graph/scene/graph_layout.h"

#include <QGraphicsItem>

// The items that overlays add to the scene. Each takes its colours from the theme when it is painted.
namespace passlens {

/// A row of a block that belongs to an overlay, with the tags that the selection gives it.
class NoteItem : public QGraphicsItem
{
public:
    /// The width that a block needs for the note and any of its tags.
    static qreal widthFor(const BlockNote &note, qreal roomForTags);
    static qreal widthOfTags(const QStringList &tags);
    /// For a narrow block. A long tag keeps only its symbol, if it has one; its frame or band says the rest.
    static QStringList shortened(const QStringList &tags);

    NoteItem(OverlayKind kind, BlockNote note, const QRectF &area, QGraphicsItem *block);

    /// With its tags in brackets.
    QString text() const;
    void addTag(const OverlayMarks::Tag &tag);
    void clearTags();

    QRectF boundingRect() const override { return m_area; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    OverlayKind m_kind;
    BlockNote m_note;
    QRectF m_area;
    QStringList m_tags;
    QStringList m_tips; ///< Of the tags.
};

/// A frame around a block, a band under an edge, the region of a loop or an arrow of the dominator tree.
class PathMark : public QGraphicsItem
{
public:
    PathMark(OverlayKind kind, MarkShape shape, GraphLayout::Route route, const QString &tip);

    MarkShape markShape() const { return m_shape; }

    QRectF boundingRect() const override;
    QPainterPath shape() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    OverlayKind m_kind;
    MarkShape m_shape;
    GraphLayout::Route m_route;
};

/// A word on an edge.
class LabelMark : public QGraphicsItem
{
public:
    LabelMark(OverlayKind kind, QString text, QPointF centre, const QString &tip);

    QRectF boundingRect() const override { return m_area; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    OverlayKind m_kind;
    QString m_text;
    QRectF m_area;
};

} // namespace passlens
