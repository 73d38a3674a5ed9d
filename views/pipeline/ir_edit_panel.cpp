#include "views/pipeline/ir_edit_panel.h"

#include "compiler/compare/step_alignment.h"
#include "compiler/input/ir/read_ir.h"
#include "compiler/pipeline/lasting_steps.h"
#include "views/code/ids_note.h"
#include "views/code/source_editor.h"
#include "views/common/severity_icon.h"
#include "views/common/text.h"
#include "views/common/text_scale.h"
#include "views/pipeline/edit_stack.h"
#include "views/state/selection.h"

#include <QListWidget>
#include <QStyle>
#include <QToolButton>

namespace passlens {

IrEditPanel::IrEditPanel(Selection *selection, EditStack *stack)
    : Panel("ir_edit", tr("Edit IR")), m_selection(selection), m_stack(stack), m_editor(new SourceEditor),
      m_state(makeExplanation()), m_errorList(new QListWidget)
{
    m_editor->setObjectName("ir_editor");
    m_editor->setAccessibleName(tr("IR to edit"));
    m_editor->setSyntax(SourceEditor::Syntax::Ir);
    m_state->setMinimumHeight(2 * fontMetrics().lineSpacing() + 9); // The text must not jump while it is typed.
    m_errorList->setObjectName("remarks");
    m_errorList->setAccessibleName(tr("Errors in the IR"));
    m_errorList->setWordWrap(true);
    m_errorList->setIconSize({16, 16});
    followTextSize(this,
                   [this](const QFontMetrics &text) { m_errorList->setFixedHeight(3 * text.lineSpacing() + 14); });
    m_remove =
        addCommand(this, {"remove_ir_edit", tr("Remo&ve the Open Edit of the IR"), {tr("Ctrl+Alt+Shift+I")}}, [this] {
            PipelineEdits edits = m_stack->edits();
            std::erase_if(edits.irEdits, std::bind_front(&IrEditPanel::isOpenAt, this));
            m_stack->change(tr("Remove Edit of the IR"), std::move(edits));
        });
    m_remove->setIconText(tr("Remove"));
    m_save =
        addCommand(this, {"save_ir_edit", tr("Save the Open Edit of the IR As…"), {tr("Ctrl+Alt+Shift+S")}}, [this] {
            followStepsText();
            emit saveWanted();
        });
    m_save->setIconText(tr("Save As…"));
    addTool(buttonFor(m_remove));
    addTool(buttonFor(m_save));
    addContent(m_state);
    auto *idsNote = new IdsNote(tr("This text has the IR's own ids, and not the dense numbers."));
    addContent(idsNote);
    idsNote->follow(selection, this);
    addContent(m_editor, 1);
    addContent(m_errorList);
    setFocusProxy(m_editor);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(150);
    connect(&m_typingPause, &QTimer::timeout, this, &IrEditPanel::check);
    connect(m_editor, &SourceEditor::textChanged, this, [this] {
        m_worker.cancel();
        m_typingPause.start();
    });
    const auto goToError = [this](QListWidgetItem *item) {
        m_editor->goTo(m_errors[size_t(m_errorList->row(item))].location);
        m_editor->setFocus();
    };
    connect(m_errorList, &QListWidget::itemClicked, this, goToError);
    connect(m_errorList, &QListWidget::itemActivated, this, goToError);
    connect(stack, &EditStack::changed, this, &IrEditPanel::followStack);
    connect(selection, &Selection::resultChanged, this, [this] { m_knowsTextOfStep = false; });
    connect(selection, &Selection::resultChanged, this, &IrEditPanel::followResult, Qt::QueuedConnection);
    connect(this, &Panel::sightChanged, this, &IrEditPanel::followResult);
    closeEdit();
}

IrEdit IrEditPanel::editOfStep() const
{
    const StageResult &stage = *m_selection->stage();
    const int step = m_selection->step();
    for (const IrEdit &edit : m_stack->edits().irEdits) {
        const Result<int> anchor = findStep(stage, edit.step);
        if (edit.stage == stage.stage && anchor &&
            (*anchor == step || (*anchor == step - 1 && stage.steps[step].pass == irEditStep)))
            return edit;
    }
    const std::string text = m_selection->codeWithIds(step)->text;
    return {stage.stage, lastingName(stage.steps, step), {std::string(stageSuffix(stage.stage)) + ".ir", text}, text};
}

bool IrEditPanel::isOpenAt(const IrEdit &edit) const
{
    return m_open && m_open->stage == edit.stage && m_open->step == edit.step;
}

void IrEditPanel::open(const IrEdit &edit)
{
    if (isOpenAt(edit))
        return;
    m_open = edit;
    m_knowsTextOfStep = false;
    ++m_run;
    load(edit.text.bytes);
    m_editor->send(QsciScintilla::SCI_EMPTYUNDOBUFFER);
}

void IrEditPanel::closeEdit()
{
    m_open.reset();
    load({});
}

void IrEditPanel::load(const std::string &text)
{
    m_editor->setReadOnly(false);
    m_editor->load(text, SourceEditor::Syntax::Ir);
    m_editor->setReadOnly(!m_open);
    m_typingPause.stop();
    m_worker.cancel();
    showErrors({});
    if (m_open) {
        m_open->text.bytes = text;
        check(); // Text from the command line may be wrong already.
    }
}

std::optional<IrEdit> IrEditPanel::current() const
{
    std::optional<IrEdit> edit = m_open;
    if (edit)
        edit->text.bytes = m_editor->content();
    return edit;
}

std::optional<IrEdit> IrEditPanel::unapplied() const
{
    return current() == m_open ? std::nullopt : current();
}

const IrEdit *IrEditPanel::editInForce() const
{
    const std::vector<IrEdit> &edits = m_stack->edits().irEdits;
    const auto own = std::ranges::find_if(edits, std::bind_front(&IrEditPanel::isOpenAt, this));
    return own == edits.end() ? nullptr : &*own;
}

const std::optional<std::string> &IrEditPanel::textOfStep()
{
    if (std::exchange(m_knowsTextOfStep, true))
        return m_textOfStep;
    m_textOfStep.reset();
    const Compilation *compilation = m_selection->compilation();
    if (const StageResult *stage = compilation ? findStageResult(*compilation, m_open->stage) : nullptr) {
        if (const Result<int> step = findStep(*stage, m_open->step))
            m_textOfStep = stage->listing(*step).text;
    }
    return m_textOfStep;
}

void IrEditPanel::check()
{
    m_worker.submit([this, text = m_editor->content(), stage = m_open->stage](const std::stop_token &) {
        return [this, text, errors = readIr(text, stage).errors] {
            showErrors(errors);
            if (errors.empty())
                apply(text);
        };
    });
}

void IrEditPanel::apply(const std::string &text)
{
    if (text == m_open->text.bytes)
        return;
    const std::string before = std::exchange(m_open->text.bytes, text);
    PipelineEdits edits = m_stack->edits();
    const auto own = std::ranges::find_if(edits.irEdits, std::bind_front(&IrEditPanel::isOpenAt, this));
    m_showsResult |= own == edits.irEdits.end();
    if (own == edits.irEdits.end())
        edits.irEdits.push_back(*m_open);
    else if (text == m_open->base && text == textOfStep())
        edits.irEdits.erase(own);
    else
        *own = *m_open;
    if (!m_stack->change(tr("Edit of the IR"), std::move(edits), m_run))
        m_open->text.bytes = before;
}

/// After an undo or a removal, the editor's own undo still has the text that goes.
void IrEditPanel::followStack()
{
    if (!m_open)
        return;
    const IrEdit *own = editInForce();
    if (own)
        m_open->base = own->base;
    else if (m_open->text.bytes != m_open->base)
        m_open->base = textOfStep().value_or(m_open->base);
    if (const std::string wanted = own ? own->text.bytes : m_open->base; wanted != m_open->text.bytes) {
        ++m_run;
        load(wanted);
    }
    showState();
}

void IrEditPanel::followResult()
{
    if (!m_open)
        return;
    if (isInSight())
        followStepsText();
    // The preview shows the selected step, and must get past the edit to show it.
    const StageResult *stage = m_selection->stage();
    if (m_showsResult && stage && stage->stage == m_open->stage) {
        const Result<int> step = findStep(*stage, m_open->step);
        if (step && *step + 1 < int(stage->steps.size()) && stage->steps[*step + 1].pass == irEditStep) {
            m_showsResult = false;
            m_selection->setStep(std::max(m_selection->step(), *step + 1));
        }
    }
    showState();
}

/// Until something is typed, the editor has the step as it is now.
void IrEditPanel::followStepsText()
{
    if (!m_open || editInForce() || unapplied())
        return;
    if (const std::optional<std::string> &text = textOfStep(); text && std::exchange(m_open->base, *text) != *text)
        load(m_open->base);
}

void IrEditPanel::showErrors(std::vector<Diagnostic> errors)
{
    m_errors = std::move(errors);
    m_editor->setProblems(m_errors);
    m_errorList->clear();
    for (const Diagnostic &error : m_errors) {
        const QString text =
            tr("%1:%2: %3").arg(error.location.line).arg(error.location.column).arg(translated(error.message));
        m_errorList->addItem(new QListWidgetItem(severityIcon(error.severity), text));
    }
    m_errorList->setVisible(!m_errors.empty());
    showState();
}

void IrEditPanel::showState()
{
    m_remove->setEnabled(editInForce() != nullptr);
    m_save->setEnabled(m_open.has_value());
    setTitle(windowTitle(), m_open
                                ? tr("%1 after %2").arg(toQString(stageSuffix(m_open->stage)), toQString(m_open->step))
                                : QString());
    if (!m_open || isInSight())
        explainState();
}

void IrEditPanel::explainState()
{
    const bool isInForce = editInForce() != nullptr;
    const bool isOutdated =
        m_open && (!textOfStep() || (isInForce && !m_open->base.empty() && textOfStep() != m_open->base));
    if (!m_open)
        m_state->setText(tr("Choose a step of the IR, and then Edit the IR After This Step (Ctrl+Shift+I)."));
    else if (!m_errors.empty())
        m_state->setText(tr("This text has an error. The last valid one stays in force."));
    else if (isOutdated && !textOfStep())
        m_state->setText(tr("This step no longer runs, so your text has no effect. It is kept, and applies again when "
                            "the step is back."));
    else if (isOutdated)
        m_state->setText(tr("The step has changed since you began. Your text still takes its place, and hides that "
                            "change. Remove starts again from the new text."));
    else if (isInForce)
        m_state->setText(tr("Your text takes the place of this step's IR. The step edit_ir shows what you changed."));
    else
        m_state->setText(tr("Change the text, and the later steps and the preview follow as you type."));
    m_state->setProperty("stale", isOutdated || !m_errors.empty());
    m_state->style()->polish(m_state);
}

} // namespace passlens
