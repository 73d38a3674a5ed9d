#include "views/pipeline/pipeline_panel.h"

#include "compiler/compare/step_alignment.h"
#include "compiler/pipeline/lasting_steps.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/pipeline/edit_stack.h"
#include "views/pipeline/pass_chooser.h"
#include "views/pipeline/plan_tree.h"
#include "views/pipeline/rule_field.h"
#include "views/state/selection.h"

#include <QLineEdit>
#include <QShortcut>
#include <QToolButton>

namespace passlens {

using Kind = PlanKey::Kind;

PipelinePanel::PipelinePanel(Selection *selection)
    : Panel("pipeline", tr("Pipeline")), m_selection(selection), m_stack(new EditStack(this)), m_commands(m_stack),
      m_tree(new PlanTree), m_rule(new RuleField(m_stack)), m_filter(new QLineEdit), m_banner(makeExplanation())
{
    m_banner->setProperty("mood", "bad");
    m_banner->setAccessibleName(tr("What is in the way"));
    addStackCommands();
    addRowCommands();
    addStepCommands();
    addFilter();
    addContent(m_rule);
    addContent(m_banner);
    addContent(m_tree, 1);
    setFocusProxy(m_tree);

    connect(m_tree, &PlanTree::switched, this, [this](PlanKey key, bool on) {
        // Removing an inserted pass deletes the item that is sending this.
        QMetaObject::invokeMethod(
            this, [this, key, on] { m_commands.setOn(key, on, profile()); },
            key.edit() ? Qt::QueuedConnection : Qt::DirectConnection);
    });
    connect(m_tree, &PlanTree::valueChosen, this,
            [this](PlanKey key, int value) { m_commands.setOption(key, value, profile()); });
    connect(m_tree, &PlanTree::dropped, this,
            [this](int entry, PlanSlot slot) { m_tree->showKey(m_commands.move(entry, slot)); });
    connect(m_tree, &PlanTree::currentItemChanged, this, &PipelinePanel::enableCommands);
    connect(m_tree, &PlanTree::itemDoubleClicked, this, &PipelinePanel::openRow);
    connect(m_rule, &RuleField::taken, this, [this](size_t index) { reveal({Kind::Rule, int(index)}); });
    connect(m_rule, &RuleField::abandoned, m_tree, qOverload<>(&QWidget::setFocus));
    connect(m_stack, &EditStack::changed, this, &PipelinePanel::showPlan);
    connect(m_stack, &EditStack::refused, this,
            [this](const Diagnostic &problem) { showBanner(translated(problem.message)); });
    const auto followResult = [this] { setResult(m_compilation, m_compiledEdits); };
    connect(selection, &Selection::resultChanged, this, followResult);
    connect(this, &Panel::sightChanged, this, followResult);
    connect(selection, &Selection::stepChanged, this, &PipelinePanel::enableCommands);
    showPlan();
}

void PipelinePanel::addStackCommands()
{
    QAction *undo = addCommand(this, {"undo_edit", tr("&Undo Edit"), {tr("Ctrl+Alt+Z")}}, [this] { m_stack->undo(); });
    QAction *redo = addCommand(this, {"redo_edit", tr("&Redo Edit"), {tr("Ctrl+Alt+Y")}}, [this] { m_stack->redo(); });
    QAction *reset = addCommand(this, {"reset_edits", tr("Reset &All Edits"), {tr("Ctrl+Alt+Shift+Z")}},
                                [this] { m_stack->change(tr("Reset All Edits"), {}); });
    undo->setIcon(themedIcon("reset"));
    reset->setIconText(tr("Reset"));
    connect(m_stack, &EditStack::indexChanged, this, [this, undo, redo] {
        undo->setText(m_stack->canUndo() ? tr("&Undo %1").arg(m_stack->undoText()) : tr("&Undo Edit"));
        redo->setText(m_stack->canRedo() ? tr("&Redo %1").arg(m_stack->redoText()) : tr("&Redo Edit"));
        enableCommands();
    });
    m_conditions = {{undo, [this] { return m_stack->canUndo(); }},
                    {redo, [this] { return m_stack->canRedo(); }},
                    {reset, [this] { return !m_stack->edits().empty(); }}};
    for (QAction *command : {undo, redo, reset})
        addButton(command);
    addSeparator();
    QAction *rule = addCommand(this, {"add_rule", tr("Add a Ru&le…"), {tr("Ctrl+Alt+R")}}, [this] {
        emit activationWanted();
        m_rule->start();
    });
    m_conditions.emplace_back(rule, [this] { return hasPlan(); });
}

void PipelinePanel::addRowCommands()
{
    const auto add = [this](const Command &command, const std::function<bool(const PlanRow &)> &applies,
                            const std::function<void()> &run) {
        // From the menu bar, it must not change a row that nobody sees.
        QAction *action = addCommand(m_tree, command, [this, run] {
            if (!isInSight()) {
                emit activationWanted();
                showPlan();
            }
            run();
        });
        action->setShortcutContext(Qt::WidgetShortcut);
        m_rowCommands << action;
        m_conditions.emplace_back(action,
                                  [this, applies] { return m_tree->currentRow() && applies(*m_tree->currentRow()); });
        return action;
    };
    const auto canMove = [](const PlanRow &row) { return row.key.kind == Kind::Entry || row.key.kind == Kind::Rule; };
    QAction *insert = add(
        {"insert_pass", tr("&Insert a Pass Below…"), {tr("Ins")}},
        [](const PlanRow &row) { return row.key.kind == Kind::Entry || row.key.kind == Kind::Group; },
        [this] { insertAtRow(); });
    QAction *up = add({"move_up", tr("Move U&p"), {tr("Ctrl+Up")}}, canMove,
                      [this] { m_tree->showKey(m_commands.shift(m_tree->currentKey(), -1)); });
    QAction *down = add({"move_down", tr("Move &Down"), {tr("Ctrl+Down")}}, canMove,
                        [this] { m_tree->showKey(m_commands.shift(m_tree->currentKey(), 1)); });
    QAction *remove = add(
        {"remove_edit", tr("Re&move This Edit"), {tr("Del")}}, [](const PlanRow &row) { return row.isEdited; },
        [this] { m_commands.revert(m_tree->currentKey()); });
    add(
        {"switch_entry", tr("&Turn On or Off"), {tr("Space")}},
        [](const PlanRow &row) { return row.check.has_value(); },
        [this] { m_commands.setOn(m_tree->currentKey(), m_tree->currentRow()->check == Qt::Unchecked, profile()); });
    add(
        {"open_row", tr("&Change, or Go to Its Step"), {tr("Return"), tr("Enter")}},
        [](const PlanRow &) { return true; }, [this] { openRow(); });
    insert->setIcon(themedIcon("add_file"));
    up->setIcon(themedIcon("up"));
    down->setIcon(themedIcon("down"));
    remove->setIcon(themedIcon("close"));
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void PipelinePanel::addStepCommands()
{
    const auto add = [this](const Command &command, const std::function<bool()> &applies,
                            const std::function<void()> &run) {
        m_stepCommands << addCommand(this, command, run);
        m_conditions.emplace_back(m_stepCommands.last(), [this, applies] {
            const StageResult *stage = m_selection->stage();
            return stage && stage->steps[m_selection->step()].language == Language::Ir && hasPlan() && applies();
        });
    };
    // An insertion's number means something only under the edits that it was compiled with.
    const auto hasEntry = [this] {
        return entryOfStep() >= 0 && m_compiledEdits == m_stack->edits() && !m_selection->isStale();
    };
    const auto keyOfStep = [this] {
        const std::optional<size_t> insertion = insertionOf(entryOfStep());
        return insertion ? PlanKey::of({EditKind::Insert, *insertion}, m_stack->edits())
                         : PlanKey{Kind::Entry, entryOfStep()};
    };
    add({"skip_step", tr("Turn &Off This Step's Pass"), {tr("Ctrl+Alt+K")}}, hasEntry,
        [this, keyOfStep] { m_commands.setOn(keyOfStep(), false, profile()); });
    add(
        {"insert_after_step", tr("Insert a Pass After This &Step…"), {tr("Ctrl+Alt+I")}}, [] { return true; },
        [this] { insertAfterStep(); });
    add({"show_entry", tr("S&how This Step in the Plan"), {tr("Ctrl+Alt+G")}}, hasEntry, [this, keyOfStep] {
        emit activationWanted();
        reveal(keyOfStep());
    });
}

void PipelinePanel::addFilter()
{
    m_filter->setObjectName("plan_filter");
    m_filter->setPlaceholderText(tr("Filter passes, options and rules"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    connect(m_filter, &QLineEdit::textChanged, m_tree, &PlanTree::setFilter);
    new QShortcut(
        Qt::Key_Down, m_filter, [this] { m_tree->setFocus(); }, Qt::WidgetShortcut);
    new QShortcut(
        Qt::Key_Escape, m_filter, [this] { reveal(m_tree->currentKey()); }, Qt::WidgetShortcut);
    QList<QWidget *> strip{m_filter};
    for (QAction *command : m_rowCommands) {
        if (!command->icon().isNull())
            strip << buttonFor(command);
    }
    addStrip(strip);
}

void PipelinePanel::addButton(QAction *command)
{
    addTool(buttonFor(command));
}

void PipelinePanel::setResult(std::shared_ptr<const Compilation> compilation, const PipelineEdits &edits)
{
    m_compilation = std::move(compilation);
    m_compiledEdits = edits;
    // Out of sight the rows serve only the commands, which need to know that they exist but not how they compiled.
    if (const bool hasRows = m_tree->topLevelItemCount() != 0; isInSight() || hasRows != hasPlan())
        showPlan();
    else
        enableCommands();
}

QString PipelinePanel::whyNoPlan() const
{
    if (m_compilation && m_compilation->profile.backend == Backend::Mesa)
        return tr("There is no plan to edit: under this profile Mesa's own driver compiles the shader.");
    const StageResult *stage = m_selection->stage();
    if (stage && std::ranges::any_of(stage->steps, isPrintedByMesa, &Step::language))
        return tr("There is no plan to edit: this log shows what Mesa has done already.");
    return {};
}

Profile PipelinePanel::profile() const
{
    return m_compilation ? m_compilation->profile : Profile();
}

int PipelinePanel::entryOfStep() const
{
    return m_selection->stage()->steps[m_selection->step()].planEntry;
}

void PipelinePanel::showPlan()
{
    const PipelineEdits &edits = m_stack->edits();
    const StageResult *shown = m_selection->stage();
    const PlanOutcome outcome{m_compilation.get(),
                              m_compilation && shown ? findStageResult(*m_compilation, shown->stage) : nullptr,
                              m_compilation && m_compiledEdits == edits};
    m_tree->setPlaceholder(whyNoPlan());
    m_tree->setRows(hasPlan() ? describePlan(edits, outcome) : std::vector<PlanRow>());
    m_rule->setEnabled(hasPlan());
    m_filter->setEnabled(hasPlan());
    const bool isBlocked = outcome.isCurrent && !m_compilation->unmetNeeds.empty();
    if (outcome.isCurrent || edits.empty())
        showBanner(isBlocked ? translated(m_compilation->unmetNeeds.front().message) : QString());
    const int count = int(listEdits(edits).size());
    setTitle(windowTitle(), count == 0 ? QString() : tr("edits: %1").arg(count));
    enableCommands();
}

void PipelinePanel::showBanner(const QString &text)
{
    m_banner->setText(text);
    m_banner->setVisible(!text.isEmpty());
}

void PipelinePanel::enableCommands()
{
    for (const auto &[command, applies] : m_conditions)
        command->setEnabled(applies());
}

void PipelinePanel::reveal(PlanKey key)
{
    m_filter->clear();
    m_tree->showKey(key);
    m_tree->setFocus();
}

bool PipelinePanel::showProblem(const Diagnostic &problem)
{
    if (const std::optional<EditRef> edit = editOf(problem)) {
        m_tree->showKey(PlanKey::of(*edit, m_stack->edits()));
        return true;
    }
    if (!m_compilation)
        return false;
    const auto need = std::ranges::find(m_compilation->unmetNeeds, problem.message, &UnmetNeed::message);
    if (need == m_compilation->unmetNeeds.end())
        return false;
    if (const std::optional<size_t> insertion = insertionOf(need->planEntry))
        m_tree->showKey(PlanKey::of({EditKind::Insert, *insertion}, m_stack->edits()));
    else if (need->planEntry >= 0 || !need->provider.empty())
        m_tree->showKey({Kind::Entry, need->planEntry >= 0 ? need->planEntry : entriesOf(need->provider).front()});
    return true;
}

void PipelinePanel::showRule(const std::string &text)
{
    const std::vector<std::string> &rules = m_stack->edits().rules;
    if (const auto rule = std::ranges::find(rules, text); rule != rules.end()) {
        emit activationWanted();
        reveal({Kind::Rule, int(rule - rules.begin())});
    }
}

void PipelinePanel::openRow()
{
    const PlanKey key = m_tree->currentKey();
    if (key.kind == Kind::Rule)
        return m_rule->start(size_t(key.index));
    if (key.kind == Kind::IrEdit)
        return emit irEditWanted(size_t(key.index));
    if (key.kind == Kind::Option && m_tree->currentRow()->check)
        return m_commands.setOption(key, !m_tree->currentRow()->value, profile());
    if (key.kind == Kind::Option)
        return m_tree->editItem(m_tree->currentItem());
    if (key.kind == Kind::Group || key.kind == Kind::Section)
        return m_tree->currentItem()->setExpanded(!m_tree->currentItem()->isExpanded());
    if (!m_selection->stage())
        return;
    const int entry = key.kind == Kind::Entry ? key.index : entryOfInsertion(size_t(key.index));
    const std::vector<Step> &steps = m_selection->stage()->steps;
    const auto run = std::ranges::max_element(
        steps, {}, [&](const Step &step) { return std::pair(step.planEntry == entry, step.changed); });
    if (run->planEntry == entry)
        m_selection->setStep(int(run - steps.begin()));
}

void PipelinePanel::insertAtRow()
{
    const PlanRow row = *m_tree->currentRow();
    const bool isGroup = row.key.kind == Kind::Group;
    const std::optional<std::string> pass = choosePass(
        this, (isGroup ? tr("The pass joins the plan at the start of “%1”.") : tr("The pass joins the plan below %1."))
                  .arg(row.name));
    if (!pass)
        return;
    PlanSlot slot = isGroup ? PlanSlot{row.key.index} : EditedPlan(m_stack->edits()).slotOf(row.key.index);
    slot.position += !isGroup;
    reveal(m_commands.insert(*pass, slot));
}

void PipelinePanel::insertAfterStep()
{
    const std::string step = lastingName(m_selection->stage()->steps, m_selection->step());
    if (const auto pass = choosePass(this, tr("The pass runs once in each stage, after %1.").arg(toQString(step))))
        m_tree->showKey(m_commands.insertAfterStep(*pass, step));
}

} // namespace passlens
