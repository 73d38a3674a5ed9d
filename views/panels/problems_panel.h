#pragma once

#include "compiler/support/diagnostic.h"
#include "views/common/panel.h"

namespace passlens {

class ProblemsModel;
class Selection;
class TableView;

/// What went wrong in compiling, and then in the preview's run.
class ProblemsPanel : public Panel
{
    Q_OBJECT

public:
    explicit ProblemsPanel(Selection *selection);

    void setProblems(const std::vector<Diagnostic> &problems);

signals:
    /// With `edit` the user wants to go on in the editor.
    void problemChosen(const passlens::Diagnostic &problem, bool edit);

private:
    void choose(int row, bool edit);
    void showRunProblems();
    void showCounts();

    Selection *m_selection;
    ProblemsModel *m_model;
    TableView *m_table;
};

} // namespace passlens
