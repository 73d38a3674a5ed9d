#pragma once

#include "views/common/panel.h"

class QLineEdit;

namespace passlens {

class Selection;
class StepsModel;
class TableView;

class StepsPanel : public Panel
{
    Q_OBJECT

public:
    explicit StepsPanel(Selection *selection);

    void clearFilter();
    /// For the context menu of a step, which becomes the current one.
    void setStepCommands(const QList<QAction *> &commands);

private:
    void addMove(const Command &command, int direction, bool changedOnly);
    void addFilter();
    void showSteps();
    void showCurrentStep();
    void chooseRow(int row);
    void openRow(int row);

    Selection *m_selection;
    StepsModel *m_model;
    TableView *m_table;
    QLineEdit *m_filter;
};

} // namespace passlens
