#pragma once

#include <QString>

class QPainter;
class QPointF;

namespace passlens {

/// How often the watched invocation came to a block or took an edge.
struct VisitMark
{
    static constexpr qreal badgeHeight = 13;

    int total = -1; ///< -1 while nothing is watched.
    int done = 0;   ///< Up to the cursor.
    QString text{};

    bool isLit() const { return done > 0; }
    qreal opacity() const { return total == 0 ? 0.35 : 1; }
    qreal badgeWidth() const;
    /// Nothing, if it was never there.
    void paintBadge(QPainter &painter, QPointF centre) const;
};

} // namespace passlens
