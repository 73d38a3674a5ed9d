#include "app/layout/arrangements.h"

#include "app/layout/panels.h"
#include "views/compare/aligned_steps_panel.h"
#include "views/compare/compare_panel.h"
#include "views/compare/differing_keys_panel.h"
#include "views/follow/history_panel.h"
#include "views/follow/search_panel.h"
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
namespace {

constexpr bool hidden = false;

/// The names of passes need the same width in any window, and the other columns share the rest.
std::vector<Column> besideSteps(Room room, int digits, std::vector<Column> columns)
{
    const int steps = room.percentFor(digits);
    for (Column &column : columns)
        column.widthPercent = column.widthPercent == 0 ? steps : (100 - steps) * column.widthPercent / 100;
    return columns;
}

Arrangement standard(const Panels &p, Room room)
{
    const std::vector<Column> columns =
        room.isWide() ? besideSteps(room, 41,
                                    {{29, {{p.source, 47}, {p.preview, 41}, {p.problems, 12}}},
                                     {0, {{p.steps, 78}, {p.stepChart, 22}}},
                                     {39, {{p.ir, 56}, {p.graph, 44}}},
                                     {32, {{p.assembly, 67}, {p.uses, 33}}}})
                      : std::vector<Column>{{30, {{p.source, 52}, {p.steps, 48}}},
                                            {37, {{p.ir, 61}, {p.graph, 39}}},
                                            {33, {{p.assembly, 38}, {p.preview, 45}, {p.problems, 17}}}};
    return {columns,
            {{p.steps, {p.stepChart}},
             {room.isWide() ? static_cast<Panel *>(p.uses) : p.preview, {p.uses, p.history, p.search, p.liveRanges}},
             {p.source, {p.irEdit}, hidden},
             {p.graph, p.ofComparison(), hidden},
             {p.graph, p.all()}}};
}

/// The picture, the plan and a value's history, around as much of the IR as will fit.
Arrangement debugging(const Panels &p, Room room)
{
    const std::vector<Column> columns = room.isWide()
                                            ? besideSteps(room, 41,
                                                          {{28, {{p.source, 47}, {p.preview, 39}, {p.problems, 14}}},
                                                           {0, {{p.steps, 100}}},
                                                           {38, {{p.ir, 100}}},
                                                           {34, {{p.pipeline, 52}, {p.history, 48}}}})
                                            : std::vector<Column>{{29, {{p.source, 45}, {p.steps, 55}}},
                                                                  {38, {{p.ir, 80}, {p.problems, 20}}},
                                                                  {33, {{p.preview, 52}, {p.history, 48}}}};
    Panel *front = room.isWide() ? static_cast<Panel *>(p.pipeline) : p.preview;
    return {columns,
            {{p.steps, {p.stepChart}},
             {p.history, {p.uses, p.search}},
             {p.source, {p.irEdit}, hidden},
             {front, {p.pipeline, p.assembly, p.graph, p.inputs}},
             {front, p.all(), hidden}}};
}

/// Few panels, and large ones. The others appear as tabs when they are asked for.
Arrangement teaching(const Panels &p, Room room, bool hasWideIr)
{
    const int first = std::clamp(room.percentFor(48), 25, 29);
    const int half = (100 - first) / 2;
    std::vector<Column> columns{{first, {{p.source, 50}, {p.steps, 50}}}};
    if (hasWideIr) {
        columns.push_back({100 - first, {{p.ir, 62}, {p.graph, 38}}});
    } else {
        columns.push_back({half, {{p.ir, 100}}});
        columns.push_back({100 - first - half, {{p.graph, 72}, {p.uses, 28}}});
    }
    return {columns,
            {{p.graph, {p.assembly, p.preview, p.uses}},
             {p.uses, {p.history, p.problems}},
             {p.uses, {p.search}, hidden},
             {p.steps, {p.stepChart}, hidden},
             {p.source, {p.irEdit}, hidden},
             {p.graph, p.all(), hidden}}};
}

Arrangement twoLogs(const Panels &p, Room room)
{
    // Whatever is asked for later must not cover the two sides.
    const std::vector<std::pair<Panel *, int>> sides{{p.comparison, 100}, {p.history, 0}};
    return {room.isWide()
                ? besideSteps(room, 50,
                              {{24, {{p.source, 86}, {p.problems, 14}}}, {0, {{p.alignedSteps, 100}}}, {76, sides}})
                : std::vector<Column>{{28, {{p.source, 30}, {p.alignedSteps, 56}, {p.problems, 14}}}, {72, sides}},
            {{p.history, p.all(), hidden}}};
}

} // namespace

Arrangement arrangementOf(PanelLayout layout, const Panels &panels, Room room)
{
    return layout == PanelLayout::Teaching    ? teaching(panels, room, false)
           : layout == PanelLayout::Debugging ? debugging(panels, room)
                                              : standard(panels, room);
}

Arrangement arrangementWithWideIr(const Panels &panels, Room room)
{
    return teaching(panels, room, true);
}

Arrangement arrangementForComparison(const Panels &p, Room room)
{
    const std::vector<std::pair<Panel *, int>> sides{{p.comparison, 72}, {p.differingKeys, 28}};
    return {room.isWide() ? besideSteps(room, 44,
                                        {{28, {{p.source, 45}, {p.profile, 43}, {p.problems, 12}}},
                                         {0, {{p.alignedSteps, 100}}},
                                         {72, sides}})
                          : std::vector<Column>{{28, {{p.source, 45}, {p.alignedSteps, 55}}}, {72, sides}},
            {{p.source, {p.irEdit}, hidden},
             {p.differingKeys, {p.problems, p.options, p.profile, p.matrix, p.pipeline}},
             {p.differingKeys, p.all(), hidden}}};
}

Arrangement arrangementForLog(const Panels &p, Room room, bool comparing)
{
    if (comparing)
        return twoLogs(p, room);
    return {room.isWide() ? besideSteps(room, 44,
                                        {{24, {{p.source, 86}, {p.problems, 14}}},
                                         {0, {{p.steps, 78}, {p.stepChart, 22}}},
                                         {44, {{p.ir, 100}}},
                                         {32, {{p.graph, 62}, {p.uses, 38}}}})
                          : std::vector<Column>{{24, {{p.source, 32}, {p.steps, 68}}},
                                                {44, {{p.ir, 100}}},
                                                {32, {{p.graph, 48}, {p.uses, 35}, {p.problems, 17}}}},
            {{p.steps, {p.stepChart}},
             {p.uses, {p.history, p.search, p.liveRanges}},
             {p.graph, {p.assembly}},
             {p.graph, p.all(), hidden}}};
}

} // namespace passlens
