#pragma once

#include "compiler/compare/corpus_report.h"
#include "views/common/panel.h"

namespace passlens {

class TableView;
class TotalsModel;

/// The sums of each measure, and what a reader of them must know. Its current row is the measure for the other views.
class TotalsPanel : public Panel
{
    Q_OBJECT

public:
    TotalsPanel();

    void showReport(const CorpusReport &report, const CorpusTotals &totals);
    /// The chosen one, if both sides count it.
    Measure measureIn(const CorpusReport &report) const;
    TableView *table() const { return m_table; }

signals:
    void measureChanged();

private:
    void fitTable();

    TotalsModel *m_model;
    TableView *m_table;
    QLabel *m_notes;
    Measure m_measure = Measure::Instructions;
};

} // namespace passlens
