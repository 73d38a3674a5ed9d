#include "views/common/text_scale.h"

#include "views/common/theme.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWheelEvent>

namespace passlens {
namespace {

constexpr QSizeF usualNeed(1000, 560); ///< What the window's panels need at the usual size.
constexpr qreal smallestScale = 0.75;
constexpr qreal scaleOnAnyScreen = 4.0 / 3;

} // namespace

qreal textScale()
{
    const QSize screen = QGuiApplication::primaryScreen()->size();
    const qreal fitting = std::min(screen.width() / usualNeed.width(), screen.height() / usualNeed.height());
    return std::clamp(qreal(Appearance::instance().codeSize()) / Appearance::defaultCodeSize, smallestScale,
                      std::max(fitting, scaleOnAnyScreen));
}

QFont tableCodeFont()
{
    QFont font = Appearance::instance().codeFont();
    font.setPointSizeF(Appearance::defaultCodeSize * textScale());
    return font;
}

void followTextSize(const QObject *owner, const std::function<void(const QFontMetrics &)> &fit)
{
    const auto measure = [fit] { fit(QFontMetrics(QFont())); };
    measure();
    QObject::connect(&Appearance::instance(), &Appearance::changed, owner, measure);
}

void zoomText(const QWheelEvent &event)
{
    static int turned = 0;
    turned += event.angleDelta().y();
    const int notches = turned / QWheelEvent::DefaultDeltasPerStep;
    turned %= QWheelEvent::DefaultDeltasPerStep;
    Appearance::instance().setCodeSize(Appearance::instance().codeSize() + notches);
}

} // namespace passlens
