#pragma once

#include "app/layout/arrangements.h"
#include "app/layout/panels.h"

#include <QObject>

class QDockWidget;
class QMainWindow;

namespace passlens {

/// Docks the panels in a window, and arranges them.
class Docks : public QObject
{
    Q_OBJECT

public:
    Docks(QMainWindow *window, const Panels &panels);

    /// Arranges the panels afresh. A comparison or a log has the same arrangement in any layout.
    void reset(PanelLayout layout = PanelLayout::Standard);
    /// Falls back on the default arrangement. If the state does not know the preview, that goes under the source.
    /// The charts, History and Search go behind the panels that they belong with, and any other such panel behind the
    /// graph.
    void start(const QByteArray &state);
    /// The arrangement, as it is without a comparison, a log or a lesson, and without any panel maximised.
    QByteArray state() const;
    /// A comparison has an arrangement of its own.
    void setComparing(bool comparing);
    /// A log has no preview, options or profile, so it has arrangements without those.
    void setShowsLog(bool showsLog);
    /// A lesson brings the layout for teaching, and gives the other back when it goes.
    void setShowsLesson(bool showsLesson);

    /// Shows a panel and gives it the keyboard.
    void activate(Panel *panel);
    /// Brings the panel with this id to the front of its tabs. A graph that the user has hidden stays so.
    /// False if there is no such panel.
    bool raise(const QString &id);
    void hide(Panel *panel);
    /// Lets a panel fill the window, or brings back the others.
    void toggleMaximised(Panel *panel);
    /// Widens the IR at the cost of its neighbours, until a width of 0 gives them theirs back.
    void widenIr(int width);
    /// The panel that has the keyboard, or else the IR or the comparison.
    Panel *focusedPanel() const;

signals:
    void lessonClosed();

private:
    void addDock(Panel *panel);
    void restore(const QByteArray &state);
    void arrange(const Arrangement &arrangement);
    void placeUnderSource(Panel *panel);
    void placeLesson();
    Room room() const;
    /// As it is without a comparison or a log.
    QByteArray usualState() const;
    QByteArray currentState() const;
    void placeBehind(const Panel *front, Panel *panel, bool wanted);
    void placeCompanions();
    void unmaximise();
    bool isTeaching() const;
    bool wantsWideIr() const { return isTeaching() && m_irWidth > 0; }
    void applyIrWidth();
    void makeRoomFor(const Panel *panel);

    QMainWindow *m_window;
    Panels m_panels;
    QByteArray m_unmaximised; ///< Empty unless a panel is maximised.
    bool m_comparing = false;
    bool m_showsLog = false;
    bool m_showsLesson = false;
    PanelLayout m_layout = PanelLayout::Standard;
    PanelLayout m_layoutBeforeLesson = PanelLayout::Standard;
    QByteArray m_stateBeforeLesson;
    QByteArray m_otherState;  ///< The arrangement for a comparison, or during one the usual arrangement.
    QByteArray m_sourceState; ///< While a log is shown, the usual arrangement.
    int m_irWidth = 0;
    bool m_hasWideIr = false;
    QList<QDockWidget *> m_resized; ///< The docks that widenIr() changed, if any.
    QList<int> m_ownWidths;         ///< Their widths before that.
};

} // namespace passlens
