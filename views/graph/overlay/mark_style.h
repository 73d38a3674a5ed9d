#pragma once

#include "views/graph/overlay/overlay_kind.h"

#include <QFont>
#include <QPen>

class QPainter;

// How each mark looks, in the graph and in its legend alike. No two differ by colour alone.
namespace passlens {

enum class MarkShape : uint8_t {
    Arrow,
    SolidFrame,
    DottedFrame,
    DashedFrame,
    HatchedFrame,
    Region,
    Band,
    HatchedBand,
    Word,
    FaintWord,
};

QColor colourOf(OverlayKind kind);
QPen penOf(OverlayKind kind, MarkShape shape);
QBrush regionBrush();

/// A hollow head, where control has a filled one.
void paintArrow(QPainter &painter, const QPainterPath &path, QPointF tip);

constexpr qreal pillHeight = 14;
QFont pillFont();
qreal pillWidth(const QString &text);
/// A word on a rounded ground of the overlay's colour. A faint one has no ground.
void paintPill(QPainter &painter, QPointF leftMiddle, const QString &text, OverlayKind kind, bool isFaint = false);

} // namespace passlens
