#pragma once

#include "compiler/compare/corpus_report.h"
#include "views/common/table_view.h"

#include <QCoreApplication>

#include <set>

namespace passlens {

/// The shaders of a report that pass a filter, in the order that the user chose, with the figures of one measure.
class CorpusModel : public TableModel
{
    Q_DECLARE_TR_FUNCTIONS(CorpusModel)

public:
    enum Column { NameColumn, StageColumn, OutcomeColumn, FirstColumn, SecondColumn, ChangeColumn, PercentColumn };

    struct Choice
    {
        Measure measure = Measure::Instructions;
        std::set<CorpusOutcome> outcomes{}; ///< Empty for all.
        QString text{};                     ///< Part of a name, or of the reason for a refusal.
    };

    CorpusModel(const CorpusReport *report, QObject *parent);

    static QString outcomeTitle(CorpusOutcome outcome);
    static QColor colourOf(CorpusOutcome outcome);
    /// The colour of something that shrinks, stays or grows.
    static QColor colourOfChange(int64_t change);
    /// For the head of a column.
    static QString sideTitle(const CorpusReport &report, int side);
    static QString changeText(int64_t change);
    static QString percentText(int64_t before, int64_t after);

    /// Also after the report has changed.
    void show(const Choice &choice);
    void sort(int column, Qt::SortOrder order) override;

    Measure measure() const { return m_choice.measure; }
    QString sideName(int side) const;
    const ShaderReport &shader(int row) const { return m_report->shaders[m_rows[row]]; }
    /// A row's index among the report's shaders, and back. Both take and give -1 for none.
    int shaderIndex(int row) const { return row < 0 ? -1 : m_rows[row]; }
    int rowOf(int shaderIndex) const;
    /// The name, and then the figures or the reasons for refusal.
    QString details(int row) const;

protected:
    int size() const override { return int(m_rows.size()); }
    QVariant cell(int row, int column, int role) const override;
    bool holdsNumbers(int column) const override { return column >= FirstColumn; }

private:
    bool passesFilter(const ShaderReport &shader) const;
    QString text(const ShaderReport &shader, int column) const;
    /// None for an empty cell, which sorts last in either direction.
    std::optional<double> sortKey(const ShaderReport &shader) const;

    const CorpusReport *m_report;
    Choice m_choice;
    std::vector<int> m_rows;
    int m_sortColumn = NameColumn;
    Qt::SortOrder m_order = Qt::AscendingOrder;
};

} // namespace passlens
