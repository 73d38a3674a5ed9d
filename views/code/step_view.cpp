#include "views/code/step_view.h"

#include "views/code/blame_gutter.h"
#include "views/code/code_view.h"

namespace passlens {

StepView::StepView(Selection *selection)
    : m_selection(selection), m_base(new CodeView(selection)), m_main(new CodeView(selection))
{
    addWidget(m_base);
    addWidget(m_main);
    setHandleWidth(1);
    setChildrenCollapsible(false);
    setFocusProxy(m_main);
    m_base->hide();
    m_base->blame()->offer();
    m_main->blame()->offer();
    m_base->setAccessibleName(tr("Code before the step"));
    m_main->setAccessibleName(tr("Code after the step"));
    m_main->setPlaceholder(tr("No code yet."));
    follow(m_base, m_main);
    follow(m_main, m_base);
    connect(selection, &Selection::stepChanged, this, &StepView::showStep);
    connect(selection, &Selection::focusChanged, this, &StepView::showSelection);
}

void StepView::follow(CodeView *leader, CodeView *follower)
{
    connect(leader, &CodeView::foldOpened, this, &StepView::openFold);
    connect(leader, &CodeView::aboutToFind, this, &StepView::openAllFolds);
    connect(leader, &CodeView::SCN_UPDATEUI, this, [this, leader, follower](int updated) {
        if (m_inLockstep)
            follower->scrollLike(*leader, updated);
    });
}

void StepView::setMode(Mode mode)
{
    m_mode = mode;
    showStep();
}

void StepView::setFolding(bool folding)
{
    m_folding = folding;
    showStep();
}

void StepView::setWrapping(bool wrapping)
{
    m_wrapping = wrapping;
    showPages();
}

void StepView::showStep()
{
    m_diff = m_mode == Mode::Listing ? nullptr : m_selection->diff();
    if (m_diff) {
        m_open = rowsToShow(*m_diff, m_folding);
        openSelectedRows();
    }
    showPages();
}

void StepView::showPages()
{
    const StepCode code = m_selection->code(m_selection->step());
    const StepCode base = m_mode == Mode::Listing ? StepCode() : m_selection->code(m_selection->baseStep());
    const bool twoSides = m_mode == Mode::SideBySide && base;
    if (twoSides && m_base->isHidden())
        setSizes({width() / 2, width() / 2});
    m_base->setVisible(twoSides);

    m_inLockstep = false;
    if (m_diff) {
        m_base->setPage(twoSides ? diffPage(base, code, m_diff, DiffSide::Before, m_open) : CodePage());
        m_main->setPage(diffPage(base, code, m_diff, twoSides ? DiffSide::After : DiffSide::Both, m_open),
                        m_wrapping && !twoSides);
        m_base->showSelection(false); // Or its first resize would drag the main side away.
        m_base->setFirstVisibleLine(m_main->firstVisibleLine());
    } else {
        // Two languages share no line, so they stand side by side as two listings that the selection links.
        m_base->setPage(twoSides ? listingPage(base) : CodePage(), m_wrapping);
        m_main->setPage(listingPage(code, m_selection->diff()), m_wrapping);
    }
    m_inLockstep = twoSides && m_diff;
}

/// Says whether a selected line was folded away.
bool StepView::openSelectedRows()
{
    const std::vector<int> selected = m_selection->highlight(m_selection->code(m_selection->step())).lines;
    bool opened = false;
    for (int i = 0; i < int(m_open.size()); ++i) {
        if (!m_open[i] && std::ranges::binary_search(selected, m_diff->rows[i].after)) {
            openAround(m_open, i);
            opened = true;
        }
    }
    return opened;
}

void StepView::showSelection()
{
    if (m_diff && openSelectedRows())
        showPages();
    // Sides that scroll together cannot each go to their own lines, so the one where the line was picked leads.
    const bool pickedInBase = m_selection->valueStep() == m_selection->baseStep();
    m_main->showSelection(!m_inLockstep || !pickedInBase);
    m_base->showSelection(!m_inLockstep || pickedInBase || m_main->selectedLines().empty());
}

void StepView::openFold(const CodeRow &fold)
{
    const int top = m_main->firstVisibleLine();
    std::fill_n(m_open.begin() + fold.diffRow, fold.folded, true);
    showPages();
    m_main->setFirstVisibleLine(top);
}

void StepView::openAllFolds()
{
    if (!m_diff || std::ranges::count(m_open, false) == 0)
        return;
    m_open.assign(m_open.size(), true);
    showPages();
}

} // namespace passlens
