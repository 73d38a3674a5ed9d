#pragma once

#include <QList>
#include <QObject>

class QDockWidget;
class QMainWindow;

namespace passlens {

class AlignedStepsPanel;
class AssemblyPanel;
class BindingsPanel;
class ComparePanel;
class CompareState;
class DifferingKeysPanel;
class GraphPanel;
class HistoryPanel;
class InputsPanel;
class IrEditPanel;
class IrPanel;
class LiveRangesPanel;
class MatrixPanel;
class OptionsPanel;
class Panel;
class PipelinePanel;
class PreviewPanel;
class ProblemsPanel;
class ProfilePanel;
class SearchPanel;
class Selection;
class SourcePanel;
class StepChartPanel;
class StepsPanel;
class UsesPanel;

struct Panels
{
    Panels(Selection *selection, CompareState *compared);

    /// In the order of their keys.
    QList<Panel *> all() const;
    /// Those that have nothing to show without a comparison.
    QList<Panel *> ofComparison() const;

    SourcePanel *source;
    StepsPanel *steps;
    IrPanel *ir;
    AssemblyPanel *assembly;
    ProblemsPanel *problems;
    GraphPanel *graph;
    UsesPanel *uses;
    BindingsPanel *bindings;
    PreviewPanel *preview;
    InputsPanel *inputs;
    OptionsPanel *options;
    PipelinePanel *pipeline;
    IrEditPanel *irEdit;
    ProfilePanel *profile;
    MatrixPanel *matrix;
    LiveRangesPanel *liveRanges;
    StepChartPanel *stepChart;
    HistoryPanel *history;
    SearchPanel *search;
    AlignedStepsPanel *alignedSteps;
    ComparePanel *comparison;
    DifferingKeysPanel *differingKeys;
};

/// Docks the panels in a window, and arranges them.
class Docks : public QObject
{
    Q_OBJECT

public:
    Docks(QMainWindow *window, const Panels &panels);

    /// The default arrangement, in four columns or, in a narrow window, three.
    void reset();
    /// Falls back on the default arrangement. If the state does not know the preview, that goes under the source.
    /// The charts, History and Search go behind the panels that they belong with, and any other such panel behind the
    /// graph.
    void start(const QByteArray &state);
    /// The arrangement, as it is without a comparison or a log, and without any panel maximised.
    QByteArray state() const;
    /// A comparison has an arrangement of its own.
    void setComparing(bool comparing);
    /// A log has no preview, options or profile, so it has arrangements without those.
    void setShowsLog(bool showsLog);

    /// Shows a panel and gives it the keyboard.
    void activate(Panel *panel);
    /// Brings the panel with this id to the front of its tabs. A graph that the user has hidden stays so.
    void raise(const QString &id);
    /// Lets a panel fill the window, or brings back the others.
    void toggleMaximised(Panel *panel);
    /// Widens the IR at the cost of its neighbours, until a width of 0 gives them theirs back.
    void widenIr(int width);
    /// The panel that has the keyboard, or else the IR or the comparison.
    Panel *focusedPanel() const;

private:
    struct Column
    {
        int widthPercent = 0;
        std::vector<std::pair<Panel *, int>> cells; ///< From the top, each with its percentage of the height.
    };

    void addDock(Panel *panel);
    void restore(const QByteArray &state);
    void arrange(const std::vector<Column> &columns);
    void placeUnderSource(Panel *panel);
    void arrangeForOne();
    void arrangeForLog();
    void arrangeForComparison();
    void arrangeForLogComparison();
    bool isWide() const;
    int percentOfWidth(int digits) const;
    QByteArray currentState() const;
    void placeBehind(const Panel *front);
    void placeBehind(const Panel *front, Panel *panel, bool wanted);
    void placeCompanions();
    void unmaximise();
    void applyIrWidth();
    void makeRoomFor(const Panel *panel);

    QMainWindow *m_window;
    Panels m_panels;
    QByteArray m_unmaximised; ///< Empty unless a panel is maximised.
    bool m_comparing = false;
    bool m_showsLog = false;
    QByteArray m_otherState;  ///< The arrangement for a comparison, or during one the usual arrangement.
    QByteArray m_sourceState; ///< While a log is shown, the usual arrangement.
    int m_irWidth = 0;
    QList<QDockWidget *> m_resized; ///< The docks that widenIr() changed, if any.
    QList<int> m_ownWidths;         ///< Their widths before that.
};

} // namespace passlens
