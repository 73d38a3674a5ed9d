#pragma once

#include "views/common/panel.h"

namespace passlens {

class AlignedStepsModel;
class CompareState;
class TableView;

/// Lists the steps of both sides, and chooses the one whose code is compared.
class AlignedStepsPanel : public Panel
{
    Q_OBJECT

public:
    explicit AlignedStepsPanel(CompareState *state);

    TableView *table() const { return m_table; }
    /// A button in the title bar, for a command of the window.
    void addCommandButton(QAction *command);

private:
    void showStage();
    void showRow();

    CompareState *m_state;
    AlignedStepsModel *m_model;
    TableView *m_table;
};

} // namespace passlens
