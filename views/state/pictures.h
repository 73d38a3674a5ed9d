#pragma once

#include "compiler/exec/preview/input_limits.h"
#include "compiler/exec/texture/texture.h"

#include <QImage>

#include <memory>
#include <optional>

// Between textures and images. Any thread may call these.
namespace passlens {

/// A texture's first level, with its first row at the top and its layers one below another. Alpha is not shown, except
/// that a texel of all zeros is transparent.
struct Rendering
{
    QImage image{};
    int nans = 0; ///< Texels with a NaN. They are chequered.
    QPoint firstNan{};
    bool isBlank = true; ///< Every texel is transparent.
};

Rendering render(const exec::Texture &texture);

/// Texels that differ glow, the largest difference most. The others are a dark grey copy.
struct Difference
{
    QImage image{};
    int count = 0;
    double largest = 0; ///< In any channel, among the finite ones.
};

/// Empty if the sizes or the types are not the same.
std::optional<Difference> compare(const exec::Texture &before, const exec::Texture &after);

/// The channels of the texel at a point of the rendering.
QString texelText(const exec::Texture &texture, QPoint point);

struct LoadedPicture
{
    static constexpr int longestSide = exec::longestPictureSide;
    static constexpr int mostMegapixels = 64;

    std::shared_ptr<const exec::Texture> texture{}; ///< Null if there is an error.
    QString description{};                          ///< Its name and size.
    QString error{};
};

/// A picture that has more than `longestSide` pixels on a side is scaled down.
LoadedPicture loadPicture(const QString &path, bool firstRowIsTop);
/// A few samples of a texture, so that it takes no time whatever the size.
QImage thumbnailOf(const exec::Texture &texture, int side);
/// Swaps top and bottom.
QImage flippedIf(bool flips, const QImage &image);

} // namespace passlens
