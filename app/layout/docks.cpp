#include "app/layout/docks.h"

#include "app/common/settings.h"
#include "views/compare/aligned_steps_panel.h"
#include "views/compare/compare_panel.h"
#include "views/compare/differing_keys_panel.h"
#include "views/follow/history_panel.h"
#include "views/follow/search_panel.h"
#include "views/lessons/lesson_panel.h"
#include "views/matrix/matrix_panel.h"
#include "views/panels/assembly_panel.h"
#include "views/panels/bindings_panel.h"
#include "views/panels/graph_panel.h"
#include "views/panels/inputs_panel.h"
#include "views/panels/ir_panel.h"
#include "views/panels/live_ranges_panel.h"
#include "views/panels/options_panel.h"
#include "views/panels/preview_panel.h"
#include "views/panels/problems_panel.h"
#include "views/panels/source_panel.h"
#include "views/panels/step_chart_panel.h"
#include "views/panels/steps_panel.h"
#include "views/panels/uses_panel.h"
#include "views/pipeline/ir_edit_panel.h"
#include "views/pipeline/pipeline_panel.h"
#include "views/profile/profile_panel.h"

#include <QApplication>
#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QPointer>
#include <QTimer>
#include <QToolButton>

namespace passlens {
namespace {

constexpr int widestIrPercent = 56;
constexpr int lessonDigits = 58;
constexpr int widestLessonPercent = 27;

QDockWidget *dockOf(const Panel *panel)
{
    return static_cast<QDockWidget *>(panel->parentWidget());
}

} // namespace

Docks::Docks(QMainWindow *window, const Panels &panels) : m_window(window), m_panels(panels)
{
    window->setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    for (Panel *panel : panels.all())
        addDock(panel);
    addDock(panels.lesson);
    dockOf(panels.lesson)->hide();
    connect(panels.ir, &IrPanel::widthWanted, this, &Docks::widenIr);
}

void Docks::addDock(Panel *panel)
{
    auto *dock = new QDockWidget(panel->windowTitle(), m_window);
    dock->setObjectName(panel->objectName() + "_dock");
    dock->setWidget(panel);
    dock->setTitleBarWidget(panel->titleBar());
    connect(dock, &QDockWidget::visibilityChanged, panel, &Panel::sightChanged, Qt::QueuedConnection);
    connect(panel, &Panel::activationWanted, this, [this, panel] { activate(panel); });

    QAction *maximise =
        addCommand(dock, {"maximise", tr("Maximise or restore (F11)"), {}}, [this, panel] { toggleMaximised(panel); });
    maximise->setIcon(themedIcon("maximise", &Theme::faint));
    panel->addDockTool(buttonFor(maximise));
}

void Docks::reset(PanelLayout layout)
{
    m_layout = layout;
    m_unmaximised.clear();
    m_resized.clear();
    for (const Panel *panel : m_panels.all()) {
        dockOf(panel)->setFloating(false);
        m_window->removeDockWidget(dockOf(panel));
    }
    placeLesson();
    m_hasWideIr = wantsWideIr();
    arrange(m_hasWideIr   ? arrangementWithWideIr(m_panels, room())
            : m_showsLog  ? arrangementForLog(m_panels, room(), m_comparing)
            : m_comparing ? arrangementForComparison(m_panels, room())
                          : arrangementOf(layout, m_panels, room()));
    // Docks are hidden while they move, which would leave the keyboard with the tool bar.
    (m_comparing ? static_cast<Panel *>(m_panels.comparison) : m_panels.ir)->setFocus();
}

Room Docks::room() const
{
    const int digit = m_window->fontMetrics().horizontalAdvance('0');
    const int lesson =
        m_showsLesson ? std::min(lessonDigits * digit, m_window->width() * widestLessonPercent / 100) : 0;
    return {m_window->width() - lesson, digit};
}

void Docks::placeLesson()
{
    QDockWidget *dock = dockOf(m_panels.lesson);
    if (m_window->dockWidgetArea(dock) == Qt::NoDockWidgetArea)
        m_window->addDockWidget(Qt::RightDockWidgetArea, dock);
    dock->setVisible(m_showsLesson);
}

void Docks::setShowsLesson(bool showsLesson)
{
    if (m_showsLesson == showsLesson)
        return;
    widenIr(0);
    const QByteArray wanted = std::exchange(m_stateBeforeLesson, showsLesson ? state() : QByteArray());
    m_showsLesson = showsLesson;
    if (showsLesson)
        m_layoutBeforeLesson = m_layout;
    m_layout = showsLesson ? PanelLayout::Teaching : m_layoutBeforeLesson;
    m_unmaximised.clear();
    m_otherState = m_comparing && !m_showsLog ? wanted : QByteArray();
    m_sourceState = m_showsLog ? wanted : QByteArray();
    restore(m_comparing || m_showsLog ? QByteArray() : wanted);
    if (!showsLesson)
        emit lessonClosed();
}

/// For the panels that an older version's state does not know.
void Docks::placeCompanions()
{
    const Arrangement usual = m_comparing ? arrangementForComparison(m_panels, room())
                                          : arrangementOf(PanelLayout::Standard, m_panels, room());
    for (const auto &[front, panels, isShown] : usual.stacks) {
        for (Panel *panel : panels)
            placeBehind(front, panel, isShown);
    }
}

void Docks::setShowsLog(bool showsLog)
{
    widenIr(0);
    const QByteArray wanted = std::exchange(m_sourceState, showsLog ? usualState() : QByteArray());
    m_showsLog = showsLog;
    m_unmaximised.clear();
    m_otherState = m_comparing ? wanted : QByteArray();
    restore(m_comparing ? QByteArray() : wanted);
}

void Docks::start(const QByteArray &state)
{
    if (m_showsLesson)
        m_stateBeforeLesson = state;
    else if (m_showsLog)
        m_sourceState = state;
    restore(m_showsLog || m_showsLesson ? QByteArray() : state);
    // A floating dock has now been shown before its window, and stays behind that until it is shown again.
    QTimer::singleShot(0, m_window, [window = m_window] {
        for (QDockWidget *dock : window->findChildren<QDockWidget *>()) {
            if (!dock->isFloating() || dock->isHidden())
                continue;
            dock->hide();
            dock->show();
        }
    });
}

/// Only for a panel that has no place yet, and behind one that has.
void Docks::placeBehind(const Panel *front, Panel *panel, bool wanted)
{
    QDockWidget *first = dockOf(front);
    if (m_window->dockWidgetArea(dockOf(panel)) != Qt::NoDockWidgetArea ||
        m_window->dockWidgetArea(first) == Qt::NoDockWidgetArea)
        return;
    m_window->tabifyDockWidget(first, dockOf(panel));
    dockOf(panel)->setVisible(!first->isHidden() && !first->isFloating() && wanted);
    m_window->layout()->activate(); // Until then there is no tab to choose.
    first->raise();
}

void Docks::arrange(const Arrangement &arrangement)
{
    const std::vector<Column> &columns = arrangement.columns;
    QList<QDockWidget *> tops;
    QList<int> widths;
    for (const Column &column : columns) {
        tops << dockOf(column.cells.front().first);
        widths << room().width * column.widthPercent / 100;
        m_window->addDockWidget(Qt::LeftDockWidgetArea, tops.last(), Qt::Horizontal);
        tops.last()->show();
    }
    for (const Column &column : columns) {
        QList<QDockWidget *> docks;
        QList<int> heights;
        for (const auto &[panel, heightPercent] : column.cells) {
            if (!docks.isEmpty())
                m_window->splitDockWidget(docks.last(), dockOf(panel), Qt::Vertical);
            docks << dockOf(panel);
            heights << m_window->height() * heightPercent / 100;
            docks.last()->setVisible(heightPercent > 0);
        }
        m_window->resizeDocks(docks, heights, Qt::Vertical);
    }
    if (m_showsLesson) {
        tops << dockOf(m_panels.lesson);
        widths << m_window->width() - room().width;
    }
    m_window->resizeDocks(tops, widths, Qt::Horizontal);

    for (const auto &[front, panels, isShown] : arrangement.stacks) {
        for (Panel *panel : panels)
            placeBehind(front, panel, isShown);
    }
    // Newer versions of Qt share the width between the two dock areas anew while tabs are added.
    if (m_showsLesson) {
        m_window->layout()->activate();
        m_window->resizeDocks(tops, widths, Qt::Horizontal);
    }
}

void Docks::restore(const QByteArray &state)
{
    if (!m_window->restoreState(state, Settings::formatVersion))
        reset(m_layout);
    placeLesson();
    placeUnderSource(m_panels.preview);
    placeCompanions();
}

void Docks::setComparing(bool comparing)
{
    if (m_comparing == comparing)
        return;
    widenIr(0);
    const QPointer<QWidget> focused = m_window->focusWidget();
    Panel *owner = focusedPanel();
    const QByteArray wanted = std::exchange(m_otherState, currentState());
    m_comparing = comparing;
    m_unmaximised.clear();
    restore(wanted);
    // Docks are hidden while they move, which would leave the keyboard with the tool bar.
    m_window->layout()->activate();
    if (focused && owner->isAncestorOf(focused) && owner->isInSight())
        focused->setFocus();
    else
        (comparing ? static_cast<Panel *>(m_panels.comparison) : m_panels.ir)->setFocus();
}

void Docks::placeUnderSource(Panel *panel)
{
    QDockWidget *source = dockOf(m_panels.source);
    if (m_window->dockWidgetArea(dockOf(panel)) != Qt::NoDockWidgetArea || source->isHidden() || source->isFloating())
        return;
    m_window->layout()->activate();
    const int height = source->height();
    m_window->splitDockWidget(source, dockOf(panel), Qt::Vertical);
    dockOf(panel)->show();
    m_window->resizeDocks({source, dockOf(panel)}, {height * 53 / 100, height * 47 / 100}, Qt::Vertical);
}

QByteArray Docks::state() const
{
    return m_showsLesson ? m_stateBeforeLesson : usualState();
}

QByteArray Docks::usualState() const
{
    return m_showsLog ? m_sourceState : m_comparing ? m_otherState : currentState();
}

QByteArray Docks::currentState() const
{
    return m_unmaximised.isEmpty() ? m_window->saveState(Settings::formatVersion) : m_unmaximised;
}

void Docks::unmaximise()
{
    if (m_unmaximised.isEmpty())
        return;
    restore(std::exchange(m_unmaximised, {}));
    applyIrWidth();
}

void Docks::widenIr(int width)
{
    m_irWidth = width;
    if (m_unmaximised.isEmpty())
        applyIrWidth();
}

bool Docks::isTeaching() const
{
    return m_layout == PanelLayout::Teaching && !m_comparing && !m_showsLog;
}

void Docks::applyIrWidth()
{
    // That layout's columns have no width to spare, so the IR takes the place of one.
    if (isTeaching()) {
        if (m_hasWideIr != wantsWideIr())
            reset(m_layout);
        return;
    }
    m_window->layout()->activate();
    if (m_irWidth == 0 && !m_resized.isEmpty())
        return m_window->resizeDocks(std::exchange(m_resized, {}), m_ownWidths, Qt::Horizontal);
    const QDockWidget *ir = dockOf(m_panels.ir);
    const int total = m_window->width();
    const int wanted = std::min(m_irWidth, total * widestIrPercent / 100);
    if (!m_resized.isEmpty() || ir->isHidden() || ir->isFloating() || ir->width() >= wanted)
        return;
    m_ownWidths.clear();
    QList<int> widths;
    for (const Panel *panel : m_panels.all()) {
        QDockWidget *dock = dockOf(panel);
        if (dock->isFloating() || !panel->isInSight())
            continue;
        m_resized << dock;
        m_ownWidths << dock->width();
        widths << (dock->x() == ir->x() ? wanted : dock->width() * (total - wanted) / (total - ir->width()));
    }
    if (!m_resized.isEmpty())
        m_window->resizeDocks(m_resized, widths, Qt::Horizontal);
}

void Docks::makeRoomFor(const Panel *panel)
{
    if (panel->wantedLines() == 0)
        return;
    m_window->layout()->activate();
    const int wanted = std::min(panel->wantedLines() * panel->fontMetrics().lineSpacing(), m_window->height() / 2);
    if (!dockOf(panel)->isFloating() && dockOf(panel)->height() < wanted)
        m_window->resizeDocks({dockOf(panel)}, {wanted}, Qt::Vertical);
}

void Docks::activate(Panel *panel)
{
    if (panel == m_panels.lesson)
        setShowsLesson(true);
    if (!panel->isVisible())
        unmaximise();
    dockOf(panel)->show();
    dockOf(panel)->raise();
    makeRoomFor(panel);
    panel->activateWindow();
    panel->setFocus();
}

bool Docks::raise(const QString &id)
{
    for (const Panel *panel : m_panels.all()) {
        if (panel->objectName() != id)
            continue;
        if (panel != m_panels.graph && m_unmaximised.isEmpty())
            dockOf(panel)->show();
        dockOf(panel)->raise();
        makeRoomFor(panel);
        return true;
    }
    return false;
}

void Docks::hide(Panel *panel)
{
    panel == m_panels.lesson ? setShowsLesson(false) : dockOf(panel)->hide();
}

void Docks::toggleMaximised(Panel *panel)
{
    if (!m_unmaximised.isEmpty())
        return unmaximise();
    m_unmaximised = currentState();
    dockOf(panel)->setFloating(false);
    for (const Panel *other : m_panels.all())
        dockOf(other)->setVisible(other == panel);
    panel->setFocus();
}

Panel *Docks::focusedPanel() const
{
    for (Panel *panel : m_panels.all() + QList<Panel *>{m_panels.lesson}) {
        if (panel->isAncestorOf(QApplication::focusWidget()))
            return panel;
    }
    return m_comparing ? static_cast<Panel *>(m_panels.comparison) : m_panels.ir;
}

} // namespace passlens
