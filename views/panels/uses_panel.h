#pragma once

#include "views/common/panel.h"

namespace passlens {

class Selection;
class TableView;
class UsesModel;

class UsesPanel : public Panel
{
    Q_OBJECT

public:
    explicit UsesPanel(Selection *selection);

private:
    void showValue();
    void updateTitle();
    void goToRow(int row);
    void goToDefinition();

    Selection *m_selection;
    UsesModel *m_model;
    TableView *m_table;
    QLabel *m_violation;
};

} // namespace passlens
