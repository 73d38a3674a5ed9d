#include "views/compare/compare_state.h"

#include "compiler/compare/log_cuts.h"
#include "compiler/listing/widths.h"
#include "views/state/selection.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace passlens {
namespace {

int findRow(const StageComparison &stage, int side, const std::string &stepName, int width)
{
    if (!stage.result[side])
        return -1;
    const Result<int> step = findStep(*stage.result[side], stepName);
    if (!step)
        return -1;
    const int wanted = stepAtWidth(stage.result[side]->steps, *step, width);
    const auto runsIt = [&](const AlignedStep &row) { return row.step[side] == wanted; };
    return int(std::ranges::find_if(stage.rows, runsIt) - stage.rows.begin());
}

int openingRow(const Comparison &comparison, const StageComparison &stage, int width)
{
    if (stage.firstDifference >= 0)
        return stage.firstDifference;
    const auto cut = findCut(comparison, stage);
    return cut ? std::max(cut->row - 1, 0) : assemblyRow(stage, width);
}

bool lacksCode(const StageComparison &stage)
{
    return std::ranges::any_of(stage.result, [](const StageResult *side) { return !side || side->assemblies.empty(); });
}

} // namespace

bool changesCode(const StageComparison &stage, const AlignedStep &row)
{
    const auto changes = [&](int side) {
        return row.step[side] >= 0 && stage.result[side]->steps[row.step[side]].changed;
    };
    return changes(0) || changes(1);
}

CompareState::CompareState(Selection *selection) : m_selection(selection)
{
    connect(selection, &Selection::stepChanged, this, &CompareState::followSelection);
}

void CompareState::setOn(bool on)
{
    if (std::exchange(m_on, on) == on)
        return;
    if (!on)
        startAt({});
    emit switched(on);
}

void CompareState::startAt(const std::string &stepName)
{
    m_startingStep = stepName;
    m_place = {};
    if (!stepName.empty())
        m_place = {.names = {stepName}, .isChosen = true};
    const auto previous = std::exchange(m_result, nullptr);
    enter(nullptr);
    setObstacle({});
}

void CompareState::setResult(std::shared_ptr<const Compared> result)
{
    // The panels read the previous result until they hear of this one.
    const auto previous = std::exchange(m_result, std::move(result));
    const auto otherOf = [](const Compared &compared) {
        const auto of = [&](int side) { return std::pair(compared.spec[side], compared.api[side]); };
        return std::tuple(of(compared.own), of(1 - compared.own), compared.isPinned, compared.isEdited);
    };
    const bool isNew = !previous || otherOf(*previous) != otherOf(*m_result);
    if (isNew && !m_place.isChosen)
        m_place = {};
    if (!previous)
        m_selection->selectSourceLine(0); // Its marks would hide those of the differences.

    const StageComparison *stage = m_wantedStage ? m_result->find(*m_wantedStage) : nullptr;
    if (!stage || (isNew && !m_place.isChosen))
        stage = tellingStage();
    if (const std::optional<Stage> insisted = std::exchange(m_insistedStage, {}); insisted && m_result->find(*insisted))
        stage = m_result->find(*insisted);
    if (const std::string name = std::exchange(m_startingStep, {}); stage && !name.empty() && findPlace(*stage) < 0) {
        emit stepMissing(findStep(*stage->result[stage->result[0] ? 0 : 1], name).error());
        m_place = {};
    }
    enter(stage);
}

/// The stage that is in view, unless another says more of how the sides differ.
const StageComparison *CompareState::tellingStage() const
{
    const std::vector<StageComparison> &stages = m_result->comparison.stages;
    const auto best = std::ranges::max_element(stages, {}, [&](const StageComparison &stage) {
        // In a log, a shader that the other lacks says least, and one without assembly is nothing special.
        const bool isOfLogs = m_result->isOfLogs();
        return std::tuple(isOfLogs ? stage.firstDifference >= 0 : lacksCode(stage),
                          isOfLogs ? stage.result[0] && stage.result[1] : !stage.sameAssembly,
                          stage.firstDifference >= 0, stage.name() == m_wantedStage);
    });
    return best == stages.end() ? nullptr : &*best;
}

int CompareState::findPlace(const StageComparison &stage) const
{
    if (m_place.isAssembly)
        return assemblyRow(stage, m_place.width);
    // An edit can take away a round of the optimisation loop; another run of the pass is then the nearest thing.
    for (const bool anyRun : {false, true}) {
        for (const std::string &name : m_place.names) {
            for (const int side : {m_result->own, 1 - m_result->own}) {
                if (const int row = findRow(stage, side, anyRun ? name.substr(0, name.find('#')) : name, m_place.width);
                    row >= 0)
                    return row;
            }
        }
    }
    return -1;
}

void CompareState::enter(const StageComparison *stage)
{
    m_stage = stage;
    m_row = stage ? findPlace(*stage) : -1;
    if (stage && m_row < 0)
        m_row = openingRow(m_result->comparison, *stage, width());
    if (stage && m_place.names.empty())
        remember(false);
    if (stage && std::exchange(m_wantedStage, stage->name()) != stage->name())
        emit stageWanted(stage->name());
    leadSelection();
    emit stageChanged();
    emit rowChanged();
}

void CompareState::remember(bool isChosen)
{
    m_place = {.isAssembly = m_row == assemblyRow(*m_stage, width()) && !lacksCode(*m_stage),
               .width = width(),
               .isChosen = isChosen};
    for (const int side : {m_result->own, 1 - m_result->own}) {
        if (const int step = m_stage->rows[m_row].step[side]; step >= 0)
            m_place.names.push_back(stepName(*m_stage->result[side], step));
    }
}

void CompareState::setStage(const ShaderName &stage)
{
    if (std::exchange(m_wantedStage, stage) == stage)
        return;
    const StageComparison *found = m_result ? m_result->find(stage) : nullptr;
    if (!found)
        return;
    if (!m_place.isChosen)
        m_place = {};
    emit stageWanted(stage);
    enter(found);
}

void CompareState::setRow(int row)
{
    if (!m_stage || row < 0)
        return;
    const bool moved = std::exchange(m_row, row) != row;
    remember(true);
    leadSelection();
    if (moved)
        emit rowChanged();
}

int CompareState::width() const
{
    for (int side = 0; m_stage && m_row >= 0 && side < 2; ++side) {
        if (const int step = m_stage->rows[m_row].step[side]; step >= 0 && m_stage->result[side]->steps[step].simdWidth)
            return m_stage->result[side]->steps[step].simdWidth;
    }
    return m_selection->assembly() ? m_selection->assembly()->simdWidth : 0;
}

int CompareState::neighbourRow(int direction, bool changedOnly) const
{
    for (int row = m_row + direction; m_stage && row >= 0 && row < int(m_stage->rows.size()); row += direction) {
        if (!changedOnly || changesCode(*m_stage, m_stage->rows[row]))
            return row;
    }
    return -1;
}

void CompareState::goToFirstDifference()
{
    if (!m_stage)
        return;
    m_place = {};
    enter(m_stage->firstDifference >= 0 ? m_stage : tellingStage());
}

void CompareState::leadSelection()
{
    const StageResult *selected = m_selection->stage();
    if (!m_stage || !selected || selected->name() != m_stage->name())
        return;
    const int own = m_result->own;
    const int shown = m_stage->rows[m_row].shown[own];
    if (shown < 0)
        return;
    const QScopedValueRollback leading(m_leading, true);
    if (const Result<int> step = findStep(*selected, stepName(*m_stage->result[own], shown)))
        m_selection->setStep(stepAtWidth(selected->steps, *step, m_stage->result[own]->steps[shown].simdWidth));
}

/// Another panel has chosen a step.
void CompareState::followSelection()
{
    const auto [stage, step] = std::exchange(m_selected, {m_selection->stage(), m_selection->step()});
    if (!m_leading && m_stage && stage && stage == m_selected.first && step != m_selected.second &&
        stage->name() == m_stage->name())
        setRow(findRow(*m_stage, m_result->own, stepName(*stage, m_selected.second),
                       stage->steps[m_selected.second].simdWidth));
}

void CompareState::setObstacle(const QString &why)
{
    m_obstacle = why;
    emit statusChanged();
}

void CompareState::setSlow(bool slow)
{
    if (std::exchange(m_slow, slow) != slow)
        emit statusChanged();
}

} // namespace passlens
