#include "views/corpus/shaders_panel.h"

#include "views/common/text.h"
#include "views/common/text_scale.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QToolButton>

namespace passlens {

ShadersPanel::ShadersPanel(const CorpusReport *report)
    : Panel("corpus_shaders", tr("Shaders")), m_report(report), m_model(new CorpusModel(report, this)),
      m_table(new TableView(m_model, CorpusModel::NameColumn)), m_filter(new QLineEdit), m_details(makeExplanation())
{
    m_filter->setObjectName("corpus_filter");
    m_filter->setPlaceholderText(tr("Filter by name or refusal"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    followTextSize(this, [this](const QFontMetrics &text) {
        m_filter->setMinimumWidth(text.horizontalAdvance(m_filter->placeholderText() + "0000"));
        m_details->setMinimumSize(1, 3 * text.lineSpacing() + 10);
    });
    m_open = addCommand(this, {"open_comparison", tr("Open Comparison"), {}},
                        [this] { openRow(m_table->currentIndex().row()); });
    m_open->setToolTip(tr("Compare this shader in the main window (Enter, or a double click)"));
    addCommand(this, {"filter_shaders", tr("Filter"), {QKeySequence::Find}}, [this] { m_filter->setFocus(); });
    addTool(m_filter);
    addTool(buttonFor(m_open));

    QList<QWidget *> switches;
    for (const CorpusOutcome outcome : allOutcomes) {
        const QByteArray id = "only_" + toQString(outcomeKey(outcome)).toLatin1();
        QAction *&action = m_outcomes[size_t(outcome)];
        action = addSwitch(this, {id.constData(), {}, {}}, false, [this](bool) { applyChoice(); });
        action->setToolTip(tr("Show only these shaders"));
        QToolButton *button = buttonFor(action);
        button->setObjectName("outcome");
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        switches << button;
    }
    addStrip(switches, false);
    addContent(m_table, 1);
    addContent(m_details);
    m_details->setAlignment(Qt::AlignTop);
    m_details->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_table->setTextElideMode(Qt::ElideLeft);
    m_table->header()->setSortIndicator(CorpusModel::PercentColumn, Qt::DescendingOrder);
    m_table->setSortingEnabled(true);
    m_table->header()->setSortIndicatorShown(false); // It would cover a title that stands at the right.
    setFocusProxy(m_table);

    m_table->setMainCommand(m_open);
    connect(m_filter, &QLineEdit::textChanged, this, &ShadersPanel::applyChoice);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex &index) {
        if (index.isValid())
            m_shader = m_model->shaderIndex(index.row());
        showDetails();
    });
    connect(m_model, &CorpusModel::modelReset, this, [this] {
        m_table->showRow(m_model->rowOf(m_shader), false);
        showDetails();
    });
}

void ShadersPanel::showReport(const CorpusTotals &totals, Measure measure)
{
    for (const CorpusOutcome outcome : allOutcomes) {
        m_outcomes[size_t(outcome)]->setText(tr("%1 %L2").arg(CorpusModel::outcomeTitle(outcome)).arg(totals[outcome]));
    }
    m_choice.measure = measure;
    applyChoice();
}

void ShadersPanel::applyChoice()
{
    m_choice.text = m_filter->text().trimmed();
    m_choice.outcomes.clear();
    for (const CorpusOutcome outcome : allOutcomes) {
        if (m_outcomes[size_t(outcome)]->isChecked())
            m_choice.outcomes.insert(outcome);
    }
    m_model->show(m_choice);
    m_table->setPlaceholder(m_report->shaders.empty() ? QString() : tr("No shader passes the filters."));
    setTitle(windowTitle(), tr("%1 in %L2 of %L3")
                                .arg(translated(measureTitle(m_choice.measure)))
                                .arg(m_model->rowCount())
                                .arg(m_report->shaders.size()));
}

void ShadersPanel::showDetails()
{
    const int row = m_table->currentIndex().row();
    m_details->setText(row < 0 ? tr("Double-click a row or a dot to compare that shader step by step.")
                               : m_model->details(row));
    m_open->setEnabled(row >= 0 && !m_model->shader(row).paths.empty());
    emit rowShown(row);
}

void ShadersPanel::openRow(int row)
{
    // Opening may ask a question, and meanwhile the report may grow.
    if (row >= 0)
        emit shaderOpened(ShaderReport(m_model->shader(row)));
}

} // namespace passlens
