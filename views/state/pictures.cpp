#include "views/state/pictures.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QImageReader>

#include <bit>
#include <cmath>

namespace passlens {
namespace {

using Channels = std::array<double, 4>;

/// A texture's first level as one flat picture.
class Texels
{
public:
    explicit Texels(const exec::Texture &texture)
        : m_level(texture.levels.front()), m_samples(texture.samples), m_base(exec::baseTypeOf(texture.format))
    {}

    QSize size() const { return {int(m_level.size[0]), int(m_level.size[1] * m_level.size[2])}; }
    BaseType base() const { return m_base; }
    const exec::Words4 &words(int x, int y) const
    {
        return m_level.texels[(size_t(y) * m_level.size[0] + size_t(x)) * m_samples];
    }

    Channels at(int x, int y) const
    {
        Channels channels;
        std::ranges::transform(words(x, y), channels.begin(), [&](uint32_t word) {
            return m_base == BaseType::Float ? double(std::bit_cast<float>(word))
                   : m_base == BaseType::Int ? double(int32_t(word))
                                             : double(word);
        });
        return channels;
    }

    /// The value that is shown at full brightness.
    double white() const
    {
        double largest = 1;
        for (int y = 0; m_base != BaseType::Float && y < size().height(); ++y) {
            for (int x = 0; x < size().width(); ++x) {
                const Channels texel = at(x, y);
                largest = std::max({largest, texel[0], texel[1], texel[2]});
            }
        }
        return largest;
    }

private:
    const exec::Texture::Level &m_level;
    size_t m_samples;
    BaseType m_base;
};

QRgb colourOf(const Channels &texel, double white)
{
    const auto level = [&](double value) { return value > 0 ? qRound(std::min(value / white, 1.0) * 255) : 0; };
    return qRgb(level(texel[0]), level(texel[1]), level(texel[2]));
}

/// Infinite where only one side is a number.
double distance(const Channels &a, const Channels &b)
{
    double largest = 0;
    for (size_t i = 0; i < a.size(); ++i) {
        if (a[i] != b[i] && !(std::isnan(a[i]) && std::isnan(b[i])))
            largest = std::isnan(a[i] - b[i]) ? INFINITY : std::max(largest, std::abs(a[i] - b[i]));
    }
    return largest;
}

/// From magenta through orange to pale yellow, ever lighter.
QRgb glow(double share)
{
    return qRgb(qRound(std::min(200 + 150 * share, 255.0)), qRound(30 + 215 * share),
                qRound(40 + 260 * std::abs(share - 0.5)));
}

struct Pictures
{
    Q_DECLARE_TR_FUNCTIONS(Pictures)
};

std::shared_ptr<const exec::Texture> toTexture(const QImage &image)
{
    exec::Texture texture =
        exec::Texture::make(Dim::D2, false, ImageFormat::Rgba8, {uint32_t(image.width()), uint32_t(image.height()), 1});
    const auto word = [](int level) { return std::bit_cast<uint32_t>(float(level) / 255); };
    auto texel = texture.levels.front().texels.begin();
    for (int y = 0; y < image.height(); ++y) {
        const auto *row = reinterpret_cast<const QRgb *>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x)
            *texel++ = {word(qRed(row[x])), word(qGreen(row[x])), word(qBlue(row[x])), word(qAlpha(row[x]))};
    }
    return std::make_shared<const exec::Texture>(std::move(texture));
}

} // namespace

Rendering render(const exec::Texture &texture)
{
    const Texels texels(texture);
    const double white = texels.white();
    Rendering rendering{QImage(texels.size(), QImage::Format_ARGB32_Premultiplied)};
    for (int y = 0; y < texels.size().height(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(rendering.image.scanLine(y));
        for (int x = 0; x < texels.size().width(); ++x) {
            const Channels texel = texels.at(x, y);
            row[x] = texels.words(x, y) == exec::Words4{} ? 0 : colourOf(texel, white);
            rendering.isBlank = rendering.isBlank && row[x] == 0;
            if (std::ranges::none_of(texel, [](double value) { return std::isnan(value); }))
                continue;
            row[x] = (x / 4 + y / 4) % 2 == 0 ? qRgb(255, 0, 220) : qRgb(40, 0, 40);
            if (rendering.nans++ == 0)
                rendering.firstNan = {x, y};
        }
    }
    return rendering;
}

std::optional<Difference> compare(const exec::Texture &before, const exec::Texture &after)
{
    const Texels first(before);
    const Texels second(after);
    if (first.size() != second.size() || first.base() != second.base())
        return std::nullopt;
    Difference difference{QImage(second.size(), QImage::Format_RGB32)};
    for (int y = 0; y < second.size().height(); ++y) {
        for (int x = 0; x < second.size().width(); ++x) {
            const double apart = distance(first.at(x, y), second.at(x, y));
            difference.count += apart > 0;
            if (std::isfinite(apart))
                difference.largest = std::max(difference.largest, apart);
        }
    }
    const double white = second.white();
    for (int y = 0; y < second.size().height(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(difference.image.scanLine(y));
        for (int x = 0; x < second.size().width(); ++x) {
            const double apart = distance(first.at(x, y), second.at(x, y));
            const int grey = 16 + qGray(colourOf(second.at(x, y), white)) / 5;
            row[x] = apart == 0 ? qRgb(grey, grey, grey) : glow(std::isfinite(apart) ? apart / difference.largest : 1);
        }
    }
    return difference;
}

QString texelText(const exec::Texture &texture, QPoint point)
{
    const Texels texels(texture);
    QStringList channels;
    for (const double value : texels.at(point.x(), point.y()))
        channels << (std::isnan(value) ? "NaN"
                                       : QString::number(value, 'g', texels.base() == BaseType::Float ? 4 : 10));
    return channels.join("  ");
}

LoadedPicture loadPicture(const QString &path, bool firstRowIsTop)
{
    const QString name = QFileInfo(path).fileName();
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size();
        qint64(size.width()) * size.height() > LoadedPicture::mostMegapixels * 1'000'000) {
        return {.error = Pictures::tr("“%1” has %2×%3 pixels. The limit is %4 million.")
                             .arg(name, QString::number(size.width()), QString::number(size.height()),
                                  QString::number(LoadedPicture::mostMegapixels))};
    }
    QImage image = reader.read();
    if (image.isNull())
        return {.error = Pictures::tr("“%1” cannot be read: %2.").arg(name, reader.errorString())};
    const QSize room(LoadedPicture::longestSide, LoadedPicture::longestSide);
    const bool scaled = image.size().boundedTo(room) != image.size();
    if (scaled) {
        image = image.scaled(image.size().scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
    }
    return {toTexture(flippedIf(!firstRowIsTop, image.convertToFormat(QImage::Format_ARGB32))),
            (scaled ? Pictures::tr("%1, scaled to %2×%3") : Pictures::tr("%1, %2×%3"))
                .arg(name, QString::number(image.width()), QString::number(image.height()))};
}

QImage thumbnailOf(const exec::Texture &texture, int side)
{
    const Texels texels(texture);
    QImage image(2 * side, 2 * side, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Channels texel =
                texels.at(x * texels.size().width() / image.width(), y * texels.size().height() / image.height());
            image.setPixel(x, y, colourOf(texel, 1));
        }
    }
    return image.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage flippedIf(bool flips, const QImage &image)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
    return flips ? image.flipped() : image;
#else
    return image.mirrored(false, flips);
#endif
}

} // namespace passlens
