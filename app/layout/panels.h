#pragma once

#include <QList>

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
class LessonPanel;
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
    LessonPanel *lesson; ///< It stands beside any arrangement, and is not one of all().
};

} // namespace passlens
