#pragma once

#include "views/common/panel.h"

namespace passlens {

class BindingsModel;
class Selection;
class Shader;
class TableView;

/// The binding table at the current step. It does no work while it is out of sight.
class BindingsPanel : public Panel
{
    Q_OBJECT

public:
    explicit BindingsPanel(Selection *selection);

private:
    void forget();
    void refresh();
    void loadTable();
    std::vector<bool> reachedEntries() const;
    void chooseRow(int row);

    Selection *m_selection;
    BindingsModel *m_model;
    TableView *m_table;
    int m_step = -1;                        ///< The step of the IR that is nearest to the current one, or -1.
    std::shared_ptr<const Shader> m_shader; ///< After that step.
    int m_assigningStep = -1;               ///< Where the table is given out, or -1.
};

} // namespace passlens
