#include "views/corpus/totals_panel.h"

#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/corpus/corpus_model.h"

#include <QHeaderView>

namespace passlens {

class TotalsModel : public TableModel
{
public:
    enum Column { NameColumn, FirstColumn, SecondColumn, PercentColumn, HelpedColumn, HurtColumn };

    using TableModel::TableModel;

    void show(const CorpusReport &report, const CorpusTotals &totals)
    {
        beginResetModel();
        m_totals = totals;
        m_measures = report.measures();
        setTitles({{},
                   CorpusModel::sideTitle(report, 0),
                   CorpusModel::sideTitle(report, 1),
                   TotalsPanel::tr("Change"),
                   CorpusModel::outcomeTitle(CorpusOutcome::Helped),
                   CorpusModel::outcomeTitle(CorpusOutcome::Hurt)});
        endResetModel();
    }

    const std::vector<Measure> &measures() const { return m_measures; }

protected:
    int size() const override { return int(m_measures.size()); }
    bool holdsNumbers(int column) const override { return column != NameColumn; }

    QVariant cell(int row, int column, int role) const override
    {
        const MeasureTotals &total = m_totals[m_measures[row]];
        if (role == Qt::ForegroundRole && column == PercentColumn)
            return CorpusModel::colourOfChange(total.all[1] - total.all[0]);
        if (role == Qt::ToolTipRole) {
            return TotalsPanel::tr("In the shaders where it changes: %L1 → %L2")
                .arg(total.affected[0])
                .arg(total.affected[1]);
        }
        if (role != Qt::DisplayRole)
            return {};
        switch (column) {
        case NameColumn: return translated(measureTitle(m_measures[row]));
        case PercentColumn: return CorpusModel::percentText(total.all[0], total.all[1]);
        case HelpedColumn: return QLocale().toString(total.helped);
        case HurtColumn: return QLocale().toString(total.hurt);
        }
        return QLocale().toString(qlonglong(total.all[column - FirstColumn]));
    }

private:
    CorpusTotals m_totals;
    std::vector<Measure> m_measures;
};

namespace {

QString keysText(const std::map<std::string_view, int> &countOfKey)
{
    QStringList parts;
    for (const auto &[key, count] : countOfKey)
        parts << TotalsPanel::tr("%1 (%L2)")
                     .arg(key.empty() ? TotalsPanel::tr("other causes") : toQString(key))
                     .arg(count);
    return parts.join(", ");
}

} // namespace

TotalsPanel::TotalsPanel()
    : Panel("corpus_totals", tr("Totals")), m_model(new TotalsModel(QStringList(TotalsModel::HurtColumn + 1), this)),
      m_table(new TableView(m_model, TotalsModel::NameColumn)), m_notes(makeExplanation())
{
    setTitle(windowTitle(), tr("of the shaders that both accept; a row chooses the measure"));
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_notes->setMinimumWidth(1);
    connect(&Appearance::instance(), &Appearance::changed, this, &TotalsPanel::fitTable);
    addContent(m_table);
    addContent(m_notes);
    connect(m_table, &TableView::rowChosen, this, [this](int row) {
        m_measure = m_model->measures()[row];
        emit measureChanged();
    });
}

Measure TotalsPanel::measureIn(const CorpusReport &report) const
{
    return std::ranges::count(report.measures(), m_measure) != 0 ? m_measure : Measure::Instructions;
}

void TotalsPanel::fitTable()
{
    m_table->setFixedHeight(m_table->header()->sizeHint().height() + m_model->rowCount() * m_table->sizeHintForRow(0));
}

void TotalsPanel::showReport(const CorpusReport &report, const CorpusTotals &totals)
{
    m_model->show(report, totals);
    const std::vector<Measure> &measures = m_model->measures();
    m_table->showRow(int(std::ranges::find(measures, measureIn(report)) - measures.begin()), false);
    fitTable();

    QStringList notes;
    if (totals[CorpusOutcome::Gained] != 0)
        notes << tr("Gained through %1.").arg(keysText(totals.gainedByKey));
    if (totals[CorpusOutcome::Lost] != 0)
        notes << tr("Lost to %1.").arg(keysText(totals.lostByKey));
    for (const Message &note : report.notes())
        notes << translated(note);
    m_notes->setText(notes.join('\n'));
    m_notes->setVisible(!notes.isEmpty());
}

} // namespace passlens
