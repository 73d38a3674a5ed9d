#include "app/window/command_palette.h"

#include "app/window/main_window.h"
#include "views/common/text.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>

namespace passlens {
namespace {

constexpr int widthInCharacters = 116;
constexpr int heightInLines = 30;
constexpr int margin = 12;
/// For any other reason, a field that loses the keyboard drops its selection.
constexpr Qt::FocusReason passingBy = Qt::PopupFocusReason;

} // namespace

CommandPalette::CommandPalette(MainWindow *window)
    : EntryFinder(tr("Type a command, an example or a step"), tr("Commands"), window), m_window(window)
{
    setObjectName("palette");
    hide();
    window->installEventFilter(this);
    connect(this, &EntryFinder::chosen, this, [this](const MenuEntry &entry) {
        dismiss();
        entry.run();
    });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *focused) {
        if (focused && !isAncestorOf(focused))
            hide();
    });
    connect(&window->selection(), &Selection::resultChanged, this, [this] {
        if (isVisible())
            setEntries(m_commands + stepEntries());
    });
}

void CommandPalette::open()
{
    if (isVisible())
        return dismiss();
    m_formerFocus = QApplication::focusWidget();
    m_commands = menuEntries(*m_window->menuBar());
    m_commands.removeIf([](const MenuEntry &entry) { return !entry.isEnabled || entry.id == "command_palette"; });
    field()->clear();
    setEntries(m_commands + stepEntries());
    place();
    show();
    raise();
    m_window->activateWindow(); // A floating panel may have had the keyboard.
    field()->setFocus(passingBy);
}

QList<MenuEntry> CommandPalette::stepEntries() const
{
    Selection *selection = &m_window->selection();
    QList<MenuEntry> entries;
    if (!selection->stage())
        return entries;
    for (int index = 0; const Step &step : selection->stage()->steps) {
        entries << MenuEntry{.title = toQString(step.pass),
                             .path = joinedPath(tr("Go to Step %1").arg(index), translated(step.group)),
                             .id = QString("step_%1").arg(index),
                             .isChecked = index == selection->step(),
                             .isMinor = !step.changed,
                             .run = [selection, index] { selection->seekStep(index); }};
        ++index;
    }
    return entries;
}

void CommandPalette::place()
{
    const int top = m_window->menuBar()->height() + margin;
    const QSize wanted(widthInCharacters * fontMetrics().horizontalAdvance('0'),
                       heightInLines * fontMetrics().lineSpacing());
    resize(wanted.boundedTo(m_window->size() - QSize(2 * margin, top + margin)));
    move((m_window->width() - width()) / 2, top);
}

void CommandPalette::dismiss()
{
    const QPointer<QWidget> former = m_formerFocus;
    if (former && former->window() != m_window) {
        // The desktop activates a window when it sees fit, and the command must find the keyboard there now.
        former->activateWindow();
        QT_IGNORE_DEPRECATIONS(QApplication::setActiveWindow(former->window());)
    }
    if (former)
        former->setFocus(passingBy);
    hide();
}

bool CommandPalette::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == parent()) {
        if (event->type() == QEvent::Resize)
            place();
        return false;
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape) {
        dismiss();
        return true;
    }
    return EntryFinder::eventFilter(watched, event);
}

} // namespace passlens
