#pragma once

#include "views/common/panel.h"

namespace passlens {

class CompareState;
class DifferingKeysModel;
class TableView;

/// Lists what the two sides differ in, and what each of those things does alone. A row leads to its step.
class DifferingKeysPanel : public Panel
{
    Q_OBJECT

public:
    explicit DifferingKeysPanel(CompareState *state);

    TableView *table() const { return m_table; }

private:
    void showResult();

    CompareState *m_state;
    DifferingKeysModel *m_model;
    TableView *m_table;
};

} // namespace passlens
