#include "views/panels/steps_panel.h"

#include "views/common/text.h"
#include "views/panels/steps_model.h"
#include "views/state/run_state.h"
#include "views/state/selection.h"

#include <QLineEdit>
#include <QMenu>
#include <QShortcut>
#include <QToolButton>

namespace passlens {

StepsPanel::StepsPanel(Selection *selection)
    : Panel("steps", tr("Steps")), m_selection(selection), m_model(new StepsModel(this)),
      m_table(new TableView(m_model, StepsModel::PassColumn)), m_filter(new QLineEdit)
{
    addMove({"previous_changed_step", tr("&Previous Changed Step"), {tr("Alt+Up"), tr("Shift+F8")}}, -1, true);
    addMove({"next_changed_step", tr("&Next Changed Step"), {tr("Alt+Down"), tr("F8")}}, 1, true);
    addMove({"previous_step", tr("P&revious Step"), {tr("Alt+PgUp")}}, -1, false);
    addMove({"next_step", tr("N&ext Step"), {tr("Alt+PgDown")}}, 1, false);
    addSeparator();
    addFilter();
    addContent(m_table, 1);
    setFocusProxy(m_table);

    connect(m_model, &StepsModel::modelReset, this, [this] {
        for (int row = 0; row < m_model->rowCount(); ++row)
            m_table->setFirstColumnSpanned(row, {}, m_model->rowAt(row).kind != StepsModel::Row::Kind::Step);
    });
    connect(m_table, &TableView::rowChosen, this, &StepsPanel::chooseRow);
    connect(m_table, &TableView::rowOpened, this, &StepsPanel::openRow);
    connect(selection, &Selection::resultChanged, this, &StepsPanel::showSteps);
    connect(selection, &Selection::stepChanged, this, &StepsPanel::showCurrentStep);
    connect(selection, &Selection::stepSought, this, [this](int step) { m_table->showRow(m_model->rowOf(step)); });
    connect(&selection->run(), &RunState::checkChanged, this, &StepsPanel::showCurrentStep);
    connect(selection, &Selection::staleChanged, this, &Panel::setStale);
    showSteps();
}

void StepsPanel::addMove(const Command &command, int direction, bool changedOnly)
{
    const auto target = [this, direction, changedOnly] { return m_selection->neighbourStep(direction, changedOnly); };
    QAction *action = addCommand(this, command, [this, target] { m_selection->seekStep(target()); });
    connect(m_selection, &Selection::stepChanged, action, [action, target] { action->setEnabled(target() >= 0); });
}

void StepsPanel::clearFilter()
{
    m_filter->clear();
}

void StepsPanel::setStepCommands(const QList<QAction *> &commands)
{
    auto *menu = new QMenu(this);
    menu->addActions(commands);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_table, &TableView::customContextMenuRequested, this, [this, menu](QPoint point) {
        const int row = m_table->currentIndex().row();
        if (row < 0 || m_model->rowAt(row).kind != StepsModel::Row::Kind::Step)
            return;
        m_selection->setStep(m_model->rowAt(row).step); // The commands act on the current step.
        menu->popup(m_table->viewport()->mapToGlobal(point));
    });
}

void StepsPanel::addFilter()
{
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter steps"));
    m_filter->setClearButtonEnabled(true);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_model->setFilter(text);
        showCurrentStep();
    });
    const auto enterList = [this] {
        // The first row is a heading.
        if (m_model->rowCount() > 1 && m_model->rowOf(m_selection->step()) < 0)
            chooseRow(1);
        m_table->setFocus();
    };
    const auto dropFilter = [this] {
        clearFilter();
        m_table->setFocus();
    };
    connect(m_filter, &QLineEdit::returnPressed, this, enterList);
    new QShortcut(Qt::Key_Down, m_filter, enterList, Qt::WidgetShortcut);
    new QShortcut(Qt::Key_Escape, this, dropFilter, Qt::WidgetWithChildrenShortcut);
    addCommand(this, {"filter_steps", tr("&Filter Steps"), {tr("Ctrl+Shift+F")}}, [this] {
        emit activationWanted();
        m_filter->selectAll();
        m_filter->setFocus();
    });
    QAction *unfold =
        addSwitch(this, {"unchanged_steps", tr("Show &Unchanged Steps"), {tr("Ctrl+H")}}, false, [this](bool on) {
            m_model->setAllUnfolded(on);
            showCurrentStep();
        });
    addStrip({m_filter, buttonFor(unfold)});
}

void StepsPanel::showSteps()
{
    const StageResult *stage = m_selection->stage();
    m_model->setSteps(stage ? std::span(stage->steps) : std::span<const Step>());
    m_table->setPlaceholder(stage ? tr("No pass has such a name.") : tr("No steps yet."));
}

void StepsPanel::showCurrentStep()
{
    const StageResult *stage = m_selection->stage();
    const exec::WrongStep *wrong = m_selection->run().wrongStep();
    m_model->setWrongStep(wrong && stage && wrong->step.stage == stage->stage ? wrong->step.step : -1);
    m_model->setMarks(m_selection->step(), m_selection->pinnedStep());
    m_table->showRow(m_model->rowOf(m_selection->step()));
    if (!stage)
        return setTitle(windowTitle());
    const QString count =
        tr("%1 of %2 changed").arg(std::ranges::count(stage->steps, true, &Step::changed)).arg(stage->steps.size());
    const bool alone = m_selection->compilation()->stages.size() == 1;
    setTitle(windowTitle(), alone ? count : tr("%1 · %2").arg(toQString(stage->name().text()), count));
}

void StepsPanel::chooseRow(int row)
{
    if (m_model->rowAt(row).kind == StepsModel::Row::Kind::Step)
        m_selection->seekStep(m_model->rowAt(row).step);
}

void StepsPanel::openRow(int row)
{
    if (m_model->rowAt(row).kind != StepsModel::Row::Kind::Fold)
        return;
    m_model->toggleFold(row);
    m_table->showRow(m_model->rowOf(m_selection->step()), false);
}

} // namespace passlens
