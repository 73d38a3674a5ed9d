#include "app/layout/panels.h"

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

namespace passlens {

Panels::Panels(Selection *selection, CompareState *compared)
    : source(new SourcePanel(selection)), steps(new StepsPanel(selection)), ir(new IrPanel(selection)),
      assembly(new AssemblyPanel(selection)), problems(new ProblemsPanel(selection)), graph(new GraphPanel(selection)),
      uses(new UsesPanel(selection)), bindings(new BindingsPanel(selection)), preview(new PreviewPanel(selection)),
      inputs(new InputsPanel(selection)), options(new OptionsPanel), pipeline(new PipelinePanel(selection)),
      irEdit(new IrEditPanel(selection, pipeline->stack())), profile(new ProfilePanel), matrix(new MatrixPanel),
      liveRanges(new LiveRangesPanel(selection)), stepChart(new StepChartPanel(selection)),
      history(new HistoryPanel(selection)), search(new SearchPanel(selection)),
      alignedSteps(new AlignedStepsPanel(compared)), comparison(new ComparePanel(compared)),
      differingKeys(new DifferingKeysPanel(compared)), lesson(new LessonPanel)
{}

QList<Panel *> Panels::all() const
{
    return QList<Panel *>{source,  steps,   ir,     assembly,   problems,  graph,   uses,   bindings, preview, inputs,
                          options, profile, matrix, liveRanges, stepChart, history, search, pipeline, irEdit} +
           ofComparison();
}

QList<Panel *> Panels::ofComparison() const
{
    return {alignedSteps, comparison, differingKeys};
}

} // namespace passlens
