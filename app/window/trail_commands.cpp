#include "app/window/trail_commands.h"

#include "app/window/main_window.h"
#include "views/common/panel.h"
#include "views/state/trail.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>

namespace passlens {
namespace {

QAction *addMove(QMenu *menu, const Command &command, Trail *trail, int direction)
{
    QAction *action = addCommand(menu, command, [=] { trail->go(direction); });
    action->setEnabled(false);
    QObject::connect(trail, &Trail::changed, action, [=] { action->setEnabled(trail->canGo(direction)); });
    return action;
}

} // namespace

TrailCommands::TrailCommands(MainWindow *window, QMenu *menu)
    : QObject(window),
      m_back(addMove(menu, {"go_back", tr("&Back"), {tr("Alt+Left"), Qt::Key_Back}}, &window->selection().trail(), -1)),
      m_forward(addMove(menu, {"go_forward", tr("&Forward"), {tr("Alt+Right"), Qt::Key_Forward}},
                        &window->selection().trail(), 1))
{
    qApp->installEventFilter(this);
}

bool TrailCommands::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
        return false;
    const Qt::MouseButton button = static_cast<QMouseEvent *>(event)->button();
    const auto *widget = qobject_cast<QWidget *>(watched);
    if ((button != Qt::BackButton && button != Qt::ForwardButton) || !widget || widget->window() != parent())
        return false;
    (button == Qt::BackButton ? m_back : m_forward)->trigger();
    return true;
}

} // namespace passlens
