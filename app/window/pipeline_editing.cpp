#include "app/window/pipeline_editing.h"

#include "app/common/dialogs.h"
#include "app/common/examples.h"
#include "app/recovery/work_record.h"
#include "app/window/command_text.h"
#include "app/window/main_window.h"
#include "compiler/compare/step_alignment.h"
#include "compiler/pipeline/lasting_steps.h"
#include "views/code/source_editor.h"
#include "views/common/text.h"
#include "views/panels/ir_panel.h"
#include "views/panels/steps_panel.h"
#include "views/pipeline/edit_stack.h"
#include "views/pipeline/ir_edit_panel.h"
#include "views/pipeline/pipeline_panel.h"
#include "views/pipeline/rule_field.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QStatusBar>
#include <QToolButton>

namespace passlens {

PipelineEditing::PipelineEditing(MainWindow *window)
    : QObject(window), m_window(window),
      m_texts(window, &window->workspace(), window->panels().irEdit, window->panels().pipeline->stack()),
      m_ruleField(window->panels().pipeline->findChild<QLineEdit *>("rule"))
{
    const Panels &panels = window->panels();
    Session *session = &window->session();
    const Selection *selection = &window->selection();
    m_editIr = addCommand(window, {"edit_ir", tr("&Edit the IR After This Step"), {tr("Ctrl+Shift+I")}},
                          [this] { editStep(); });
    m_copy = addCommand(window, {"copy_command_line", tr("Copy as Command &Line"), {tr("Ctrl+Alt+C")}}, [window] {
        QApplication::clipboard()->setText(commandLineOf(*window));
        window->statusBar()->showMessage(tr("Copied a shell command that prints what is on screen."), 4000);
    });
    panels.ir->addTool(buttonFor(m_editIr));
    panels.steps->setStepCommands(panels.pipeline->stepCommands() + QList{m_editIr, m_copy});
    guardWork();

    connect(panels.pipeline->stack(), &EditStack::edited, session, &Session::setEdits);
    connect(panels.pipeline, &PipelinePanel::irEditWanted, this,
            [this, session](size_t index) { openIrEdit(session->options().edits.irEdits[index]); });
    connect(panels.irEdit, &IrEditPanel::saveWanted, this, [this] { m_texts.saveAs(); });
    connect(session, &Session::filesReplaced, this, &PipelineEditing::startAfresh);
    connect(session, &Session::finished, this, &PipelineEditing::showResult);
    connect(selection, &Selection::stepChanged, this, [this, selection] {
        const StageResult *stage = selection->stage();
        m_editIr->setEnabled(stage && stage->steps[selection->step()].language == Language::Ir);
    });
}

void PipelineEditing::guardWork()
{
    const Panels &panels = m_window->panels();
    m_window->workspace().setCloseGuard([this] { return mayDropRules() && m_texts.mayDropAll(); });
    m_window->addQuitGuard([this] { return mayDropUnfinishedRule(); });
    connect(panels.pipeline->findChild<RuleField *>(), &RuleField::taken, this, [this](size_t index) {
        m_typedRules.push_back(m_window->panels().pipeline->stack()->edits().rules[index]);
    });
    connect(m_ruleField, &QLineEdit::textChanged, this, &PipelineEditing::workChanged);
    connect(panels.irEdit->editor(), &SourceEditor::textChanged, this, &PipelineEditing::workChanged);
    connect(&m_texts, &IrTexts::saved, this, &PipelineEditing::workChanged);
}

std::vector<std::string> PipelineEditing::unsavedRules() const
{
    std::vector<std::string> rules = m_window->panels().pipeline->stack()->edits().rules;
    std::erase_if(rules, [this](const std::string &rule) { return std::ranges::count(m_typedRules, rule) == 0; });
    return rules;
}

bool PipelineEditing::hasUnsavedWork() const
{
    return m_texts.hasUnsaved() || !unsavedRules().empty() || !m_ruleField->text().trimmed().isEmpty();
}

void PipelineEditing::noteSavedIn(const QString &session)
{
    m_texts.noteSavedIn(session);
    m_typedRules.clear();
    emit workChanged();
}

bool PipelineEditing::mayDropRules()
{
    Workspace &workspace = m_window->workspace();
    // The question about an open session was also for its rules.
    return workspace.sessionFile() || unsavedRules().empty() ||
           saveOrDiscard(m_window, tr("The rules that you have typed are in no file. Save them in a session?"),
                         [&] { return workspace.saveSession(); });
}

/// The field keeps its text when other files are opened.
bool PipelineEditing::mayDropUnfinishedRule()
{
    const QString rule = m_ruleField->text().trimmed();
    return rule.isEmpty() || confirm(m_window, tr("Discard the rule that you have begun to type?") + "\n\n" + rule);
}

void PipelineEditing::describeWork(WorkRecord &record) const
{
    record.typedRules = unsavedRules();
    record.unfinishedRule = m_ruleField->text();
    const IrEditPanel *panel = m_window->panels().irEdit;
    if (std::optional<IrEdit> open = panel->current(); open && open->text.bytes != open->base)
        record.openIr = std::move(open);
}

void PipelineEditing::restoreWork(const WorkRecord &record)
{
    const Panels &panels = m_window->panels();
    EditStack *stack = panels.pipeline->stack();
    stack->change(tr("the restored edits"), record.options.edits);
    if (!record.hasUnsavedWork)
        m_texts.startAfresh();
    m_typedRules = record.typedRules;
    if (!record.unfinishedRule.isEmpty())
        m_ruleField->setText(record.unfinishedRule);
    if (!record.openIr)
        return;
    // The editor starts from the text that is in force, and then gets what was typed over that.
    IrEdit start = *record.openIr;
    start.text.bytes = start.base;
    for (const IrEdit &edit : stack->edits().irEdits) {
        if (edit.stage == start.stage && edit.step == start.step)
            start = edit;
    }
    panels.irEdit->open(start);
    if (start.text.bytes != record.openIr->text.bytes)
        retype(*panels.irEdit->editor(), record.openIr->text.bytes);
    // The panels may not be arranged yet.
    QTimer::singleShot(0, this, [this] { m_window->docks().raise(m_window->panels().irEdit->objectName()); });
}

void PipelineEditing::fillMenu(QMenu *menu)
{
    const Panels &panels = m_window->panels();
    menu->setObjectName("pipeline_edits");
    menu->addAction(m_window->findChild<QAction *>("show_pipeline"));
    menu->addSeparator();
    menu->addActions(panels.pipeline->actions());
    menu->addSeparator();
    menu->addActions(QList{m_editIr} + panels.irEdit->actions());
    menu->addSeparator();
    menu->addActions(panels.pipeline->rowCommands());
    addWindowCommands(menu);
}

void PipelineEditing::addWindowCommands(QMenu *menu)
{
    PipelinePanel *panel = m_window->panels().pipeline;
    CompareSession *comparing = &m_window->compareSession();
    menu->addSeparator();
    QAction *beside = addSwitch(menu, {"compare_original", tr("Beside the Original Pi&peline"), {tr("Ctrl+Alt+O")}},
                                false, std::bind_front(&PipelineEditing::showBesideOriginal, this));
    beside->setIconText(tr("Beside original"));
    connect(comparing, &CompareSession::opponentChanged, beside,
            [=] { beside->setChecked(comparing->opponent().kind == Opponent::Kind::Original); });
    panel->addButton(beside);

    // The panel may be out of sight, so its button in the tool bar says whether any edit is at work.
    auto *show = m_window->findChild<QAction *>("show_pipeline");
    connect(panel->stack(), &EditStack::changed, show, [=] {
        const size_t count = listEdits(panel->stack()->edits()).size();
        show->setIconText(count == 0 ? tr("Pipeline") : tr("Pipeline (%1)").arg(count));
    });
}

/// A comparison has a layout of its own, and the panels that the user edits in come along.
void PipelineEditing::showBesideOriginal(bool on)
{
    const Panels &panels = m_window->panels();
    Docks &docks = m_window->docks();
    Panel *focused = docks.focusedPanel();
    const bool editsIr = panels.irEdit->isInSight();
    m_window->compareSession().setOpponent({on ? Opponent::Kind::Original : Opponent::Kind::None});
    docks.raise(panels.pipeline->objectName());
    if (editsIr)
        docks.raise(panels.irEdit->objectName());
    if (focused == panels.pipeline || focused == panels.irEdit)
        focused->setFocus();
}

void PipelineEditing::startAfresh()
{
    const PipelineEdits &edits = m_window->session().options().edits;
    m_window->panels().irEdit->closeEdit();
    m_window->panels().pipeline->stack()->startFrom(edits);
    m_texts.startAfresh();
    m_typedRules.clear();
    m_justOpened = true;
}

void PipelineEditing::showResult()
{
    const Session &session = m_window->session();
    PipelinePanel *panel = m_window->panels().pipeline;
    m_copy->setEnabled(session.request() != nullptr);
    if (!session.request())
        return;
    panel->setResult(session.newest(), session.request()->edits);
    if (!std::exchange(m_justOpened, false))
        return;
    // Files whose edits have a problem open with the plan in front.
    if (m_window->isVisible() &&
        std::ranges::any_of(session.problems(), std::bind_front(&PipelinePanel::showProblem, panel)))
        m_window->docks().raise(panel->objectName());
    anchorIrEdits();
}

/// The command line may name a step by a count, which the next edit of the plan would shift.
void PipelineEditing::anchorIrEdits()
{
    Session &session = m_window->session();
    EditStack *stack = m_window->panels().pipeline->stack();
    if (!session.newest() || stack->count() != 0)
        return;
    PipelineEdits edits = stack->edits();
    for (IrEdit &edit : edits.irEdits) {
        const StageResult *stage = findStageResult(*session.newest(), edit.stage);
        if (!stage || edit.step == "last") // That is the last step under any edits, and is after its own edit by now.
            continue;
        if (const Result<int> step = findStep(*stage, edit.step); step && stage->steps[*step].language == Language::Ir)
            edit.step = lastingName(stage->steps, *step);
    }
    if (edits == stack->edits())
        return;
    stack->startFrom(edits);
    m_texts.startAfresh();
    session.setEdits(edits);
}

bool PipelineEditing::goTo(const Diagnostic &problem, bool edit)
{
    const std::vector<IrEdit> edits = m_window->session().options().edits.irEdits;
    const auto text = std::ranges::find(edits, problem.path, [](const IrEdit &own) { return own.text.path; });
    if (text != edits.end() && !m_window->workspace().find(toQString(problem.path))) {
        openIrEdit(*text);
        return true;
    }
    PipelinePanel *panel = m_window->panels().pipeline;
    if (!panel->showProblem(problem))
        return false;
    const bool isOnlyPlace = editOf(problem).has_value();
    if (edit && isOnlyPlace)
        m_window->docks().activate(panel);
    else
        m_window->docks().raise(panel->objectName());
    return isOnlyPlace;
}

void PipelineEditing::editStep()
{
    const Selection &selection = m_window->selection();
    IrEditPanel *panel = m_window->panels().irEdit;
    const IrEdit edit = panel->editOfStep();
    const StepCode code = selection.codeWithIds(selection.step());
    const std::vector<int> lines = selection.highlight(code).lines;
    openIrEdit(edit);
    if (!lines.empty() && panel->editor()->content() == code->text)
        panel->editor()->goTo({uint32_t(lines.back() + 1)});
}

void PipelineEditing::openIrEdit(const IrEdit &edit)
{
    IrEditPanel *panel = m_window->panels().irEdit;
    if (const std::optional<IrEdit> typed = panel->unapplied();
        typed && !panel->isOpenAt(edit) && !m_texts.mayDrop(*typed))
        return;
    panel->open(edit);
    m_window->docks().activate(panel);
}

} // namespace passlens
