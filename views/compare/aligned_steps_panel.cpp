#include "views/compare/aligned_steps_panel.h"

#include "views/common/text.h"
#include "views/compare/aligned_steps_model.h"
#include "views/compare/compare_state.h"

#include <QScrollBar>
#include <QToolButton>

namespace passlens {

AlignedStepsPanel::AlignedStepsPanel(CompareState *state)
    : Panel("aligned_steps", tr("Both Steps")), m_state(state), m_model(new AlignedStepsModel(this)),
      m_table(new TableView(m_model, AlignedStepsModel::PassColumn))
{
    using Kind = AlignedStepsModel::Entry::Kind;
    m_table->setPlaceholder(tr("No steps yet."));
    addContent(m_table, 1);
    setFocusProxy(m_table);
    connect(m_model, &AlignedStepsModel::modelReset, this, [this] {
        for (int index = 0; index < m_model->rowCount(); ++index)
            m_table->setFirstColumnSpanned(index, {}, m_model->entryAt(index).kind != Kind::Step);
    });
    connect(m_table, &TableView::rowChosen, this, [this](int index) {
        if (m_model->entryAt(index).kind != Kind::Heading)
            m_state->setRow(m_model->entryAt(index).row);
    });
    connect(state, &CompareState::stageChanged, this, &AlignedStepsPanel::showStage);
    connect(state, &CompareState::rowChanged, this, &AlignedStepsPanel::showRow);
    connect(state, &CompareState::statusChanged, this, [this] { setStale(m_state->isStale()); });
    connect(state, &CompareState::unchangedStepsWanted, this, [this](bool shown) {
        m_model->setUnchangedShown(shown);
        showRow();
    });
}

void AlignedStepsPanel::addCommandButton(QAction *command)
{
    addTool(buttonFor(command));
}

void AlignedStepsPanel::showStage()
{
    const StageComparison *stage = m_state->stage();
    const int top = m_table->verticalScrollBar()->value();
    m_model->setStage(m_state->result(), stage);
    m_table->doItemsLayout();
    m_table->verticalScrollBar()->setValue(top);
    const bool several = stage && m_state->result()->comparison.stages.size() > 1;
    setTitle(windowTitle(), several ? toQString(stage->name().text()) : QString());
}

void AlignedStepsPanel::showRow()
{
    m_model->setCurrent(m_state->row());
    m_table->showRow(m_model->indexOf(m_state->row()));
}

} // namespace passlens
