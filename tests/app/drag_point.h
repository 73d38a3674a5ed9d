#pragma once

#include <QDragEnterEvent>

#include <type_traits>

namespace passlens {

/// The place of a drag. Older versions of Qt take only a QPoint, which newer ones deprecate.
using DragPoint = std::conditional_t<std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData *,
                                                             Qt::MouseButtons, Qt::KeyboardModifiers>,
                                     QPointF, QPoint>;

} // namespace passlens
