#include "views/common/info_popup.h"

#include <QKeyEvent>
#include <QLabel>
#include <QScreen>

namespace passlens {
namespace {

class InfoPopup : public QLabel
{
public:
    explicit InfoPopup(QWidget *owner) : QLabel(owner, Qt::Popup)
    {
        setObjectName("infoPopup");
        setAttribute(Qt::WA_DeleteOnClose);
        setTextFormat(Qt::RichText);
        setTextInteractionFlags(Qt::TextSelectableByMouse);
    }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        const bool isModifier = event->key() >= Qt::Key_Shift && event->key() <= Qt::Key_Alt;
        if (isModifier || event->matches(QKeySequence::Copy))
            QLabel::keyPressEvent(event);
        else
            close();
    }

    void mousePressEvent(QMouseEvent *event) override
    {
        if (rect().contains(event->pos()))
            QLabel::mousePressEvent(event);
        else
            close();
    }
};

} // namespace

void showInfoPopup(QWidget *owner, const QRect &anchor, const QString &html, bool wraps)
{
    auto *popup = new InfoPopup(owner);
    popup->setWordWrap(wraps);
    popup->setText(html);
    popup->adjustSize();
    const QRect screen = owner->screen()->availableGeometry();
    QRect place(owner->mapToGlobal(anchor.bottomLeft() + QPoint(0, 1)), popup->size());
    if (place.bottom() > screen.bottom())
        place.moveBottom(owner->mapToGlobal(anchor.topLeft()).y() - 1);
    place.moveRight(std::min(place.right(), screen.right()));
    popup->move(std::max(place.left(), screen.left()), std::max(place.top(), screen.top()));
    popup->show();
}

} // namespace passlens
