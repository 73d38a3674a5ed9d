#include "views/panels/source_panel.h"

#include "views/code/source_editor.h"
#include "views/common/severity_icon.h"
#include "views/common/tab_strip.h"
#include "views/common/text.h"
#include "views/state/following.h"
#include "views/state/selection.h"

#include <QMenu>
#include <QScopedValueRollback>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace passlens {

SourcePanel::SourcePanel(Selection *selection)
    : Panel("source", tr("Source")), m_selection(selection), m_strip(new TabStrip(tr("Stages"))),
      m_note(makeExplanation()), m_editors(new QStackedWidget)
{
    m_strip->tabs()->setContextMenuPolicy(Qt::CustomContextMenu);
    addContent(m_strip);
    addContent(m_note);
    addContent(m_editors, 1);
    addStageCommand({"next_stage", tr("Next &Stage"), {tr("Ctrl+PgDown")}}, 1);
    addStageCommand({"previous_stage", tr("Previous S&tage"), {tr("Ctrl+PgUp")}}, -1);
    addCommand(this, {"choose_shader", tr("Choose a S&hader…"), {tr("Ctrl+Alt+L")}}, [this] {
        emit activationWanted();
        m_strip->showList();
    });

    connect(m_strip, &TabStrip::chosen, this, &SourcePanel::tabChosen);
    connect(m_strip->tabs(), &QTabBar::customContextMenuRequested, this, &SourcePanel::showTabMenu);
    connect(selection, &Selection::stepChanged, this, &SourcePanel::showTints);
    connect(selection, &Selection::stepChanged, this, &SourcePanel::showPlaceInLog);
    connect(selection, &Selection::resultChanged, this, [this] { showSelection(false); });
    connect(selection, &Selection::focusChanged, this, [this] { showSelection(true); });
    connect(&selection->following(), &Following::sliceChanged, this, &SourcePanel::showSlice);
}

void SourcePanel::addStageCommand(const Command &command, int direction)
{
    addCommand(this, command, [this, direction] { m_strip->chooseNeighbour(direction); });
}

void SourcePanel::addFileCommand(QAction *command)
{
    m_strip->tabs()->addAction(command);
    if (!command->icon().isNull())
        addTool(buttonFor(command));
}

void SourcePanel::showTabMenu(QPoint point)
{
    m_strip->tabs()->setCurrentIndex(m_strip->tabs()->tabAt(point));
    QMenu::exec(m_strip->tabs()->actions(), m_strip->tabs()->mapToGlobal(point), nullptr, this);
}

SourceEditor *SourcePanel::editor() const
{
    return qobject_cast<SourceEditor *>(m_editors->currentWidget());
}

void SourcePanel::setTabs(const std::vector<SourceTab> &tabs, int current)
{
    std::vector<TabStrip::Item> items;
    for (const SourceTab &tab : tabs) {
        items.push_back({tab.label, tab.toolTip, tab.worstProblem ? severityIcon(*tab.worstProblem) : QIcon()});
        if (m_editors->indexOf(tab.editor) >= 0)
            continue;
        m_editors->addWidget(tab.editor);
        connect(tab.editor, &CodeWidget::caretPlaced, this, [this] {
            const QScopedValueRollback picking(m_isPicking, true);
            emit linePicked(editor()->caretLine() + 1);
        });
    }
    m_strip->setItems(items, current);
    for (QAction *action : actions())
        action->setEnabled(tabs.size() > 1);

    const SourceTab &shown = tabs[current];
    m_file = shown.file;
    // In a log the note is about the step.
    if (shown.editor != editor() || !shown.editor->showsLog()) {
        m_note->setText(shown.note);
        m_note->setVisible(!shown.note.isEmpty());
    }
    m_editors->setCurrentWidget(shown.editor);
    setFocusProxy(editor());
    setTitle(windowTitle(), shown.title);
    showTints();
    showSlice();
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
        if (const SourceLocation source = sourceOf(code->lines[i]);
            source.line != 0 && source.file == m_file && (lines.empty() || lines.back() != source.line))
            lines.push_back(source.line);
    }
    std::ranges::sort(lines);
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    editor()->setTintedLines(lines);
}

void SourcePanel::showSlice()
{
    if (editor())
        editor()->setSlice(m_selection->following().sourceLinesOfSlice(m_file));
}

void SourcePanel::showSelection(bool reveal)
{
    if (editor() && !editor()->showsLog())
        editor()->markLine(m_selection->sourceFile() == m_file ? m_selection->sourceLine() : 0, reveal);
}

/// A log goes to where the step begins, unless the user has just come to the step by a click in it.
void SourcePanel::showPlaceInLog()
{
    const StageResult *stage = m_selection->stage();
    if (!editor() || !editor()->showsLog() || !stage || stage->logPlaces.empty())
        return;
    const uint32_t line = stage->logPlaces[m_selection->step()].line;
    const bool isShown = int(line) <= editor()->lines();
    m_note->setText(
        tr("This step is at line %L1. Only the first %L2 lines are shown here.").arg(line).arg(editor()->lines()));
    m_note->setVisible(!isShown);
    editor()->markLine(isShown ? line : 0, false);
    if (isShown && !m_isPicking)
        editor()->showFrom(line);
}

} // namespace passlens
