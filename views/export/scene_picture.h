#pragma once

#include <QByteArray>
#include <QImage>

class QGraphicsScene;

namespace passlens {

constexpr int maxPictureSide = 16'384;
constexpr int maxPicturePixels = 64'000'000;

// Each draws all the items of a scene, on the theme's paper.

QByteArray sceneSvg(QGraphicsScene &scene);
/// At twice the scene's size, or as much less as the limits ask. Null if text would be too small to read.
QImage sceneImage(QGraphicsScene &scene);

} // namespace passlens
