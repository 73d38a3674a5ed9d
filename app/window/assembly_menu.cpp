#include "app/window/assembly_menu.h"

#include "app/window/main_window.h"
#include "views/code/code_view.h"
#include "views/compare/compare_panel.h"
#include "views/compare/facing_views.h"
#include "views/panels/assembly_panel.h"
#include "views/panels/ir_panel.h"
#include "views/panels/live_ranges_panel.h"

#include <QApplication>
#include <QMenuBar>

namespace passlens {

AssemblyMenu::AssemblyMenu(MainWindow *window, QMenu *menu) : QObject(window), m_window(window)
{
    menu->addActions(window->panels().assembly->actions());
    menu->addSeparator();
    const QList<QAction *> commands{
        addCommand(menu, {"next_peak", tr("&Next Peak of Register Pressure"), {tr("Ctrl+F6")}},
                   [this] { machineCode()->goToPeak(1); }),
        addCommand(menu, {"previous_peak", tr("&Previous Peak"), {tr("Ctrl+Shift+F6")}},
                   [this] { machineCode()->goToPeak(-1); }),
        addCommand(menu, {"decode_send", tr("&Decode This or the Next Send"), {tr("Alt+D")}},
                   [this] { machineCode()->decodeSend(); })};
    menu->addSeparator();
    menu->addAction(window->findChild<QAction *>("show_live_ranges"));
    menu->addActions(window->panels().liveRanges->actions());

    const auto enable = [window, commands] {
        for (QAction *command : commands)
            command->setEnabled(window->selection().machineStep() >= 0 || window->compareState().isOn());
    };
    connect(&window->selection(), &Selection::stepChanged, this, enable);
    connect(&window->compareState(), &CompareState::switched, this, enable);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *focused) { followFocus(focused); });
}

void AssemblyMenu::followFocus(QWidget *focused)
{
    if (focused && !qobject_cast<QMenuBar *>(focused) && focused->windowType() != Qt::Popup)
        m_focused = qobject_cast<CodeView *>(focused);
}

CodeView *AssemblyMenu::machineCode() const
{
    const Panels &panels = m_window->panels();
    const Selection &selection = m_window->selection();
    if (m_focused && m_focused->isVisible() && m_focused->showsMachineCode())
        return m_focused;
    for (const int side : {0, 1}) {
        if (CodeView *view = panels.comparison->views().view(side);
            panels.comparison->isInSight() && view->showsMachineCode())
            return view;
    }
    if (selection.machineStep() == selection.step() && panels.ir->isInSight())
        return panels.ir->view()->mainView();
    if (!panels.assembly->isInSight())
        m_window->docks().activate(panels.assembly);
    return panels.assembly->view();
}

} // namespace passlens
