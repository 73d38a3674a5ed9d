#include "views/compare/facing_views.h"

#include "compiler/compare/step_alignment.h"
#include "views/code/blame_gutter.h"
#include "views/code/code_view.h"
#include "views/compare/compare_state.h"
#include "views/state/following.h"

#include <QScopedValueRollback>

namespace passlens {
namespace {

constexpr int rowsAboveDifference = 5;

/// The two show the same step of the same sides, though perhaps of another version of the source.
bool isSamePlace(const FacingCode &a, const FacingCode &b)
{
    const auto passOf = [](const FacingCode &code) {
        return stepOf(code.stage->result, code.stage->rows[code.row]).pass;
    };
    return a.stage && b.stage && a.compared != b.compared && a.stage->stage == b.stage->stage &&
           a.compared->spec == b.compared->spec && a.compared->api == b.compared->api &&
           a.compared->own == b.compared->own && passOf(a) == passOf(b);
}

/// Each compilation numbers the files that it includes in its own way.
SourceLocation sameFileIn(const StageResult *from, const StageResult *to, SourceLocation location)
{
    if (location.file == 0)
        return location;
    if (!from || !to)
        return {};
    const auto found = std::ranges::find(to->sourcePaths, from->sourcePaths[location.file]);
    return found == to->sourcePaths.end() ? SourceLocation()
                                          : SourceLocation{location.line, 0, uint16_t(found - to->sourcePaths.begin())};
}

} // namespace

FacingViews::FacingViews(CompareState *state, QWidget *owner) : QObject(owner), m_state(state)
{
    for (const int side : {0, 1}) {
        m_selections[side] = new Selection(this);
        m_views[side] = new CodeView(m_selections[side]);
    }
    for (const int side : {0, 1}) {
        CodeView *view = m_views[side];
        connect(m_selections[side], &Selection::focusChanged, this, [this, side] { pickIn(side); });
        connect(m_selections[side], &Selection::stepChanged, this, [this, side] { followStep(side); });
        // A line that was selected as the other side's opposite does not change the focus when it is clicked.
        connect(view, &CodeView::caretPlaced, this, [this, side] {
            if (std::exchange(m_leader, side) != side)
                emit changed();
        });
        view->blame()->offer();
        connect(view, &CodeView::foldOpened, this, [this](const CodeRow &fold) { open(fold.diffRow, fold.folded); });
        connect(view, &CodeView::aboutToFind, this, [this] { open(0, int(m_open.size())); });
        connect(view, &CodeView::SCN_UPDATEUI, this, [this, side](int updated) {
            if (m_code.diff)
                m_views[1 - side]->scrollLike(*m_views[side], updated);
        });
    }
    connect(state, &CompareState::rowChanged, this, &FacingViews::load);
    connect(state, &CompareState::changeWanted, this, &FacingViews::goToDifference);
    connect(state, &CompareState::foldingWanted, this, &FacingViews::setFolding);
    connect(&state->selection(), &Selection::focusChanged, this, &FacingViews::followSource);
    connect(&state->selection().following(), &Following::blameSwitched, this, &FacingViews::followSwitches);
    connect(&state->selection().following(), &Following::slicingSwitched, this, &FacingViews::followSwitches);
}

bool FacingViews::isBusy() const
{
    return m_worker.isBusy() || m_selections[0]->following().isBusy() || m_selections[1]->following().isBusy();
}

void FacingViews::followSwitches()
{
    const Following &editor = m_state->selection().following();
    for (const Selection *selection : m_selections) {
        selection->following().setBlame(editor.showsBlame());
        selection->following().setSlicing(editor.isSlicing());
    }
}

void FacingViews::followStep(int side)
{
    if (m_linking || !m_code.stage || m_code.stage != m_state->stage())
        return;
    const std::vector<AlignedStep> &rows = m_code.stage->rows;
    const auto runsIt = [&](const AlignedStep &row) { return row.step[side] == m_selections[side]->step(); };
    if (const auto row = std::ranges::find_if(rows, runsIt); row != rows.end())
        m_state->setRow(int(row - rows.begin()));
}

bool FacingViews::isEditorsResult(int side) const
{
    return m_selections[side]->stage() && m_selections[side]->stage() == m_state->selection().stage();
}

void FacingViews::load()
{
    m_worker.cancel();
    for (Selection *selection : m_selections)
        selection->setUserRules(m_state->selection().userRules());
    if (!m_state->stage())
        return show({m_state->result()});
    m_worker.submit([this, result = m_state->result(), stage = m_state->stage(), row = m_state->row()](const auto &) {
        return [this, code = faceCode(result, stage, row)] { show(code); };
    });
}

void FacingViews::show(FacingCode code)
{
    const bool stays = isSamePlace(m_code, code);
    const int top = topLine();
    const FacingCode previous = std::exchange(m_code, std::move(code));
    for (const int side : {0, 1}) {
        const QScopedValueRollback linking(m_linking, true);
        if (previous.stage != m_code.stage) {
            const StageResult *result = m_code.stage ? m_code.stage->result[side] : nullptr;
            const auto compilation = result ? m_code.compared->comparison.side[side] : nullptr;
            m_selections[side]->setResult(compilation, result ? int(result - compilation->stages.data()) : -1);
        }
        m_selections[side]->setStep(m_code.code[side].step);
    }
    if (!stays)
        m_unfolded.clear();
    m_unfolded.resize(m_code.code[0] ? m_code.code[0]->lines.size() : 0);
    m_picked = -1;
    findOpenRows();
    // A fold must not swallow what the user is reading.
    for (int row = 0; stays && top > 0 && row < int(m_open.size()); ++row) {
        if (m_code.diff->rows[row].before == top)
            openAround(m_open, row);
    }
    showPages();

    const bool hadDifferences = previous.isDiff() && !previous.diff->empty();
    if (stays && (hadDifferences || top > 0 || m_differences.empty())) {
        scrollTo(top);
    } else if (m_code.diff) {
        const std::vector<int> &selected = m_views[leadingSide()]->selectedLines();
        const int first = !selected.empty() ? selected.front() : m_differences.empty() ? 0 : m_differences.front();
        for (CodeView *view : m_views)
            view->setFirstVisibleLine(std::max(first - rowsAboveDifference, 0));
    }
    emit changed();
}

void FacingViews::findOpenRows()
{
    m_open.clear();
    if (!m_code.diff)
        return;
    const std::vector<DiffRow> &rows = m_code.diff->rows;
    m_open = rowsToShow(*m_code.diff, m_folding);
    for (int i = 0; i < int(rows.size()); ++i) {
        if (rows[i].kind == DiffRow::Kind::Same && m_unfolded[rows[i].before])
            m_open[i] = true;
    }
    openSelectedRows();
}

/// Says whether a selected line was folded away.
bool FacingViews::openSelectedRows()
{
    const std::vector<int> first = m_selections[0]->highlight(m_code.code[0]).lines;
    const std::vector<int> second = m_selections[1]->highlight(m_code.code[1]).lines;
    bool opened = false;
    for (int i = 0; i < int(m_open.size()); ++i) {
        const DiffRow &row = m_code.diff->rows[i];
        if (!m_open[i] &&
            (std::ranges::binary_search(first, row.before) || std::ranges::binary_search(second, row.after))) {
            openAround(m_open, i);
            opened = true;
        }
    }
    return opened;
}

void FacingViews::showPages()
{
    for (const int side : {0, 1})
        m_views[side]->setPage(m_code.page(side, m_open));
    showSelections(-1); // Or the next resize would drag the sides apart.
    m_differences.clear();
    const std::vector<CodeRow> &rows = m_views[0]->page().rows;
    for (int i = 0; m_code.isDiff() && i < int(rows.size()); ++i) {
        if (rows[i].isChange() && (i == 0 || !rows[i - 1].isChange()))
            m_differences.push_back(i);
    }
}

void FacingViews::open(int first, int count)
{
    if (std::all_of(m_open.begin() + first, m_open.begin() + first + count, std::identity()))
        return;
    const int top = topLine();
    for (int row = first; row < first + count; ++row) {
        m_open[row] = true;
        if (const int line = m_code.diff->rows[row].before; line >= 0)
            m_unfolded[line] = true;
    }
    m_picked = -1;
    showPages();
    scrollTo(top);
}

void FacingViews::setFolding(bool folding)
{
    const int top = topLine();
    m_folding = folding;
    m_unfolded.assign(m_unfolded.size(), false);
    m_picked = -1;
    findOpenRows();
    showPages();
    scrollTo(top);
    emit changed();
}

/// The first line on screen, of the first side that has code.
int FacingViews::topLine() const
{
    const CodeView *view = m_views[m_code.code[0] ? 0 : 1];
    const std::vector<CodeRow> &rows = view->page().rows;
    for (size_t row = view->firstVisibleLine(); row < rows.size(); ++row) {
        if (rows[row].line >= 0)
            return rows[row].line;
    }
    return 0;
}

void FacingViews::scrollTo(int line)
{
    const std::vector<CodeRow> &rows = m_views[m_code.code[0] ? 0 : 1]->page().rows;
    const auto found =
        std::ranges::find_if(rows, [&](const CodeRow &row) { return row.line + std::max(row.folded, 1) > line; });
    for (CodeView *view : m_views)
        view->setFirstVisibleLine(int(found - rows.begin()));
}

int FacingViews::currentDifference() const
{
    if (m_picked < 0 || !m_code.isDiff() || !m_views[0]->page().rows[m_picked].isChange())
        return 0;
    return int(std::ranges::upper_bound(m_differences, m_picked) - m_differences.begin());
}

void FacingViews::goToDifference(int direction)
{
    if (m_differences.empty())
        return;
    const int count = differenceCount();
    const auto after = direction > 0 ? std::ranges::upper_bound(m_differences, m_picked)
                                     : std::ranges::lower_bound(m_differences, m_picked);
    const int row = m_differences[(after - m_differences.begin() - (direction < 0) + count) % count];
    const int own = m_code.compared->own;
    const int side = m_views[own]->page().rows[row].hasLine() ? own : 1 - own;
    m_views[side]->goToRow(row);
    m_views[1 - side]->setFirstVisibleLine(m_views[side]->firstVisibleLine());
    m_picked = row;
    emit changed();
}

void FacingViews::showSelections(int revealingSide)
{
    for (const int side : {0, 1})
        m_views[side]->showSelection(side == revealingSide);
    if (revealingSide >= 0 && m_code.diff)
        m_views[1 - revealingSide]->setFirstVisibleLine(m_views[revealingSide]->firstVisibleLine());
}

/// The other side selects the line opposite, or without one all that came from the same source line.
void FacingViews::pickIn(int side)
{
    if (m_linking)
        return;
    const QScopedValueRollback linking(m_linking, true);
    const int other = 1 - side;
    m_leader = side;
    // A line that was picked outside the view may be folded away, or in a step that is still on its way.
    if (openSelectedRows())
        showPages();
    showSelections(side);
    m_picked = m_views[side]->selectedLines().empty() ? -1 : m_views[side]->caretLine();
    const SourceLocation source =
        toEditor(side, {m_selections[side]->sourceLine(), 0, m_selections[side]->sourceFile()});
    const bool hasOpposite = m_code.isDiff() && m_picked >= 0 && !m_worker.isBusy();
    if (hasOpposite && m_views[other]->page().rows[m_picked].hasLine()) {
        m_selections[other]->selectLine(m_code.code[other].step, m_views[other]->page().rows[m_picked].line);
    } else {
        const SourceLocation there = hasOpposite ? SourceLocation() : fromEditor(other, source);
        m_selections[other]->selectSourceLine(there.line, there.file);
    }
    showSelections(-1);
    if (isEditorsResult(side))
        m_state->selection().setFocus(m_selections[side]->focus());
    else if (sharesStageWithEditor())
        m_state->selection().selectSourceLine(source.line, source.file);
    emit changed();
}

void FacingViews::followSource()
{
    if (m_linking || !sharesStageWithEditor())
        return;
    const QScopedValueRollback linking(m_linking, true);
    const Selection &editor = m_state->selection();
    for (const int side : {0, 1}) {
        const SourceLocation source = fromEditor(side, {editor.sourceLine(), 0, editor.sourceFile()});
        m_selections[side]->setFocus(isEditorsResult(side) ? editor.focus() : Selection::Focus{.source = source});
    }
    m_leader = -1;
    if (openSelectedRows()) {
        const int top = topLine();
        showPages();
        scrollTo(top);
    }
    const int own = m_code.compared->own;
    const int leader = m_selections[own]->highlight(m_code.code[own]).lines.empty() ? 1 - own : own;
    showSelections(leader);
    m_picked = m_views[leader]->selectedLines().empty() ? -1 : m_views[leader]->selectedLines().front();
    emit changed();
}

bool FacingViews::sharesStageWithEditor() const
{
    const StageResult *edited = m_state->selection().stage();
    return m_code.stage && (!edited || edited->stage == m_code.stage->stage);
}

const LineMap *FacingViews::lineMapOf(int side, SourceLocation location) const
{
    const StageResult *result = m_code.stage->result[side];
    if (side == m_code.compared->own || !result || location.file != 0)
        return nullptr;
    const auto found = m_code.compared->pinnedLines.find(result->file);
    return found == m_code.compared->pinnedLines.end() ? nullptr : &found->second;
}

SourceLocation FacingViews::toEditor(int side, SourceLocation location) const
{
    if (const LineMap *lines = lineMapOf(side, location))
        return {lines->forward(location.line)};
    return sameFileIn(m_code.stage->result[side], m_state->selection().stage(), location);
}

SourceLocation FacingViews::fromEditor(int side, SourceLocation location) const
{
    if (const LineMap *lines = lineMapOf(side, location))
        return {lines->backward(location.line)};
    return sameFileIn(m_state->selection().stage(), m_code.stage->result[side], location);
}

} // namespace passlens
