#pragma once

#include "views/common/panel.h"
#include "views/corpus/corpus_model.h"

class QLineEdit;

namespace passlens {

/// The table of a corpus report. Above it each outcome has its count, on a switch that filters by it.
class ShadersPanel : public Panel
{
    Q_OBJECT

public:
    explicit ShadersPanel(const CorpusReport *report);

    /// Follows the report, and keeps the current shader.
    void showReport(const CorpusTotals &totals, Measure measure);
    /// The report is a new one.
    void forgetShader() { m_shader = -1; }
    void openRow(int row);
    const CorpusModel *model() const { return m_model; }
    TableView *table() const { return m_table; }

signals:
    void rowShown(int row);
    void shaderOpened(const passlens::ShaderReport &shader);

private:
    void applyChoice();
    void showDetails();

    const CorpusReport *m_report;
    CorpusModel *m_model;
    CorpusModel::Choice m_choice;
    int m_shader = -1; ///< The current one's index in the report, which outlasts a sort or a filter.
    TableView *m_table;
    QLineEdit *m_filter;
    QLabel *m_details;
    QAction *m_open;
    std::array<QAction *, allOutcomes.size()> m_outcomes{};
};

} // namespace passlens
