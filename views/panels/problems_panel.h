#pragma once

#include "compiler/support/diagnostic.h"
#include "views/common/panel.h"

namespace passlens {

class ProblemsModel;
class TableView;

class ProblemsPanel : public Panel
{
    Q_OBJECT

public:
    ProblemsPanel();

    void setProblems(const std::vector<Diagnostic> &problems);

signals:
    /// With `edit` the user wants to go on in the editor.
    void problemChosen(const passlens::Diagnostic &problem, bool edit);

private:
    ProblemsModel *m_model;
    TableView *m_table;
};

} // namespace passlens
