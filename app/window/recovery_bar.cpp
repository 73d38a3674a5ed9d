#include "app/window/recovery_bar.h"

#include "views/common/theme.h"

#include <QToolButton>

namespace passlens {

RecoveryBar::RecoveryBar(const char *id, const QString &name, QWidget *window) : NoteBar(id, name, window)
{
    const auto colour = [this] {
        setStyleSheet(
            QString("QToolBar { background: %1; padding: 0 4px; }").arg(theme().wash(theme().warning, 0.18f).name()));
    };
    colour();
    connect(&Appearance::instance(), &Appearance::changed, this, colour);
}

QAction *RecoveryBar::addButton(const QString &text, QAction *command)
{
    auto *button = new QToolButton;
    button->setObjectName("framed");
    button->setText(text);
    button->setToolTip(command->toolTip());
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QToolButton::clicked, command, &QAction::trigger);
    return addWidget(button);
}

void RecoveryBar::addHideButton()
{
    addCloseButton(tr("Hide"), [this] { dismiss(); });
}

void RecoveryBar::say(const QString &title, const QString &text)
{
    setText(title, text);
    setOpen(true);
}

} // namespace passlens
