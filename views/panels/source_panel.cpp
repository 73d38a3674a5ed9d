#include "views/panels/source_panel.h"

#include "views/code/source_editor.h"
#include "views/common/text.h"
#include "views/selection.h"

#include <QStackedWidget>
#include <QTabBar>

namespace passlens {

SourcePanel::SourcePanel(Selection *selection)
    : Panel("source", tr("Source")), m_selection(selection), m_tabBar(new QTabBar), m_editors(new QStackedWidget)
{
    m_tabBar->setAccessibleName(tr("Stages"));
    m_tabBar->setExpanding(false);
    m_tabBar->setDrawBase(false);
    m_tabBar->setElideMode(Qt::ElideLeft);
    m_tabBar->setFocusPolicy(Qt::NoFocus);
    addContent(m_tabBar);
    addContent(m_editors, 1);
    addStageCommand({"next_stage", tr("Next &Stage"), {tr("Ctrl+PgDown")}}, 1);
    addStageCommand({"previous_stage", tr("Previous S&tage"), {tr("Ctrl+PgUp")}}, -1);

    connect(m_tabBar, &QTabBar::currentChanged, this, &SourcePanel::tabChosen);
    connect(selection, &Selection::stepChanged, this, &SourcePanel::showTints);
    connect(selection, &Selection::resultChanged, this, [this] { showSelection(false); });
    connect(selection, &Selection::focusChanged, this, [this] { showSelection(true); });
}

void SourcePanel::addStageCommand(const Command &command, int direction)
{
    addCommand(this, command, [this, direction] {
        if (const int count = m_tabBar->count(); count > 1)
            m_tabBar->setCurrentIndex((m_tabBar->currentIndex() + direction + count) % count);
    });
}

SourceEditor *SourcePanel::editor() const
{
    return qobject_cast<SourceEditor *>(m_editors->currentWidget());
}

void SourcePanel::setTabs(const std::vector<SourceTab> &tabs, int current)
{
    m_tabs = tabs;
    const QSignalBlocker quiet(m_tabBar);
    while (m_tabBar->count() > int(tabs.size()))
        m_tabBar->removeTab(0);
    for (int i = 0; const SourceTab &tab : tabs) {
        if (i == m_tabBar->count())
            m_tabBar->addTab({});
        m_tabBar->setTabText(i, literalLabel(tab.label));
        m_tabBar->setTabToolTip(i++, literalToolTip(tab.path));
        if (m_editors->indexOf(tab.editor) >= 0)
            continue;
        m_editors->addWidget(tab.editor);
        connect(tab.editor, &CodeWidget::caretPlaced, this,
                [this] { m_selection->selectSourceLine(editor()->caretLine() + 1); });
    }
    m_tabBar->setCurrentIndex(current);
    m_tabBar->setVisible(tabs.size() > 1);
    for (QAction *action : actions())
        action->setEnabled(tabs.size() > 1);
    m_editors->setCurrentWidget(tabs[current].editor);
    setFocusProxy(editor());
    setTitle(windowTitle(), tabs.size() > 1 ? QString() : tabs[current].label);
}

void SourcePanel::showTints()
{
    // A stale result has the line numbers of an older text. The tints that are there have moved with the edits.
    if (!editor() || m_selection->isStale())
        return;
    std::vector<uint32_t> lines;
    if (const StepCode code = m_selection->code(m_selection->step()))
        std::ranges::transform(code->lines, std::back_inserter(lines), sourceLineOf);
    std::erase(lines, 0);
    std::ranges::sort(lines);
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    editor()->setTintedLines(lines);
}

void SourcePanel::showSelection(bool reveal)
{
    if (editor())
        editor()->markLine(m_selection->sourceLine(), reveal);
}

void SourcePanel::showProblem(const Diagnostic &problem, bool edit)
{
    const auto tab = std::ranges::find(m_tabs, toQString(problem.path), &SourceTab::path);
    if (tab == m_tabs.end())
        return;
    if (tab->editor != editor())
        m_tabBar->setCurrentIndex(int(tab - m_tabs.begin()));
    if (edit)
        emit activationWanted();
    editor()->goTo(problem.location);
}

} // namespace passlens
