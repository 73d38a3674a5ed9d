#include "views/panels/source_panel.h"

#include "views/code/source_editor.h"
#include "views/common/severity_icon.h"
#include "views/common/text.h"
#include "views/selection.h"

#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace passlens {

SourcePanel::SourcePanel(Selection *selection)
    : Panel("source", tr("Source")), m_selection(selection), m_tabBar(new QTabBar), m_includeNote(makeExplanation()),
      m_editors(new QStackedWidget)
{
    m_tabBar->setAccessibleName(tr("Stages"));
    m_tabBar->setExpanding(false);
    m_tabBar->setDrawBase(false);
    m_tabBar->setIconSize({13, 13});
    m_tabBar->setFocusPolicy(Qt::NoFocus);
    m_tabBar->setContextMenuPolicy(Qt::CustomContextMenu);
    m_includeNote->setText(tr("An included file. Changes count once they are saved."));
    addContent(m_tabBar);
    addContent(m_includeNote);
    addContent(m_editors, 1);
    addStageCommand({"next_stage", tr("Next &Stage"), {tr("Ctrl+PgDown")}}, 1);
    addStageCommand({"previous_stage", tr("Previous S&tage"), {tr("Ctrl+PgUp")}}, -1);

    connect(m_tabBar, &QTabBar::currentChanged, this, &SourcePanel::tabChosen);
    connect(m_tabBar, &QTabBar::customContextMenuRequested, this, &SourcePanel::showTabMenu);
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

void SourcePanel::addFileCommand(QAction *command)
{
    m_tabBar->addAction(command);
    if (!command->icon().isNull())
        addTool(buttonFor(command));
}

void SourcePanel::showTabMenu(QPoint point)
{
    m_tabBar->setCurrentIndex(m_tabBar->tabAt(point));
    QMenu::exec(m_tabBar->actions(), m_tabBar->mapToGlobal(point), nullptr, this);
}

SourceEditor *SourcePanel::editor() const
{
    return qobject_cast<SourceEditor *>(m_editors->currentWidget());
}

void SourcePanel::setTabs(const std::vector<SourceTab> &tabs, int current)
{
    const QSignalBlocker quiet(m_tabBar);
    while (m_tabBar->count() > int(tabs.size()))
        m_tabBar->removeTab(0);
    for (int i = 0; const SourceTab &tab : tabs) {
        if (i == m_tabBar->count())
            m_tabBar->addTab({});
        m_tabBar->setTabText(i, literalLabel(tab.label));
        m_tabBar->setTabIcon(i, tab.worstProblem ? severityIcon(*tab.worstProblem) : QIcon());
        m_tabBar->setTabToolTip(i++, literalToolTip(tab.toolTip));
        if (m_editors->indexOf(tab.editor) >= 0)
            continue;
        m_editors->addWidget(tab.editor);
        connect(tab.editor, &CodeWidget::caretPlaced, this, [this] { emit linePicked(editor()->caretLine() + 1); });
    }
    m_tabBar->setCurrentIndex(current);
    m_tabBar->setVisible(tabs.size() > 1);
    for (QAction *action : actions())
        action->setEnabled(tabs.size() > 1);

    const SourceTab &shown = tabs[current];
    m_file = shown.file;
    m_includeNote->setVisible(shown.included);
    m_editors->setCurrentWidget(shown.editor);
    setFocusProxy(editor());
    setTitle(windowTitle(), shown.title);
    showTints();
    showSelection(false);
}

void SourcePanel::showTints()
{
    // A stale result has the line numbers of an older text. The tints that are there have moved with the edits.
    if (!editor() || m_selection->isStale())
        return;
    std::vector<uint32_t> lines;
    StepCode code = m_selection->code(m_selection->step());
    // Every line of source text comes from itself, so there the tints tell of the finished code.
    if (code && code->language == Language::Glsl)
        code = m_selection->code(int(m_selection->stage()->steps.size()) - 1);
    for (size_t i = 0; code && i < code->lines.size(); ++i) {
        if (const SourceLocation source = sourceOf(code->lines[i]); source.line != 0 && source.file == m_file)
            lines.push_back(source.line);
    }
    std::ranges::sort(lines);
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    editor()->setTintedLines(lines);
}

void SourcePanel::showSelection(bool reveal)
{
    if (editor())
        editor()->markLine(m_selection->sourceFile() == m_file ? m_selection->sourceLine() : 0, reveal);
}

} // namespace passlens
