#include "app/docks.h"

#include "app/settings.h"
#include "views/panels/assembly_panel.h"
#include "views/panels/graph_panel.h"
#include "views/panels/ir_panel.h"
#include "views/panels/problems_panel.h"
#include "views/panels/source_panel.h"
#include "views/panels/steps_panel.h"
#include "views/panels/uses_panel.h"

#include <QApplication>
#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QToolButton>

namespace passlens {
namespace {

QDockWidget *dockOf(const Panel *panel)
{
    return static_cast<QDockWidget *>(panel->parentWidget());
}

} // namespace

Panels::Panels(Selection *selection)
    : source(new SourcePanel(selection)), steps(new StepsPanel(selection)), ir(new IrPanel(selection)),
      assembly(new AssemblyPanel(selection)), problems(new ProblemsPanel), graph(new GraphPanel(selection)),
      uses(new UsesPanel(selection))
{}

QList<Panel *> Panels::all() const
{
    return {source, steps, ir, assembly, problems, graph, uses};
}

Docks::Docks(QMainWindow *window, const Panels &panels) : m_window(window), m_panels(panels)
{
    window->setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    for (Panel *panel : panels.all())
        addDock(panel);
}

void Docks::addDock(Panel *panel)
{
    auto *dock = new QDockWidget(panel->windowTitle());
    dock->setObjectName(panel->objectName() + "_dock");
    dock->setWidget(panel);
    dock->setTitleBarWidget(panel->titleBar());
    m_window->addDockWidget(Qt::LeftDockWidgetArea, dock);

    QAction *maximise =
        addCommand(dock, {"maximise", tr("Maximise or restore (F11)"), {}}, [this, panel] { toggleMaximised(panel); });
    maximise->setIcon(themedIcon("maximise", &Theme::faint));
    panel->titleBar()->layout()->addWidget(buttonFor(maximise));
}

void Docks::reset()
{
    m_unmaximised.clear();
    for (const Panel *panel : m_panels.all()) {
        dockOf(panel)->setFloating(false);
        m_window->removeDockWidget(dockOf(panel));
    }
    const QList<QDockWidget *> columns{dockOf(m_panels.source), dockOf(m_panels.steps), dockOf(m_panels.ir),
                                       dockOf(m_panels.assembly)};
    for (QDockWidget *column : columns) {
        m_window->addDockWidget(Qt::LeftDockWidgetArea, column, Qt::Horizontal);
        column->show();
    }

    const auto putBelow = [&](const Panel *upper, const Panel *lower, int percent) {
        m_window->splitDockWidget(dockOf(upper), dockOf(lower), Qt::Vertical);
        dockOf(lower)->show();
        const int room = m_window->height() - 90;
        m_window->resizeDocks({dockOf(upper), dockOf(lower)}, {room * (100 - percent) / 100, room * percent / 100},
                              Qt::Vertical);
    };
    putBelow(m_panels.source, m_panels.problems, 17);
    putBelow(m_panels.ir, m_panels.graph, 43);
    putBelow(m_panels.assembly, m_panels.uses, 30);

    // Names of passes need the same width in any window.
    const int steps = m_window->fontMetrics().horizontalAdvance('0') * 38;
    const int rest = m_window->width() - steps;
    m_window->resizeDocks(columns, {rest * 28 / 100, steps, rest * 39 / 100, rest * 33 / 100}, Qt::Horizontal);
}

void Docks::restore(const QByteArray &state)
{
    if (!m_window->restoreState(state, Settings::formatVersion))
        reset();
}

QByteArray Docks::state() const
{
    return m_unmaximised.isEmpty() ? m_window->saveState(Settings::formatVersion) : m_unmaximised;
}

void Docks::unmaximise()
{
    if (!m_unmaximised.isEmpty())
        restore(std::exchange(m_unmaximised, {}));
}

void Docks::activate(Panel *panel)
{
    if (!panel->isVisible())
        unmaximise();
    dockOf(panel)->show();
    dockOf(panel)->raise();
    panel->activateWindow();
    panel->setFocus();
}

void Docks::toggleMaximised(Panel *panel)
{
    if (!m_unmaximised.isEmpty())
        return unmaximise();
    m_unmaximised = state();
    dockOf(panel)->setFloating(false);
    for (const Panel *other : m_panels.all())
        dockOf(other)->setVisible(other == panel);
    panel->setFocus();
}

Panel *Docks::focusedPanel() const
{
    for (Panel *panel : m_panels.all()) {
        if (panel->isAncestorOf(QApplication::focusWidget()))
            return panel;
    }
    return m_panels.ir;
}

} // namespace passlens
