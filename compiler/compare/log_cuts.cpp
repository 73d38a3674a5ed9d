#include "compiler/compare/log_cuts.h"

#include "compiler/mesa/read/cuts.h"

#include <algorithm>

namespace passlens {
namespace {

bool says(const Message &message, Text text)
{
    return std::string_view(message.pattern().english) == text.english;
}

bool isCut(const Step &step)
{
    return std::ranges::any_of(step.remarks, [](const Message &remark) { return says(remark, mesa::cutStep); });
}

/// Mesa had done with a shader if it went on to another of that stage.
bool mayBeUnfinished(const Compilation &log, const StageResult &shader)
{
    return isCut(shader.steps.back()) ||
           (endsInCut(log) && std::ranges::none_of(log.stages, [&](const StageResult &other) {
                return other.stage == shader.stage && other.logPlaces.front().line > shader.logPlaces.back().line;
            }));
}

std::optional<int> findCutRow(const StageComparison &shader, int side)
{
    const std::vector<Step> &steps = shader.result[side]->steps;
    const std::vector<AlignedStep> &rows = shader.rows;
    const auto hasWholeCode = [&](const AlignedStep &row) {
        return row.step[side] >= 0 && steps[row.step[side]].changed && !isCut(steps[row.step[side]]);
    };
    auto row = std::find_if(rows.rbegin(), rows.rend(), hasWholeCode).base();
    // A pass is named before it runs, so only one that another follows is known to have changed nothing.
    while (row != rows.end() && row->step[0] >= 0 && row->step[1] >= 0 && row->step[side] + 1 < int(steps.size()) &&
           !isCut(steps[row->step[side]]))
        ++row;
    const auto hasCode = [&](const AlignedStep &later) {
        return std::ranges::any_of(std::array{0, 1}, [&](int each) {
            if (later.step[each] < 0)
                return false;
            const Step &step = shader.result[each]->steps[later.step[each]];
            return step.changed && (each == side || !isCut(step));
        });
    };
    return std::any_of(row, rows.end(), hasCode) ? std::optional(int(row - rows.begin())) : std::nullopt;
}

} // namespace

bool endsInCut(const Compilation &log)
{
    return std::ranges::any_of(log.diagnostics, [&](const Diagnostic &warning) {
        const auto isSaid = [&](Text text) { return says(warning.message, text); };
        const auto goesOn = [&](const StageResult &shader) {
            return shader.logPlaces.back().line > warning.location.line;
        };
        return std::ranges::any_of(std::array{mesa::cutHere, mesa::cutInCode, mesa::cutFile, mesa::mesaSays}, isSaid) &&
               std::none_of(log.stages.rbegin(), log.stages.rend(), goesOn);
    });
}

std::optional<LogCut> findCut(const Comparison &comparison, const StageComparison &shader)
{
    if (!comparison.side[0]->isLog() || !comparison.side[1]->isLog())
        return std::nullopt;
    if (!shader.result[0] || !shader.result[1])
        return shader.firstDifference < 0 ? std::optional(LogCut{shader.result[0] ? 1 : 0, 0}) : std::nullopt;
    std::optional<LogCut> earliest;
    for (const int side : {0, 1}) {
        if (!mayBeUnfinished(*comparison.side[side], *shader.result[side]))
            continue;
        if (const std::optional<int> row = findCutRow(shader, side); row && (!earliest || *row < earliest->row))
            earliest = {side, *row};
    }
    return earliest;
}

} // namespace passlens
